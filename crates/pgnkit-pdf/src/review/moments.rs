//! The moves that lost most, each with the position before it and the better line.

use pgnkit_book::{Figure, notation};
use pgnkit_core::{Arrow, Judgement, MarkColor, Step, Turn};

use super::desk::{Desk, GAP, HEADING_HEIGHT};
use crate::{
    canvas::{Canvas, Rect},
    figure,
    label::{BLACK, Style},
    paragraph::{Align, Paragraph},
};

const COUNT: usize = 3;
/// The width and height of a moment's number.
pub(super) const TAG: f32 = 11.0;
const TITLE_HEIGHT: f32 = 17.0;
const TEXT: Style = Style::regular(9.0);
const LEADING: f32 = 11.2;
/// As many as an engine's line has.
const LONGEST_LINE: usize = 8;

/// In the order of the game.
pub(super) struct Moments {
    all: Vec<Moment>,
    board: f32,
}

struct Moment {
    ply: u32,
    played: String,
    figure: Figure,
    /// What kind of fault it was and what it cost, and then the better line.
    lines: Vec<Canvas>,
}

impl Moments {
    pub(super) fn new(desk: &mut Desk<'_>, width: f32) -> Moments {
        let review = desk.review;
        let fault = |ply| {
            Some((
                ply,
                review.judgement(ply)?,
                review.swing(ply)?.points_lost(),
            ))
        };
        let mut worst = Vec::from_iter((1..=desk.game.plies()).filter_map(fault));
        worst.sort_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)));
        worst.truncate(COUNT);

        let column = (width + GAP) / COUNT as f32 - GAP;
        let (mut all, mut replay) = (Vec::new(), desk.game.replay());
        while let Some(turn) = replay.advance() {
            if let Some(&(_, judgement, _)) = worst.iter().find(|(ply, ..)| *ply == turn.step.ply())
            {
                all.push(Moment::new(desk, turn, judgement, column));
            }
        }
        let tallest = desk.settings.frame.printable().height * 0.19;
        let board = (column / (1.0 + 2.0 * figure::BORDER)).min(tallest).floor();
        Moments { all, board }
    }

    pub(super) fn plies(&self) -> Vec<u32> {
        self.all.iter().map(|moment| moment.ply).collect()
    }

    pub(super) fn height(&self) -> f32 {
        let height = |moment: &Moment| {
            TITLE_HEIGHT
                + figure::height(&moment.figure, self.board)
                + moment.lines.len() as f32 * LEADING
                + 2.0
        };
        HEADING_HEIGHT + self.all.iter().map(height).fold(LEADING, f32::max)
    }

    pub(super) fn draw(self, desk: &mut Desk<'_>, area: Rect) {
        let terms = &desk.settings.edition.words.review;
        let area = desk.heading(&terms.worst_moments, area);
        if self.all.is_empty() {
            let label = desk.shaper.shrunk(&terms.no_faults, TEXT, area.width);
            desk.canvas.text(area.x, area.y + TEXT.size, label);
        }
        for (index, moment) in self.all.into_iter().enumerate() {
            let mut free = area.column(index, COUNT, GAP);
            let title = free.take(TITLE_HEIGHT, 0.0);
            tag(desk, index + 1, title.x, title.y + 1.0);
            let played =
                desk.shaper
                    .shrunk(&moment.played, Style::bold(11.0), title.width - TAG - 5.0);
            desk.canvas
                .text(title.x + TAG + 5.0, title.y + 10.3, played);
            let place = free.take(figure::height(&moment.figure, self.board), 0.0);
            let x = place.x + self.board * figure::BORDER;
            figure::draw(
                moment.figure,
                desk.shaper,
                &mut desk.canvas,
                x,
                place.y,
                self.board,
            );
            for line in moment.lines {
                desk.canvas
                    .place(place.x, free.take(LEADING, 0.0).bottom(), line);
            }
        }
    }
}

impl Moment {
    fn new(desk: &mut Desk<'_>, turn: Turn<'_, '_>, judgement: Judgement, width: f32) -> Moment {
        let (edition, step) = (&desk.settings.edition, turn.step);
        let (words, better) = (&edition.words, turn.better_line());
        let better = Vec::from_iter(
            better
                .iter()
                .flat_map(|line| line.main_line())
                .take(LONGEST_LINE),
        );
        // An annotator's variation may be a warning instead.
        let is_worse = |first: &Step<'_>| {
            first
                .signs()
                .verdict()
                .is_some_and(|it| it.starts_with('?'))
        };
        let better = if better.first().is_some_and(is_worse) {
            Vec::new()
        } else {
            better
        };
        let mut figure = Figure::new(turn.before, edition.bottom(desk.game), words);
        let arrows = [
            (Some(&step), MarkColor::Red),
            (better.first(), MarkColor::Green),
        ];
        let arrows = arrows
            .into_iter()
            .filter_map(|(step, color)| arrow(*step?, color));
        figure.diagram.point_out(&Vec::from_iter(arrows), &[]);

        let mut cost = Paragraph::of(
            &words.review.fault[judgement as usize],
            Style::bold(TEXT.size),
        );
        if let [Some(before), Some(after)] =
            [step.ply() - 1, step.ply()].map(|ply| desk.review.score(ply))
        {
            cost.notation(
                &format!(
                    "{} → {}",
                    words.spell_score(before),
                    words.spell_score(after)
                ),
                TEXT,
            );
        }
        let mut line = Paragraph::default();
        for (index, &step) in better.iter().enumerate() {
            if index == 0 {
                line.prose(&words.review.better, Style::italic(TEXT.size));
            }
            let style = if index == 0 {
                Style::bold(TEXT.size)
            } else {
                TEXT
            };
            line.notation(&edition.speller.in_line(step, index == 0), style);
        }
        let lines = [cost, line]
            .into_iter()
            .flat_map(|text| text.set(desk.shaper, width, Align::Left));
        Moment {
            ply: step.ply(),
            lines: lines.collect(),
            played: notation::number(step.move_number(), step.side()) + &desk.spell(step),
            figure,
        }
    }
}

/// A drop's arrow goes nowhere, and so marks its square.
fn arrow(step: Step<'_>, color: MarkColor) -> Option<Arrow> {
    let to = step.destination()?;
    let from = step.played()?.from().unwrap_or(to);
    Some(Arrow { from, to, color })
}

/// A moment's number on a black square, with its top left at `x`, `y`.
pub(super) fn tag(desk: &mut Desk<'_>, number: usize, x: f32, y: f32) {
    desk.canvas.fill(
        Rect {
            x,
            y,
            width: TAG,
            height: TAG,
        },
        BLACK,
    );
    let label = desk
        .shaper
        .label(&number.to_string(), Style::bold(8.5).white());
    desk.canvas.text_centred(x + TAG / 2.0, y + 8.4, label);
}
