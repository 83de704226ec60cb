//! What the books that have no pages share: `html`, `epub` and `docx`.
//!
//! A [`Publisher`] is the converter of all three. It has `pgnkit-book` write each game up, and hands
//! a [`Medium`] one [`Article`] after another, in the order in which they are read. The rest is what
//! more than one of them needs: [`xhtml`], diagrams as [`Plate`]s, and a zip [`Package`].

mod article;
mod manuscript;
mod medium;
mod options;
mod package;
mod plate;
mod publisher;
pub mod xhtml;

pub use crate::{
    article::{Article, Content, Listing, Place},
    manuscript::Manuscript,
    medium::{Medium, Summary},
    options::Options,
    package::{Package, XML_DECLARATION, well_formed},
    plate::{Engraver, Plate},
    publisher::{Publisher, Submission},
};
