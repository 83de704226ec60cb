//! Joins the layouts to the pipeline.

use std::io::{self, Write};

use pgnkit_book::Layout;
use pgnkit_core::{Asks, Converter, Format, Game, Host, Needs, Pieces, Refusal, Shape, UsageError};
use pgnkit_text::Fonts;

use crate::{
    book::{self, Book},
    file::File,
    options::Options,
    press::Press,
    puzzles::{Puzzle, Worksheet},
    review::{ReviewPage, Reviews},
    settings::Settings,
    shaper::Shaper,
    sheet::{Pad, Sheets, Templates},
};

/// A game is set whole before its first page is written. This many half-moves fill over 1,000 score
/// sheets, and the Laws end any game before 18,000.
const MOST_PLIES: u32 = 200_000;

/// The converter to PDF.
pub struct Pdf {
    settings: Settings,
    /// Each worker starts from a copy of this one.
    shaper: Shaper,
}

/// A worker's store of shaped words and drawn forms.
#[derive(Default)]
pub struct Scratch {
    shaper: Option<Shaper>,
    templates: Templates,
}

/// One game, typeset but not yet on a page.
pub struct Entry(Typeset);

enum Typeset {
    Sheets(Sheets),
    Book(Box<book::Entry>),
    Puzzles(Vec<Puzzle>),
    Review(ReviewPage),
}

/// A file that is being written.
#[derive(Default)]
pub struct Document(Option<Open>);

struct Open {
    shaper: Shaper,
    file: File,
    pad: Pad,
    book: Book,
    worksheet: Worksheet,
    reviews: Reviews,
}

impl Format for Pdf {
    const NAME: &'static str = "pdf";
    const ABOUT: &'static str = "Score sheets, a book, a repertoire, a worksheet or a review";
    const EXAMPLES: &'static str = "\
pgnkit pdf game.pgn
pgnkit pdf pairings.csv --blank --two-up --lang de --title 'SC Turm'
pgnkit pdf study.pgn --layout book --paper letter
pgnkit pdf open.pgn --layout book --chapters Round --crosstable
pgnkit pdf tactics.pgn --layout puzzles --per-page 12
pgnkit pdf game.pgn --layout review --analyse
pgnkit pdf sicilian.pgn --layout repertoire";
    const EXTENSIONS: &'static [&'static str] = &["pdf"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Pdf, UsageError> {
        let settings = Settings::new(options, host)?;
        let shaper = Shaper::new(&Fonts::new(settings.options.font.as_deref(), host)?);
        Ok(Pdf { settings, shaper })
    }
}

impl Converter for Pdf {
    type Scratch = Scratch;
    type Piece = Vec<Entry>;
    type Document = Document;

    fn shape(&self) -> Shape {
        Shape::Document
    }

    fn extension(&self) -> &'static str {
        "pdf"
    }

    fn named_tags(&self) -> Vec<&str> {
        self.settings.edition.named_tags()
    }

    fn asks(&self) -> Asks<'_> {
        self.settings.edition.asks()
    }

    fn needs(&self) -> Needs {
        if self.settings.options.blank {
            Needs::NamedFilesOnly
        } else {
            Needs::Games
        }
    }

    fn render(
        &self,
        game: &Game<'_>,
        scratch: &mut Scratch,
        out: &mut Pieces<'_, Vec<Entry>>,
    ) -> Result<(), Refusal> {
        let settings = &self.settings;
        if settings.options.blank && game.bye().is_some() {
            return Ok(());
        }
        if game.plies() > MOST_PLIES && !settings.options.blank {
            return Err(Refusal::Unsuitable {
                message: format!(
                    "a PDF takes no game of more than {},000 half-moves",
                    MOST_PLIES / 1000
                ),
                help: "keep a part of it with pgnkit pgn --ply".to_owned(),
            });
        }
        let shaper = scratch.shaper.get_or_insert_with(|| self.shaper.clone());
        let typeset = match settings.options.layout {
            Layout::Sheet => Typeset::Sheets(Sheets::set(
                settings,
                shaper,
                &mut scratch.templates,
                Some(game),
            )),
            Layout::Book | Layout::Repertoire => Typeset::Book(Box::new(book::Entry::set(
                settings,
                shaper,
                game,
                out.standings(),
            ))),
            Layout::Puzzles => {
                let puzzles = pgnkit_book::Puzzle::all(&settings.edition, game)?.into_iter();
                Typeset::Puzzles(
                    puzzles
                        .map(|it| Puzzle::set(settings, shaper, it))
                        .collect(),
                )
            }
            Layout::Review => Typeset::Review(ReviewPage::set(settings, shaper, game)?),
        };
        match &typeset {
            Typeset::Sheets(sheets) if sheets.is_cut => out.warn(
                "a tag is too long for its box on the score sheet, and ends in …",
                "shorten it, or use --layout book, whose headings wrap",
            ),
            Typeset::Puzzles(puzzles) if puzzles.iter().any(|it| it.is_cut) => out.warn(
                "the comment is too long to stand above its puzzle, and ends in …",
                "shorten it, or make room with a smaller --per-page",
            ),
            Typeset::Review(page) if page.is_cut => out.warn(
                "the game has too many moves for one page, and their list ends in …",
                "use larger --paper, or --layout book for all the moves",
            ),
            _ => {}
        }
        out.piece().push(Entry(typeset));
        // A game takes far more memory set than as text, so each is passed on at once.
        out.flush();
        Ok(())
    }

    fn append(
        &self,
        document: &mut Document,
        piece: &mut Vec<Entry>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Open {
            shaper,
            file,
            pad,
            book,
            worksheet,
            reviews,
        } = document.0.get_or_insert_with(|| self.open());
        let press = &mut Press {
            settings: &self.settings,
            shaper,
            file,
            out,
        };
        piece
            .drain(..)
            .try_for_each(|Entry(typeset)| match typeset {
                Typeset::Sheets(sheets) => pad.add(press, sheets),
                Typeset::Book(entry) => book.add(press, *entry),
                Typeset::Puzzles(puzzles) => {
                    (puzzles.into_iter()).try_for_each(|it| worksheet.add(press, it))
                }
                Typeset::Review(page) => reviews.add(press, page),
            })
    }

    fn finish(&self, document: Document, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(document, out).map(drop)
    }

    fn conclude(&self, document: Document, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let mut warnings = Vec::new();
        let (settings, mut open) = (&self.settings, document.0.unwrap_or_else(|| self.open()));
        let press = &mut Press {
            settings,
            shaper: &mut open.shaper,
            file: &mut open.file,
            out,
        };
        let (title, bookmarks) = match settings.options.layout {
            Layout::Sheet => open.pad.finish(press)?,
            Layout::Book | Layout::Repertoire => open.book.finish(press, &mut warnings)?,
            Layout::Puzzles => open.worksheet.finish(press)?,
            Layout::Review => open.reviews.finish(press)?,
        };
        open.file.close(settings, &title, bookmarks, out)?;
        Ok(warnings)
    }
}

impl Pdf {
    fn open(&self) -> Open {
        Open {
            shaper: self.shaper.clone(),
            file: File::new(&self.shaper),
            pad: Pad::default(),
            book: Book::new(&self.settings),
            worksheet: Worksheet::new(&self.settings),
            reviews: Reviews::default(),
        }
    }
}
