//! The colours that no theme changes, and a list of which colours can meet in a picture.

use pgnkit_core::{MarkColor, Nag};

use crate::{
    Rgb, Theme,
    motif::{MARK_OPACITY, PRINTED_YELLOW},
    trim::Trim,
};

/// The square of a king in check. It is flat, because a glow shows bands in a GIF.
pub(crate) const CHECK: Rgb = Rgb::hex(0xe5574b);

/// Under white text that has no colour of its own, such as a loser's score.
pub(crate) const SLATE: Rgb = Rgb::hex(0x505050);
/// Around a board that would run into the paper.
pub(crate) const BORDER: Rgb = Rgb::BLACK;
pub(crate) const WINNER: Rgb = VERDICTS[0];
/// Under the word that says that a move was never played.
pub(crate) const ANALYSIS: Rgb = VERDICTS[5];
/// The graph's cursor, which has to show on white, on black and beside a mistake's dot.
pub(crate) const CURSOR: Rgb = VERDICTS[2];

/// For the NAGs from `$1` to `$6`, as on Lichess.
const VERDICTS: [Rgb; 6] = [
    Rgb::hex(0x3d9a3a),
    Rgb::hex(0xe08600),
    Rgb::hex(0x11998e),
    Rgb::hex(0xcc2a2a),
    Rgb::hex(0xbf47b0),
    Rgb::hex(0x3793d6),
];

/// The colour of one of the NAGs from `$1` to `$6`.
pub(crate) fn of_verdict(nag: Nag) -> Option<Rgb> {
    VERDICTS.get(usize::from(nag.0).checked_sub(1)?).copied()
}

/// Each has a lightness of its own, by which it is known when it is printed in grey.
pub(crate) fn of_printed_mark(color: MarkColor) -> Rgb {
    match color {
        MarkColor::Red => Rgb::hex(0x5c0000),
        MarkColor::Blue => Rgb::hex(0x1450c8),
        MarkColor::Green => Rgb::hex(0x3cb450),
        MarkColor::Yellow => PRINTED_YELLOW,
    }
}

pub(crate) fn of_mark(color: MarkColor) -> Rgb {
    Rgb::hex(match color {
        MarkColor::Green => 0x1b8a36,
        MarkColor::Red => 0xb01c1c,
        MarkColor::Blue => 0x1c64c8,
        MarkColor::Yellow => 0xf29900,
    })
}

/// Every colour of a theme's pictures, for a format that must choose a palette beforehand.
#[derive(Clone, Debug)]
pub struct Colors {
    /// The squares that a piece, whose outline is black, can stand on.
    pub squares: [Rgb; 5],
    /// Each ground that has much writing on it, and the colour of that writing.
    pub writing: Vec<(Rgb, Rgb)>,
    /// Pairs of flat colours that are often side by side, and so blend along an edge.
    pub edges: Vec<(Rgb, Rgb)>,
    /// Pairs that meet only now and then, such as where two arrows cross.
    pub rare_edges: Vec<(Rgb, Rgb)>,
}

impl Colors {
    pub(crate) fn of(theme: &Theme, trim: &Trim) -> Self {
        let (light, dark) = (theme.light, theme.dark);
        let squares = [light, dark, theme.tinted(light), theme.tinted(dark), CHECK];
        let coordinates = [0, 1, 2, 3].map(|i| (squares[i], theme.coordinate(i % 2 == 0)));
        let writing = coordinates
            .into_iter()
            .chain([(trim.bar, trim.text), (trim.panel, trim.text)]);
        let mut edges = vec![
            (trim.backdrop, trim.text),
            (trim.chip, trim.muted),
            (trim.stripe, trim.text),
            (trim.edge, trim.tray),
            (trim.bar, trim.honour),
            (trim.bar, WINNER),
            (SLATE, Rgb::WHITE),
        ];
        let mut rare_edges = vec![(CHECK, light)];

        edges.extend(VERDICTS.map(|color| (color, Rgb::WHITE)));
        rare_edges.extend(VERDICTS.map(|color| (color, trim.panel)));
        rare_edges.extend(squares.map(|square| (square, Rgb::WHITE)));

        let marks = [
            MarkColor::Green,
            MarkColor::Red,
            MarkColor::Blue,
            MarkColor::Yellow,
        ]
        .map(of_mark);
        for mark in marks {
            let marked = |under: Rgb| under.mix(mark, MARK_OPACITY);
            let grounds = squares.into_iter().chain([Rgb::BLACK, Rgb::WHITE]);
            edges.extend(grounds.map(|ground| (ground, marked(ground))));
            edges.push((marked(Rgb::BLACK), marked(Rgb::WHITE)));
            let earlier = marks.map(|other| light.mix(dark, 128).mix(other, MARK_OPACITY));
            rare_edges.extend(earlier.map(|under| (under, marked(under))));
        }
        Self {
            squares,
            writing: writing.collect(),
            edges,
            rare_edges,
        }
    }
}
