//! Cuts one input into batches of whole games, so that every core can read one.
//!
//! This module only finds safe places to cut, and counts lines.
//! Invariant: the games and faults are the same wherever the cuts fall.

use std::{
    collections::VecDeque,
    io::{self, Read},
    sync::Arc,
};

use encoding_rs::Encoding;
use memchr::{memchr2, memmem, memrchr3};

use super::{
    batch::{Batch, Content},
    binary::{self, WithHead},
    decode::Decoder,
    entries::{self, Found},
    fault::Place,
    quick_cut,
    settings::Settings,
};
use crate::grammar::{Rule, offset_in, parse};

/// Text after a place that must have been read before the place is trusted to start a game.
const LOOKAHEAD: usize = 4 << 10;
/// However low the limit on a game is, this much is searched for its end.
const LEAST_LIMIT: usize = 128 << 10;

/// The batches of one input.
///
/// A source may fail with `WouldBlock` at the end of a line, to say that it has paused. The games
/// that are known to be whole then come out. After two pauses in a row, so does a last one that has
/// its result.
pub struct Cutter<R> {
    file: Arc<str>,
    decoder: Decoder<WithHead<R>>,
    settings: Settings,
    batch_bytes: usize,
    /// How the input ended, once it has.
    end: Option<io::Result<()>>,
    /// How often the source has paused since it last gave text, if the last read ended so.
    pauses: u8,
    buffer: String,
    /// How much of `buffer` has been handed out.
    taken: usize,
    /// The lengths of the next batches, where they are known.
    lengths: VecDeque<usize>,
    place: Place,
    starts_file: bool,
    has_replacement: bool,
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        let mut window = self.batch_bytes.saturating_add(2 * LOOKAHEAD);
        while self.lengths.is_empty() {
            self.fill(window);
            if let Some(batch) = self.binary() {
                return Some(Ok(batch));
            }
            if self.pending().is_empty() && self.end.is_some() {
                return self.end.replace(Ok(()))?.err().map(Err);
            }
            let is_all_there =
                self.pending().len() <= window && (self.end.is_some() || self.pauses > 0);
            self.find_cuts(window, is_all_there);
            if self.lengths.is_empty() && !is_all_there {
                if window > self.limit() {
                    return Some(Ok(self.skip_oversize()));
                }
                // Doubling keeps the repeated searches linear in all.
                window = window.saturating_mul(2).min(self.limit() + 1);
            } else if self.lengths.is_empty() && self.end.is_some() {
                // Before damage, a game is known to be whole only if it has its result.
                self.taken = self.buffer.len();
            }
        }
        self.lengths.pop_front().map(|len| Ok(self.take(len)))
    }
}

impl<R: Read> Cutter<R> {
    /// For text in UTF-8 or an older encoding, in batches of about so many bytes.
    pub fn guessing(file: &str, source: R, settings: Settings, batch_bytes: usize) -> Cutter<R> {
        Cutter::new(
            file,
            Decoder::guessing(WithHead::new(source)),
            settings,
            batch_bytes,
        )
    }

    /// For UTF-8 only. A program that never guesses is linked without the other encodings.
    pub fn utf8(file: &str, source: R, settings: Settings, batch_bytes: usize) -> Cutter<R> {
        Cutter::new(
            file,
            Decoder::utf8(WithHead::new(source)),
            settings,
            batch_bytes,
        )
    }

    /// The older encoding that the text has been taken to be in, if any.
    pub fn guess(&self) -> Option<&'static Encoding> {
        self.decoder.guess
    }

    fn new(
        file: &str,
        decoder: Decoder<WithHead<R>>,
        settings: Settings,
        batch_bytes: usize,
    ) -> Self {
        Cutter {
            file: file.into(),
            decoder,
            settings,
            batch_bytes,
            end: None,
            pauses: 0,
            buffer: String::new(),
            taken: 0,
            lengths: VecDeque::new(),
            place: Place::START,
            starts_file: true,
            has_replacement: false,
        }
    }

    fn pending(&self) -> &str {
        &self.buffer[self.taken..]
    }

    fn limit(&self) -> usize {
        self.settings.max_game_size.max(LEAST_LIMIT) + LOOKAHEAD
    }

    /// Reads until more than so many bytes are pending, or the source ends or pauses.
    fn fill(&mut self, bytes: usize) {
        while self.end.is_none() && self.pending().len() <= bytes {
            self.buffer.drain(..self.taken);
            self.taken = 0;
            let had = self.buffer.len();
            match self.decoder.read_into(&mut self.buffer) {
                Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.pauses = if self.buffer.len() > had {
                        1
                    } else {
                        self.pauses.saturating_add(1)
                    };
                    return;
                }
                end => (self.end, self.pauses) = (end, 0),
            }
        }
    }

    /// Lists the lengths of batches that lie within the window, if there are any.
    fn find_cuts(&mut self, window: usize, is_all_there: bool) {
        let is_last = is_all_there && matches!(self.end, Some(Ok(())));
        let mut len = self.pending().floor_char_boundary(window);
        if let Some(cut) = quick_cut::find(&self.pending()[..len], self.batch_bytes) {
            return self.lengths.push_back(cut);
        }
        if is_last && len <= self.batch_bytes {
            return self.lengths.push_back(len);
        }
        let open_brace =
            quick_cut::open_brace(&self.pending()[..len]).filter(|_| self.may_close_after(len));
        len = open_brace.unwrap_or(len);
        let is_settled = is_all_there && open_brace.is_none();

        let text = &self.buffer[self.taken..self.taken + len];
        let mut found = entries::find(text, self.settings.letters, false, true);
        let trusted = if is_settled {
            len
        } else {
            len.saturating_sub(LOOKAHEAD)
        };
        let starts = found.iter().skip(1).filter_map(|found| match found {
            Found::Game(game) if !game.interrupts => Some(offset_in(text, game.text)),
            _ => None,
        });
        // At the end of a batch, an open `[` would look like a tag that was cut short.
        let follows_open_bracket = |start: usize| {
            let before = &text.as_bytes()[..start];
            memrchr3(b'[', b']', b'\n', before).is_some_and(|at| before[at] == b'[')
        };
        let mut cuts = Vec::from_iter(
            starts.filter(|&start| start <= trusted && !follows_open_bracket(start)),
        );
        // So may other things that end in mid-line. It is cut only if the games share a long one.
        let starts_line = |&start: &usize| text[..start].ends_with('\n');
        if is_last || cuts.iter().any(starts_line) {
            cuts.retain(starts_line);
        }
        let has_stopped = is_settled && (self.end.is_some() || self.pauses > 1);
        let is_finished = |last: &mut Found<'_>| match last {
            Found::Game(game) => game.is_finished(),
            Found::Prose(_) => false,
        };
        if is_last || (has_stopped && found.last_mut().is_some_and(is_finished)) {
            cuts.push(len);
        }
        let mut from = 0;
        for &cut in &cuts {
            if cut - from >= self.batch_bytes || Some(&cut) == cuts.last() {
                self.lengths.push_back(cut - from);
                from = cut;
            }
        }
    }

    /// Whether the next brace may be a `}`. Past the limit, a comment that is open never closes.
    fn may_close_after(&mut self, mut at: usize) -> bool {
        loop {
            let pending = self.pending().as_bytes();
            if let Some(brace) = memchr2(b'{', b'}', &pending[at..]) {
                return pending[at + brace] == b'}';
            }
            at = pending.len();
            if self.end.is_some() || at > self.limit() || self.pauses > 0 {
                return self.end.is_none() && self.pauses > 0;
            }
            self.fill(at);
        }
    }

    fn skip(&mut self, len: usize) {
        self.place = self.place.after(&self.pending()[..len]);
        self.taken += len;
        self.starts_file = false;
    }

    fn take(&mut self, len: usize) -> Batch {
        let text = &self.pending()[..len];
        let replacement =
            (!self.has_replacement).then(|| memmem::find(text.as_bytes(), "\u{fffd}".as_bytes()));
        let batch = Batch {
            file: Arc::clone(&self.file),
            text: text.to_owned(),
            place: self.place,
            settings: self.settings,
            starts_file: self.starts_file,
            ends_file: len == self.pending().len() && matches!(self.end, Some(Ok(()))),
            replacement: replacement.flatten(),
            content: Content::Whole,
        };
        self.has_replacement |= batch.replacement.is_some();
        self.skip(len);
        batch
    }

    /// The one batch of a file that is not text. No more of it is read.
    fn binary(&mut self) -> Option<Batch> {
        let mistake = self
            .starts_file
            .then(|| binary::kind(&self.decoder.source.head, &self.file))??;
        let mut batch = self.take(self.pending().floor_char_boundary(LOOKAHEAD));
        batch.content = Content::Binary(mistake);
        (self.taken, self.end, self.decoder.guess) = (self.buffer.len(), Some(Ok(())), None);
        Some(batch)
    }

    /// Keeps only the start of a game that is over the limit, for its diagnostic.
    fn skip_oversize(&mut self) -> Batch {
        let known = self.pending().floor_char_boundary(self.limit() - LOOKAHEAD);
        let mut batch = self.take(self.pending().floor_char_boundary(LOOKAHEAD));
        batch.content = Content::Oversize;
        self.skip(known - batch.size());
        loop {
            self.fill(LEAST_LIMIT);
            let pending = self.pending();
            let lost = parse(Rule::rest_of_game, pending).as_str().len();
            let unsure = if self.end.is_some() { 0 } else { LOOKAHEAD };
            let trusted = pending.floor_char_boundary(pending.len().saturating_sub(unsure));
            self.skip(lost.min(trusted));
            if lost < trusted || self.end.is_some() {
                return batch;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_only_if_it_is_long() {
        let batches =
            |text: &str| Cutter::utf8("", text.as_bytes(), Settings::default(), 1).count();
        assert_eq!(batches("x[Event \"[pgn]1. e4"), 1);
        assert!(batches(&"[Event \"A\"] 1. e4 * ".repeat(2000)) > 1000);
    }

    #[test]
    fn no_batch_ends_in_a_bracket_that_the_next_game_follows() {
        let text = "[White \"A\"]\n\n1-0\n\n[[White \"B\"]\n\n1. e4 *\n\n[White \"C\"]\n\n*\n";
        let batches = Cutter::utf8("", text.as_bytes(), Settings::default(), 1);
        let texts = Vec::from_iter(batches.map(|batch| batch.unwrap().text));
        assert_eq!(texts, text.split_inclusive("e4 *\n\n").collect::<Vec<_>>());
    }
}
