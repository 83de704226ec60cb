//! Worksheets: pages of positions, each under its task, and then the solutions.

mod page;
mod puzzle;

use std::{io, mem};

use pgnkit_book::Solutions;

pub(crate) use self::puzzle::Puzzle;
use self::{page::Task, puzzle::NUMBER_WIDTH};
use crate::{
    block,
    canvas::{Canvas, Place},
    columns::Columns,
    file::{Bookmark, Layer},
    galley::LEADING,
    label::Style,
    press::Press,
    settings::Settings,
};

/// The puzzles of one file.
pub(crate) struct Worksheet {
    count: usize,
    /// Those that wait for their page to be full.
    tasks: Vec<Task>,
    /// Each page of puzzles, with what it is called.
    pages: Vec<(Layer, String)>,
    solutions: Columns,
    solution_pages: Vec<Layer>,
}

impl Worksheet {
    pub(crate) fn new(settings: &Settings) -> Worksheet {
        Worksheet {
            count: 0,
            tasks: Vec::new(),
            pages: Vec::new(),
            solutions: Columns::new(page::body(settings), 2),
            solution_pages: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, press: &mut Press<'_>, puzzle: Puzzle) -> io::Result<()> {
        let (
            options,
            Puzzle {
                task, mut solution, ..
            },
        ) = (&press.settings.options, puzzle);
        self.count += 1;
        if options.book.solutions != Some(Solutions::Only) {
            self.tasks.push(task);
        }
        if self.tasks.len() == page::grid(press.settings).iter().product::<usize>() {
            self.end_page(press)?;
        }
        if let Some(first) = solution.first_mut() {
            let room = NUMBER_WIDTH - 7.0;
            let number = press
                .shaper
                .shrunk(&self.count.to_string(), Style::bold(10.0), room);
            let rest = mem::take(&mut first.canvas);
            first
                .canvas
                .text_ending(room, block::baseline(LEADING), number);
            first.canvas.place(0.0, 0.0, rest);
        }
        self.solutions.pour(solution);
        self.store_solutions(press, false)?;
        press.check_length(self.pages.len() + self.solution_pages.len())
    }

    /// Returns the title and the bookmarks.
    pub(crate) fn finish(mut self, press: &mut Press<'_>) -> io::Result<(String, Vec<Bookmark>)> {
        let (options, words) = (&press.settings.options, &press.settings.edition.words);
        if !self.tasks.is_empty() {
            self.end_page(press)?;
        }
        self.store_solutions(press, true)?;
        let bookmark = |page, title| Bookmark {
            title,
            depth: 0,
            place: Place { page, y: 0.0 },
        };
        let (layers, titles): (Vec<Layer>, Vec<String>) = self.pages.into_iter().unzip();
        let mut bookmarks: Vec<_> = (0..)
            .zip(titles)
            .map(|(page, title)| bookmark(page, title))
            .collect();
        for &layer in layers
            .iter()
            .cycle()
            .take(layers.len() * usize::from(options.copies.get()))
        {
            press.add_plain_page(vec![layer])?;
        }
        if !self.solution_pages.is_empty() {
            bookmarks.push(bookmark(press.file.pages(), words.solutions.clone()));
        }
        for (number, layer) in (layers.len() + 1..).zip(self.solution_pages) {
            let mut canvas = Canvas::default();
            page::number(press.settings, press.shaper, &mut canvas, number);
            let number = press.store(&canvas)?;
            press.add_plain_page(vec![layer, number])?;
        }
        Ok((words.chess_puzzles.clone(), bookmarks))
    }

    fn end_page(&mut self, press: &mut Press<'_>) -> io::Result<()> {
        let (words, first) = (
            &press.settings.edition.words,
            self.count + 1 - self.tasks.len(),
        );
        let title = match self.tasks.len() {
            1 => words.puzzle.with(&[&first]),
            _ => words.puzzles.with(&[&first, &self.count]),
        };
        let mut canvas = Canvas::default();
        page::heading(press.settings, press.shaper, &mut canvas, &title, true);
        page::draw(
            press.settings,
            press.shaper,
            &mut canvas,
            first,
            mem::take(&mut self.tasks),
        );
        page::number(
            press.settings,
            press.shaper,
            &mut canvas,
            self.pages.len() + 1,
        );
        self.pages.push((press.store(&canvas)?, title));
        Ok(())
    }

    fn store_solutions(&mut self, press: &mut Press<'_>, is_all_in: bool) -> io::Result<()> {
        while let Some(filled) = self.solutions.next_page(is_all_in) {
            let (mut canvas, title) = (Canvas::default(), &press.settings.edition.words.solutions);
            page::heading(press.settings, press.shaper, &mut canvas, title, false);
            canvas.place(0.0, 0.0, filled.canvas);
            self.solution_pages.push(press.store(&canvas)?);
        }
        Ok(())
    }
}
