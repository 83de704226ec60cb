//! Draws a diagram, and what stands around its board.

use pgnkit_book::Figure;
use pgnkit_core::shakmaty::Color;

use crate::{
    canvas::{Canvas, Ink, Rect},
    label::{BLACK, Style},
    shaper::Shaper,
};

/// The room for coordinates and the mark of the side to move, as a share of the board's size.
pub(crate) const BORDER: f32 = 0.075;
const LEGEND_HEIGHT: f32 = 13.0;

/// The height of the figure when its board is `size` wide.
pub(crate) fn height(figure: &Figure, size: f32) -> f32 {
    size * (1.0 + BORDER)
        + if figure.legend.is_empty() {
            0.0
        } else {
            LEGEND_HEIGHT
        }
}

/// The largest board with which the figure fits in an area.
pub(crate) fn size_within(figure: &Figure, area: Rect) -> f32 {
    let by_height = (area.height - height(figure, 0.0)) / (1.0 + BORDER);
    by_height.min(area.width / (1.0 + 2.0 * BORDER)).floor()
}

/// Draws the figure with the board's top left corner at `x`, `y`.
pub(crate) fn draw(
    figure: Figure,
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    x: f32,
    y: f32,
    size: f32,
) {
    if !figure.legend.is_empty() {
        let legend = shaper.shrunk(&figure.legend, Style::regular(9.0), size);
        canvas.text_centred(x + size / 2.0, y + height(&figure, size) - 3.0, legend);
    }
    let side = size * 0.042;
    let top = if figure.turn == figure.diagram.bottom {
        y + size - side
    } else {
        y
    };
    let mark = Rect {
        x: x + size * (1.0 + BORDER) - side - 1.0,
        y: top,
        width: side,
        height: side,
    };
    canvas.add(
        x,
        y,
        Ink::Board {
            diagram: figure.diagram,
            size,
        },
    );
    side_mark(canvas, mark, figure.turn);
}

/// A white or a black square.
pub(crate) fn side_mark(canvas: &mut Canvas, square: Rect, side: Color) {
    if side.is_black() {
        canvas.fill(square, BLACK);
    }
    canvas.outline(square, 0.6);
}
