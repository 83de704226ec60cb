//! Gathers the values in the comments on one move.

use std::{borrow::Cow, fmt::Write, time::Duration};

use shakmaty::Color;

use super::{
    command,
    parts::Comment,
    plain,
    report::Report,
    setting::{Habits, Setting},
    values::{Arrow, Eval, Highlight, MarkColor, Score, Value},
};

/// What the comments on one move say, with the commands taken out of the text.
///
/// An engine manager's report, such as `+0.25/12 1.2s`, fills the same fields and stays text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commands<'a> {
    /// What is left of each comment, trimmed. Those with nothing left are dropped.
    pub text: Vec<Cow<'a, str>>,
    /// The mover's time left.
    pub clock: Option<Duration>,
    /// The time spent on the move.
    pub elapsed: Option<Duration>,
    /// The evaluation after the move.
    pub eval: Option<Eval>,
    /// Arrows to draw after the move.
    pub arrows: Vec<Arrow>,
    /// Squares to mark after the move.
    pub highlights: Vec<Highlight>,
}

impl<'a> Commands<'a> {
    /// Whether a comment asks for a diagram, by `[#]` or a word such as `Diagram`.
    pub fn has_diagram(&self) -> bool {
        self.text
            .iter()
            .any(|text| Comment::new(text).has_diagram())
    }

    /// The values, without the text, as standard commands that read back the same in any game.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let clock = Some(Duration::from_millis(179_500));
    /// let commands = pgnkit_core::Commands { clock, ..Default::default() };
    /// assert_eq!(commands.written(), "[%clk 0:02:59.5]");
    /// ```
    pub fn written(&self) -> String {
        let squares = self.highlights.iter();
        let squares = squares.map(|mark| format!("{}{}", letter(mark.color), mark.square));
        let arrows = self.arrows.iter();
        let arrows =
            arrows.map(|arrow| format!("{}{}{}", letter(arrow.color), arrow.from, arrow.to));
        let operands = [
            ("eval", self.eval.map(written_eval).unwrap_or_default()),
            ("clk", self.clock.map(written_time).unwrap_or_default()),
            ("emt", self.elapsed.map(written_time).unwrap_or_default()),
            ("csl", Vec::from_iter(squares).join(",")),
            ("cal", Vec::from_iter(arrows).join(",")),
        ];
        let given = operands.iter().filter(|(_, operands)| !operands.is_empty());
        Vec::from_iter(given.map(|(name, operands)| format!("[%{name} {operands}]"))).join(" ")
    }

    #[inline]
    pub(crate) fn read(comments: impl Iterator<Item = &'a str>, setting: impl Setting) -> Self {
        let mut commands = Commands::default();
        for mut comment in comments {
            while let Some((value, rest)) = plain::leading(comment)
                && commands.take(value)
            {
                comment = rest;
            }
            if !comment.is_empty() {
                commands.add(comment, &|found| command::read(found, setting));
            }
        }
        if !commands.text.is_empty() {
            commands.add_reports(setting);
        }
        commands
    }

    /// Before the first move a clock or evaluation has no move to belong to, so it stays text.
    pub(crate) fn read_marks(comments: impl Iterator<Item = &'a str>) -> Self {
        let mut commands = Commands::default();
        comments.for_each(|comment| commands.add(comment, &command::read_marks));
        commands
    }

    /// The `[%eval]` of the start position, which only judging asks for.
    pub(crate) fn opening_eval(comments: impl Iterator<Item = &'a str>) -> Option<Eval> {
        let mut commands = Commands::default();
        let read = |found: &str| command::read(found, (Color::White, Habits::default()));
        comments.for_each(|comment| commands.add(comment, &read));
        commands.eval
    }

    /// A comment in which each value that depends on its game's habits is a standard command.
    /// `eval` is that of the move, which another of its comments may give.
    pub(crate) fn standardized(comment: &str, setting: impl Setting, eval: Option<Eval>) -> String {
        let alone = (setting.mover(), Habits::default());
        let mut standard = Commands::default();
        let text = Comment::new(comment).without_commands(|found| {
            let value = command::read(found, setting);
            value != command::read(found, alone) && value.is_some_and(|it| standard.take(it))
        });
        if let Some(report) = Report::read(&text).filter(|_| !text.contains("[%eval"))
            && report.eval(setting) == eval
            && report.eval(alone) != eval
        {
            standard.eval = standard.eval.or(eval);
        }
        format!("{} {text}", standard.written()).trim().to_owned()
    }

    #[inline(never)]
    fn add(&mut self, comment: &'a str, read: &dyn Fn(&str) -> Option<Value>) {
        let take = |found: &str| read(found).is_some_and(|value| self.take(value));
        let text = Comment::new(comment).without_commands(take);
        if !text.is_empty() {
            self.text.push(text);
        }
    }

    /// A command outranks a report.
    #[inline(never)]
    fn add_reports(&mut self, setting: impl Setting) {
        for report in self.text.iter().filter_map(|text| Report::read(text)) {
            self.clock = self.clock.or(report.clock);
            self.elapsed = self.elapsed.or(report.elapsed);
            self.eval = self.eval.or_else(|| report.eval(setting));
        }
    }

    /// A second, different value for the same field is refused, and so stays in the text.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn take(&mut self, value: Value) -> bool {
        match value {
            Value::Clock(time) => *self.clock.get_or_insert(time) == time,
            Value::Elapsed(time) => *self.elapsed.get_or_insert(time) == time,
            Value::Eval(eval) => *self.eval.get_or_insert(eval) == eval,
            Value::Marks(arrows, highlights) => {
                self.arrows.extend(arrows);
                self.highlights.extend(highlights);
                true
            }
        }
    }
}

fn letter(color: MarkColor) -> char {
    match color {
        MarkColor::Green => 'G',
        MarkColor::Red => 'R',
        MarkColor::Yellow => 'Y',
        MarkColor::Blue => 'B',
    }
}

fn written_eval(eval: Eval) -> String {
    let mut written = match eval.score {
        Score::Centipawns(centipawns) => format!("{:.2}", f64::from(centipawns) / 100.0),
        Score::Mate(moves) => format!("#{moves}"),
    };
    if let Some(depth) = eval.depth {
        _ = write!(written, ",{depth}");
    }
    written
}

fn written_time(time: Duration) -> String {
    let (seconds, milliseconds) = (time.as_secs(), time.subsec_millis());
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let fraction = format!(".{milliseconds:03}");
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{hours}:{minutes:02}:{seconds:02}{fraction}")
}
