//! Turns shapes into anti-aliased pixels, kept as runs of one colour.

use std::ops::Range;

use kurbo::{BezPath, PathEl};
use zeno::{Cap, Command, Fill, Join, Mask, Placement};

use crate::{Rgb, Shape};

/// The pixels of a motif. Only what is drawn takes memory, so a long arrow is small.
#[derive(Clone, Debug)]
pub struct Sprite<Paint> {
    /// The columns that it touches, counted from the motif's origin.
    pub columns: Range<i32>,
    /// The first row, counted from the motif's origin.
    pub top: i32,
    /// Each row's stretches of pixels that look the same, from left to right.
    pub rows: Vec<Vec<(Range<i32>, Paint)>>,
}

/// A colour that may let some of what is under it through.
#[derive(Clone, Copy, Debug)]
pub struct Glaze {
    /// The colour.
    pub color: Rgb,
    /// From 1, all but unseen, to 255, opaque.
    pub opacity: u8,
}

impl Glaze {
    #[inline]
    pub(crate) fn cover(self, pixels: &mut [Rgb]) {
        match self.opacity {
            u8::MAX => pixels.fill(self.color),
            opacity => pixels
                .iter_mut()
                .for_each(|pixel| *pixel = pixel.mix(self.color, opacity)),
        }
    }
}

/// How much of each pixel one fill or one stroke covers.
struct Coat {
    coverage: Vec<u8>,
    place: Placement,
    color: Rgb,
    opacity: u8,
}

/// A colour and its opacity.
type Pixel = (Rgb, u8);

const CLEAR: Pixel = (Rgb::BLACK, 0);

impl Sprite<Glaze> {
    /// The same pixels, with each glaze made ready for a format's own way of painting.
    pub fn map<Paint>(self, mut prepare: impl FnMut(Glaze) -> Paint) -> Sprite<Paint> {
        let Self { columns, top, rows } = self;
        let mut span = |(columns, glaze)| (columns, prepare(glaze));
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(&mut span).collect());
        Sprite {
            columns,
            top,
            rows: rows.collect(),
        }
    }

    pub(crate) fn rectangle(width: i32, height: i32, color: Rgb) -> Self {
        let row = vec![(
            0..width.max(0),
            Glaze {
                color,
                opacity: u8::MAX,
            },
        )];
        Self {
            columns: 0..width,
            top: 0,
            rows: (0..height).map(|_| row.clone()).collect(),
        }
    }

    pub(crate) fn of(shapes: &[Shape]) -> Self {
        let coats: Vec<Coat> = shapes.iter().flat_map(coats).collect();
        let columns = hull(coats.iter().map(Coat::columns));
        let rows = hull(coats.iter().map(Coat::rows));
        let mut pixels = vec![CLEAR; columns.len()];
        let draw_row = |y| {
            pixels.fill(CLEAR);
            for coat in coats.iter().filter(|coat| coat.rows().contains(&y)) {
                coat.paint(y, &mut pixels[(coat.place.left - columns.start) as usize..]);
            }
            spans(&pixels, columns.start)
        };
        Self {
            top: rows.start,
            rows: rows.map(draw_row).collect(),
            columns,
        }
    }
}

impl Coat {
    fn columns(&self) -> Range<i32> {
        self.place.left..self.place.left + self.place.width as i32
    }

    fn rows(&self) -> Range<i32> {
        self.place.top..self.place.top + self.place.height as i32
    }

    fn paint(&self, y: i32, pixels: &mut [Pixel]) {
        let width = self.place.width as usize;
        let coverage = &self.coverage[(y - self.place.top) as usize * width..][..width];
        for (pixel, &covered) in pixels
            .iter_mut()
            .zip(coverage)
            .filter(|(_, covered)| **covered > 0)
        {
            let opacity = scale(covered, self.opacity);
            let (color, below) = *pixel;
            let total = below + scale(u8::MAX - below, opacity);
            let share = u32::from(opacity) * 255 / u32::from(total.max(1));
            *pixel = (color.mix(self.color, share as u8), total);
        }
    }
}

fn coats(shape: &Shape) -> impl Iterator<Item = Coat> {
    let commands = commands(&shape.path);
    let fill = shape
        .fill
        .map(|color| (color, zeno::Style::Fill(Fill::NonZero)));
    let stroke = shape.stroke.map(|stroke| {
        let mut pen = zeno::Stroke::new(stroke.width as f32);
        (
            stroke.color,
            zeno::Style::Stroke(*pen.cap(Cap::Round).join(Join::Round)),
        )
    });
    let coats = fill.into_iter().chain(stroke).map(move |(color, style)| {
        // Without `inspect`, zeno reports the place of a mask before it has measured it.
        let (coverage, place) = Mask::new(&commands)
            .style(style)
            .inspect(|_, _, _| ())
            .render();
        Coat {
            coverage,
            place,
            color,
            opacity: shape.opacity,
        }
    });
    coats.filter(|coat| !coat.coverage.is_empty())
}

fn commands(path: &BezPath) -> Vec<Command> {
    let point = |point: kurbo::Point| zeno::Point::new(point.x as f32, point.y as f32);
    let command = |element| match element {
        PathEl::MoveTo(to) => Command::MoveTo(point(to)),
        PathEl::LineTo(to) => Command::LineTo(point(to)),
        PathEl::QuadTo(control, to) => Command::QuadTo(point(control), point(to)),
        PathEl::CurveTo(first, second, to) => {
            Command::CurveTo(point(first), point(second), point(to))
        }
        PathEl::ClosePath => Command::Close,
    };
    path.iter().map(command).collect()
}

fn spans(pixels: &[Pixel], left: i32) -> Vec<(Range<i32>, Glaze)> {
    let mut x = left;
    let span = |run: &[Pixel]| {
        let columns = x..x + run.len() as i32;
        x = columns.end;
        let (color, opacity) = run[0];
        (opacity > 0).then_some((columns, Glaze { color, opacity }))
    };
    pixels.chunk_by(|a, b| a == b).filter_map(span).collect()
}

fn hull(ranges: impl Iterator<Item = Range<i32>>) -> Range<i32> {
    ranges
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .unwrap_or_default()
}

/// The product of two fractions of 255.
fn scale(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}
