//! The vector drawings that pieces, arrows and graphs come down to.

use kurbo::BezPath;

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
    pub(crate) fn filled(path: BezPath, color: Rgb, opacity: u8) -> Self {
        Self {
            path,
            fill: Some(color),
            stroke: None,
            opacity,
        }
    }
}
