//! The lines and moves of a game, with what was written about them.

use std::fmt;

use shakmaty::{Color, Move, Square, san::SanPlus};

use super::{
    Game,
    tree::{Id, NONE, Node, NoteKind},
};
use crate::{
    Commands, Nag, Signs,
    comment::{Habits, Setting},
};

impl Game<'_> {
    /// The moves that were played.
    pub fn main_line(&self) -> Line<'_> {
        self.line_from(0)
    }

    /// The move of this name, in any line.
    ///
    /// # Panics
    ///
    /// If the game has no such move.
    pub fn step_by_id(&self, MoveId(id): MoveId) -> Step<'_> {
        self.step(id)
    }

    pub(super) fn line_from(&self, next: Id) -> Line<'_> {
        Line { game: self, next }
    }

    pub(super) fn step(&self, id: Id) -> Step<'_> {
        let node = &self.tree.nodes[id as usize];
        Step { game: self, node }
    }

    pub(crate) fn habits(&self) -> Habits {
        let moves = self.main_line().map(Step::comments);
        *(self.habits).get_or_init(|| Habits::of(self.tags.time_control(), moves))
    }
}

/// Names a move of one game, for [`Game::edit`]. It holds until the game is cut, or follows a
/// variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveId(pub(super) Id);

/// The moves of the main line or of one variation, in order.
#[derive(Clone)]
pub struct Line<'g> {
    game: &'g Game<'g>,
    next: Id,
}

impl<'g> Iterator for Line<'g> {
    type Item = Step<'g>;

    #[inline]
    fn next(&mut self) -> Option<Step<'g>> {
        let node = self.game.tree.node(self.next)?;
        self.next = node.next;
        Some(Step {
            game: self.game,
            node,
        })
    }
}

/// One half-move, with what was written about it.
#[derive(Clone, Copy)]
pub struct Step<'g> {
    pub(super) game: &'g Game<'g>,
    node: &'g Node,
}

/// Something written beside a move.
#[derive(Clone, Debug)]
pub enum Annotation<'g> {
    /// A comment that opens a variation, before its first move.
    CommentBefore(&'g str),
    /// A comment after the move, trimmed, with its `[%commands]` still inside.
    Comment(&'g str),
    /// A numeric annotation glyph, or a sign such as `!`.
    Nag(Nag),
    /// An alternative to the move. Variations nest at most 256 deep, so a walk may recurse.
    Variation(Line<'g>),
}

impl<'g> Step<'g> {
    /// The name by which the move is [edited](Game::edit).
    pub fn id(self) -> MoveId {
        let place = self.game.tree.nodes.element_offset(self.node);
        MoveId(place.expect("a step lies in its game") as Id)
    }

    /// The move, or `None` for a null move, which only passes the turn.
    #[inline]
    pub fn played(self) -> Option<Move> {
        self.node.played
    }

    /// The square that the piece reaches. In castling it is the king's, where shakmaty gives the rook.
    #[inline]
    pub fn destination(self) -> Option<Square> {
        let played = self.played()?;
        let wing = played.castling_side();
        Some(wing.map_or(played.to(), |wing| wing.king_to(self.side())))
    }

    /// Canonical SAN with a true `+` or `#`, whatever was typed.
    #[inline]
    pub fn san(self) -> SanPlus {
        self.node.san
    }

    /// Half-moves since the game's start position, this one included.
    #[inline]
    pub fn ply(self) -> u32 {
        self.node.ply
    }

    /// The side that plays it.
    #[inline]
    pub fn side(self) -> Color {
        self.game.start().turn() ^ self.ply().is_multiple_of(2)
    }

    /// The number that is printed before it.
    #[inline]
    pub fn move_number(self) -> u32 {
        self.game.start().move_number_after(self.ply() - 1)
    }

    /// The move with its number, such as `12.Nf3` or `12...Nf6`.
    pub fn numbered(self) -> String {
        let dots = self.side().fold_wb(".", "...");
        format!("{}{dots}{}", self.move_number(), self.san())
    }

    /// Whether the move has any comment, NAG or variation.
    #[inline]
    pub fn is_annotated(self) -> bool {
        self.node.first_note != NONE
    }

    /// Comments, NAGs and variations, in the order written.
    #[inline]
    pub fn annotations(self) -> impl Iterator<Item = Annotation<'g>> + Clone {
        let game = self.game;
        game.tree.notes_of(self.node).map(move |note| match *note {
            NoteKind::CommentBefore(ref text) => Annotation::CommentBefore(text),
            NoteKind::Comment(ref text) => Annotation::Comment(text),
            NoteKind::Nag(nag) => Annotation::Nag(nag),
            NoteKind::Variation(next) => Annotation::Variation(Line { game, next }),
        })
    }

    /// The NAGs, with `!`, `+-` and the like among them.
    pub fn nags(self) -> impl Iterator<Item = Nag> + Clone {
        self.annotations()
            .filter_map(|annotation| match annotation {
                Annotation::Nag(nag) => Some(nag),
                _ => None,
            })
    }

    /// The NAGs as they are printed around the move.
    pub fn signs(self) -> Signs {
        Signs::of(self.nags())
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
        self.side()
    }

    fn habits(self) -> Habits {
        self.game.habits()
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.numbered())
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
