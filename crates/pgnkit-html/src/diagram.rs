//! Draws a diagram that needs no script.
//!
//! The pieces are the backgrounds of one element, since a browser would be slow to read a
//! thousand games with an element for each.

use maud::{Markup, html};
use pgnkit_board::{Motif, Stamp, Style, Theme, kurbo::Affine};
use pgnkit_book::Figure;

const SQUARE: i32 = 45;
/// The place of each column or row. For a background, that is a share of the room that it leaves.
const SHARES: [&str; 8] = [
    "0", "14.3%", "28.6%", "42.9%", "57.1%", "71.4%", "85.7%", "100%",
];

pub(crate) fn draw(figure: &Figure, description: &str) -> Markup {
    let style = Style {
        size: 8 * SQUARE,
        theme: Theme::PRINT,
        coordinates: false,
        ..Style::default()
    };
    let (mut images, mut places, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    let share = |at: i32| SHARES[(at / SQUARE) as usize];
    for stamp in figure.diagram.stamps(&style) {
        match stamp.motif {
            Motif::Piece { piece, .. } => {
                images.push(format!("var(--{})", piece.char()));
                places.push([share(stamp.x), share(stamp.y)].join(" "));
            }
            Motif::Block { color, .. }
                if [style.theme.light, style.theme.dark].contains(&color) => {}
            _ => marks.push(stamp),
        }
    }
    let pieces = format!(
        "--pieces:{};--places:{}",
        images.join(","),
        places.join(",")
    );
    html! {
        .diagram.flipped[figure.diagram.bottom.is_black()].black[figure.turn.is_black()]
            role="img" aria-label=(description) style=(pieces) {
            @if !marks.is_empty() {
                svg viewBox={ "0 0 " (style.size) " " (style.size) } {
                    @for stamp in &marks { (mark(stamp)) }
                }
            }
        }
    }
}

fn mark(stamp: &Stamp) -> Markup {
    let place = Affine::translate((f64::from(stamp.x), f64::from(stamp.y)));
    html! {
        @for shape in stamp.motif.shapes() {
            path d=(shape.svg_path(place))
                fill=[shape.fill] stroke=[shape.stroke.map(|it| it.color)]
                opacity=(format!("{:.2}", f32::from(shape.opacity) / 255.0)) {}
        }
    }
}
