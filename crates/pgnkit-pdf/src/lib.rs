//! Typesets games as PDF: score sheets, books, bulletins, repertoires and worksheets.
//!
//! Workers set each game's text and diagrams as marks on a canvas. One thread then makes up the
//! pages and writes each as it is filled. Page numbers, contents and font subsets come last.
//!
//! ```
//! use pgnkit_core::{Converter, Format, Host};
//! use pgnkit_pdf::{Options, Pdf};
//!
//! let pdf = Pdf::new(Options { blank: true, ..Options::default() }, &Host::default())?;
//! let mut blank_sheet = Vec::new();
//! pdf.finish(Default::default(), &mut blank_sheet)?;
//! assert!(blank_sheet.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod book;
mod canvas;
mod chapters;
mod columns;
mod comment_letters;
mod converter;
mod diagram_plan;
mod figure;
mod file;
mod galley;
mod hyphens;
mod label;
mod language;
mod line;
mod line_breaks;
mod logo;
mod masthead;
mod movetext;
mod notation;
mod options;
mod paper;
mod paragraph;
mod press;
mod prose;
mod punctuation;
mod puzzles;
mod settings;
mod shaper;
mod sheet;
mod tag_text;
mod titles;

pub use crate::{
    converter::{Document, Entry, Pdf, Scratch},
    options::{Captions, Diagrams, Layout, Notation, Options, Paper, Solutions},
};
