//! The graph of the winning chances, and under it, move for move, the time that each took.

use std::time::Duration;

use pgnkit_board::{Bars, Graph};
use pgnkit_core::{
    Step,
    shakmaty::{ByColor, Color},
};

use super::{
    desk::{Desk, HEADING_HEIGHT},
    moments,
    times::Times,
};
use crate::{
    canvas::{Ink, Rect},
    label::Style,
};

const LEAST_GRAPH: f32 = 70.0;
pub(super) const MOST_GROWTH: f32 = 50.0;
const AXIS_HEIGHT: f32 = 12.0;
const TIMES_HEIGHT: f32 = 50.0;
const SMALL: Style = Style::regular(7.5).muted();
/// The graph is drawn in whole units, of which a point has so many.
const FINENESS: f32 = 2.0;

pub(super) struct Charts<'a> {
    graph: Graph,
    times: &'a Times<'a>,
}

impl<'a> Charts<'a> {
    pub(super) fn new(desk: &Desk<'a>, graph: Graph) -> Charts<'a> {
        Charts {
            graph,
            times: desk.times,
        }
    }

    pub(super) fn least_height(&self) -> f32 {
        HEADING_HEIGHT + LEAST_GRAPH + AXIS_HEIGHT + self.times_height()
    }

    /// `worst` are the plies that the page numbers.
    pub(super) fn draw(&self, desk: &mut Desk<'_>, area: Rect, worst: &[u32]) {
        let words = &desk.settings.edition.words;
        let mut free = desk.heading(&words.review.winning_chances, area);
        let plot = free.take(free.height - AXIS_HEIGHT - self.times_height(), 0.0);
        let [width, height] = [plot.width, plot.height].map(|length| (length * FINENESS) as i32);
        let stamps = self.graph.stamps(width, height, Bars::Light);
        desk.canvas.add(
            plot.x,
            plot.y,
            Ink::Stamps {
                stamps,
                scale: 1.0 / FINENESS,
            },
        );
        let x = |ply| plot.x + self.graph.x(ply, width) as f32 / FINENESS;
        let (mut last_x, mut leftmost) = (f32::MIN, ByColor::new_with(|_| f32::MAX));
        for (number, &ply) in (1..).zip(worst) {
            // The numbers of neighbouring moves would cover each other.
            let most = plot.right() - moments::TAG * (worst.len() - number + 1) as f32;
            last_x = (x(ply) - moments::TAG / 2.0)
                .max(last_x + moments::TAG + 1.0)
                .max(plot.x)
                .min(most);
            let is_white_better = desk
                .review
                .chances(ply)
                .is_some_and(|chances| chances > 50.0);
            let top = if is_white_better {
                plot.bottom() - moments::TAG
            } else {
                plot.y
            };
            desk.canvas.hairline(x(ply), plot.y, 0.0, plot.height);
            let half = &mut leftmost[Color::from_white(!is_white_better)];
            *half = half.min(last_x);
            moments::tag(desk, number, last_x, top);
        }
        for (side, baseline) in [
            (Color::White, plot.y + 10.0),
            (Color::Black, plot.bottom() - 4.5),
        ] {
            let label = desk.shaper.label(words.side(side), SMALL);
            // A number in the corner takes the place of the word.
            if plot.x + 6.0 + label.width() < leftmost[side] {
                desk.canvas.text(plot.x + 4.0, baseline, label);
            }
        }
        axis(desk, free.take(AXIS_HEIGHT, 0.0), x);
        if let Some(longest) = self.times.longest() {
            self.draw_times(desk, free, longest, x);
        }
    }

    fn times_height(&self) -> f32 {
        if self.times.longest().is_none() {
            0.0
        } else {
            TIMES_HEIGHT
        }
    }

    /// White's times stand on a line, and Black's hang from it.
    fn draw_times(
        &self,
        desk: &mut Desk<'_>,
        mut area: Rect,
        longest: Duration,
        x: impl Fn(u32) -> f32,
    ) {
        let words = &desk.settings.edition.words;
        let caption = self.times.caption(longest, words);
        let plot = area.take(area.height - 9.0, 0.0).inset(0.0, 1.0);
        desk.canvas
            .text(area.x, area.bottom(), desk.shaper.label(&caption, SMALL));
        let (middle, pitch) = (
            plot.y + plot.height / 2.0,
            plot.width / desk.game.plies() as f32,
        );
        let width = (pitch * 1.4).min(9.0);
        for (step, time) in self.times.bars() {
            let height = time.div_duration_f32(longest) * plot.height / 2.0;
            let left = (x(step.ply()) - width / 2.0)
                .max(plot.x)
                .min(plot.right() - width);
            let (y, grey) = step.side().fold_wb((middle - height, 0.68), (middle, 0.31));
            desk.canvas.fill(
                Rect {
                    x: left,
                    y,
                    width,
                    height,
                },
                grey,
            );
        }
        desk.canvas.hairline(plot.x, middle, plot.width, 0.0);
    }
}

/// Move numbers, each under the position after White's move.
fn axis(desk: &mut Desk<'_>, area: Rect, x: impl Fn(u32) -> f32) {
    let least = desk.game.plies().div_ceil(32);
    let every = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|&every| every >= least);
    let every = every.unwrap_or(least.next_multiple_of(100));
    let is_numbered =
        |step: &Step<'_>| step.side().is_white() && step.move_number().is_multiple_of(every);
    for step in desk.game.main_line().filter(is_numbered) {
        let (x, label) = (
            x(step.ply()),
            desk.shaper.label(&step.move_number().to_string(), SMALL),
        );
        desk.canvas.hairline(x, area.y, 0.0, 2.5);
        let left = (x - label.width() / 2.0).min(area.right() - label.width());
        desk.canvas.text(left.max(area.x), area.y + 9.5, label);
    }
}
