//! Sizes of paper, and lengths on it.

use std::{ops::RangeInclusive, str::FromStr};

/// In points.
pub(crate) const MILLIMETRE: f32 = 72.0 / 25.4;
const UNITS: [(&str, f32); 4] = [
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("in", 72.0),
    ("pt", 1.0),
];
const SIDES: RangeInclusive<f32> = 80.0 * MILLIMETRE..=1200.0 * MILLIMETRE;

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// 5.5 by 8.5 inches.
    HalfLetter,
    /// Any other, read from text such as `6x9in`.
    #[non_exhaustive]
    Custom {
        /// Across.
        width: Length,
        /// Down.
        height: Length,
    },
}

/// A length, read from text such as `19mm` or `0.75in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(crate) f32);

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Paper, Self::Err> {
        const HELP: &str =
            "write a4, letter, a5, half-letter, or a size such as 6x9in or 170x240mm";
        Ok(match &*text.trim().to_lowercase() {
            "a4" => Paper::A4,
            "letter" => Paper::Letter,
            "a5" => Paper::A5,
            "half-letter" => Paper::HalfLetter,
            size => {
                let (width, height) = size.split_once(['x', '×']).ok_or(HELP)?;
                let unit = height.trim_start_matches(|c: char| !c.is_alphabetic());
                let width: Length =
                    (width.parse().or(format!("{width}{unit}").parse())).or(Err(HELP))?;
                let height: Length = height.parse().or(Err(HELP))?;
                if !SIDES.contains(&width.0) || !SIDES.contains(&height.0) {
                    return Err("each side must be from 80 to 1200 mm");
                }
                Paper::Custom { width, height }
            }
        })
    }
}

impl FromStr for Length {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Length, Self::Err> {
        let text = text.trim().to_lowercase().replace(',', ".");
        let points = UNITS.into_iter().find_map(|(unit, points)| {
            let number: f32 = text.strip_suffix(unit)?.trim_end().parse().ok()?;
            (number.is_finite() && number >= 0.0).then_some(number * points)
        });
        points
            .map(Length)
            .ok_or("write a number with mm, cm, in or pt, such as 19mm")
    }
}
