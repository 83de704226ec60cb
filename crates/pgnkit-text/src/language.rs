//! The words of each language, which are data: one file for each in `languages/`.
//!
//! A phrase has `{}` where a value goes. A list of phrases holds the forms for one, a few and many.

use std::{collections::HashMap, fmt::Display, time::Duration};

use pgnkit_core::{Date, Letters, Score, shakmaty::Color};
use serde::Deserialize;

use crate::{Endings, Phrase, ReviewTerms, TableTerms};

macro_rules! languages {
    ($($code:literal),*) => {
        [$(($code, include_str!(concat!("../languages/", $code, ".json")))),*]
    };
}

const FILES: [(&str, &str); 13] = languages!(
    "en", "de", "fr", "es", "it", "nl", "no", "sv", "da", "pl", "cs", "tr", "ru"
);

/// The words that pgnkit prints, in one language.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "`languages/en.json` shows each one")]
#[non_exhaustive]
pub struct Language {
    #[serde(skip)]
    code: &'static str,

    pub analysis: String,
    pub to_move: String,
    pub after_move: Phrase,
    pub avoid: Phrase,
    pub endings: Endings,
    pub table: TableTerms,
    pub review: ReviewTerms,

    pub score_sheet: String,
    pub event: String,
    pub round: String,
    pub board: String,
    pub site: String,
    pub date: String,
    pub opening: String,
    pub time_control: String,
    white: String,
    black: String,
    pub rating: String,
    pub team: String,
    pub result: String,
    pub white_signature: String,
    pub black_signature: String,
    pub arbiter_signature: String,
    pub sheet_of: Phrase,
    pub continued: Phrase,

    pub start_position: String,
    pub position_after: Phrase,
    pub final_position_after: Phrase,
    pub in_hand: Phrase,

    pub minutes: Phrase,
    pub seconds: Phrase,
    pub days: Vec<Phrase>,
    pub moves_in: Vec<Phrase>,
    pub for_each_move: Phrase,

    pub game: Phrase,
    pub games: String,
    pub other_games: String,
    pub in_round: Phrase,
    pub on_board: Phrase,
    pub notes_by: Phrase,
    pub contents: String,
    pub standings: String,
    pub player: String,
    pub points: String,

    pub chess_puzzles: String,
    pub puzzle: Phrase,
    pub puzzles: Phrase,
    pub solutions: String,
    pub name: String,
    white_to_move: String,
    black_to_move: String,
    pub mate_in: Vec<Phrase>,
    pub no_moves: String,

    /// Opening and closing, then the same for a quotation within one.
    pub quotes: [String; 4],
    /// What parts two clauses.
    pub dash: char,
    pub decimal_mark: String,
    day_month_year: Phrase,
    month_year: Phrase,
    months: [String; 12],
    months_after_a_day: Option<[String; 12]>,
    /// How the first day of a month is written.
    first_day: String,
    /// `O` or `0`.
    pub castling_letter: String,

    pub index: String,
    pub players: String,
    pub openings: String,
    pub signs: String,
    pub games_by_number: String,
    /// Of each sign of annotation.
    pub meanings: HashMap<String, String>,

    pub solution: String,
    pub previous_move: String,
    pub next_move: String,
    pub last_move_of_line: String,
    pub flip_board: String,
    pub previous_game: String,
    pub next_game: String,
    pub search: String,
    pub evaluation: String,
}

impl Language {
    /// The language that has these piece letters.
    pub fn of(letters: Letters) -> Language {
        let (code, file) = (FILES.into_iter().find(|(code, _)| *code == letters.code()))
            .expect("every language has a file");
        let language = serde_json::from_str(file).expect("every language's file is complete");
        Language { code, ..language }
    }

    /// White or Black.
    pub fn side(&self, side: Color) -> &str {
        side.fold_wb(&self.white, &self.black)
    }

    /// Such as `White to move`.
    pub fn to_move(&self, side: Color) -> &str {
        side.fold_wb(&self.white_to_move, &self.black_to_move)
    }

    /// `5 January 2001`, or as much of it as is known.
    pub fn spell_date(&self, date: Date) -> String {
        let (year, month) = (
            date.year(),
            date.month().map(|month| usize::from(month) - 1),
        );
        match (month, date.day()) {
            (Some(month), Some(day)) => {
                let months = self.months_after_a_day.as_ref().unwrap_or(&self.months);
                let day: &dyn Display = if day == 1 { &self.first_day } else { &day };
                self.day_month_year.with(&[day, &months[month], &year])
            }
            (Some(month), None) => self.month_year.with(&[&self.months[month], &year]),
            (None, _) => year.to_string(),
        }
    }

    /// An evaluation from White's side, such as `+0.3` or `#−2`.
    pub fn spell_score(&self, score: Score) -> String {
        let number = match score {
            Score::Mate(0) => "#".to_owned(),
            Score::Mate(moves) => format!("#{moves}"),
            Score::Centipawns(-4..=4) => "0.0".to_owned(),
            Score::Centipawns(centipawns) => format!("{:+.1}", f64::from(centipawns) / 100.0),
        };
        number.replace('-', "−").replace('.', &self.decimal_mark)
    }

    /// A time as a chess clock shows it.
    pub fn spell_clock(&self, time: Duration) -> String {
        let seconds = time.as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours @ ..48, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
            (hours, ..) => {
                let days = (hours / 24).min(999);
                self.plural(&self.days, days).with(&[&days])
            }
        }
    }

    /// A number with this language's decimal mark.
    pub fn decimal(&self, number: f64) -> String {
        number.to_string().replace('.', &self.decimal_mark)
    }

    /// The form of a phrase that goes with a number.
    pub fn plural<'a>(&self, forms: &'a [Phrase], count: u64) -> &'a Phrase {
        let is_teen = (11..20).contains(&(count % 100));
        let form = match (self.code, count, count % 10) {
            (_, 1, _) => 0,
            ("ru", _, 1) if !is_teen => 0,
            ("ru" | "pl", _, 2..=4) if !is_teen => 1,
            ("cs", 2..=4, _) => 1,
            _ => 2,
        };
        &forms[form.min(forms.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn every_phrase_has_as_many_gaps_as_the_english_one() {
        fn gaps(value: &Value) -> Value {
            match value {
                Value::Object(group) => (group.iter())
                    .filter(|(key, _)| !key.starts_with("months"))
                    .map(|(key, value)| (key, gaps(value)))
                    .collect(),
                Value::Array(forms) => {
                    let mut counts = Vec::from_iter(forms.iter().map(gaps));
                    counts.dedup();
                    counts.into()
                }
                text => text.as_str().unwrap().matches("{}").count().into(),
            }
        }
        let gaps = |file| gaps(&serde_json::from_str(file).unwrap());
        for (code, file) in FILES {
            Language::of(code.parse().unwrap());
            assert_eq!(gaps(file), gaps(FILES[0].1), "{code}");
        }
    }

    #[test]
    fn slavic_numbers_take_their_own_forms() {
        let days = |code: &str| {
            let language = Language::of(code.parse().unwrap());
            [1, 3, 5, 12, 21].map(|count| language.plural(&language.days, count).with(&[&count]))
        };
        assert_eq!(
            days("ru"),
            ["1 день", "3 дня", "5 дней", "12 дней", "21 день"]
        );
        assert_eq!(days("cs"), ["1 den", "3 dny", "5 dní", "12 dní", "21 dní"]);
    }
}
