//! Joins a medium to the pipeline, and puts a book's parts in order.

use std::{
    io::{self, Write},
    mem,
};

use pgnkit_book::{
    Card, Division, Entry, Heading, Index, Item, Layout, Puzzle, Sequence, SharedTitle, Solutions,
    Text,
};
use pgnkit_core::{Asks, Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};

use crate::{Article, Content, Listing, Medium, Place, Summary};

/// No browser, e-reader or word processor is of use on more.
const MOST_GAMES: usize = 20_000;

/// The converter to a medium.
pub struct Publisher<M>(M);

/// One game, written up but not yet in its place.
pub struct Submission<A>(Submitted<A>);

enum Submitted<A> {
    Game(Box<Card>, Heading, Content<A>),
    /// The task and the solution, each with the line that stands above it.
    Puzzle(Option<(String, Content<A>)>, Option<(String, Content<A>)>),
}

/// A book that is being written.
pub struct Manuscript<M: Medium> {
    volume: M::Volume,
    /// Games wait here until it is known whether there are several.
    held: Vec<(Box<Card>, Heading, Content<M::Art>)>,
    sequence: Sequence,
    title: SharedTitle,
    puzzles: usize,
    solutions: Vec<Article<M::Art>>,
    index: Index,
    contents: Vec<Listing>,
}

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
            submit(Submitted::Game(Box::new(card), heading, content(text)));
            return Ok(());
        }
        let has_tasks = edition.options.solutions != Some(Solutions::Only);
        for puzzle in Puzzle::all(edition, game)? {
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
            submit(Submitted::Puzzle(
                has_tasks.then(|| (puzzle.goal, content(task))),
                (puzzle.solution).map(|it| (it.source, content(Text { bottom, ..it.text }))),
            ));
        }
        Ok(())
    }

    fn append(
        &self,
        book: &mut Manuscript<M>,
        piece: &mut Self::Piece,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for Submission(submitted) in piece.drain(..) {
            if book.title.games + book.puzzles == MOST_GAMES {
                return Err(io::Error::other(format!(
                    "{} takes at most {},000 games: choose some with --game, --where or --player, \
                     or write several files with --group",
                    M::NAME,
                    MOST_GAMES / 1000
                )));
            }
            match submitted {
                Submitted::Puzzle(task, solution) => {
                    book.add_puzzle(&self.0, task, solution, out)?
                }
                Submitted::Game(card, heading, content) => {
                    book.title.add(&card.titles);
                    book.held.push((card, heading, content));
                    if book.title.games > 1 {
                        book.add_held(&self.0, out)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn finish(&self, book: Manuscript<M>, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(book, out).map(drop)
    }

    fn conclude(&self, mut book: Manuscript<M>, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let (medium, edition) = (&self.0, self.0.edition());
        let words = &edition.words;
        book.add_held(medium, out)?;
        if !book.solutions.is_empty() {
            book.add_part(medium, words.solutions.clone(), Content::Chapter, out)?;
        }
        for solution in mem::take(&mut book.solutions) {
            medium.add(&mut book.volume, solution, out)?;
        }
        let index = mem::take(&mut book.index).parts(words);
        if !index.is_empty() {
            book.add_part(medium, words.index.clone(), Content::Index(index), out)?;
        }
        let shared = book.title.get();
        if shared.is_some() {
            book.contents
                .iter_mut()
                .for_each(|line| line.occasion.clear());
        }
        let is_branch = |line: &&Listing| matches!(line.place, Place::Branch(..));
        let branches = book.contents.iter().filter(is_branch).count();
        let summary = Summary {
            title: (edition.title().or(shared.as_deref()))
                .unwrap_or(edition.untitled())
                .into(),
            prints_contents: edition.lists(book.title.games.max(branches)),
            contents: book.contents,
        };
        medium.close(book.volume, &summary, out)?;
        Ok(Vec::from_iter(book.sequence.warning(edition)))
    }
}

impl<M: Medium> Manuscript<M> {
    /// Adds the games that wait, under the chapters and standings that are due before each.
    fn add_held(&mut self, medium: &M, out: &mut dyn Write) -> io::Result<()> {
        let (edition, held) = (medium.edition(), mem::take(&mut self.held));
        let mut sequence = mem::take(&mut self.sequence);
        for (card, mut heading, content) in held {
            for division in sequence.advance(&card, edition) {
                let title = division.section(&edition.words).bookmark();
                let content = match division {
                    Division::Chapter(_) => Content::Chapter,
                    Division::Standings { table, .. } => Content::Table(table),
                };
                self.add_part(medium, title, content, out)?;
            }
            if edition.options.no_games {
                continue;
            }
            if sequence.repeats_occasion() {
                heading.occasion.clear();
            }
            let (number, depth) = (sequence.number(), u8::from(sequence.has_chapters()));
            let article = Article {
                depth,
                number: (self.title.games > 1).then_some(number),
                ..Article::of_game(number, heading, content)
            };
            self.index.add(number, &card);
            self.contents.push(Listing {
                name: card.titles.name.clone(),
                occasion: card.titles.occasion(),
                result: card.titles.result,
                ..article.listing()
            });
            let branches = (1..).zip(&card.branches).map(|(index, branch)| Listing {
                place: Place::Branch(number, index),
                depth: depth + 1 + branch.depth(),
                number: None,
                name: edition.speller.copied(&branch.bookmark()).into(),
                ..article.listing()
            });
            self.contents.extend(branches);
            medium.add(&mut self.volume, article, out)?;
        }
        self.sequence = sequence;
        Ok(())
    }

    fn add_part(
        &mut self,
        medium: &M,
        title: String,
        content: Content<M::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let article = Article::new(Place::Part(self.contents.len() + 1), title, content);
        self.contents.push(article.listing());
        medium.add(&mut self.volume, article, out)
    }

    fn add_puzzle(
        &mut self,
        medium: &M,
        task: Option<(String, Content<M::Art>)>,
        solution: Option<(String, Content<M::Art>)>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.puzzles += 1;
        let (number, words) = (self.puzzles, &medium.edition().words);
        let article = |place, title, (line, content): (String, _)| Article {
            details: Vec::from_iter(Some(line).filter(|line| !line.is_empty())),
            ..Article::new(place, title, content)
        };
        let task = task.map(|it| article(Place::Game(number), words.puzzle.with(&[&number]), it));
        let title = format!("{} {number}", words.solution);
        let solution = solution.map(|it| article(Place::Solution(number), title, it));
        let first = match (task, solution) {
            (Some(task), Some(solution)) if M::HIDES_SOLUTIONS => Article {
                solution: Some(Box::new(solution)),
                ..task
            },
            (Some(task), Some(solution)) => {
                let link = Some((solution.place, words.solution.clone()));
                self.solutions.push(Article {
                    depth: 1,
                    link: Some((task.place, task.title.clone())),
                    ..solution
                });
                Article { link, ..task }
            }
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return Ok(()),
        };
        self.contents.push(first.listing());
        medium.add(&mut self.volume, first, out)
    }
}

impl<M: Medium> Default for Manuscript<M> {
    fn default() -> Self {
        Manuscript {
            volume: M::Volume::default(),
            held: Vec::new(),
            sequence: Sequence::default(),
            title: SharedTitle::default(),
            puzzles: 0,
            solutions: Vec::new(),
            index: Index::default(),
            contents: Vec::new(),
        }
    }
}
