//! What only the whole game shows about the meaning of its commands.

use std::{mem, time::Duration};

use super::{
    grammar::{self, Rule},
    parts::{Comment, CommentPart},
    plain,
    report::Report,
    setting::{Habits, View},
    values::{Value, read_time},
};
use crate::TimeControl;

impl Habits {
    /// From a game's time control and the comments on each move of its main line.
    pub(crate) fn of<'a>(
        control: Option<TimeControl>,
        moves: impl Iterator<Item = impl Iterator<Item = &'a str> + Clone> + Clone,
    ) -> Habits {
        let comments = moves.clone().flatten();
        let opens_with_reply = |comment: &str| {
            comment.starts_with('(') && grammar::parse(Rule::expected_reply, comment).is_some()
        };
        Habits {
            centipawns_are_movers: comments.clone().any(opens_with_reply),
            clocks_lack_seconds: clocks_lack_seconds(control, comments),
            reports: view_of_reports(moves),
        }
    }
}

/// Two engines mostly agree on who leads once the lead is clear. So neighbouring scores of one
/// sign are White's, and those of opposite signs the mover's.
fn view_of_reports<'a>(moves: impl Iterator<Item = impl Iterator<Item = &'a str>>) -> Option<View> {
    let report = |comment| match &*Comment::new(comment).strip_commands() {
        "" => None,
        text => Report::read(text),
    };
    let backwards = Vec::from_iter(moves).into_iter().rev();
    let leads = backwards.map(|mut comments| comments.find_map(report)?.clear_lead());
    let mut later = None;
    let pairs = leads.filter_map(|lead| mem::replace(&mut later, lead).zip(lead));
    let agreements = Vec::from_iter(pairs.map(|(one, other)| one == other).take(3));
    match agreements[..] {
        [true, true, true] => Some(View::White),
        [false, false, false] => Some(View::Mover),
        _ => None,
    }
}

/// Whether the first clocks fit the time control as hours and minutes, and only so.
pub(crate) fn clocks_lack_seconds<'a>(
    control: Option<TimeControl>,
    comments: impl Iterator<Item = &'a str>,
) -> bool {
    let Some((base, increment)) = control.and_then(|it| Some((it.base()?, it.increment()))) else {
        return false;
    };
    let fits = |time: Duration| base / 4 <= time && time <= (base + increment) * 2;
    let fits_only_as_hours = |written: &str| {
        let time = read_time(written).filter(|_| has_two_parts(written));
        time.is_some_and(|time| fits(time * 60) && !fits(time))
    };
    let mut with_clocks = comments
        .filter(|comment| comment.contains("[%clk"))
        .peekable();
    if let Some((Value::Clock(_), _)) = with_clocks.peek().and_then(|first| plain::leading(first)) {
        return false;
    }
    let mut clocks = with_clocks.filter_map(written_clock).take(2).peekable();
    clocks.peek().is_some() && clocks.all(fits_only_as_hours)
}

fn written_clock(comment: &str) -> Option<&str> {
    Comment::new(comment).parts().find_map(|part| {
        let CommentPart::Command(command) = part else {
            return None;
        };
        let token = grammar::parse(Rule::known_command, command)?.next()?;
        (token.as_rule() == Rule::clock).then(|| token.as_str())
    })
}

/// Whether a time is written as `1:30`, with no fraction to show that it ends in seconds.
pub(super) fn has_two_parts(time: &str) -> bool {
    time.matches(':').count() == 1 && !time.contains('.')
}
