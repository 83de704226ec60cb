//! The score sheet: a heading, columns of moves, and a foot with diagrams and signatures.

mod field;
mod foot;
mod grid;
mod heading;

use pgnkit_core::Game;

use self::{
    foot::{Captioned, Ending},
    grid::{Cell, Grid},
    heading::Heading,
};
use crate::{
    Entry, Pdf,
    canvas::{Canvas, Page, Rect},
    facts::{self, Titles},
    figure::Figure,
    notation,
    setter::{Setter, Style},
};

const COLUMNS: usize = 3;
const COLUMN_GAP: f32 = 8.0;
const SECTION_GAP: f32 = 10.0;
/// The weight of the line around each part of the form.
const FRAME: f32 = 0.9;
const CAPTION: Style = Style::italic(7.5).muted();

/// Everything that a game's sheets say.
#[derive(Default)]
struct Record {
    heading: Heading,
    /// The number of the first row, which is 1 for a blank sheet.
    first_move: Option<u32>,
    /// Two for each row, so a game that Black begins has a dash first.
    cells: Vec<Cell>,
    start: Option<Captioned>,
    /// The diagrams of the moves. The foot holds one; more get pages of their own.
    figures: Vec<Captioned>,
    ending: Ending,
}

pub(crate) fn entry(pdf: &Pdf, setter: &mut Setter, game: &Game<'_>) -> Entry {
    let titles = Titles::of(game);
    let mut sheets = sheets(pdf, setter, Record::of(pdf, game));
    sheets[0].bookmarks.push(titles.bookmark());
    Entry {
        titles,
        sheets,
        ..Entry::default()
    }
}

/// The title and the pages. With no games, one page of the paper is filled with empty sheets.
pub(crate) fn bind(pdf: &Pdf, setter: &mut Setter, entries: Vec<Entry>) -> (String, Vec<Page>) {
    if entries.is_empty() {
        let blanks = (0..pdf.frame.per_leaf).flat_map(|_| sheets(pdf, setter, Record::default()));
        return ("Score sheet".into(), blanks.collect());
    }
    let title = facts::shared_title(entries.iter().map(|entry| &entry.titles));
    (
        title.unwrap_or("Score sheets".into()),
        entries.into_iter().flat_map(|entry| entry.sheets).collect(),
    )
}

impl Record {
    fn of(pdf: &Pdf, game: &Game<'_>) -> Record {
        let (mut position, bottom, diagrams) =
            (game.start().clone(), pdf.bottom(game), pdf.diagrams());
        let mut record = Record {
            heading: Heading::of(game),
            first_move: Some(position.move_number()),
            ..Record::default()
        };
        if diagrams.shows_start(game) {
            record.start = Some((
                "Start position".into(),
                Figure::new(&position, bottom).marked(&game.commands()),
            ));
        }
        if position.turn().is_black() {
            record.cells.push(Cell {
                text: "…".into(),
                clock: None,
            });
        }
        if pdf.options.blank {
            return record;
        }
        for step in game.main_line() {
            let (commands, before) = (step.commands(), position.clone());
            record.cells.push(Cell {
                text: pdf.speller.spell(step),
                clock: commands.clock,
            });
            position.play(step);
            if diagrams.shows(step, &commands, &position, Some(game.plies())) {
                let which = if step.ply() == game.plies() {
                    "Final position"
                } else {
                    "Position"
                };
                let caption = format!("{which} after {}", pdf.speller.numbered(&before, step));
                record
                    .figures
                    .push((caption, Figure::new(&position, bottom).marked(&commands)));
            }
        }
        if let Some(result) = notation::result(game.result()) {
            let how = game
                .tags()
                .known("Termination")
                .filter(|how| !how.eq_ignore_ascii_case("normal"));
            record.ending = Ending::Result(result, how.unwrap_or("").into());
        }
        record
    }
}

fn sheets(pdf: &Pdf, setter: &mut Setter, mut record: Record) -> Vec<Page> {
    let grid = Grid::new(&record.cells, pdf.frame.printable().width);
    let cells_per_sheet = 2 * grid.moves();
    let move_sheets = record.cells.len().div_ceil(cells_per_sheet).max(1);
    let mut only_figure = if record.figures.len() == 1 {
        record.figures.pop()
    } else {
        None
    };
    let total = move_sheets + record.figures.len().div_ceil(COLUMNS * COLUMNS);

    let (head, below) = pdf.frame.printable().split(heading::HEIGHT, SECTION_GAP);
    let filled_heading = record.heading.fill(setter, head);
    let mut cells = record.cells.chunks(cells_per_sheet);
    let mut pages = Vec::with_capacity(total);
    for index in 0..total {
        let mut canvas = Canvas::default();
        setter.template(&mut canvas, "heading", |setter, canvas| {
            heading::form(setter, canvas, head)
        });
        canvas.place(0.0, 0.0, filled_heading.clone());
        if total > 1 {
            let count = setter.label(
                &format!("Sheet {} of {total}", index + 1),
                Style::italic(9.0),
            );
            canvas.text_ending(head.right(), head.y + heading::TITLE_BASELINE, count);
        }
        if index < move_sheets {
            let is_last = index + 1 == move_sheets;
            let figures: Vec<_> = record
                .start
                .take()
                .into_iter()
                .chain(only_figure.take_if(|_| is_last))
                .collect();
            let (area, foot) = below.split(
                below.height - foot::height(below, figures.len()) - SECTION_GAP,
                SECTION_GAP,
            );
            let first_move =
                u64::from(record.first_move.unwrap_or(1)) + (index * grid.moves()) as u64;
            grid.draw(
                setter,
                &mut canvas,
                area,
                first_move,
                cells.next().unwrap_or_default(),
            );
            let ending = if is_last {
                &record.ending
            } else {
                &Ending::Continued(index + 2)
            };
            foot::draw(setter, &mut canvas, foot, figures, ending);
        } else {
            let page = record
                .figures
                .iter()
                .skip((index - move_sheets) * COLUMNS * COLUMNS)
                .take(COLUMNS * COLUMNS);
            gallery(setter, &mut canvas, below, page.cloned());
        }
        canvas.0.shrink_to_fit();
        pages.push(Page {
            canvas,
            ..Page::default()
        });
    }
    pages
}

fn gallery(
    setter: &mut Setter,
    canvas: &mut Canvas,
    area: Rect,
    figures: impl Iterator<Item = Captioned>,
) {
    for (index, figure) in figures.enumerate() {
        let cell = area
            .row(index / COLUMNS, COLUMNS)
            .column(index % COLUMNS, COLUMNS, COLUMN_GAP);
        foot::figure(setter, canvas, cell, figure);
    }
}
