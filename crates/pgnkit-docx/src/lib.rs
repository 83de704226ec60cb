//! Writes games as a Word document, for an editor to work on. `pgnkit-book` says what it holds.
//!
//! All formatting is by named styles. Diagrams go into the zip as they come; the text waits,
//! compressed, because the contents stand in front of it.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_docx::{Docx, Options};
//!
//! let (docx, mut document) = (Docx::new(Options::default(), &Host::default())?, Vec::new());
//! pgnkit_pipeline::convert(&docx, "1. e4 e5 *".as_bytes(), &mut document)?;
//! assert!(document.starts_with(b"PK"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod elements;
mod parts;
mod styles;

use std::io::{self, Read, Write};

use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};
pub use pgnkit_book::{BookOptions, Layout};
use pgnkit_book::{Edition, Text};
use pgnkit_core::{Host, UsageError};
pub use pgnkit_publish::Options;
use pgnkit_publish::{
    Article, Content, Engraver, Medium, Package, Plate, Publisher, Summary, XML_DECLARATION,
    well_formed,
};
use pgnkit_text::Face;

use crate::body::Body;

/// The converter to DOCX.
pub type Docx = Publisher<Document>;

/// What is particular to a Word document.
pub struct Document(Edition);

/// A document that is being written.
pub struct Volume {
    package: Package,
    text: DeflateEncoder<Vec<u8>>,
    counts: body::Counts,
}

impl Medium for Document {
    const NAME: &'static str = "docx";
    const ABOUT: &'static str = "A Word document, for an editor";
    const EXAMPLES: &'static str = "\
pgnkit docx games.pgn --title 'My best games' --author 'Anna Lund'
pgnkit docx study.pgn --lang de --diagrams marked,final
pgnkit docx sicilian.pgn --layout repertoire";
    const EXTENSIONS: &'static [&'static str] = &["docx"];

    type Options = Options;
    type Scratch = Engraver;
    type Art = Vec<Plate>;
    type Volume = Volume;

    fn new(options: Options, host: &Host) -> Result<Document, UsageError> {
        options.edition(host).map(Document)
    }

    fn edition(&self) -> &Edition {
        &self.0
    }

    fn illustrate(&self, text: &Text<'_>, engraver: &mut Engraver) -> Vec<Plate> {
        engraver.plates(text)
    }

    fn add(
        &self,
        volume: &mut Volume,
        article: Article<Vec<Plate>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let plates = match &article.content {
            Content::Text(_, plates) => &plates[..],
            _ => &[],
        };
        for (number, plate) in (volume.counts.pictures + 1..).zip(plates) {
            volume.store(number, plate, out)?;
        }
        let markup = Body::new(&self.0, &mut volume.counts, plates).article(&article);
        volume.text.write_all(well_formed(&markup.0).as_bytes())
    }

    fn close(&self, mut volume: Volume, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        let edition = &self.0;
        let logo = edition.logo.as_ref().map(|logo| Plate::of_logo(logo, 1200));
        if let Some(logo) = &logo {
            volume.store(volume.counts.pictures + 1, logo, out)?;
        }
        let front = Body::new(edition, &mut volume.counts, logo.as_slice()).front(summary);
        let front = [
            XML_DECLARATION,
            parts::DOCUMENT_START,
            &well_formed(&front.0),
        ]
        .concat();
        let (mut package, text) = (volume.package, volume.text.finish()?);
        let document = (front.as_bytes())
            .chain(DeflateDecoder::new(&text[..]))
            .chain(parts::DOCUMENT_END.as_bytes());
        package.pack("word/document.xml", document, out)?;
        for (name, root) in parts::others(edition, summary, volume.counts.pictures) {
            package.pack_xml(name, &root.0, out)?;
        }
        let signs = Face::chess_signs();
        let (font, _) = signs.file().expect("the signs are a font file");
        package.pack(parts::FONT_FILE, font, out)?;
        package.close(out)
    }
}

impl Volume {
    fn store(&mut self, number: usize, plate: &Plate, out: &mut dyn Write) -> io::Result<()> {
        (self.package).store(&format!("word/media/{number}.png"), &plate.png, out)
    }
}

impl Default for Volume {
    fn default() -> Volume {
        Volume {
            package: Package::default(),
            text: DeflateEncoder::new(Vec::new(), Compression::new(2)),
            counts: body::Counts::default(),
        }
    }
}
