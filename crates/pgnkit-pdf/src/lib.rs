//! Typesets games as PDF: score sheets, books, bulletins, repertoires, worksheets and reviews.
//!
//! `pgnkit-book` says what the pages hold.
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
mod branches;
mod canvas;
mod columns;
mod converter;
mod figure;
mod file;
mod frame;
mod galley;
mod hyphens;
mod label;
mod line;
mod line_breaks;
mod masthead;
mod options;
mod paper;
mod paragraph;
mod press;
mod puzzles;
mod review;
mod settings;
mod shaper;
mod sheet;

pub use pgnkit_book::{BookOptions, Captions, Diagrams, Layout, Notation, Solutions};

pub use crate::{
    converter::{Document, Entry, Pdf, Scratch},
    options::Options,
    paper::{Length, Paper},
};
