//! What the text above, between and below a table's games says of them.

use pgnkit_core::{Date, NoDate, names};

use super::{headings::meaning, row::Row};

/// How the words start that date the file, and not its games.
const STAMPS: &str = "updat|print|export|creat|generat|download|aktualis|erstellt|gedruckt|stand\
    |mise|actualiz|aggiorn|bijgewerkt|oppdater|uppdater|opdater|aktualiz|guncel|обновл";
/// What a row of sums starts with.
const SUMS: &str = "total|totals|sum|summe|gesamt|totale|totaal|totalt|razem|celkem|toplam|итого";
const LAST_ROUND: u32 = 99;

/// The round and the date that the latest titles named, or nothing.
#[derive(Clone, Default)]
pub(super) struct Title {
    pub(super) round: String,
    /// As it was written.
    pub(super) date: String,
}

impl Title {
    /// Takes in a title such as `Round 3 on 2026/05/15 at 14:00`, or `3. Runde`.
    pub(super) fn see(&mut self, row: &Row<'_>) {
        let line = Vec::from_iter(row.filled()).join(" ");
        let mut words = Vec::from_iter(line.split_whitespace().take(100));
        let round = round_in(&words);
        if let Some((at, number)) = round {
            words[at] = "round";
            if !self.round.is_empty() {
                self.date.clear();
            }
            self.round = number.to_string();
        }
        if round.is_some() || !is_stamp(&line) {
            self.date = date_in(&words).unwrap_or(std::mem::take(&mut self.date));
        }
    }
}

/// Whether a cell reads as a remark, and not as a name. Less will do if an empty row sets it apart.
pub(super) fn is_remark(cell: &str, is_apart: bool) -> bool {
    let words = Vec::from_iter(cell.split_whitespace().take(100));
    cell.contains(':')
        || cell.starts_with(['*', '#', '('])
        || words.len() > 5
        || (words.len() > 1 && cell.starts_with(|c: char| c.is_ascii_digit()))
        || (words.len() > 2 && (is_apart || is_stamp(cell) || cell.contains(char::is_numeric)))
        || round_in(&words).is_some()
        || date_in(&words).is_some()
}

pub(super) fn is_sum(cell: &str) -> bool {
    let word = names::fold(cell.trim_end_matches(':'));
    SUMS.split('|').any(|sum| sum == word)
}

/// No game starts at a given second.
fn is_stamp(line: &str) -> bool {
    let is_mark = |word: &str| STAMPS.split('|').any(|start| word.starts_with(start));
    line.split(' ').any(|word| word.matches(':').count() == 2)
        || names::words(&names::fold(line)).any(is_mark)
}

/// The round's number, and which word has it.
fn round_in(words: &[&str]) -> Option<(usize, u32)> {
    // The number, and whether it is an ordinal, as `3.` and `3rd` are.
    let number = |at: usize| {
        let word = words.get(at)?.trim_matches(['(', ')', '#', ',', ':']);
        let digits = word.trim_end_matches(|c: char| !c.is_ascii_digit());
        let number = digits.split('/').next().filter(|_| digits.len() <= 5)?;
        let number = number.parse().ok().filter(|&number| number <= LAST_ROUND)?;
        Some(((at, number), digits != word))
    };
    let is_round = |&at: &usize| meaning(words[at]).is_some_and(|(tag, _)| tag == "Round");
    (0..words.len()).filter(is_round).find_map(|at| {
        // A `9 round Swiss` is no ninth round.
        let goes_on = (words.get(at + 1)).is_some_and(|next| next.starts_with(char::is_alphabetic));
        let before = at.checked_sub(1).and_then(number);
        let ordinal = before.filter(|&(_, is_ordinal)| is_ordinal);
        let found = ordinal.or(number(at + 1)).or(before.filter(|_| !goes_on));
        found.map(|(found, _)| found)
    })
}

/// The one day that the words name. A range names none.
fn date_in(words: &[&str]) -> Option<String> {
    let phrases = [1, 3].into_iter().flat_map(|len| words.windows(len));
    let phrases = phrases.filter(|phrase| !phrase.concat().contains(':'));
    let phrases = phrases.filter(|phrase| {
        phrase
            .iter()
            .all(|word| word.contains(char::is_alphanumeric))
    });
    let mut dates = phrases.filter_map(|phrase| {
        let phrase = phrase.join(" ");
        let phrase = phrase.trim_matches(['(', ')', ',', '.']);
        match Date::read(phrase) {
            Ok(Some(date)) if date.day().is_some() => Some(phrase.to_owned()),
            Err(NoDate::Ambiguous) if !phrase.contains(' ') => Some(phrase.to_owned()),
            _ => None,
        }
    });
    let is_range = words.windows(3).any(|three| {
        let is_day = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.len() <= 3;
        is_day(three[0]) && matches!(three[1], "-" | "–" | "to" | "bis") && is_day(three[2])
    });
    dates.next().filter(|_| !is_range && dates.next().is_none())
}
