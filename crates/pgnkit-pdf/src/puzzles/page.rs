//! Draws a page of puzzles. Each has a frame that holds its task, its board and its answer line.

use pgnkit_book::Figure;

use crate::{
    canvas::{Canvas, Rect},
    figure,
    label::Style,
    masthead,
    paragraph::{Align, Paragraph},
    settings::Settings,
    shaper::Shaper,
};

const GAP: f32 = 10.0;
const PADDING: f32 = 8.0;
const ANSWER_LEADING: f32 = 24.0;
/// The most of a frame's height that a comment may take from the board.
const LARGEST_COMMENT: f32 = 0.3;

pub(super) struct Task {
    pub(super) figure: Figure,
    /// Who moves, and to what end.
    pub(super) goal: String,
    pub(super) comment: Vec<Canvas>,
}

/// The columns and rows.
pub(super) fn grid(settings: &Settings) -> [usize; 2] {
    settings
        .options
        .puzzle_grid()
        .expect("the options were checked")
}

/// What is left between the heading and the page number.
pub(super) fn body(settings: &Settings) -> Rect {
    let all = settings.frame.printable();
    let area = Rect {
        y: all.y - 10.0,
        height: all.height,
        ..all
    };
    area.split(masthead::height(settings), 11.0).1
}

pub(super) fn heading(
    settings: &Settings,
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    kind: &str,
    asks_name: bool,
) {
    let all = settings.frame.printable();
    let width = all.width * if asks_name { 0.6 } else { 1.0 };
    let top = Rect {
        y: all.y - 10.0,
        width,
        ..all
    };
    let rule = top.y + masthead::height(settings);
    masthead::draw(settings, shaper, canvas, top, kind);
    canvas.rule(all.x, rule, all.width, 0.0, 1.0);
    if asks_name {
        let name = shaper.label(&settings.edition.words.name, Style::italic(8.5).muted());
        let x = top.right() + GAP;
        let line = x + name.width() + 4.0;
        canvas.text(x, rule - 8.0, name);
        canvas.hairline(line, rule - 7.0, all.right() - line, 0.0);
    }
}

pub(super) fn number(settings: &Settings, shaper: &mut Shaper, canvas: &mut Canvas, number: usize) {
    let number = shaper.label(&number.to_string(), Style::regular(9.0));
    canvas.text_centred(
        settings.frame.width / 2.0,
        settings.frame.printable().bottom() + 8.0,
        number,
    );
}

/// The lines of a comment as it stands above its board, and whether some are left out.
pub(super) fn comment(
    settings: &Settings,
    shaper: &mut Shaper,
    comment: &pgnkit_book::Paragraph,
) -> (Vec<Canvas>, bool) {
    let (area, size) = (
        frame(settings, 0).inset(PADDING, 0.0),
        comment_size(settings),
    );
    let (style, text) = (Style::regular(size), Paragraph::styled(comment, size));
    let mut lines = text.set(shaper, area.width - size, Align::Left);
    let most = (area.height * LARGEST_COMMENT / leading(size)) as usize;
    let is_cut = lines.len() > most;
    lines.truncate(most);
    if let Some(last) = lines.last_mut().filter(|_| is_cut) {
        last.text(last.text_end(), 0.0, shaper.label("…", style));
    }
    (lines, is_cut)
}

/// The boards of a page are all of one size, which the longest comment decides.
pub(super) fn draw(
    settings: &Settings,
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    first_number: usize,
    tasks: Vec<Task>,
) {
    let (size, [columns, _]) = (comment_size(settings) + 1.0, grid(settings));
    let most_lines = tasks
        .iter()
        .map(|task| task.comment.len())
        .max()
        .unwrap_or(0);
    let comment_leading = leading(comment_size(settings));
    let (above, below) = (
        size + 7.0 + most_lines as f32 * comment_leading,
        if columns > 2 { 15.0 } else { 19.0 },
    );
    for (index, task) in tasks.into_iter().enumerate() {
        let outer = frame(settings, index);
        let inner = outer.inset(PADDING, PADDING - 2.0);
        let corners = [
            (outer.x, outer.y, 1.0),
            (outer.right(), outer.bottom(), -1.0),
        ];
        for (x, y, sign) in corners {
            canvas.faint_rule(x, y, sign * outer.width, 0.0);
            canvas.faint_rule(x, y, 0.0, sign * outer.height);
        }
        let number = shaper.label(&(first_number + index).to_string(), Style::bold(size + 2.0));
        let (goal_x, baseline) = (inner.x + number.width() + size * 0.7, inner.y + size);
        canvas.text(inner.x, baseline, number);
        canvas.text(
            goal_x,
            baseline,
            shaper.shrunk(&task.goal, Style::regular(size), inner.right() - goal_x),
        );
        for (row, line) in (1u8..).zip(task.comment) {
            canvas.place(
                inner.x,
                baseline + 1.5 + f32::from(row) * comment_leading,
                line,
            );
        }
        let area = Rect {
            y: inner.y + above,
            height: inner.height - above - below,
            ..inner
        };
        let board = figure::size_within(&task.figure, area);
        let (left, height) = (
            area.x + (area.width - board) / 2.0,
            figure::height(&task.figure, board),
        );
        // Room that the board cannot use becomes more lines to answer on.
        let more_lines = ((area.height - height) / ANSWER_LEADING) as u8;
        let spare = area.height - height - f32::from(more_lines) * ANSWER_LEADING;
        figure::draw(
            task.figure,
            shaper,
            canvas,
            left,
            area.y + spare / 2.0,
            board,
        );
        for line in 0..=more_lines {
            let y = inner.bottom() - 1.0 - f32::from(line) * ANSWER_LEADING;
            canvas.hairline(inner.x, y, inner.width, 0.0);
        }
    }
}

fn frame(settings: &Settings, index: usize) -> Rect {
    let ([columns, rows], body) = (grid(settings), body(settings));
    let with_gap = Rect {
        height: body.height + GAP,
        ..body
    };
    let row = with_gap.row(index / columns, rows);
    Rect {
        height: row.height - GAP,
        ..row
    }
    .column(index % columns, columns, GAP)
}

fn comment_size(settings: &Settings) -> f32 {
    match grid(settings) {
        [1, _] => 11.0,
        [2, 2] => 9.5,
        [2, _] => 8.5,
        _ => 7.5,
    }
}

fn leading(size: f32) -> f32 {
    size * 1.2
}
