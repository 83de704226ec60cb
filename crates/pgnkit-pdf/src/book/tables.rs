//! Draws standings: a cross table if all played all and it fits the page, or else a list.

use pgnkit_book::standings::{self, Row, points};

use crate::{
    block::{Block, FIRM},
    canvas::{Canvas, Rect},
    label::Style,
    settings::Settings,
    shaper::Shaper,
};

const TEXT: Style = Style::regular(9.5);
const STRONG: Style = Style::bold(9.5);
const SMALL: Style = Style::regular(8.5).muted();
const CAPTION: Style = Style::italic(8.5);
const RANK_WIDTH: f32 = 22.0;
const RATING_WIDTH: f32 = 46.0;
const POINTS_WIDTH: f32 = 36.0;
const NAME_WIDTHS: [f32; 2] = [100.0, 160.0];
/// The narrowest room for one result, and the widest cell that looks well.
const CELL_WIDTHS: [f32; 2] = [8.0, 26.0];
const GAP: f32 = 10.0;

pub(super) fn blocks(settings: &Settings, shaper: &mut Shaper, rows: &[Row]) -> Vec<Block> {
    let body = settings.frame.body();
    if standings::is_all_play_all(rows) {
        let meetings = rows.iter().flat_map(|row| {
            (0..rows.len()).map(|index| {
                row.results
                    .iter()
                    .filter(|(other, _)| *other == index)
                    .count()
            })
        });
        let least = (meetings.max().unwrap_or(1) as f32 * CELL_WIDTHS[0]).max(10.0);
        let room = body.width - RANK_WIDTH - RATING_WIDTH - 2.0 * POINTS_WIDTH;
        let cell =
            ((room - NAME_WIDTHS[0]) / rows.len() as f32).min(CELL_WIDTHS[1].max(least + 8.0));
        if cell >= least {
            let name = (room - cell * rows.len() as f32).min(NAME_WIDTHS[1]);
            return vec![cross_table(settings, shaper, rows, name, cell)];
        }
    }
    list(shaper, rows, settings.frame.column_width())
}

fn cross_table(
    settings: &Settings,
    shaper: &mut Shaper,
    rows: &[Row],
    name_width: f32,
    cell: f32,
) -> Block {
    const HEIGHT: f32 = 16.0;
    const BASELINE: f32 = 11.2;
    let (words, mut canvas) = (&settings.edition.words, Canvas::default());
    let left = RANK_WIDTH + name_width + RATING_WIDTH;
    let right = left + cell * rows.len() as f32;
    let (width, height) = (right + 2.0 * POINTS_WIDTH, HEIGHT * (rows.len() + 1) as f32);
    let middle = |index: usize| left + cell * (index as f32 + 0.5);

    canvas.fill(
        Rect {
            x: 0.0,
            y: 0.0,
            width,
            height: HEIGHT,
        },
        0.93,
    );
    canvas.text(RANK_WIDTH, BASELINE, shaper.label(&words.player, CAPTION));
    for index in 0..rows.len() {
        canvas.text_centred(
            middle(index),
            BASELINE,
            shaper.shrunk(&(index + 1).to_string(), CAPTION, cell - 2.0),
        );
    }
    for (x, caption) in [(0.5, &*words.points), (1.5, "SB")] {
        canvas.text_centred(
            right + x * POINTS_WIDTH,
            BASELINE,
            shaper.shrunk(caption, CAPTION, POINTS_WIDTH - 4.0),
        );
    }
    for (index, row) in rows.iter().enumerate() {
        let y = HEIGHT * (index + 1) as f32;
        canvas.fill(
            Rect {
                x: middle(index) - cell / 2.0,
                y,
                width: cell,
                height: HEIGHT,
            },
            0.78,
        );
        canvas.hairline(0.0, y, width, 0.0);
        player(
            shaper,
            &mut canvas,
            index + 1,
            row,
            name_width,
            y + BASELINE,
        );
        for opponent in (0..rows.len()).filter(|&opponent| opponent != index) {
            let results = row.results.iter().filter(|(other, _)| *other == opponent);
            let results: Vec<String> = results.map(|&(_, won)| points(won)).collect();
            canvas.text_centred(
                middle(opponent),
                y + BASELINE,
                shaper.shrunk(&results.join(" "), TEXT, cell - 2.0),
            );
        }
        for (x, text, style) in [
            (0.5, points(row.half_points), STRONG),
            (1.5, row.printed_tie_break(words), SMALL),
        ] {
            canvas.text_centred(
                right + x * POINTS_WIDTH,
                y + BASELINE,
                shaper.shrunk(&text, style, POINTS_WIDTH - 4.0),
            );
        }
    }
    (0..=rows.len())
        .for_each(|index| canvas.hairline(left + cell * index as f32, 0.0, 0.0, height));
    canvas.outline(
        Rect {
            x: 0.0,
            y: 0.0,
            width,
            height,
        },
        0.8,
    );

    let mut centred = Canvas::default();
    centred.place((settings.frame.body().width - width) / 2.0, 0.0, canvas);
    Block {
        gap: GAP,
        is_wide: true,
        ..Block::new(centred, height, 0.0)
    }
}

/// A line for each player, which ends in the points out of the games played.
fn list(shaper: &mut Shaper, rows: &[Row], width: f32) -> Vec<Block> {
    const HEIGHT: f32 = 12.5;
    const BASELINE: f32 = 9.3;
    const GAMES_WIDTH: f32 = 17.0;
    let name_width = width - RANK_WIDTH - RATING_WIDTH - 24.0 - GAMES_WIDTH;
    let line = |(index, row): (usize, &Row)| {
        let (mut canvas, x) = (Canvas::default(), width - GAMES_WIDTH);
        player(shaper, &mut canvas, row.rank, row, name_width, BASELINE);
        canvas.text_ending(
            x,
            BASELINE,
            shaper.shrunk(&points(row.half_points), STRONG, 22.0),
        );
        canvas.text(
            x + 2.0,
            BASELINE,
            shaper.shrunk(
                &format!("/ {}", row.results.len()),
                SMALL,
                GAMES_WIDTH - 2.0,
            ),
        );
        canvas.faint_rule(0.0, HEIGHT, width, 0.0);
        // A short list stays in one column.
        let holds = index + 1 < rows.len() && (rows.len() < 8 || index == 0);
        let gap = if index == 0 { GAP } else { 0.0 };
        Block {
            gap,
            ..Block::new(canvas, HEIGHT, if holds { FIRM } else { 0.0 })
        }
    };
    rows.iter().enumerate().map(line).collect()
}

fn player(
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    number: usize,
    row: &Row,
    name_width: f32,
    baseline: f32,
) {
    let (player, right) = (&row.player, RANK_WIDTH + name_width + RATING_WIDTH);
    canvas.text_ending(
        RANK_WIDTH - 6.0,
        baseline,
        shaper.shrunk(&number.to_string(), SMALL, RANK_WIDTH - 7.0),
    );
    canvas.text(
        RANK_WIDTH,
        baseline,
        shaper.clipped(&player.name, TEXT, name_width - 3.0),
    );
    canvas.text_ending(
        right - 25.0,
        baseline,
        shaper.clipped(&player.title, SMALL, 21.0),
    );
    canvas.text_ending(
        right - 4.0,
        baseline,
        shaper.clipped(&player.rating, SMALL, 19.0),
    );
}
