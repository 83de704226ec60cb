//! Turns text in any script into positioned glyphs and their outlines, and finds where its lines
//! may end. [`Language`] has the words that pgnkit itself prints.
//!
//! Each character comes from the first font that has it: the user's, the built-in ones that the
//! caller lists, the system's, and last Unifont. Lengths are in ems, so a line is shaped once and
//! drawn at any size. A line depends only on its text and the fonts, never on what was shaped
//! before it or on which thread.
//!
//! ```
//! use pgnkit_text::{Face, Fonts};
//!
//! let names = Fonts::default().chain([Face::sans()]);
//! let (size, room) = (20.0, 150.0);
//! let line = names.fit("Nguyễn Ngọc Trường Sơn", room / size);
//! assert!(line.text.ends_with('…') && line.width * size <= room);
//! assert!(!line.outline(size, [10.0, 30.0]).is_empty());
//! ```

mod bitmaps;
mod chain;
mod face;
mod fonts;
mod glyph;
mod language;
mod line;
mod phrase;
mod roomless;
mod terms;
mod unifont;
mod words;
mod wrap;

#[cfg(all(target_family = "wasm", feature = "lent-unifont"))]
pub use bitmaps::lend_unifont;
pub use chain::Chain;
pub use face::Face;
pub use fonts::Fonts;
pub use glyph::{Glyph, Segment};
pub use language::Language;
pub use line::{Line, Run};
pub use phrase::Phrase;
pub use roomless::legible;
pub use terms::{Endings, Message, ReviewTerms, TableTerms};
pub use words::{Joint, Word, is_gap, sentences, words};
pub use wrap::Wrapped;
