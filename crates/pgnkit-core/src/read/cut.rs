//! Cuts one input into batches of whole games, so that every core can read one.
//!
//! This module only finds safe places to cut, and counts lines.
//! Invariant: the games and faults are the same wherever the cuts fall.

use std::{
    io::{self, Read},
    sync::Arc,
};

use memchr::{memchr2_iter, memmem, memrchr, memrchr2};

use super::{
    Batch, ReadOptions,
    decode::Decoder,
    fault::Place,
    first_move::first_move,
    grammar::{read_result, starts_with_tag},
    scan::{After, has_empty_line, is_gap, trailing_gap},
    split::{Entry, Splitter},
};
use crate::Letters;

/// Text after a place that must have been read before the place is trusted to start a game.
const LOOKAHEAD: usize = 4 << 10;
/// How far past the wanted size a quick cut is looked for.
const QUICK_CUT_REACH: usize = 128 << 10;

pub(crate) struct Cutter<R> {
    file: Arc<str>,
    decoder: Decoder<R>,
    /// How the input ended, once it has.
    end: Option<io::Result<()>>,
    buffer: String,
    /// How much of `buffer` has been handed out.
    taken: usize,
    place: Place,
    is_first: bool,
    batch_bytes: usize,
    max_game_bytes: usize,
    letters: Letters,
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        self.fill(self.batch_bytes.saturating_add(LOOKAHEAD));
        loop {
            let pending = self.pending();
            if pending.is_empty() {
                return self.end.replace(Ok(()))?.err().map(Err);
            }
            if let Some(cut) = quick_cut(pending, self.batch_bytes) {
                return Some(Ok(self.take(cut)));
            }
            let limit = self.max_game_bytes.max(QUICK_CUT_REACH) + LOOKAHEAD;
            let is_over_limit = pending.len() > limit;
            let cut = match self.end {
                Some(Ok(())) => self.careful_cut(After::EndOfFile).or(Some(pending.len())),
                Some(Err(_)) => Some(self.whole_games_len()),
                // Past the limit, a comment that is still open never closes.
                None if is_over_limit => self.careful_cut(After::Cut),
                None => self.careful_cut(After::Unread),
            };
            match cut {
                Some(0) => self.taken = self.buffer.len(),
                Some(cut) => return Some(Ok(self.take(cut))),
                None if is_over_limit => return Some(Ok(self.skip_oversize())),
                // Doubling keeps the repeated searches linear in all.
                None => self.fill((2 * pending.len()).min(limit + 1)),
            }
        }
    }
}

impl<R: Read> Cutter<R> {
    pub(crate) fn new(
        file: &str,
        decoder: Decoder<R>,
        options: &ReadOptions,
        batch_bytes: usize,
    ) -> Cutter<R> {
        Cutter {
            file: file.into(),
            decoder,
            end: None,
            buffer: String::new(),
            taken: 0,
            place: Place::START,
            is_first: true,
            batch_bytes,
            max_game_bytes: options.max_game_size,
            letters: options.letters,
        }
    }

    fn pending(&self) -> &str {
        &self.buffer[self.taken..]
    }

    /// How much of the pending text has enough after it to be trusted to start a game.
    fn trusted_len(&self) -> usize {
        let unsure = if self.end.is_some() { 0 } else { LOOKAHEAD };
        self.pending().len().saturating_sub(unsure)
    }

    fn fill(&mut self, bytes: usize) {
        while self.end.is_none() && self.pending().len() < bytes {
            self.buffer.drain(..self.taken);
            self.taken = 0;
            self.end = self.decoder.read_into(&mut self.buffer);
        }
    }

    fn skip(&mut self, len: usize) {
        self.place = self.place.after(&self.pending()[..len]);
        self.taken += len;
        self.is_first = false;
    }

    fn take(&mut self, len: usize) -> Batch {
        let is_last = len == self.pending().len() && matches!(self.end, Some(Ok(())));
        let batch = Batch {
            file: Arc::clone(&self.file),
            text: self.pending()[..len].to_owned(),
            place: self.place,
            starts_file: self.is_first,
            after: if is_last {
                After::EndOfFile
            } else {
                After::Cut
            },
            is_oversize: false,
        };
        self.skip(len);
        batch
    }

    /// Splits the text as a worker will, to find the start of a game near the wanted size.
    fn careful_cut(&self, after: After) -> Option<usize> {
        let pending = self.pending();
        if self.end.is_some() && pending.len() <= self.batch_bytes {
            return None;
        }
        let trusted = self.trusted_len();
        let mut cut = None;
        for entry in Splitter::new(pending, after, self.letters).skip(1) {
            match entry {
                Entry::Game(game) if game.first_word > trusted => break,
                Entry::Game(game) if game.offset >= self.batch_bytes => return Some(game.offset),
                Entry::Game(game) => cut = Some(game.offset),
                Entry::Prose(_) => {}
            }
        }
        cut
    }

    /// Before damage, a game is known to be whole only if it has its result.
    fn whole_games_len(&self) -> usize {
        let pending = self.pending();
        let mut len = 0;
        for entry in Splitter::new(pending, After::EndOfFile, self.letters) {
            if let Entry::Game(game) = entry {
                len = game
                    .marker
                    .map_or(game.offset, |_| game.first_word + game.text.len());
            }
        }
        len
    }

    /// Keeps only the start of a game that is over the limit, for its diagnostic.
    fn skip_oversize(&mut self) -> Batch {
        let known = self.trusted_len();
        let head = self.pending().floor_char_boundary(LOOKAHEAD);
        let mut batch = self.take(head);
        batch.is_oversize = true;
        let mut from = known - head;
        loop {
            let pending = self.pending();
            let to = self.trusted_len();
            if let Some(start) = next_game(pending, from, to, self.letters) {
                self.skip(start);
                return batch;
            }
            if self.end.is_some() {
                self.skip(pending.len());
                return batch;
            }
            let spent = pending.floor_char_boundary(to.saturating_sub(LOOKAHEAD));
            from = to - spent;
            self.skip(spent);
            self.fill(QUICK_CUT_REACH);
        }
    }
}

/// Nearly every file can be cut without splitting it: at a tag that follows a line ending in a
/// result, where no comment is open. That keeps the serial share of the work small.
fn quick_cut(text: &str, batch_bytes: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let window =
        bytes.get(batch_bytes..bytes.len().min(batch_bytes.saturating_add(QUICK_CUT_REACH)))?;
    let mut tag_lines = memmem::find_iter(window, b"\n[").map(|at| batch_bytes + at + 1);
    let cut =
        tag_lines.find(|&at| ends_with_result(&text[..at]) && starts_with_tag(&text[at..]))?;
    let last_brace = memrchr2(b'{', b'}', &bytes[..cut]);
    last_brace.is_none_or(|at| bytes[at] == b'}').then_some(cut)
}

/// Whether the last line ends in a result, and cannot be part of a tag section.
fn ends_with_result(text: &str) -> bool {
    let text = text.trim_end_matches(is_gap);
    if text.ends_with(']') {
        return false;
    }
    let line = &text[memrchr(b'\n', text.as_bytes()).map_or(0, |at| at + 1)..];
    let tail = line.rsplit('}').next().unwrap_or(line);
    tail.rsplit(is_gap).next().and_then(read_result).is_some()
        && !tail.contains('[')
        && !line.contains(';')
        && !line.trim_start_matches(is_gap).starts_with(['[', '%'])
}

/// Where reading goes on when nothing is known of the text before.
fn next_game(text: &str, from: usize, to: usize, letters: Letters) -> Option<usize> {
    let places = memchr2_iter(b'[', b'1', text.as_bytes().get(from..to)?);
    places.map(|at| from + at).find(|&at| {
        let (before, rest) = text.split_at(at);
        let gap = trailing_gap(before);
        let before = &before[..before.len() - gap.len()];
        if rest.starts_with('[') {
            return (has_empty_line(gap) || !before.ends_with(']')) && starts_with_tag(rest);
        }
        gap.contains('\n')
            && ends_with_result(before)
            && first_move(rest, letters).is_some_and(|first| first.is_numbered_one())
    })
}
