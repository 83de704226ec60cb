//! Says who is to move, or how the game ended, in a picture that has no bars to say it.

use pgnkit_core::shakmaty::{Color, Square};

use crate::{
    Align, Artist, Diagram, Label, Rgb, Stamp, Style,
    colors::{ANALYSIS, SLATE},
    rect::Rect,
};

/// A line of its own, after a disc in a player's colour if it is about one.
pub(crate) fn caption(
    artist: &Artist,
    area: Rect,
    words: &str,
    player: Option<Color>,
) -> Vec<Stamp> {
    let mut label = Label::new("", (area.height / 2).max(1), artist.trim.text);
    let diameter = (area.height / 4).max(1) * 2;
    let indent = player.map_or(0, |_| diameter * 3 / 2);
    let width = artist.fit(&mut label, words, area.width - indent - diameter);
    let x = area.x + (area.width - indent - width) / 2;
    let top = area.y + (area.height - diameter) / 2;
    let disc = player.map(|color| disc(x, top, diameter, color));
    let words = label.within(x + indent, area.y, area.height);
    disc.into_iter().flatten().chain([words]).collect()
}

/// A disc in the colour of the side to move, in the right-hand corner of that side of the board.
pub(crate) fn turn_marker(diagram: &Diagram, style: &Style, turn: Color) -> [Stamp; 2] {
    let diameter = (style.square() / 9).max(2) * 2;
    let inset = (style.square() / 30).max(1);
    let far = style.size - diameter - inset;
    disc(
        far,
        if turn == diagram.bottom { far } else { inset },
        diameter,
        turn,
    )
}

/// A label on the board, over the three squares in a row that hide least, as near the middle as
/// they can be.
pub(crate) fn plaque(artist: &Artist, diagram: &Diagram, style: &Style, words: &str) -> [Stamp; 2] {
    let cost = |&middle: &Square| {
        let covered = [-1, 0, 1]
            .into_iter()
            .filter_map(|step| middle.offset(step));
        let busy = diagram.board.occupied() | diagram.last_move;
        let off_centre = |line: i32| (2 * line - 7).pow(2);
        (
            covered.filter(|&square| busy.contains(square)).count(),
            off_centre(middle.file().into()) + off_centre(middle.rank().into()),
        )
    };
    let inner = Square::ALL
        .into_iter()
        .filter(|square| (1..7).contains(&i32::from(square.file())));
    let (x, y) = diagram.corner(inner.min_by_key(cost).unwrap_or(Square::D4), style);
    let square = style.square();
    let mut label = Label::new("", (square * 27 / 100).max(1), Rgb::WHITE).aligned(Align::Center);
    let width = artist.fit(&mut label, words, square * 3) + square / 3;
    let area = Rect::new(x + (square - width) / 2, y + square / 4, width, square / 2);
    [
        area.rounded(square / 8, SLATE),
        label.within(x + square / 2, area.y, area.height),
    ]
}

/// The word for analysis, in the board's top right corner, where it stays as the pieces move.
pub(crate) fn analysis_tab(artist: &Artist, style: &Style) -> [Stamp; 2] {
    let font = (style.square() / 5).max((style.square() / 2).min(10));
    let mut label = Label::new("", font, Rgb::WHITE).bold();
    let width = artist.fit(&mut label, &artist.words.analysis, style.size - font) + font;
    let area = Rect::new(style.size - width, 0, width, font * 4 / 3);
    [
        area.filled(ANALYSIS),
        label.within(area.x + font / 2, 0, area.height),
    ]
}

fn disc(x: i32, y: i32, diameter: i32, player: Color) -> [Stamp; 2] {
    let rim = (diameter / 10).max(1);
    let shade = |color: Color| color.fold_wb(Rgb::WHITE, Rgb::BLACK);
    [(0, !player), (rim, player)].map(|(inset, color)| {
        let width = diameter - 2 * inset;
        Rect::new(x + inset, y + inset, width, width).rounded(width, shade(color))
    })
}
