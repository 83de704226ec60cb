//! Turns a value into bytes that sort as the value does by its meaning.

use pgnkit_core::{Date, Tags, TimeControl, names};

use crate::{
    field::Field,
    game_values::GameValues,
    test::{SPEEDS, number},
};

// What comes next in a key. All are below any letter.
const END: u8 = 0;
const GAP: u8 = 1;
const DIGITS: u8 = 2;

/// Appends bytes that compare as the games' values do, or nothing if the value is unknown, and
/// then returns `false`. No key is the start of another, so keys can be joined and inverted.
///
/// Numbers, ratings, dates, rounds, times and speeds go by their meaning. Text goes without case
/// and accents, and with its numbers by value.
pub fn sort_key(field: &Field, values: &GameValues<'_>, key: &mut Vec<u8>) -> bool {
    let text = match field.tag() {
        Some("Board") => values.heading().tags.board().map(Into::into),
        _ => values.text(field),
    };
    text.is_some_and(|text| sort_key_of_text(field, &text, key))
}

/// The same for a value that is at hand as text.
pub fn sort_key_of_text(field: &Field, text: &str, key: &mut Vec<u8>) -> bool {
    let known = Tags::known_value(text).filter(|&text| text != "*");
    known.and_then(|text| push(field, text, key)).is_some()
}

fn push(field: &Field, text: &str, key: &mut Vec<u8>) -> Option<()> {
    match field.name() {
        _ if field.is_rating() => push_number(Tags::rating_value(text)?.into(), key),
        _ if field.is_date() => {
            let date = Date::read(text).ok()??;
            key.extend(date.year().to_be_bytes());
            key.extend([date.month(), date.day()].map(|part| part.unwrap_or(0)));
        }
        "speed" => key.push(SPEEDS.iter().position(|&speed| speed == text)? as u8),
        "TimeControl" => {
            let control = TimeControl::read(text)?;
            push_number(control.base()?.as_secs_f64(), key);
            push_number(control.increment().as_secs_f64(), key);
        }
        // Round 3.10 is no decimal number: it comes after 3.9.
        "Round" | "Board" => push_words(text, key),
        _ => match number(text) {
            Some(number) => {
                key.push(0);
                push_number(number, key);
            }
            None => {
                key.push(1);
                push_words(text, key);
                // Names that differ only in their punctuation are still kept apart.
                key.extend(names::key(text).bytes().filter(|&byte| byte != END));
                key.push(END);
            }
        },
    }
    Some(())
}

fn push_number(number: f64, key: &mut Vec<u8>) {
    // Adding zero makes -0 into 0.
    let bits = (number + 0.0).to_bits();
    key.extend(if number < 0.0 { !bits } else { bits | 1 << 63 }.to_be_bytes());
}

fn push_words(text: &str, key: &mut Vec<u8>) {
    for word in names::words(&names::fold(text)) {
        for run in (word.as_bytes()).chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let digits = &run[run.iter().take_while(|&&byte| byte == b'0').count()..];
            if run[0].is_ascii_digit() {
                key.push(DIGITS);
                key.extend((digits.len() as u32).to_be_bytes());
            }
            key.extend(digits);
        }
        key.push(GAP);
    }
    key.push(END);
}
