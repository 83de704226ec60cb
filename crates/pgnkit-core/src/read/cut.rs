//! Cuts one input into batches of whole games, so that every core can read one.
//!
//! Invariant: the games and faults are the same wherever the cuts fall.

use std::{
    collections::VecDeque,
    io::{self, Read},
    sync::Arc,
};

use super::{
    batch::{Batch, Content, Earlier},
    binary,
    boundaries::{self, LOOKAHEAD},
    portion::Portion,
    quick_cut,
    settings::Settings,
    window::{Flow, Window},
};
use crate::grammar::{Rule, parse};

/// However low the limit on a game is, this much is searched for its end.
const LEAST_LIMIT: usize = 128 << 10;

/// The batches of one input.
///
/// A source may fail with `WouldBlock` at the end of a line, to say that it has paused. The games
/// that are known to be whole then come out. After two pauses in a row, so does a last one that
/// ends in its result.
pub struct Cutter<R> {
    window: Window<R>,
    settings: Settings,
    batch_bytes: usize,
    /// The lengths of the next batches, where they are known.
    lengths: VecDeque<usize>,
    /// How much of the window has come out early. It stays there, to be read with what follows.
    early: usize,
    /// The window starts inside a game that is over the limit.
    overflows: bool,
    has_replacement: bool,
    earlier: Earlier,
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        if self.overflows {
            return Some(Ok(self.overflow()));
        }
        let limit = self.settings.max_game_size.max(LEAST_LIMIT) + LOOKAHEAD;
        let mut width = self.batch_bytes.saturating_add(2 * LOOKAHEAD).min(limit);
        while self.lengths.is_empty() {
            self.window.fill(width);
            let len = self.window.text().len();
            if self.window.starts_file
                && let Some(mistake) = binary::kind(&self.window.decoder.head, &self.window.file)
            {
                self.window.give_up();
                return Some(Ok(self.take(len, Content::Binary(mistake))));
            }
            if len == 0 && self.window.is_closed() {
                return self.window.error.take().map(Err);
            }
            let flow = Some(self.window.flow).filter(|_| len <= width);
            let flow = flow.unwrap_or(Flow::Running);
            self.find_cuts(width, flow, limit);
            match flow {
                _ if !self.lengths.is_empty() => {}
                Flow::Paused | Flow::Silent => {}
                // Before damage, a game is known to be whole only if it has its result.
                Flow::Ended | Flow::Failed => self.window.pass(len),
                // Doubling keeps the repeated searches linear in all.
                Flow::Running if width < limit => width = width.saturating_mul(2).min(limit),
                Flow::Running => {
                    self.overflows = true;
                    return Some(Ok(self.take(limit - LOOKAHEAD, Content::Oversize)));
                }
            }
        }
        let len = self.lengths.pop_front()?;
        Some(Ok(self.take(len, Content::Whole)))
    }
}

impl<R: Read> Cutter<R> {
    /// For text in UTF-8 or an older encoding, in batches of about so many bytes.
    pub fn guessing(file: &str, source: R, settings: Settings, batch_bytes: usize) -> Cutter<R> {
        Cutter {
            window: Window::new(file, source),
            settings,
            batch_bytes,
            lengths: VecDeque::new(),
            early: 0,
            overflows: false,
            has_replacement: false,
            earlier: Earlier::NONE,
        }
    }

    /// Lists the lengths of the batches that lie within this width, after which comes `flow`.
    fn find_cuts(&mut self, width: usize, mut flow: Flow, limit: usize) {
        let text = self.window.first(width);
        let quick = match flow {
            Flow::Ended if text.len() <= self.batch_bytes => Some(text.len()),
            _ => quick_cut::near(text, self.batch_bytes),
        };
        if quick.is_some() {
            return self.lengths.extend(quick);
        }
        let mut len = text.len();
        if let Some(brace) = quick_cut::open_brace(text)
            && self.window.may_close_after(len, limit)
        {
            (len, flow) = (brace, Flow::Running);
        }
        let mut cuts = boundaries::find(self.window.first(len), flow, self.settings.letters);
        cuts.retain(|&cut| flow != Flow::Silent || self.early == 0 || cut < len);
        let mut from = 0;
        for &cut in &cuts {
            if cut - from >= self.batch_bytes || Some(&cut) == cuts.last() {
                self.lengths.push_back(cut - from);
                from = cut;
            }
        }
    }

    fn take(&mut self, bytes: usize, content: Content) -> Batch {
        let len = self.window.first(bytes).len();
        let is_all = bytes == self.window.text().len();
        let portion = Portion {
            is_overflow: matches!(content, Content::Overflow),
            goes_on: self.overflows,
            ..self.window.portion(len)
        };
        // Its first byte is rare, and one byte is twice as quick to look for as three.
        let mut leads = memchr::memchr_iter(0xef, portion.text.as_bytes());
        let find_replacement = || leads.find(|&at| portion.text[at..].starts_with('\u{fffd}'));
        let seeks_replacement = !self.has_replacement && matches!(content, Content::Whole);
        let mut batch = Batch {
            settings: self.settings,
            early: self.early,
            replacement: seeks_replacement.then(find_replacement).flatten(),
            portion,
            content,
            marked: Arc::default(),
            earlier: Earlier::NONE,
        };
        self.has_replacement |= batch.replacement.is_some();
        self.earlier.introduce(&mut batch);
        if is_all && self.window.flow == Flow::Silent {
            self.early = len;
        } else {
            self.window.pass(len);
            self.early = self.early.saturating_sub(len);
        }
        batch
    }

    /// The next part of a game that is over the limit.
    fn overflow(&mut self) -> Batch {
        loop {
            self.window.fill(LEAST_LIMIT);
            let (text, is_closed) = (self.window.text(), self.window.is_closed());
            let rest = parse(Rule::rest_of_game, text).as_str().len();
            let trusted = (text.len()).saturating_sub(if is_closed { 0 } else { LOOKAHEAD });
            self.overflows = rest >= trusted && !is_closed;
            if trusted > 0 || is_closed {
                return self.take(rest.min(trusted), Content::Overflow);
            }
        }
    }
}
