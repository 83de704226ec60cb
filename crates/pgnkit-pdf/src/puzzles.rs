//! Puzzle sheets: six positions a page, then the solutions.
//!
//! Names, comments and arrows could all give an answer away, so they wait for the solution.

use pgnkit_core::{Game, Position, Refusal, shakmaty::Board};

use crate::{
    Entry, Pdf,
    canvas::{Canvas, Page, Rect},
    columns::{self, Block},
    facts::{self, Titles},
    figure::Figure,
    movetext::{LEADING, Movetext},
    paper::Frame,
    paragraph::{Align, Paragraph},
    setter::{Setter, Style},
};

pub(crate) const PER_PAGE: usize = 6;
/// The margin of a solution, in which its number hangs.
const NUMBER_WIDTH: f32 = 24.0;

pub(crate) fn entry(pdf: &Pdf, setter: &mut Setter, game: &Game<'_>) -> Result<Entry, Refusal> {
    let ply = pdf
        .options
        .position
        .chosen()
        .map_or(Some(0), |plies| plies.of(game).first());
    let (ply, position) = ply
        .and_then(|ply| Some((ply, game.position_at(ply)?)))
        .ok_or(Refusal::TooShort)?;
    if ply == 0 && (!game.is_set_up() || is_initial_array(&position)) {
        return Err(Refusal::Unsuitable {
            message: "the initial position is no puzzle".into(),
            help: "pick a position from each game with --ply or --move, such as --ply last-3"
                .into(),
        });
    }
    // The solver sits on the side to move, wherever the study's author sat.
    let tag = |name: &str| game.tags().get(name).filter(|_| name != "Orientation");
    let bottom = pdf.options.side.bottom(tag, position.turn());
    let puzzle = Some(Figure::new(&position, bottom));
    let titles = Titles::of(game);
    let source = source(
        setter,
        game,
        &titles,
        ply,
        columns::width(&pdf.frame) - NUMBER_WIDTH,
    );
    let mut text = Movetext::new(pdf, setter, game, source, NUMBER_WIDTH).set(ply, position);
    (text[0].gap, text[0].is_anchor) = (9.0, true);
    Ok(Entry {
        titles,
        text,
        puzzle,
        ..Entry::default()
    })
}

/// The title, and the pages of puzzles followed by those of solutions.
pub(crate) fn bind(frame: &Frame, setter: &mut Setter, entries: Vec<Entry>) -> (String, Vec<Page>) {
    let count = entries.len();
    let (mut pages, mut solutions) = (Vec::<Page>::new(), Vec::new());
    for (index, mut entry) in entries.into_iter().enumerate() {
        if index % PER_PAGE == 0 {
            pages.push(puzzle_page(
                frame,
                setter,
                index + 1,
                count.min(index + PER_PAGE),
            ));
        }
        let number = (index + 1).to_string();
        if let (Some(page), Some(figure)) = (pages.last_mut(), entry.puzzle) {
            let cell =
                frame
                    .body()
                    .row(index % PER_PAGE / 2, PER_PAGE / 2)
                    .column(index % 2, 2, 0.0);
            draw_puzzle(setter, &mut page.canvas, cell, &number, figure);
        }
        let number = setter.shrunk(&number, Style::bold(10.0), NUMBER_WIDTH - 7.0);
        let first_line = &mut entry.text[0].canvas;
        let rest = std::mem::take(first_line);
        first_line.text_ending(NUMBER_WIDTH - 7.0, columns::baseline(LEADING), number);
        first_line.place(0.0, 0.0, rest);
        solutions.extend(entry.text);
    }
    for (index, mut page) in columns::pour(solutions, frame).0.into_iter().enumerate() {
        heading(frame, setter, &mut page.canvas, "Solutions");
        page.bookmarks
            .extend((index == 0).then(|| "Solutions".into()));
        pages.push(page);
    }
    for (index, page) in pages.iter_mut().enumerate() {
        frame.page_number(setter, &mut page.canvas, index);
    }
    ("Chess puzzles".into(), pages)
}

/// Whether nothing has moved yet, in whatever order the pieces stand on their back ranks.
fn is_initial_array(position: &Position) -> bool {
    let (board, initial) = (position.board(), Board::new());
    (board.white(), board.black(), board.pawns())
        == (initial.white(), initial.black(), initial.pawns())
}

/// The first lines of a solution: where the position is from.
fn source(
    setter: &mut Setter,
    game: &Game<'_>,
    titles: &Titles,
    ply: u32,
    width: f32,
) -> Vec<Block> {
    let mut text = facts::join(
        ", ",
        [
            &*titles.name,
            &facts::occasion(game.tags(), &titles.collection),
        ],
    );
    if ply == game.plies() {
        text.push_str(". No moves follow.");
    }
    let mut lines = Paragraph::of(&text, Style::italic(9.0)).set(setter, width, Align::Left);
    lines.resize_with(lines.len().max(1), Canvas::default);
    columns::paragraph(lines, NUMBER_WIDTH, LEADING)
        .map(|line| Block {
            keeps_next: true,
            ..line
        })
        .collect()
}

fn puzzle_page(frame: &Frame, setter: &mut Setter, first: usize, last: usize) -> Page {
    let title = if first == last {
        format!("Puzzle {first}")
    } else {
        format!("Puzzles {first}–{last}")
    };
    let (mut canvas, all) = (Canvas::default(), frame.printable());
    heading(frame, setter, &mut canvas, &title);
    canvas.text(
        all.x + all.width * 0.58,
        all.y + 2.0,
        setter.label("Name", Style::italic(8.5).muted()),
    );
    Page {
        canvas,
        bookmarks: vec![title],
    }
}

fn heading(frame: &Frame, setter: &mut Setter, canvas: &mut Canvas, title: &str) {
    let all = frame.printable();
    canvas.text(all.x, all.y + 2.0, setter.label(title, Style::bold(15.0)));
    canvas.rule(all.x, all.y + 9.0, all.width, 0.0, 1.0);
}

/// The number and the side to move, the board, and a line to answer on.
fn draw_puzzle(setter: &mut Setter, canvas: &mut Canvas, cell: Rect, number: &str, figure: Figure) {
    const CAPTION: f32 = 18.0;
    const ANSWER: f32 = 32.0;
    let area = Rect {
        y: cell.y + CAPTION,
        height: cell.height - CAPTION - ANSWER,
        ..cell
    };
    let size = figure.size_within(area);
    let left = area.x + (area.width - size) / 2.0;
    let task = figure.turn.fold_wb("White to move", "Black to move");
    canvas.text(left, area.y - 5.5, setter.label(number, Style::bold(12.0)));
    canvas.text_ending(
        left + size,
        area.y - 5.5,
        setter.label(task, Style::regular(10.0)),
    );
    canvas.hairline(
        left,
        area.y + figure.height(size) + ANSWER - 13.0,
        size,
        0.0,
    );
    figure.draw(setter, canvas, left, area.y, size);
}
