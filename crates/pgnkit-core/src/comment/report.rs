//! Reads what engine managers say of a move: `+0.25/12 1.2s`, or `d=34, mt=1200, wv=1.38`.

use std::time::Duration;

use pest::iterators::{Pair, Pairs};

use super::{
    grammar::{self, Rule},
    habits::Setting,
    values::{Eval, Score, read_pawns, read_time, read_whole},
};

#[derive(Default)]
pub(super) struct Report {
    pub(super) clock: Option<Duration>,
    pub(super) elapsed: Option<Duration>,
    pub(super) eval: Option<Eval>,
}

/// The fields of the report that the text starts with, if it does.
pub(super) fn fields(text: &str) -> Option<Pairs<'_, Rule>> {
    let may_be_report = text.starts_with(|c: char| c.is_ascii_digit() || "+-(M".contains(c))
        || text.bytes().take(4).any(|byte| byte == b'=');
    may_be_report.then(|| grammar::parse(Rule::report, text))?
}

pub(super) fn is_about_time(rule: Rule) -> bool {
    use Rule::{left_field, lone_time, spent_field, verdict_time};
    matches!(rule, verdict_time | lone_time | spent_field | left_field)
}

pub(super) fn is_about_eval(rule: Rule) -> bool {
    matches!(rule, Rule::verdict | Rule::depth_field | Rule::value_field)
}

impl Report {
    pub(super) fn read(text: &str, setting: impl Setting) -> Option<Report> {
        let mut report = Report::default();
        let (mut score, mut depth) = (None, None);
        for field in fields(text)? {
            let is_time_left = field.as_rule() == Rule::left_field;
            for token in field.into_inner() {
                let written = token.as_str();
                let for_white = |score| setting.for_white(score);
                match token.as_rule() {
                    Rule::depth => depth = written.parse().ok(),
                    Rule::pawns => score = read_pawns(written),
                    Rule::whites_mate => score = mate(written),
                    Rule::movers_pawns => score = read_pawns(written).map(for_white),
                    Rule::movers_mate => score = mate(written).map(for_white),
                    _ if is_time_left => report.clock = time(&token),
                    _ => report.elapsed = time(&token),
                }
            }
        }
        report.eval = score.map(|score| Eval { score, depth });
        Some(report)
    }
}

/// `M7` counts plies, the move just made included. After `M1` the mate is on the board.
fn mate(written: &str) -> Option<Score> {
    let moves = read_whole(&written.replace('M', ""))? / 2;
    (moves != 0).then_some(Score::Mate(moves))
}

fn time(token: &Pair<'_, Rule>) -> Option<Duration> {
    match token.as_rule() {
        Rule::milliseconds => token.as_str().parse().ok().map(Duration::from_millis),
        _ => read_time(token.as_str()),
    }
}
