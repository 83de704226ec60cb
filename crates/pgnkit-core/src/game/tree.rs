//! How a game's tree of moves is stored.
//!
//! It lies in two flat lists. It holds resolved moves but only the first and last position:
//! replaying a move costs less than storing the position after it.

use std::{borrow::Cow, iter, mem};

use shakmaty::{Move, san::SanPlus};

pub(crate) use super::id::{Id, NONE};
use super::index::Index;
use crate::{Nag, Position};

/// Variations nest no deeper than this, so that a walk may recurse.
pub(crate) const MAX_DEPTH: usize = 256;

/// The main line starts at the first node.
#[derive(Clone, Debug)]
pub(crate) struct Tree<'a> {
    pub(crate) start: Position,
    /// The position after the main line.
    pub(crate) end: Position,
    pub(crate) plies: u32,
    pub(crate) nodes: Vec<Node>,
    pub(crate) notes: Vec<Note<'a>>,
    pub(crate) opening_comments: Vec<Cow<'a, str>>,
    /// Whether the values in the comments have been freed from the rest of the game.
    pub(super) is_standardized: bool,
    /// Kept from one game that is joined to this one to the next.
    pub(super) index: Option<Box<Index>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) played: Option<Move>,
    pub(crate) san: SanPlus,
    pub(crate) ply: u32,
    pub(crate) next: Id,
    pub(crate) first_note: Id,
    pub(crate) last_note: Id,
}

#[derive(Clone, Debug)]
pub(crate) struct Note<'a> {
    pub(crate) kind: NoteKind<'a>,
    pub(crate) next: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoteKind<'a> {
    CommentBefore(Cow<'a, str>),
    Comment(Cow<'a, str>),
    Nag(Nag),
    Variation(Id),
}

impl NoteKind<'_> {
    pub(crate) fn into_owned(self) -> NoteKind<'static> {
        match self {
            NoteKind::CommentBefore(text) => NoteKind::CommentBefore(text.into_owned().into()),
            NoteKind::Comment(text) => NoteKind::Comment(text.into_owned().into()),
            NoteKind::Nag(nag) => NoteKind::Nag(nag),
            NoteKind::Variation(first) => NoteKind::Variation(first),
        }
    }
}

impl<'a> Tree<'a> {
    pub(crate) fn new(start: &Position) -> Tree<'a> {
        Tree {
            start: start.clone(),
            end: start.clone(),
            plies: 0,
            nodes: Vec::new(),
            notes: Vec::new(),
            opening_comments: Vec::new(),
            is_standardized: false,
            index: None,
        }
    }

    pub(crate) fn into_owned(mut self) -> Tree<'static> {
        let note = |Note { kind, next }| Note {
            kind: kind.into_owned(),
            next,
        };
        let comments = self.opening_comments.into_iter();
        self.nodes.shrink_to_fit();
        self.notes.shrink_to_fit();
        Tree {
            start: self.start,
            end: self.end,
            plies: self.plies,
            nodes: self.nodes,
            notes: self.notes.into_iter().map(note).collect(),
            opening_comments: comments.map(|text| text.into_owned().into()).collect(),
            is_standardized: self.is_standardized,
            index: self.index,
        }
    }

    #[inline]
    pub(crate) fn node(&self, id: Id) -> Option<&Node> {
        self.nodes.get(id as usize)
    }

    /// A move and those that follow it in its line.
    pub(crate) fn line(&self, first: Id) -> impl Iterator<Item = Id> {
        let ids = iter::successors(Some(first), |&id| Some(self.node(id)?.next));
        ids.take_while(|&id| self.node(id).is_some())
    }

    /// What is written about a move, in order.
    #[inline]
    pub(crate) fn notes_of(
        &self,
        node: &Node,
    ) -> impl Iterator<Item = &NoteKind<'a>> + Clone + use<'_, 'a> {
        let note = |id: Id| self.notes.get(id as usize);
        iter::successors(note(node.first_note), move |last| note(last.next)).map(|note| &note.kind)
    }

    /// The first move of each variation of a move.
    pub(crate) fn variations(&self, id: Id) -> impl Iterator<Item = Id> {
        let notes = self.notes_of(&self.nodes[id as usize]);
        notes.filter_map(|note| match note {
            NoteKind::Variation(first) => Some(*first),
            _ => None,
        })
    }

    /// A move and every alternative to it. A variation's first move may have its own.
    pub(crate) fn rivals(&self, id: Id) -> Vec<Id> {
        let theirs = self.variations(id).flat_map(|first| self.rivals(first));
        iter::once(id).chain(theirs).collect()
    }

    /// Adds a move that nothing leads to yet.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn push(&mut self, played: Option<Move>, san: SanPlus, ply: u32) -> Id {
        self.nodes.push(Node {
            played,
            san,
            ply,
            next: NONE,
            first_note: NONE,
            last_note: NONE,
        });
        (self.nodes.len() - 1) as Id
    }

    /// Appends a note to those of a move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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

    /// The last note of a move that stands before its first variation.
    pub(super) fn note_before_variations(&self, node: Id) -> Id {
        let (mut last, mut next) = (NONE, self.nodes[node as usize].first_note);
        while let Some(note) = self.notes.get(next as usize)
            && !matches!(note.kind, NoteKind::Variation(_))
        {
            (last, next) = (next, note.next);
        }
        last
    }

    /// Puts a note after another of a move's, or before them all.
    pub(super) fn insert_note(&mut self, node: Id, after: Id, kind: NoteKind<'a>) -> Id {
        let id = self.notes.len() as Id;
        let next = mem::replace(self.link_after(node, after), id);
        self.notes.push(Note { kind, next });
        if next == NONE {
            self.nodes[node as usize].last_note = id;
        }
        id
    }

    /// Shows each note of a move to `keeps`, which may change it or turn it down.
    pub(super) fn retain_notes(
        &mut self,
        node: Id,
        mut keeps: impl FnMut(&mut NoteKind<'a>) -> bool,
    ) {
        let (mut last, mut id) = (NONE, self.nodes[node as usize].first_note);
        while let Some(note) = self.notes.get_mut(id as usize) {
            let next = note.next;
            match keeps(&mut note.kind) {
                true => last = id,
                false => *self.link_after(node, last) = next,
            }
            id = next;
        }
        self.nodes[node as usize].last_note = last;
    }

    fn link_after(&mut self, node: Id, note: Id) -> &mut Id {
        match self.notes.get_mut(note as usize) {
            Some(note) => &mut note.next,
            None => &mut self.nodes[node as usize].first_note,
        }
    }
}
