//! Shows diagnostics and messages on standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};

use super::progress::Progress;
use crate::{Diagnostic, Severity};

/// Past this many, diagnostics are only counted.
const SHOWN: u64 = 20;

pub(super) struct Reporter<'a> {
    progress: &'a Progress,
    hides_warnings: bool,
    /// How many more may be shown.
    room: u64,
    has_shown_error: bool,
    hidden: u64,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(progress: &'a Progress, hides_warnings: bool, shows_all: bool) -> Self {
        Reporter {
            progress,
            hides_warnings,
            room: if shows_all { u64::MAX } else { SHOWN },
            has_shown_error: false,
            hidden: 0,
        }
    }

    pub(super) fn report(&mut self, diagnostic: &Diagnostic) {
        let is_error = diagnostic.severity == Severity::Error;
        if self.hides_warnings && !is_error {
            return;
        }
        // However many warnings came first, the first lost game is always explained.
        if self.room > 0 || (is_error && !self.has_shown_error) {
            (self.progress.bar).suspend(|| print(&(render(diagnostic) + "\n\n")));
            self.room = self.room.saturating_sub(1);
            self.has_shown_error |= is_error;
        } else {
            self.hidden += 1;
        }
    }

    pub(super) fn finish(self) {
        if self.hidden > 0 {
            let more = counted(self.hidden, "more diagnostic is", "more diagnostics are");
            say::note(&format!(
                "{more} not shown; --verbose or `pgnkit check` shows all"
            ));
        }
    }
}

fn renderer() -> Renderer {
    match AutoStream::choice(&std::io::stderr()) {
        ColorChoice::Never => Renderer::plain(),
        _ => Renderer::styled(),
    }
}

/// A closed standard error is no reason to stop converting.
fn print(text: &str) {
    anstream::stderr().write_all(text.as_bytes()).ok();
}

fn render(diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity {
        Severity::Warning => Level::WARNING,
        Severity::Error => Level::ERROR,
    };
    let excerpt = &diagnostic.excerpt;
    let byte = |chars| excerpt.text.chars().take(chars).map(char::len_utf8).sum();
    let mark = AnnotationKind::Primary
        .span(byte(excerpt.mark.start)..byte(excerpt.mark.end))
        .label(diagnostic.game.as_ref().map(ToString::to_string));
    let snippet = Snippet::source(&excerpt.text)
        .path(&diagnostic.file)
        .line_start(diagnostic.line as usize)
        .annotation(mark);
    let report = level
        .primary_title(&diagnostic.message)
        .element(snippet)
        .element(Level::HELP.message(&diagnostic.help));
    with_column(&renderer().render(&[report]), diagnostic.column)
}

/// The renderer counts columns within the excerpt; this puts the file's own on the `-->` line.
fn with_column(rendered: &str, column: u64) -> String {
    let mut lines: Vec<String> = rendered.lines().map(str::to_owned).collect();
    if let Some(place) = lines.get_mut(1) {
        place.truncate(place.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        *place += &column.to_string();
    }
    lines.join("\n")
}

pub(super) fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Messages about the run as a whole. A second line is the fix.
pub(super) mod say {
    use annotate_snippets::{Group, Level};

    use crate::core::printable;

    fn titled(level: Level<'_>, message: &str) {
        let mut lines = message.lines().map(printable);
        let title = Group::with_title(level.primary_title(lines.next().unwrap_or_default()));
        let report = title.elements(lines.map(|help| Level::HELP.message(help)));
        super::print(&(super::renderer().render(&[report]) + "\n"));
    }

    pub(in crate::cli) fn error(message: &str) {
        titled(Level::ERROR, message);
    }

    pub(in crate::cli) fn warning(message: &str) {
        titled(Level::WARNING, message);
    }

    pub(in crate::cli) fn note(message: &str) {
        titled(Level::NOTE, message);
    }

    pub(in crate::cli) fn plain(message: &str) {
        super::print(&format!("{}\n", printable(message)));
    }
}
