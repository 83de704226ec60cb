//! Puts a book's parts in order, and keeps its contents and its index.

use std::{
    io::{self, Write},
    mem,
};

use pgnkit_book::{Card, Division, Heading, Index, Sequence, SharedTitle};

use crate::{Article, Content, Listing, Medium, Place, Summary};

/// No browser, e-reader or word processor is of use on more.
const MOST_GAMES: usize = 20_000;

/// A book that is being written.
pub struct Manuscript<M: Medium> {
    volume: M::Volume,
    /// It waits until it is known whether there are several, which then have numbers.
    first_game: Option<Box<WrittenGame<M::Art>>>,
    sequence: Sequence,
    title: SharedTitle,
    puzzles: usize,
    solutions: Vec<Article<M::Art>>,
    index: Index,
    contents: Vec<Listing>,
}

pub(crate) enum Submitted<A> {
    Game(Box<WrittenGame<A>>),
    Puzzle(Box<WrittenPuzzle<A>>),
}

/// Each part has the line that stands above it.
pub(crate) struct WrittenPuzzle<A> {
    pub(crate) task: Option<(String, Content<A>)>,
    pub(crate) solution: Option<(String, Content<A>)>,
}

pub(crate) struct WrittenGame<A> {
    pub(crate) card: Card,
    pub(crate) heading: Heading,
    pub(crate) content: Content<A>,
}

impl<M: Medium> Manuscript<M> {
    pub(crate) fn add(
        &mut self,
        medium: &M,
        submitted: Submitted<M::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.title.games + self.puzzles == MOST_GAMES && !medium.edition().options.no_games {
            return Err(io::Error::other(format!(
                "{} takes at most {},000 games: choose some with --game, --where or --player, or \
                 write several files with --group",
                M::NAME,
                MOST_GAMES / 1000
            )));
        }
        let game = match submitted {
            Submitted::Game(game) => game,
            Submitted::Puzzle(puzzle) => {
                return self.add_puzzle(medium, *puzzle, out);
            }
        };
        self.title.add(&game.card.titles);
        if self.title.games == 1 {
            self.first_game = Some(game);
            return Ok(());
        }
        let mut games = self.first_game.take().into_iter().chain([game]);
        games.try_for_each(|game| self.add_game(medium, *game, out))
    }

    /// Adds what follows the games, ends the file, and gives any warnings.
    pub(crate) fn close(mut self, medium: &M, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let (edition, words) = (medium.edition(), &medium.edition().words);
        if let Some(game) = self.first_game.take() {
            self.add_game(medium, *game, out)?;
        }
        if !self.solutions.is_empty() {
            self.add_part(medium, 0, words.solutions.clone(), Content::Chapter, out)?;
        }
        for solution in mem::take(&mut self.solutions) {
            medium.add(&mut self.volume, solution, out)?;
        }
        let index = mem::take(&mut self.index).parts(words);
        if !index.is_empty() {
            self.add_part(medium, 0, words.index.clone(), Content::Index(index), out)?;
        }
        let shared = self.title.get();
        if shared.is_some() || self.sequence.has_chapters() {
            self.contents
                .iter_mut()
                .for_each(|line| line.occasion.clear());
        }
        let places = self.contents.iter().map(|line| line.place);
        let games_and_branches = places.filter(|it| !matches!(it, Place::Part(_))).count();
        let title = edition.title().or(shared.as_deref());
        let summary = Summary {
            title: title.unwrap_or(edition.untitled()).into(),
            prints_contents: self.puzzles == 0 && edition.lists(games_and_branches),
            contents: self.contents,
        };
        medium.close(self.volume, &summary, out)?;
        Ok(Vec::from_iter(self.sequence.warning(edition)))
    }

    /// Adds a game, under the chapters and standings that are due before it.
    fn add_game(
        &mut self,
        medium: &M,
        WrittenGame {
            card,
            mut heading,
            content,
        }: WrittenGame<M::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let edition = medium.edition();
        for division in self.sequence.advance(&card, edition) {
            let title = division.section(&edition.words).bookmark();
            let (depth, content) = match division {
                Division::Chapter(_) => (0, Content::Chapter),
                Division::Standings { event, table } => {
                    let is_in_chapter = event.is_empty() && self.sequence.has_chapters();
                    (u8::from(is_in_chapter), Content::Table(table))
                }
            };
            self.add_part(medium, depth, title, content, out)?;
        }
        if edition.options.no_games {
            return Ok(());
        }
        if self.sequence.repeats_occasion() {
            heading.occasion.clear();
        }
        let (number, depth) = (
            self.sequence.number(),
            u8::from(self.sequence.has_chapters()),
        );
        let article = Article {
            depth,
            number: (self.title.games > 1).then_some(number),
            ..Article::of_game(number, heading, content, &edition.words)
        };
        self.index.add(number, card.keywords.as_ref());
        self.contents.push(Listing {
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
        medium.add(&mut self.volume, article, out)
    }

    fn add_part(
        &mut self,
        medium: &M,
        depth: u8,
        title: String,
        content: Content<M::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let article = Article {
            depth,
            ..Article::new(Place::Part(self.contents.len() + 1), title, content)
        };
        self.contents.push(article.listing());
        medium.add(&mut self.volume, article, out)
    }

    fn add_puzzle(
        &mut self,
        medium: &M,
        WrittenPuzzle { task, solution }: WrittenPuzzle<M::Art>,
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
            first_game: None,
            sequence: Sequence::default(),
            title: SharedTitle::default(),
            puzzles: 0,
            solutions: Vec::new(),
            index: Index::default(),
            contents: Vec::new(),
        }
    }
}
