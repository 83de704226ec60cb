//! The vector drawings that pieces, arrows and graphs come down to.

use kurbo::{Affine, BezPath, PathEl, Point};

use crate::Rgb;

/// A path that is filled by the non-zero rule, then stroked.
#[derive(Clone, Debug)]
pub struct Shape {
    /// The outline.
    pub path: BezPath,
    /// The colour inside it.
    pub fill: Option<Rgb>,
    /// The line along it.
    pub stroke: Option<Stroke>,
    /// From 0, unseen, to 255, opaque.
    pub opacity: u8,
}

/// A line with round caps and round joins.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its colour.
    pub color: Rgb,
    /// Its width.
    pub width: f64,
}

impl Shape {
    /// The outline at a place, as the `d` of an SVG path, to a hundredth of a pixel.
    pub fn svg_path(&self, place: Affine) -> String {
        let round = |point: Point| {
            let [x, y] = [point.x, point.y].map(|value| (value * 100.0).round() / 100.0);
            Point::new(x, y)
        };
        let element = |element| match element {
            PathEl::MoveTo(to) => PathEl::MoveTo(round(to)),
            PathEl::LineTo(to) => PathEl::LineTo(round(to)),
            PathEl::QuadTo(control, to) => PathEl::QuadTo(round(control), round(to)),
            PathEl::CurveTo(first, second, to) => {
                PathEl::CurveTo(round(first), round(second), round(to))
            }
            PathEl::ClosePath => PathEl::ClosePath,
        };
        BezPath::from_iter((place * &self.path).into_iter().map(element)).to_svg()
    }

    pub(crate) fn filled(path: BezPath, color: Rgb, opacity: u8) -> Self {
        Self {
            path,
            fill: Some(color),
            stroke: None,
            opacity,
        }
    }
}
