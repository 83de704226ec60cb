//! Grows a game's tree, keeping the position at the end of each open line.

use std::mem;

use shakmaty::{
    Move,
    san::{San, SanPlus},
};

use super::tree::{Id, NONE, NoteKind, Tree};
use crate::Position;

/// Room for the moves of most games.
const USUAL_PLIES: usize = 160;

pub(crate) struct Grower<'a> {
    tree: Tree<'a>,
    line: OpenLine<'a>,
    /// The lines that the current one branches from; none on the main line.
    parents: Vec<OpenLine<'a>>,
}

struct OpenLine<'a> {
    position: Position,
    may_be_in_check: bool,
    ply: u32,
    last: Id,
    /// The move that this variation is an alternative to.
    replaces: Id,
    /// An earlier position and the move after it. A variation replays from here, so that ordinary
    /// moves never copy a position.
    checkpoint: (Position, Id),
    /// The `(`, for a diagnostic.
    opening: &'a str,
    /// Notes that wait for the line's first move.
    waiting: Vec<NoteKind<'a>>,
}

impl<'a> OpenLine<'a> {
    fn new(position: Position, ply: u32, replaces: Id, opening: &'a str) -> OpenLine<'a> {
        OpenLine {
            checkpoint: (position.clone(), NONE),
            position,
            may_be_in_check: true,
            ply,
            last: NONE,
            replaces,
            opening,
            waiting: Vec::new(),
        }
    }
}

impl<'a> Grower<'a> {
    pub(crate) fn new(start: &Position) -> Grower<'a> {
        let mut tree = Tree::new(start);
        tree.nodes.reserve(USUAL_PLIES);
        Grower {
            tree,
            line: OpenLine::new(start.clone(), 0, NONE, ""),
            parents: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn position(&self) -> &Position {
        &self.line.position
    }

    pub(crate) fn depth(&self) -> usize {
        self.parents.len()
    }

    /// The `(` of the innermost open variation.
    pub(crate) fn open_variation(&self) -> Option<&'a str> {
        (!self.parents.is_empty()).then_some(self.line.opening)
    }

    /// Whether the current line is a variation with no move before it to replace.
    #[inline]
    pub(crate) fn is_adrift(&self) -> bool {
        self.line.replaces == NONE && !self.parents.is_empty()
    }

    /// Whether any move has been played, in any line.
    pub(crate) fn has_moves(&self) -> bool {
        !self.tree.nodes.is_empty()
    }

    /// Plays a legal move, or a null move.
    #[inline(never)]
    pub(crate) fn play(&mut self, played: Option<Move>) {
        self.play_named(played, self.line.position.name(played));
    }

    /// Plays the move that ordinary SAN describes, if there is just one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn play_san(&mut self, san: San) -> bool {
        if let Some(played) = self
            .line
            .position
            .lone_mover(self.line.may_be_in_check, san)
        {
            self.play_named(Some(played), san);
            return true;
        }
        let played = self.line.position.resolve(san);
        played.map(|played| self.play(Some(played))).is_some()
    }

    /// Plays a move whose canonical SAN is known.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn play_named(&mut self, played: Option<Move>, san: San) {
        let line = &mut self.line;
        let suffix = line.position.advance_and_mark(played);
        line.may_be_in_check = suffix.is_some() || played.is_none();
        line.ply += 1;
        let id = self.tree.push(played, SanPlus { san, suffix }, line.ply);
        match self
            .tree
            .nodes
            .get_mut(mem::replace(&mut line.last, id) as usize)
        {
            Some(previous) => previous.next = id,
            None => self.start_line(id),
        }
    }

    fn start_line(&mut self, first: Id) {
        self.line.checkpoint.1 = first;
        if self.line.replaces != NONE {
            self.tree
                .annotate(self.line.replaces, NoteKind::Variation(first));
        }
        for note in self.line.waiting.drain(..) {
            let note = match note {
                NoteKind::Comment(text) => NoteKind::CommentBefore(text),
                other => other,
            };
            self.tree.annotate(first, note);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn note(&mut self, note: NoteKind<'a>) {
        match note {
            _ if self.line.last != NONE => self.tree.annotate(self.line.last, note),
            NoteKind::Comment(text) if self.parents.is_empty() => {
                self.tree.opening_comments.push(text);
            }
            _ => self.line.waiting.push(note),
        }
    }

    /// Adds a comment, trimmed, unless it is empty.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn comment(&mut self, text: &'a str) {
        let text = text.trim_ascii();
        if !text.is_empty() {
            self.note(NoteKind::Comment(text.into()));
        }
    }

    /// Says that the line has been salvaged only up to here.
    pub(crate) fn mark_cut(&mut self) {
        // With no moves, a variation leaves this to its parent, which is whole.
        let mark = match self.line.last == NONE && self.depth() > 0 {
            true => "A variation here could not be read.",
            false => super::detour::CUT_MARK,
        };
        self.note(NoteKind::Comment(mark.into()));
    }

    pub(crate) fn start_variation(&mut self, opening: &'a str) {
        let line = &mut self.line;
        let (position, next) = &mut line.checkpoint;
        while *next != line.last {
            let node = &self.tree.nodes[*next as usize];
            position.advance(node.played);
            *next = node.next;
        }
        let variation = OpenLine::new(
            position.clone(),
            line.ply.saturating_sub(1),
            line.last,
            opening,
        );
        self.parents.push(mem::replace(line, variation));
    }

    /// Returns `false` if no variation is open. One with no moves leaves its notes to its parent.
    pub(crate) fn end_variation(&mut self) -> bool {
        let Some(parent) = self.parents.pop() else {
            return false;
        };
        self.mark_mate();
        for note in mem::replace(&mut self.line, parent).waiting {
            self.note(note);
        }
        true
    }

    fn mark_mate(&mut self) {
        let last = self.tree.nodes.get_mut(self.line.last as usize);
        if let Some(suffix @ Some(_)) = last.map(|last| &mut last.san.suffix) {
            *suffix = self.line.position.suffix();
        }
    }

    pub(crate) fn finish(mut self) -> Tree<'a> {
        while self.end_variation() {}
        self.mark_mate();
        self.tree.plies = self.line.ply;
        self.tree.end = self.line.position;
        self.tree
    }
}
