//! How pictures write moves.

use pgnkit_core::{
    Letters, Step,
    notation::{self, Mention},
};

use crate::{Artist, Moment};

/// The move that led to a moment, with its number and all its signs, or else who is to move.
pub(crate) fn heading(moment: &Moment<'_>, artist: &Artist) -> String {
    let Some(step) = moment.step else {
        let words = match moment.finished_diagram() {
            Some((result, reason)) => artist.words.endings.of(result, Some(reason)).long,
            None => artist.words.to_move(moment.position.turn()),
        };
        return words.to_owned();
    };
    let (dots, played) = (step.side().fold_wb(".", "..."), spelt(step, artist.letters));
    step.signs()
        .around(&format!("{}{dots} {played}", step.move_number()))
}

/// A move and the verdict on it, such as `Nxe5!`.
pub(crate) fn judged_move(step: Step<'_>, letters: Letters) -> String {
    spelt(step, letters) + step.signs().verdict().unwrap_or_default()
}

/// A comment's text, with the moves that it mentions in other letters.
pub(crate) fn respelt(text: &str, from: Letters, to: Letters) -> String {
    let (mut respelt, mut done) = (String::new(), 0);
    for (span, mention) in notation::find_in_prose(text) {
        if let Mention::Move { .. } = mention {
            respelt += &text[done..span.start];
            done = span.end;
            respelt += &from.respell(&text[span], |role| to.letter(role));
        }
    }
    respelt + &text[done..]
}

fn spelt(step: Step<'_>, letters: Letters) -> String {
    Letters::ENGLISH.respell(&step.san().to_string(), |role| letters.letter(role))
}
