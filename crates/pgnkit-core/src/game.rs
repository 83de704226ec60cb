//! A game, and the walks through its lines and moves.

use std::iter;

use shakmaty::{Color, Move, san::SanPlus};

use crate::{
    Commands, GameResult, Position, Tags, Variant,
    arena::{Id, NONE, Node, NoteKind, Tree},
    comment::{Habits, Setting},
};

/// A game whose every move, in variations too, is legal.
#[derive(Debug)]
pub struct Game<'a> {
    pub(crate) number: u64,
    pub(crate) source: &'a str,
    pub(crate) file: &'a str,
    pub(crate) tags: Tags<'a>,
    pub(crate) result: GameResult,
    pub(crate) variant: Variant,
    pub(crate) tree: Tree<'a>,
    /// What `--ply match` and `--ply random:N` go by.
    pub(crate) matched_ply: Option<u32>,
    pub(crate) seed: u64,
}

impl<'a> Game<'a> {
    /// The game's number in the input, from 1. Bad games are counted too.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The name of the input that it came from.
    pub fn file(&self) -> &str {
        self.file
    }

    /// The tags, in the file's order.
    pub fn tags(&self) -> &Tags<'a> {
        &self.tags
    }

    /// The result, from the `Result` tag or else the marker after the moves.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The rules that the game is played by.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The position at ply 0.
    pub fn start(&self) -> &Position {
        &self.tree.start
    }

    /// Whether the game starts anywhere but in its variant's usual initial position.
    pub fn is_set_up(&self) -> bool {
        self.start().setup() != self.variant.initial_position().setup()
    }

    /// The number of half-moves in the main line.
    pub fn plies(&self) -> u32 {
        self.tree.plies
    }

    /// The comments before the first move, as written but trimmed.
    pub fn comments(&self) -> impl Iterator<Item = &'a str> + Clone + '_ {
        self.tree.opening_comments.iter().copied()
    }

    /// The comments before the first move, parted into text, arrows and highlights.
    pub fn commands(&self) -> Commands<'a> {
        Commands::read_marks(self.comments())
    }

    /// The moves that were played.
    pub fn main_line(&self) -> Line<'_> {
        Line {
            tree: &self.tree,
            next: 0,
        }
    }

    /// The position after `ply` half-moves of the main line, if the game is that long.
    pub fn position_at(&self, ply: u32) -> Option<Position> {
        (ply <= self.plies()).then(|| {
            let mut position = self.start().clone();
            for step in self.main_line().take(ply as usize) {
                position.play(step);
            }
            position
        })
    }
}

/// The moves of the main line or of one variation, in order.
#[derive(Clone, Debug)]
pub struct Line<'g> {
    pub(crate) tree: &'g Tree<'g>,
    pub(crate) next: Id,
}

impl<'g> Iterator for Line<'g> {
    type Item = Step<'g>;

    #[inline]
    fn next(&mut self) -> Option<Step<'g>> {
        let node = self.tree.nodes.get(self.next as usize)?;
        Some(Step {
            id: std::mem::replace(&mut self.next, node.next),
            tree: self.tree,
            node,
        })
    }
}

/// One half-move, with what was written about it.
#[derive(Clone, Copy, Debug)]
pub struct Step<'g> {
    tree: &'g Tree<'g>,
    pub(crate) id: Id,
    pub(crate) node: &'g Node,
}

/// Something written beside a move.
#[derive(Clone, Debug)]
pub enum Annotation<'g> {
    /// A comment that opens a variation, before its first move.
    CommentBefore(&'g str),
    /// A comment after the move, trimmed, with its `[%commands]` still inside.
    Comment(&'g str),
    /// A numeric annotation glyph: 1 is `!`, 2 is `?`, and so on.
    Nag(u8),
    /// An alternative to the move. Variations nest at most 256 deep, so a walk may recurse.
    Variation(Line<'g>),
}

impl<'g> Step<'g> {
    /// The move, or `None` for a null move, which only passes the turn.
    #[inline]
    pub fn played(self) -> Option<Move> {
        self.node.played
    }

    /// Canonical SAN with a true `+` or `#`, whatever was typed.
    #[inline]
    pub fn san(self) -> SanPlus {
        self.tree.names()[self.id as usize]
    }

    /// Half-moves since the game's start position, this one included.
    #[inline]
    pub fn ply(self) -> u32 {
        self.node.ply
    }

    /// Whether the move has any comment, NAG or variation.
    #[inline]
    pub fn is_annotated(self) -> bool {
        self.node.first_note != NONE
    }

    /// Comments, NAGs and variations, in the order written.
    #[inline]
    pub fn annotations(self) -> impl Iterator<Item = Annotation<'g>> + Clone {
        let tree = self.tree;
        let note = |id: Id| tree.notes.get(id as usize);
        iter::successors(note(self.node.first_note), move |last| note(last.next)).map(move |note| {
            match note.kind {
                NoteKind::CommentBefore(text) => Annotation::CommentBefore(text),
                NoteKind::Comment(text) => Annotation::Comment(text),
                NoteKind::Nag(nag) => Annotation::Nag(nag),
                NoteKind::Variation(next) => Annotation::Variation(Line { tree, next }),
            }
        })
    }

    /// The NAGs, with `!`, `+-` and the like among them.
    pub fn nags(self) -> impl Iterator<Item = u8> + Clone {
        self.annotations()
            .filter_map(|annotation| match annotation {
                Annotation::Nag(nag) => Some(nag),
                _ => None,
            })
    }

    /// The comments before the move. Only the first move of a variation has any.
    pub fn comments_before(self) -> impl Iterator<Item = &'g str> + Clone {
        self.annotations()
            .filter_map(|annotation| match annotation {
                Annotation::CommentBefore(text) => Some(text),
                _ => None,
            })
    }

    /// The comments after the move, with their `[%commands]` still inside.
    pub fn comments(self) -> impl Iterator<Item = &'g str> + Clone {
        self.annotations()
            .filter_map(|annotation| match annotation {
                Annotation::Comment(text) => Some(text),
                _ => None,
            })
    }

    /// The comments after the move, parted into text, clocks, evaluation, arrows and highlights.
    #[inline]
    pub fn commands(self) -> Commands<'g> {
        Commands::read(self.comments(), self)
    }

    /// The alternatives to this move. Each starts from the position before it, and none is empty.
    pub fn variations(self) -> impl Iterator<Item = Line<'g>> + Clone {
        self.annotations()
            .filter_map(|annotation| match annotation {
                Annotation::Variation(line) => Some(line),
                _ => None,
            })
    }
}

impl Setting for Step<'_> {
    fn mover(self) -> Color {
        self.tree.start.turn() ^ self.ply().is_multiple_of(2)
    }

    fn habits(self) -> Habits {
        let (tree, next) = (self.tree, 0);
        let comments = Line { tree, next }.flat_map(Step::comments);
        *tree.habits.get_or_init(|| Habits::of(None, comments))
    }
}
