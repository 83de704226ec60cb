//! A card for each player, with their accuracy, their faults and the time that they used.

use pgnkit_book::tag_text;
use pgnkit_core::{Judgement, shakmaty::Color};

use super::desk::{Desk, GAP, sign};
use crate::{canvas::Rect, figure::side_mark, label::Style};

pub(super) const HEIGHT: f32 = 92.0;
const PADDING: f32 = 9.0;
const NAME_HEIGHT: f32 = 24.0;
const TEXT: Style = Style::regular(9.0);
/// Stands for a figure that the game does not give.
const UNKNOWN: &str = "–";

pub(super) fn draw(desk: &mut Desk<'_>, area: Rect) {
    for (index, side) in [Color::White, Color::Black].into_iter().enumerate() {
        let mut card = area.column(index, 2, GAP);
        desk.canvas.fill(
            Rect {
                height: NAME_HEIGHT,
                ..card
            },
            0.92,
        );
        desk.canvas.outline(card, 0.5);
        name(desk, side, card.take(NAME_HEIGHT, 0.0).inset(PADDING, 0.0));
        let inner = card.inset(PADDING, 4.0);
        let left = Rect {
            width: inner.width * 0.42,
            ..inner
        };
        accuracy(desk, side, left);
        let right = Rect {
            x: left.right() + PADDING,
            width: inner.width - left.width - PADDING,
            ..inner
        };
        figures(desk, side, right);
    }
}

fn name(desk: &mut Desk<'_>, side: Color, area: Rect) {
    let (tags, baseline) = (desk.game.tags(), area.y + 16.5);
    let square = Rect {
        x: area.x,
        y: baseline - 8.5,
        width: 8.5,
        height: 8.5,
    };
    desk.canvas.fill(square, 1.0);
    side_mark(&mut desk.canvas, square, side);
    let strength = tag_text::join(
        " ",
        [
            tag_text::tag_of(tags, side, "Title"),
            &tag_text::rating(tags, side),
        ],
    );
    let strength = desk.shaper.clipped(&strength, TEXT, area.width / 3.0);
    let (name, x) = (tag_text::player(tags, side), square.right() + 6.0);
    let name = if name.is_empty() {
        desk.settings.edition.words.side(side)
    } else {
        &name
    };
    let name = desk.shaper.clipped(
        name,
        Style::bold(12.5),
        area.right() - x - strength.width() - 6.0,
    );
    desk.canvas.text(x, baseline, name);
    desk.canvas.text_ending(area.right(), baseline, strength);
}

fn accuracy(desk: &mut Desk<'_>, side: Color, area: Rect) {
    let words = &desk.settings.edition.words;
    let percent = desk
        .review
        .accuracy(side)
        .map_or(UNKNOWN.to_owned(), |accuracy| {
            let number = format!("{accuracy:.1}").replace('.', &words.decimal_mark);
            words.review.percent.with(&[&number])
        });
    let lines = [
        (&percent, Style::bold(27.0), 34.0),
        (&words.review.accuracy, TEXT.muted(), 48.0),
    ];
    for (text, style, baseline) in lines {
        let label = desk.shaper.shrunk(text, style, area.width);
        desk.canvas
            .text_centred(area.x + area.width / 2.0, area.y + baseline, label);
    }
}

/// There is a line for the time only if either player's is known.
fn figures(desk: &mut Desk<'_>, side: Color, area: Rect) {
    let (words, review) = (&desk.settings.edition.words, desk.review);
    let faults = [
        Judgement::Inaccuracy,
        Judgement::Mistake,
        Judgement::Blunder,
    ];
    let mut lines = Vec::from_iter(faults.into_iter().zip(&words.review.faults).map(
        |(fault, name)| {
            (
                format!("{name} {}", sign(fault)),
                Some(review.count(side, fault).to_string()),
            )
        },
    ));
    lines.push((
        words.review.average_loss.clone(),
        review.mean_loss(side).map(|loss| format!("{loss:.0}")),
    ));
    if Color::ALL
        .iter()
        .any(|&side| desk.times.total(side).is_some())
    {
        let time = desk.times.total(side).map(|time| words.spell_clock(time));
        lines.push((desk.times.name(words).to_owned(), time));
    }
    for (index, (name, value)) in lines.iter().enumerate() {
        let row = area.row(index, lines.len());
        let baseline = row.y + row.height / 2.0 + 3.1;
        let value = desk
            .shaper
            .label(value.as_deref().unwrap_or(UNKNOWN), Style::bold(TEXT.size));
        let name = desk
            .shaper
            .shrunk(name, TEXT, row.width - value.width() - 4.0);
        desk.canvas.text(row.x, baseline, name);
        desk.canvas.text_ending(row.right(), baseline, value);
        if index > 0 {
            desk.canvas.faint_rule(row.x, row.y, row.width, 0.0);
        }
    }
}
