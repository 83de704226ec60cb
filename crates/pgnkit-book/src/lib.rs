//! A book before it is pages: what it says of each game, in which words and in what order.
//!
//! An [`Edition`] holds the options and the language. It makes a game into an [`Entry`] or a
//! [`Puzzle`], whose text is a list of [`Item`]s. A [`Sequence`] then says which chapters and
//! standings come between the games. Sizes, fonts and lines are for each format to choose.
//!
//! ```
//! use pgnkit_book::{BookOptions, Edition, Entry, Item, Layout};
//! use pgnkit_core::Host;
//!
//! let german = BookOptions { lang: Some("de".parse()?), ..BookOptions::default() };
//! let edition = Edition::new(german, Layout::Book, &Host::default())?;
//! let game = "1. e4 e5 2. Nf3 *".parse()?;
//! let Item::Paragraph(moves) = &Entry::of(&edition, &game, None).text.items[0] else { panic!() };
//! assert_eq!(moves.to_string(), "1.e4 e5 2.Sf3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chapters;
mod diagram_plan;
mod edition;
mod entry;
mod figure;
mod flow;
mod heading;
mod index;
mod logo;
mod movetext;
pub mod notation;
mod options;
mod paragraph;
mod postponed;
mod prose;
mod punctuation;
mod puzzle;
mod repertoire;
mod section;
mod sentence;
mod sequence;
pub mod standings;
pub mod tag_text;
mod task;
mod text;
mod titles;

pub use pgnkit_text::Language;

pub use crate::{
    diagram_plan::DiagramPlan,
    edition::Edition,
    entry::{Card, Entry},
    figure::Figure,
    heading::{Heading, Player},
    index::{Index, IndexPart, Keywords},
    logo::Logo,
    options::{BookOptions, Captions, Diagrams, Layout, Notation, Solutions},
    paragraph::{Joint, Kind, Paragraph, Run},
    puzzle::{Puzzle, Solution},
    section::Section,
    sequence::{Division, Sequence},
    text::{Branch, Choice, Item, Stop, Text},
    titles::{SharedTitle, Titles},
};
