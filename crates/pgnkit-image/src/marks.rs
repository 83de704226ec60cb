//! Reads the values of `--arrow` and `--mark`.

use pgnkit_core::{Arrow, Highlight, MarkColor, shakmaty::Square};

pub(crate) fn arrow(text: &str) -> Result<Arrow, String> {
    let (color, [from, to]) =
        read(text).ok_or("give two squares, such as h5f7, after G, R, Y or B for a colour")?;
    Ok(Arrow { from, to, color })
}

pub(crate) fn highlight(text: &str) -> Result<Highlight, String> {
    let (color, [square]) =
        read(text).ok_or("give a square, such as f7, after G, R, Y or B for a colour")?;
    Ok(Highlight { square, color })
}

/// Only the length tells a colour from a file: `b1c3` is green, and `Bb1c3` is blue.
fn read<const N: usize>(text: &str) -> Option<(MarkColor, [Square; N])> {
    let text = text.trim().replace('-', "").to_ascii_lowercase();
    let (letter, squares) = text.as_bytes().split_at(text.len() % 2);
    let color = match letter {
        b"" | b"g" => MarkColor::Green,
        b"r" => MarkColor::Red,
        b"y" => MarkColor::Yellow,
        b"b" => MarkColor::Blue,
        _ => return None,
    };
    let squares = squares.chunks(2).map(|name| Square::from_ascii(name).ok());
    Some((color, squares.collect::<Option<Vec<_>>>()?.try_into().ok()?))
}
