//! Takes the times or the evaluations out of a comment, whoever wrote them.

use std::{borrow::Cow, iter};

use super::{
    commands::Commands,
    parts::{Comment, append},
    plain, report,
    setting::Setting,
    values::Value,
};

const TIME_COMMANDS: [&str; 6] = ["clk", "emt", "egt", "mct", "clkms", "timestamp"];
const EVAL_COMMANDS: [&str; 3] = ["eval", "evp", "wdl"];

impl<'a> Comment<'a> {
    /// The trimmed text without its clocks and other times, its evaluations, or both.
    ///
    /// ```
    /// use pgnkit_core::Comment;
    ///
    /// let (clocks, evals) = (true, false);
    /// assert_eq!(Comment::new("Quick [%clk 0:00:07] and good.").strip(clocks, evals), "Quick and good.");
    /// assert_eq!(Comment::new("+0.25/12 1.2s").strip(clocks, evals), "+0.25/12");
    /// ```
    pub fn strip(self, clocks: bool, evals: bool) -> Cow<'a, str> {
        let (mut text, mut rest) = (Cow::Borrowed(""), self.as_str());
        while let Some((value, after)) = plain::leading(rest) {
            let is_eval = matches!(value, Value::Eval(_));
            if !(if is_eval { evals } else { clocks }) {
                append(&mut text, &rest[..rest.len() - after.len()]);
            }
            rest = after;
        }
        if rest.is_empty() {
            return text;
        }
        let rest = Comment::new(rest).without_commands(|command| {
            let is_among = |names: &[&str]| names.contains(&name_of(command));
            clocks && is_among(&TIME_COMMANDS) || evals && is_among(&EVAL_COMMANDS)
        });
        let rest = without_fields(&rest, clocks, evals).map_or(rest, Cow::Owned);
        match (text.is_empty(), rest.is_empty()) {
            (true, _) => rest,
            (_, true) => text,
            _ => Cow::Owned(format!("{text} {rest}")),
        }
    }

    /// The same for a comment on a move. What is left of an engine's report may no longer read
    /// as it did, and then a command gives the value.
    pub(crate) fn strip_in(self, setting: impl Setting, clocks: bool, evals: bool) -> Cow<'a, str> {
        let rest = self.strip(clocks, evals);
        if clocks && evals || rest.is_empty() || rest.ends_with(']') || rest == self.as_str() {
            return rest;
        }
        let [was, is] = [self.as_str(), &rest].map(|it| Commands::read(iter::once(it), setting));
        let lost = Commands {
            eval: was.eval.filter(|_| !evals && was.eval != is.eval),
            elapsed: was.elapsed.filter(|_| !clocks && is.elapsed.is_none()),
            ..Commands::default()
        };
        format!("{} {rest}", lost.written())
            .trim()
            .to_owned()
            .into()
    }

    /// The trimmed text without any command.
    pub(super) fn strip_commands(self) -> Cow<'a, str> {
        let mut rest = self.as_str();
        while let Some((_, after)) = plain::leading(rest) {
            rest = after;
        }
        Comment::new(rest).without_commands(|_| true)
    }

    /// The trimmed text without any `[%eval]`.
    pub(crate) fn without_eval_command(self) -> Cow<'a, str> {
        self.without_commands(|command| name_of(command) == "eval")
    }

    /// The text without the times or the evaluation of an engine's report.
    pub(crate) fn without_reported(self, clocks: bool, evals: bool) -> Cow<'a, str> {
        let rest = (clocks || evals).then(|| without_fields(self.as_str(), clocks, evals));
        rest.flatten().map_or(self.as_str().into(), Cow::Owned)
    }
}

fn name_of(command: &str) -> &str {
    let mut words = command[2..].split(|c: char| !c.is_ascii_alphabetic());
    words.next().unwrap_or_default()
}

/// `None` if the text is no engine's report.
fn without_fields(text: &str, clocks: bool, evals: bool) -> Option<String> {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let (mut kept, mut kept_from) = (String::new(), 0);
    for field in report::fields(text)? {
        let rule = field.as_rule();
        if clocks && report::is_about_time(rule) || evals && report::is_about_eval(rule) {
            let before = &text[kept_from..field.as_span().start()];
            kept.push_str(before.trim_end_matches(is_gap));
            kept_from = field.as_span().end();
        }
    }
    kept.push_str(&text[kept_from..]);
    let kept = kept.trim_start_matches(is_gap);
    Some(kept.trim_end().to_owned())
}
