//! Reads what engine managers say of a move: `+0.25/12 1.2s`, or `d=34, mt=1200, wv=1.38`.

use std::time::Duration;

use pest::iterators::{Pair, Pairs};

use super::{
    grammar::{self, Rule},
    setting::{Setting, View},
    values::{Eval, Score, read_pawns, read_time, read_whole},
};

/// From so many centipawns on, two engines agree on who leads.
const CLEAR_LEAD: u32 = 150;

/// How a program writes its scores.
struct Dialect {
    /// The part of a report that shows it.
    mark: Rule,
    /// Whose side its scores are from, where the game does not show it.
    view: Option<View>,
    /// Whether its users can choose that side, so that the game outranks it.
    can_differ: bool,
    /// Whether `M4` counts moves or plies. Both include the move just made.
    counts_moves: bool,
}

/// The first whose mark a report has is the report's.
#[rustfmt::skip]
static DIALECTS: [Dialect; 8] = {
    use {Rule::*, View::*};
    [
        // cutechess and fastchess, OpenBench, Arena
        Dialect { mark: unit_time,      view: Some(Mover), can_differ: true,  counts_moves: false },
        Dialect { mark: time_and_nodes, view: Some(Mover), can_differ: true,  counts_moves: false },
        Dialect { mark: long_line,      view: Some(Mover), can_differ: true,  counts_moves: true },
        // Fritz and ChessBase, or Arena without its line, or any of the above without a time
        Dialect { mark: bare_time,      view: None,        can_differ: true,  counts_moves: true },
        Dialect { mark: verdict,        view: None,        can_differ: true,  counts_moves: false },
        Dialect { mark: spaced_verdict, view: None,        can_differ: true,  counts_moves: false },
        // TCEC, and its first four seasons
        Dialect { mark: value_field,    view: Some(White), can_differ: false, counts_moves: false },
        Dialect { mark: early_field,    view: Some(White), can_differ: false, counts_moves: false },
    ]
};

#[derive(Default)]
pub(super) struct Report {
    pub(super) clock: Option<Duration>,
    pub(super) elapsed: Option<Duration>,
    /// As it is written.
    score: Option<Score>,
    depth: Option<u32>,
    dialect: Option<&'static Dialect>,
}

/// The fields of the report that the text starts with, if it does.
pub(super) fn fields(text: &str) -> Option<Pairs<'_, Rule>> {
    grammar::parse(Rule::report, text).filter(|fields| fields.peek().is_some())
}

pub(super) fn is_about_time(rule: Rule) -> bool {
    use Rule::{bare_time, left_field, lone_time, spent_field, time_and_nodes, unit_time};
    let times = [
        unit_time,
        bare_time,
        time_and_nodes,
        lone_time,
        spent_field,
        left_field,
    ];
    times.contains(&rule)
}

pub(super) fn is_about_eval(rule: Rule) -> bool {
    use Rule::{depth_field, early_field, spaced_verdict, value_field, verdict};
    [
        verdict,
        spaced_verdict,
        depth_field,
        value_field,
        early_field,
    ]
    .contains(&rule)
}

impl Report {
    pub(super) fn read(text: &str) -> Option<Report> {
        let (mut report, mut row) = (Report::default(), DIALECTS.len());
        for field in fields(text)? {
            let rule = field.as_rule();
            let marked = DIALECTS[..row].iter().position(|it| it.mark == rule);
            row = marked.unwrap_or(row);
            for token in field.into_inner() {
                let written = token.as_str();
                match token.as_rule() {
                    Rule::depth => report.depth = written.parse().ok(),
                    Rule::seconds | Rule::milliseconds => match rule {
                        Rule::left_field => report.clock = time(&token),
                        _ => report.elapsed = time(&token),
                    },
                    // A score of a row further down, such as `ev=` after `wv=`, gives way.
                    _ if marked.is_none() && report.score.is_some() => {}
                    Rule::pawns | Rule::bare_pawns => report.score = read_pawns(written),
                    Rule::lettered_mate => {
                        report.score = read_whole(&written.replace('M', "")).map(Score::Mate);
                    }
                    _ => {}
                }
            }
        }
        report.dialect = DIALECTS.get(row);
        Some(report)
    }

    /// From White's side. It is `None` if that side is not known, or the mate is on the board.
    pub(super) fn eval(&self, setting: impl Setting) -> Option<Eval> {
        let (written, dialect, mover) = (self.score?, self.dialect?, setting.mover());
        let shown = || dialect.can_differ.then(|| setting.habits().reports)?;
        let score = match mover.is_white() || shown().or(dialect.view)? == View::White {
            true => written,
            false => -written,
        };
        let score = match score {
            Score::Mate(plies) if !dialect.counts_moves => Score::Mate(plies / 2),
            Score::Mate(moves) if (moves > 0) == mover.is_white() => {
                Score::Mate(moves - moves.signum())
            }
            score => score,
        };
        let depth = self.depth;
        (score != Score::Mate(0)).then_some(Eval { score, depth })
    }

    /// Whether a score that could be from either side is positive, if it is a mate or a clear lead.
    pub(super) fn clear_lead(&self) -> Option<bool> {
        let (number, least) = match self.score? {
            Score::Centipawns(number) => (number, CLEAR_LEAD),
            Score::Mate(number) => (number, 1),
        };
        (self.dialect?.can_differ && number.unsigned_abs() >= least).then_some(number > 0)
    }
}

fn time(token: &Pair<'_, Rule>) -> Option<Duration> {
    match token.as_rule() {
        Rule::milliseconds => token.as_str().parse().ok().map(Duration::from_millis),
        _ => read_time(token.as_str()),
    }
}
