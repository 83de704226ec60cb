//! The evaluation graph: White's winning chances through a game, above the middle line while White
//! is better. Pictures, pages and web pages all draw this one.

use pgnkit_core::{Game, Judgement, Review};

use crate::{Bars, Motif, Rgb, Stamp, colors, motif::SUBPIXELS, rect::Rect};

/// The evaluations of one game's main line.
#[derive(Clone, Debug)]
pub struct Graph {
    plies: u32,
    /// Those positions that have an evaluation, in order.
    points: Vec<Point>,
}

#[derive(Clone, Copy, Debug)]
struct Point {
    ply: u32,
    /// White's winning chances, from 0 to 1.
    share: f64,
    /// The colour of the judgement, after a mistake or a blunder.
    mark: Option<Rgb>,
}

impl Graph {
    /// `None` unless the game has two evaluations to draw a line between.
    pub fn of(game: &Game<'_>) -> Option<Self> {
        let (review, plies) = (Review::of(game), game.plies());
        let point = |ply| {
            let fault = review
                .judgement(ply)
                .filter(|&it| it != Judgement::Inaccuracy);
            Some(Point {
                ply,
                share: review.chances(ply)? / 100.0,
                mark: fault.and_then(|fault| colors::of_verdict(fault.nag())),
            })
        };
        let points = Vec::from_iter((0..=plies).filter_map(point));
        (review.evals() > 0 && points.len() > 1).then_some(Self { plies, points })
    }

    /// How far from the left edge of a graph this wide the position after `ply` half-moves is.
    pub fn x(&self, ply: u32, width: i32) -> i32 {
        self.exact_x(ply, width).round() as i32
    }

    /// The graph with its top left at the origin, back to front. It has no labels.
    pub fn stamps(&self, width: i32, height: i32, shade: Bars) -> Vec<Stamp> {
        let (trim, line) = (shade.trim(), (height / 100).max(1));
        let dot = (height / 16).min(width / 140).max(2);
        // The curve keeps a dot's radius from the top and the bottom.
        let reach = f64::from(height - 2 * (dot + line)).max(0.0);
        let place = |point: &Point| {
            let y = f64::from(height) / 2.0 + (0.5 - point.share) * reach;
            [self.exact_x(point.ply, width), y]
        };
        let middle = f64::from(height) / 2.0;
        let curve = with_crossings(self.thinned(width).map(place), middle);

        let mut stamps = vec![Rect::new(0, 0, width, height).filled(trim.chip)];
        stamps.push(Rect::new(0, (height - line) / 2, width, line).filled(trim.edge));
        let sides = [
            (Rgb::WHITE, 0.0, middle),
            (trim.black_share, middle, f64::MAX),
        ];
        for (color, top, bottom) in sides {
            let feet = [curve[curve.len() - 1], curve[0]].map(|[x, _]| [x, middle]);
            let corners = curve.iter().map(|&[x, y]| [x, y.clamp(top, bottom)]);
            let fine =
                |corner: [f64; 2]| corner.map(|at| (at * f64::from(SUBPIXELS)).round() as i32);
            let polygon = Motif::Polygon {
                corners: corners.chain(feet).map(fine).collect(),
                color,
                edge: (trim.edge, line),
            };
            stamps.push(polygon.at(0, 0));
        }
        for point in &self.points {
            let Some(color) = point.mark else { continue };
            let [x, y] = place(point).map(|at| at.round() as i32);
            let x = x.min(width - dot - line).max(dot + line);
            stamps.extend(
                [(dot + line, Rgb::WHITE), (dot, color)].map(|(radius, color)| {
                    Rect::new(x - radius, y - radius, 2 * radius, 2 * radius).rounded(radius, color)
                }),
            );
        }
        stamps
    }

    /// The line that shows where in the game a picture is, on a graph that fills `area`.
    pub(crate) fn cursor(&self, ply: u32, area: Rect) -> Stamp {
        let width = (area.height / 44).max(1) * 2;
        let x = (self.x(ply, area.width) - width / 2)
            .min(area.width - width)
            .max(0);
        Rect::new(area.x + x, area.y, width, area.height).filled(colors::CURSOR)
    }

    fn exact_x(&self, ply: u32, width: i32) -> f64 {
        f64::from(ply) / f64::from(self.plies) * f64::from(width)
    }

    /// About a point for each pixel at most, and the last.
    fn thinned(&self, width: i32) -> impl Iterator<Item = &Point> {
        let stride = self.points.len().div_ceil(width.max(1) as usize);
        let (last, others) = self.points.split_last().expect("a graph has points");
        others.iter().step_by(stride).chain([last])
    }
}

/// The curve with a corner wherever it crosses the middle line.
fn with_crossings(curve: impl Iterator<Item = [f64; 2]>, middle: f64) -> Vec<[f64; 2]> {
    let mut corners: Vec<[f64; 2]> = Vec::new();
    for [x, y] in curve {
        if let Some(&[last_x, last_y]) = corners.last()
            && (last_y - middle) * (y - middle) < 0.0
        {
            let part = (middle - last_y) / (y - last_y);
            corners.push([last_x + part * (x - last_x), middle]);
        }
        corners.push([x, y]);
    }
    corners
}
