//! Reads `06/11/2025` in the order that the other dates of its table prove.

use std::borrow::Cow;

use pgnkit_core::{Date, NoDate};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DateOrder {
    DayFirst,
    MonthFirst,
    Unknown,
}

impl DateOrder {
    /// Cells that prove both orders prove neither.
    pub(super) fn proved_by<'a>(cells: impl Iterator<Item = &'a str>) -> DateOrder {
        let mut proofs = cells.filter_map(|cell| {
            let fits = |order: DateOrder| order.apply(cell).is_some();
            match (fits(DateOrder::DayFirst), fits(DateOrder::MonthFirst)) {
                (true, false) => Some(DateOrder::DayFirst),
                (false, true) => Some(DateOrder::MonthFirst),
                _ => None,
            }
        });
        let first = proofs.next();
        (first.filter(|&first| proofs.all(|proof| proof == first))).unwrap_or(DateOrder::Unknown)
    }

    pub(super) fn is_ambiguous(self, cell: &str) -> bool {
        self.read(cell) == Err(NoDate::Ambiguous)
    }

    /// A date in PGN's spelling. What is none stays as it is.
    pub(super) fn spell(self, cell: Cow<'_, str>) -> Cow<'_, str> {
        let is_spelt = matches!(cell.as_bytes(), [_, _, _, _, b'.', _, _, b'.', _, _]);
        let Some(date) = (!is_spelt).then(|| self.read(&cell).ok()?).flatten() else {
            return cell;
        };
        let [month, day] = [date.month(), date.day()]
            .map(|part| part.map_or("??".to_owned(), |part| format!("{part:02}")));
        format!("{:04}.{month}.{day}", date.year()).into()
    }

    fn read(self, cell: &str) -> Result<Option<Date>, NoDate> {
        (self.apply(cell)).map_or_else(|| Date::read(cell), |date| Ok(Some(date)))
    }

    /// For two numbers and a year, which a time may follow.
    fn apply(self, cell: &str) -> Option<Date> {
        let mut parts = cell
            .split(['/', '-', '.', ' '])
            .filter(|part| !part.is_empty());
        let (first, second, year) = (parts.next()?, parts.next()?, parts.next()?);
        let (day, month) = match self {
            _ if first.len() > 2 || second.len() > 2 || year.len() != 4 => return None,
            DateOrder::DayFirst => (first, second),
            DateOrder::MonthFirst => (second, first),
            DateOrder::Unknown => return None,
        };
        Date::read(&format!("{year}.{month}.{day}")).ok()?
    }
}
