//! Nudges the level and upright lines of a piece onto whole pixels, which keeps them sharp.

use kurbo::{PathEl, PathSeg, Point};

use crate::Shape;

/// On smaller squares half a pixel is too large a part of the drawing.
const SMALLEST_SQUARE: f64 = 24.0;

/// Moves no point further than half a pixel. `size` is the width of the piece's square.
pub(crate) fn sharpen(shape: &mut Shape, size: f64) {
    if size < SMALLEST_SQUARE {
        return;
    }
    let (mut uprights, mut levels) = (Vec::new(), Vec::new());
    for segment in shape.path.segments() {
        match segment {
            PathSeg::Line(line) if line.p0 == line.p1 => {}
            PathSeg::Line(line) if line.p0.x == line.p1.x => uprights.push(line.p0.x),
            PathSeg::Line(line) if line.p0.y == line.p1.y => levels.push(line.p0.y),
            _ => {}
        }
    }
    // A line an odd number of pixels wide is sharp when it runs through their middles.
    let phase = shape
        .stroke
        .map_or(0.0, |stroke| stroke.width.round().max(1.0) % 2.0 / 2.0);
    let middle = size / 2.0;
    let nudge = |point: &mut Point| {
        // Ties go to the middle and the middle stays, so a symmetric piece remains so.
        let side = point.x - middle;
        if uprights.contains(&point.x) && side.abs() > 0.01 {
            point.x = (point.x - phase - 0.01 * side.signum()).round() + phase;
        }
        if levels.contains(&point.y) {
            point.y = (point.y - phase - 0.01).round() + phase;
        }
    };
    for element in shape.path.elements_mut() {
        match element {
            PathEl::MoveTo(to) | PathEl::LineTo(to) => nudge(to),
            PathEl::QuadTo(control, to) => [control, to].into_iter().for_each(nudge),
            PathEl::CurveTo(first, second, to) => [first, second, to].into_iter().for_each(nudge),
            PathEl::ClosePath => {}
        }
    }
}
