//! The values that comments carry, and how their numbers are read.

use std::{borrow::Cow, ops::Neg, time::Duration};

use shakmaty::Square;

/// An engine's verdict on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eval {
    /// From White's side.
    pub score: Score,
    /// How deep the engine searched, in plies.
    pub depth: Option<u32>,
}

/// An advantage: positive for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Moves to mate.
    Mate(i32),
}

/// An arrow drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
    /// Its colour.
    pub color: MarkColor,
}

/// A marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Highlight {
    /// The square.
    pub square: Square,
    /// Its colour.
    pub color: MarkColor,
}

/// The colour of an arrow or highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkColor {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}

/// What one command says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Clock(Duration),
    Elapsed(Duration),
    Eval(Eval),
    Marks(Vec<Arrow>, Vec<Highlight>),
}

impl Neg for Score {
    type Output = Score;

    /// The same advantage for the other side.
    fn neg(self) -> Score {
        match self {
            Score::Centipawns(centipawns) => Score::Centipawns(centipawns.saturating_neg()),
            Score::Mate(moves) => Score::Mate(moves.saturating_neg()),
        }
    }
}

/// `h:mm:ss`, `m:ss` or `s`, with any fraction of a second kept to the millisecond.
#[inline]
pub(super) fn read_time(text: &str) -> Option<Duration> {
    let (mut seconds, mut field, mut colons) = (0u64, None, 0);
    let mut milliseconds = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'0'..=b'9' => {
                let so_far = field.unwrap_or(0u32).checked_mul(10)?;
                field = Some(so_far.checked_add((byte - b'0').into())?);
            }
            b':' if colons < 2 => {
                seconds = (seconds + u64::from(field.take()?)) * 60;
                colons += 1;
            }
            b'.' => {
                milliseconds = read_thousandths(&text[at + 1..])?;
                break;
            }
            _ => return None,
        }
    }
    Some(Duration::new(
        seconds + u64::from(field?),
        milliseconds * 1_000_000,
    ))
}

fn read_thousandths(digits: &str) -> Option<u32> {
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| {
        let places = digits.bytes().zip([100, 10, 1]);
        places
            .map(|(digit, place)| u32::from(digit - b'0') * place)
            .sum()
    })
}

pub(super) fn read_pawns(text: &str) -> Option<Score> {
    let centipawns = (with_plain_minus(text).parse::<f64>().ok()? * 100.0).round();
    let fits = centipawns.abs() <= f64::from(i32::MAX);
    fits.then_some(Score::Centipawns(centipawns as i32))
}

pub(super) fn read_whole(text: &str) -> Option<i32> {
    with_plain_minus(text).parse().ok()
}

/// A word processor may have made the minus a dash.
fn with_plain_minus(number: &str) -> Cow<'_, str> {
    match number.is_ascii() {
        true => Cow::Borrowed(number),
        false => Cow::Owned(number.replace(['–', '−'], "-")),
    }
}
