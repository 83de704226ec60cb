//! A game: its tags, its tree of moves, and its origin.

mod absorb;
mod better;
mod builder;
mod copy;
mod detour;
mod edit;
mod editor;
mod follow;
mod graft;
mod grower;
mod id;
mod index;
mod lead_in;
mod lines;
mod merge;
mod packed;
mod paths;
mod replay;
mod standardize;
mod step;
mod tree;

use std::{borrow::Cow, sync::OnceLock};

pub use self::{
    builder::GameBuilder,
    detour::Detour,
    editor::Editor,
    lines::Lines,
    packed::PackedGame,
    replay::{Replay, Turn},
    step::{Annotation, Line, MoveId, Step},
};
pub(crate) use self::{
    grower::Grower,
    tree::{MAX_DEPTH, NoteKind, Tree},
};
use crate::{Commands, GameResult, Origin, Position, Tags, Variant, comment::Habits};

/// A game whose every move, in variations too, is legal. It prints as PGN.
///
/// It may borrow its text from the input. [`into_owned`](Self::into_owned) gives one to keep.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(crate) origin: Origin<'a>,
    pub(crate) tags: Tags<'a>,
    pub(crate) result: GameResult,
    variant: Variant,
    pub(crate) tree: Tree<'a>,
    habits: OnceLock<Habits>,
    detour: Option<Detour>,
    /// Its text stops where a result was due.
    pub(crate) breaks_off: bool,
    lead_in: Option<lead_in::LeadIn>,
    pub(crate) position_line: Option<Cow<'a, str>>,
}

impl<'a> Game<'a> {
    pub(crate) fn new(
        tags: Tags<'a>,
        variant: Variant,
        tree: Tree<'a>,
        result: GameResult,
    ) -> Self {
        Game {
            origin: Origin::default(),
            tags,
            result,
            variant,
            tree,
            habits: OnceLock::new(),
            detour: None,
            breaks_off: false,
            lead_in: None,
            position_line: None,
        }
    }

    /// The game's number in the input, from 1. Bad games are counted too.
    pub fn number(&self) -> u64 {
        self.origin.number
    }

    /// The name of the input that it came from.
    pub fn file(&self) -> &str {
        &self.origin.file
    }

    /// Its file and its numbers.
    pub fn origin(&self) -> &Origin<'a> {
        &self.origin
    }

    /// The same, for a run to change.
    pub fn origin_mut(&mut self) -> &mut Origin<'a> {
        &mut self.origin
    }

    /// The same game, from there.
    #[must_use]
    #[inline]
    pub fn with_origin(self, origin: Origin<'a>) -> Game<'a> {
        Game { origin, ..self }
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

    /// The position after the main line.
    pub fn end(&self) -> &Position {
        &self.tree.end
    }

    /// Whether the game starts anywhere but in its variant's usual initial position.
    pub fn is_set_up(&self) -> bool {
        *self.start() != Position::initial(self.variant)
    }

    /// The number of half-moves in the main line.
    pub fn plies(&self) -> u32 {
        self.tree.plies
    }

    /// The comments before the first move, as written but trimmed.
    pub fn comments(&self) -> impl Iterator<Item = &str> + Clone {
        self.tree.opening_comments.iter().map(|text| &**text)
    }

    /// The comments before the first move, parted into text, arrows and highlights.
    pub fn commands(&self) -> Commands<'_> {
        Commands::read_marks(self.comments())
    }

    /// The same game, no longer tied to the text that it was read from.
    pub fn into_owned(self) -> Game<'static> {
        Game {
            origin: Origin {
                file: self.origin.file.into_owned().into(),
                number: self.origin.number,
                number_in_file: self.origin.number_in_file,
                anchors: self.origin.anchors,
            },
            tags: self.tags.into_owned(),
            tree: self.tree.into_owned(),
            result: self.result,
            variant: self.variant,
            habits: self.habits,
            detour: self.detour,
            breaks_off: self.breaks_off,
            lead_in: self.lead_in,
            position_line: self.position_line.map(|line| line.into_owned().into()),
        }
    }
}
