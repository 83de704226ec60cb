//! What stands under a game's heading.

use pgnkit_core::{Commands, Position, Step, shakmaty::Color};

use crate::{Figure, Paragraph};

/// A game's moves, notes and diagrams.
pub struct Text<'g> {
    /// In the order in which they are read.
    pub items: Vec<Item>,
    /// The start, and the position after each move. Only an edition that
    /// [is replayed](crate::Edition::replayed) has any.
    pub stops: Vec<Stop<'g>>,
    /// Who is at the bottom of the diagrams.
    pub bottom: Color,
}

impl Text<'_> {
    /// Its diagrams, in order.
    pub fn figures(&self) -> Vec<&Figure> {
        figures(&self.items)
    }
}

fn figures(items: &[Item]) -> Vec<&Figure> {
    let within = items.iter().flat_map(|item| match item {
        Item::Figure(figure, _) => vec![figure],
        Item::Branch(branch) => Vec::from_iter(&branch.figure),
        Item::Variation(items) => figures(items),
        Item::Paragraph(_) | Item::Fork(_) => Vec::new(),
    });
    within.collect()
}

/// A part of the text that starts on a line of its own.
pub enum Item {
    /// Moves, comments or both.
    Paragraph(Paragraph),
    /// A diagram, with what to say under it if it cannot stay in this place.
    Figure(Figure, Option<String>),
    /// A variation that is set off from the line around it. They nest at most four deep.
    Variation(Vec<Item>),
    /// Where a repertoire's lines part.
    Fork(Vec<Choice>),
    /// The heading of one of those lines.
    Branch(Box<Branch>),
}

/// One of the lines at a fork.
pub struct Choice {
    /// Such as `B1)`.
    pub label: String,
    /// With its number.
    pub first_move: String,
    /// Which of the game's branches it is, counted from 1.
    pub branch: usize,
}

/// The start of a repertoire's section.
pub struct Branch {
    /// Which of the game's branches it is, counted from 1.
    pub number: usize,
    /// How many other branches lead to it.
    pub depth: u8,
    /// Its label and its first move.
    pub title: Paragraph,
    /// The moves that lead here, unless it is at the start.
    pub path: Paragraph,
    /// The position after its first move.
    pub figure: Option<Figure>,
}

/// A position that a reader can step to.
pub struct Stop<'g> {
    /// The move that leads here. The start has none.
    pub step: Option<Step<'g>>,
    /// The clock, evaluation and arrows that go with it.
    pub commands: Commands<'g>,
    /// The position.
    pub position: Position,
    /// The index of the stop that the move is played from.
    pub from: usize,
    /// Whether the move begins a variation.
    pub is_alternative: bool,
}
