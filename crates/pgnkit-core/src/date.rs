//! The day on which a game was played, as far as it is known.

use std::{error::Error, fmt};

use self::NoDate::{Ambiguous, Unreadable};
use crate::Tags;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A year, a month of a year, or a day. It prints as `2024`, `2024-03` or `2024-03-09`.
///
/// ```
/// use pgnkit_core::{Date, NoDate};
///
/// assert_eq!(Date::read("9.3.2024")?.unwrap().to_string(), "2024-03-09");
/// assert_eq!(Date::read("????.??.??"), Ok(None));
/// assert_eq!(Date::read("2024.13.45"), Err(NoDate::Unreadable));
/// assert_eq!(Date::read("3/9/2024"), Err(NoDate::Ambiguous));
/// # Ok::<(), NoDate>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    /// Zero if it is unknown, and then the day is too.
    month: u8,
    day: u8,
}

/// Text that is neither a date nor a way to say that the date is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDate {
    /// It means no day.
    Unreadable,
    /// It could mean two, as `3/9/2024` and `09.03.24` can.
    Ambiguous,
}

impl Date {
    /// Reads `2024.03.09`, `2024.??.??`, `2024-03-09`, `9.3.2024` or `9 March 2024`.
    ///
    /// It is `None` if the year is unknown.
    pub fn read(text: &str) -> Result<Option<Date>, NoDate> {
        // A time of day may follow.
        let day = match text.split_once(':') {
            Some((start, _)) => start.rsplit_once([' ', 'T']).ok_or(Unreadable)?.0,
            None => text,
        };
        let mut parts =
            (day.as_bytes().split(|byte| b".-/, ".contains(byte))).filter(|part| !part.is_empty());
        let [first, second, third, None] = std::array::from_fn(|_| parts.next()) else {
            return Err(Unreadable);
        };
        let is_year = |part: &[u8]| part.len() == 4 && month_named(part).is_none();
        match (first, second, third) {
            (None, ..) => Ok(None),
            (Some(all), None, _) if all.len() == 8 => Date::new(&all[..4], &all[4..6], &all[6..]),
            (Some(year), month, day) if is_year(year) => {
                Date::new(year, month.unwrap_or(b"?"), day.unwrap_or(b"?"))
            }
            (Some(month), Some(year), None) if is_year(year) => Date::new(year, month, b"?"),
            (Some(first), Some(second), Some(year)) if is_year(year) => {
                let day_first = Date::new(year, second, first);
                match (day_first, Date::new(year, first, second)) {
                    (Err(_), month_first) => month_first,
                    // Only dots say that the day comes first.
                    (_, Ok(other)) if day_first != Ok(other) && !text.contains('.') => {
                        Err(Ambiguous)
                    }
                    _ => day_first,
                }
            }
            (Some(first), second, third) => {
                // With two digits for the year, neither the order nor the century is known.
                let is_short = |part: &[u8]| part.len() <= 2 && number(part).is_ok();
                let is_whole = third.is_some() || number(first) == Ok(0);
                let mut parts = [Some(first), second, third].into_iter().flatten();
                if !is_whole || !parts.clone().all(is_short) {
                    return Err(Unreadable);
                }
                parts
                    .any(|part| number(part) == Ok(0))
                    .then_some(None)
                    .ok_or(Ambiguous)
            }
        }
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1, if it is known.
    pub fn month(self) -> Option<u8> {
        (self.month > 0).then_some(self.month)
    }

    /// The day of the month, if it and the month are known.
    pub fn day(self) -> Option<u8> {
        (self.day > 0).then_some(self.day)
    }

    fn new(year: &[u8], month: &[u8], day: &[u8]) -> Result<Option<Date>, NoDate> {
        let (year, day) = (number(year)?, number(day)?);
        let month = number(month).or_else(|_| month_named(month).ok_or(Unreadable))?;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u16::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            ..=12 => 31,
            _ => return Err(Unreadable),
        };
        if day > days {
            return Err(Unreadable);
        }
        Ok((year > 0).then_some(Date {
            year,
            month: month as u8,
            day: if month == 0 { 0 } else { day as u8 },
        }))
    }
}

/// Zero if any digit is unknown.
fn number(digits: &[u8]) -> Result<u16, NoDate> {
    let mut value = Some(0);
    for &digit in digits {
        value = match digit {
            _ if digits.len() > 4 => return Err(Unreadable),
            b'0'..=b'9' => value.map(|value| value * 10 + u16::from(digit - b'0')),
            b'?' => None,
            _ => return Err(Unreadable),
        };
    }
    Ok(value.unwrap_or(0))
}

fn month_named(name: &[u8]) -> Option<u16> {
    if name.len() < 3 || !name[0].is_ascii_alphabetic() {
        return None;
    }
    let is_named = |month: &str| {
        let start = month.as_bytes().get(..name.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    (1..)
        .zip(MONTHS)
        .find_map(|(number, month)| is_named(month).then_some(number))
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        let mut known = [self.month(), self.day()].into_iter().flatten();
        known.try_for_each(|part| write!(f, "-{part:02}"))
    }
}

impl fmt::Display for NoDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Unreadable => "cannot be read as a date",
            Ambiguous => "could be more than one date",
        })
    }
}

impl Error for NoDate {}

impl Tags<'_> {
    /// When the game was played, by its `Date` tag or else by `UTCDate`.
    pub fn date(&self) -> Option<Date> {
        let read = |name| Date::read(self.get(name)?).ok().flatten();
        read("Date").or_else(|| read("UTCDate"))
    }
}
