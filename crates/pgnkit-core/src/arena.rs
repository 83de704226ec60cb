//! How a game's tree of moves is stored.
//!
//! It lies in two flat arenas and borrows its text from the input. It holds resolved moves but no
//! positions: replaying a move costs less than storing the position after it.

use std::sync::OnceLock;

use shakmaty::{
    Move,
    san::{San, SanPlus},
};

use crate::{Line, Position, comment::Habits};

/// An index into one of a tree's arenas.
pub(crate) type Id = u32;
/// The end of a list: no arena grows this far, so a lookup finds nothing.
pub(crate) const NONE: Id = Id::MAX;

/// The main line starts at the first node.
#[derive(Debug)]
pub(crate) struct Tree<'a> {
    pub(crate) start: Position,
    pub(crate) nodes: Vec<Node>,
    pub(crate) notes: Vec<Note<'a>>,
    pub(crate) opening_comments: Vec<&'a str>,
    pub(crate) plies: u32,
    /// Each node's SAN, worked out when it is first asked for. Checking and FENs never ask.
    names: OnceLock<Vec<SanPlus>>,
    pub(crate) habits: OnceLock<Habits>,
}

#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) played: Option<Move>,
    /// No other piece of its kind could go there, so naming it needs no move generation.
    pub(crate) unrivalled: bool,
    pub(crate) ply: u32,
    pub(crate) next: Id,
    pub(crate) first_note: Id,
    pub(crate) last_note: Id,
}

#[derive(Debug)]
pub(crate) struct Note<'a> {
    pub(crate) kind: NoteKind<'a>,
    pub(crate) next: Id,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum NoteKind<'a> {
    CommentBefore(&'a str),
    Comment(&'a str),
    Nag(u8),
    Variation(Id),
}

impl<'a> Tree<'a> {
    pub(crate) fn new(start: Position) -> Tree<'a> {
        Tree {
            start,
            nodes: Vec::with_capacity(160),
            notes: Vec::new(),
            opening_comments: Vec::new(),
            plies: 0,
            names: OnceLock::new(),
            habits: OnceLock::new(),
        }
    }

    #[inline]
    pub(crate) fn names(&self) -> &[SanPlus] {
        self.names.get_or_init(|| {
            let mut names = vec![NULL_MOVE; self.nodes.len()];
            let main_line = Line {
                tree: self,
                next: 0,
            };
            name_line(main_line, self.start.clone(), &mut names);
            names
        })
    }

    /// Appends a note to those of a move.
    #[inline(always)]
    pub(crate) fn annotate(&mut self, node: Id, kind: NoteKind<'a>) {
        if self.notes.is_empty() {
            self.notes.reserve(self.nodes.capacity());
        }
        let id = self.notes.len() as Id;
        let node = &mut self.nodes[node as usize];
        match self.notes.get_mut(node.last_note as usize) {
            Some(last) => last.next = id,
            None => node.first_note = id,
        }
        node.last_note = id;
        self.notes.push(Note { kind, next: NONE });
    }
}

const NULL_MOVE: SanPlus = SanPlus {
    san: San::Null,
    suffix: None,
};

fn name_line(line: Line<'_>, mut position: Position, names: &mut [SanPlus]) {
    for step in line {
        for variation in step.variations() {
            name_line(variation, position.clone(), names);
        }
        match step.played() {
            Some(m) => names[step.id as usize] = position.play_and_name(m, step.node.unrivalled),
            None => position.play(step),
        }
    }
}
