//! Joins a medium to the pipeline.

use std::io::{self, Write};

use pgnkit_book::{Entry, Item, Layout, Puzzle, Solutions, Text};
use pgnkit_core::{Asks, Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};

use crate::{
    Content, Manuscript, Medium,
    manuscript::{Submitted, WrittenGame, WrittenPuzzle},
};

/// The converter to a medium.
pub struct Publisher<M>(M);

/// One game, written up but not yet in its place.
pub struct Submission<A>(Submitted<A>);

impl<M: Medium> Format for Publisher<M> {
    const NAME: &'static str = M::NAME;
    const ABOUT: &'static str = M::ABOUT;
    const EXAMPLES: &'static str = M::EXAMPLES;
    const EXTENSIONS: &'static [&'static str] = M::EXTENSIONS;

    type Options = M::Options;

    fn new(options: M::Options, host: &Host) -> Result<Self, UsageError> {
        M::new(options, host).map(Publisher)
    }
}

impl<M: Medium> Converter for Publisher<M> {
    type Scratch = M::Scratch;
    type Piece = Vec<Submission<M::Art>>;
    type Document = Manuscript<M>;

    fn shape(&self) -> Shape {
        Shape::Document
    }

    fn extension(&self) -> &'static str {
        M::EXTENSIONS[0]
    }

    fn named_tags(&self) -> Vec<&str> {
        self.0.edition().named_tags()
    }

    fn asks(&self) -> Asks<'_> {
        self.0.edition().asks()
    }

    fn render(
        &self,
        game: &Game<'_>,
        scratch: &mut M::Scratch,
        out: &mut Pieces<'_, Self::Piece>,
    ) -> Result<(), Refusal> {
        let edition = self.0.edition();
        let mut content = |text: Text<'_>| {
            let art = self.0.illustrate(&text, scratch);
            Content::Text(text.items, art)
        };
        let standings = out.standings();
        // Diagrams take far more memory than moves, so each text is passed on at once.
        let mut submit = |submitted| {
            out.piece().push(Submission(submitted));
            out.flush();
        };
        if edition.layout != Layout::Puzzles {
            let Entry {
                card,
                heading,
                text,
            } = Entry::of(edition, game, standings);
            check_diagrams::<M>(&text)?;
            let content = content(text);
            submit(Submitted::Game(Box::new(WrittenGame {
                card,
                heading,
                content,
            })));
            return Ok(());
        }
        let has_tasks = edition.options.solutions != Some(Solutions::Only);
        let puzzles = Puzzle::all(edition, game)?;
        for solution in puzzles.iter().flat_map(|it| &it.solution) {
            check_diagrams::<M>(&solution.text)?;
        }
        for puzzle in puzzles {
            let bottom = puzzle.figure.diagram.bottom;
            let comment = Some(puzzle.comment).filter(|it| !it.is_empty());
            let figure = Item::Figure(puzzle.figure, None);
            let task = Text {
                items: comment
                    .map(Item::Paragraph)
                    .into_iter()
                    .chain([figure])
                    .collect(),
                stops: Vec::new(),
                bottom,
            };
            submit(Submitted::Puzzle(Box::new(WrittenPuzzle {
                task: has_tasks.then(|| (puzzle.goal, content(task))),
                solution: (puzzle.solution)
                    .map(|it| (it.source, content(Text { bottom, ..it.text }))),
            })));
        }
        Ok(())
    }

    fn append(
        &self,
        book: &mut Manuscript<M>,
        piece: &mut Self::Piece,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        (piece.drain(..)).try_for_each(|Submission(submitted)| book.add(&self.0, submitted, out))
    }

    fn finish(&self, book: Manuscript<M>, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(book, out).map(drop)
    }

    fn conclude(&self, book: Manuscript<M>, out: &mut dyn Write) -> io::Result<Vec<String>> {
        book.close(&self.0, out)
    }
}

/// A worker holds all the diagrams of one text.
fn check_diagrams<M: Medium>(text: &Text<'_>) -> Result<(), Refusal> {
    match text.figures().len() {
        count if count > M::MOST_DIAGRAMS => Err(Refusal::Unsuitable {
            message: format!(
                "the game has {count} diagrams, and {} takes at most {}",
                M::NAME,
                M::MOST_DIAGRAMS
            ),
            help: "choose fewer with --diagrams, or use html or pdf".into(),
        }),
        _ => Ok(()),
    }
}
