//! Reads arrows and marked squares, as Lichess, Scid and Chess.com write them.

use pest::iterators::{Pair, Pairs};
use shakmaty::Square;

use super::{
    grammar::Rule,
    values::{
        Arrow, Highlight,
        MarkColor::{self, Blue, Green, Red, Yellow},
        Value,
    },
};

/// Parts of colours' names. Any other name is green.
const NAMES: [(MarkColor, &str); 4] = [
    (Green, "green"),
    (Red, "red pink magenta crimson maroon brown salmon tomato"),
    (Yellow, "yellow orange gold khaki"),
    (Blue, "blue cyan navy purple violet indigo turquoise aqua"),
];

/// A bad item is passed over. A command with nothing but bad ones has no value.
pub(super) fn read(items: Pairs<'_, Rule>) -> Option<Value> {
    let (mut arrows, mut highlights) = (Vec::new(), Vec::new());
    let is_empty = items.peek().is_none();
    for item in items {
        let squares = (item.clone().into_inner()).filter(|token| token.as_rule() == Rule::square);
        let mut squares = squares.filter_map(|square| square.as_str().parse::<Square>().ok());
        let Some(from) = squares.next() else {
            continue;
        };
        let to = squares.next().filter(|&to| to != from);
        let color = color_of(item, to.is_some());
        match to {
            Some(to) => arrows.push(Arrow { from, to, color }),
            None => highlights.push(Highlight {
                square: from,
                color,
            }),
        }
    }
    let has_marks = !arrows.is_empty() || !highlights.is_empty();
    (is_empty || has_marks).then_some(Value::Marks(arrows, highlights))
}

fn color_of(item: Pair<'_, Rule>, is_arrow: bool) -> MarkColor {
    let mut color = match item.as_rule() {
        Rule::lichess_mark => Green,
        Rule::chess_com_mark if is_arrow => Yellow,
        _ => Red,
    };
    let mut channels = Vec::new();
    for token in item.into_inner() {
        let written = token.as_str().to_ascii_lowercase();
        match (token.as_rule(), &*written) {
            (Rule::color_letter, "r" | "m") => color = Red,
            (Rule::color_letter, "y" | "o") => color = Yellow,
            (Rule::color_letter, "b" | "c" | "p" | "v") | (Rule::key, "alt") => color = Blue,
            (Rule::key, "shift") => color = Green,
            (Rule::key, "ctrl" | "control") => color = if is_arrow { Red } else { Yellow },
            (Rule::color_name, name) => return named(name),
            (Rule::channel, number) => channels.extend(number.parse::<u8>()),
            (Rule::hex_color, digits) => {
                let width = if digits.len() < 6 { 1 } else { 2 };
                let channel =
                    |at| u8::from_str_radix(digits.get(at * width..)?.get(..width)?, 16).ok();
                channels.extend((0..3).filter_map(channel));
            }
            _ => {}
        }
    }
    match channels[..] {
        [red, green, blue] => nearest([red, green, blue].map(f32::from)),
        _ => color,
    }
}

fn named(name: &str) -> MarkColor {
    let fits = |(_, parts): &(MarkColor, &str)| parts.split(' ').any(|part| name.contains(part));
    NAMES
        .into_iter()
        .find(fits)
        .map_or(Green, |(color, _)| color)
}

/// By hue, so that a dark or pale colour goes with its bright kin.
fn nearest([red, green, blue]: [f32; 3]) -> MarkColor {
    let hue = f32::atan2(3f32.sqrt() * (green - blue), 2.0 * red - green - blue);
    match hue.to_degrees() as i32 {
        _ if red == green && green == blue => Green,
        -65..25 => Red,
        25..75 => Yellow,
        75..170 => Green,
        _ => Blue,
    }
}
