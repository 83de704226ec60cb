//! Cuts the text of any [`Source`] into batches of whole records.

use std::{
    io::{self, Read},
    ops::Range,
    sync::{Arc, OnceLock},
};

use pgnkit_core::{
    Mistake,
    read::{Decoder, Place, Portion, foreign},
};

use super::{
    batch::{Batch, Content, Games},
    source::{Ahead, Kind, Piece, Source, first_line},
    unread::Unread,
};

/// However low the limit on a game is, this much is searched for its end.
const LEAST_LIMIT: usize = 1 << 20;

pub(super) struct Records<R> {
    decoder: Decoder<R>,
    file: Arc<str>,
    source: Box<dyn Source>,
    batch_bytes: usize,
    limit: usize,
    buffer: String,
    /// How much of `buffer` is done with.
    taken: usize,
    end: Option<io::Result<()>>,
    is_paused: bool,
    /// The text starts inside a line that was too long.
    is_in_long_line: bool,
    has_lost_character: bool,
    place: Place,
    starts_file: bool,
}

struct RecordBatch {
    source: Box<dyn Source>,
    entries: Vec<(Range<usize>, Entry)>,
}

enum Entry {
    /// With room for the movetext that its source makes.
    Record(OnceLock<String>),
    Bad(Mistake),
    Warning(Mistake),
}

impl<R: Read> Records<R> {
    pub(super) fn new(
        file: &str,
        decoder: Decoder<R>,
        source: Box<dyn Source>,
        batch_bytes: usize,
        limit: usize,
    ) -> Self {
        Records {
            decoder,
            file: file.into(),
            source,
            batch_bytes,
            limit,
            buffer: String::new(),
            taken: 0,
            end: None,
            is_paused: false,
            is_in_long_line: false,
            has_lost_character: false,
            place: Place::START,
            starts_file: true,
        }
    }

    /// Reads until more than so many bytes are pending, or the source ends or pauses.
    fn fill(&mut self, bytes: usize) {
        self.is_paused = false;
        while self.end.is_none() && !self.is_paused && self.buffer.len() - self.taken <= bytes {
            self.buffer.drain(..std::mem::take(&mut self.taken));
            match self.decoder.read_into(&mut self.buffer) {
                Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    self.is_paused = true;
                }
                end => self.end = end,
            }
        }
    }

    /// The piece that starts so far into the buffer, if it is all there.
    fn piece(&mut self, at: usize) -> Option<Piece> {
        let text = &self.buffer[at..];
        let ahead = match self.end {
            Some(Ok(())) => Ahead::Nothing,
            _ if text.is_empty() => return None,
            // Each part of a game that is too long is a batch of its own.
            _ if at == self.taken && text.len() > self.limit.max(LEAST_LIMIT) => Ahead::TooMuch,
            Some(Err(_)) => Ahead::Damage,
            None if self.is_paused => Ahead::Pause,
            None => Ahead::More,
        };
        if self.starts_file
            && at == 0
            && let Some(mistake) = foreign::binary_kind(text, &self.file)
        {
            (self.end, self.decoder.guess) = (Some(Ok(())), None);
            return Some(Kind::Bad(mistake).of(text.len()));
        }
        let kind = match self.is_in_long_line && !text.is_empty() {
            true => Kind::Rest,
            false => match self.source.piece(text, ahead) {
                None if ahead == Ahead::TooMuch => Kind::TooLong,
                piece => return piece,
            },
        };
        let line = first_line(text, ahead);
        self.is_in_long_line = line.is_none();
        Some(Piece {
            goes_on: line.is_none(),
            ..kind.of(line.unwrap_or(text).len())
        })
    }

    /// The warning for the file's first U+FFFD, if that is in this piece of the pending text.
    fn lost_character(&mut self, span: Range<usize>, kind: &Kind) -> Option<(Range<usize>, Entry)> {
        if self.has_lost_character || matches!(kind, Kind::Bad(_)) {
            return None;
        }
        let at = span.start + self.buffer[self.taken..][span].find('\u{fffd}')?;
        self.has_lost_character = true;
        let warning = Entry::Warning(foreign::lost_characters());
        Some((at..at + '\u{fffd}'.len_utf8(), warning))
    }

    /// Takes pieces until they have the bytes of a batch, or a heading follows a record.
    fn take(&mut self) -> Option<Batch> {
        let (mut len, mut entries, mut source) = (0, Vec::new(), None);
        let (mut is_rest, mut goes_on) = (false, false);
        // A source may have something to say of the very end.
        while (entries.is_empty()
            || len < self.batch_bytes
            || self.taken + len == self.buffer.len())
            && !(is_rest || goes_on)
            && let Some(piece) = self.piece(self.taken + len)
        {
            let span = len..len + piece.len;
            (len, is_rest, goes_on) = (span.end, matches!(piece.kind, Kind::Rest), piece.goes_on);
            entries.extend((piece.warning).map(|it| (span.clone(), Entry::Warning(it))));
            if let Some(warning) = self.lost_character(span.clone(), &piece.kind) {
                entries.push(warning);
            }
            let entry = match piece.kind {
                Kind::Heading if source.is_some() => break,
                Kind::Heading | Kind::Gap | Kind::Rest => continue,
                Kind::Bad(mistake) => Entry::Bad(mistake),
                Kind::Record if piece.len <= self.limit => Entry::Record(OnceLock::new()),
                Kind::Record | Kind::TooLong => Entry::Bad(foreign::too_long(self.limit)),
            };
            source.get_or_insert_with(|| dyn_clone::clone_box(&*self.source));
            entries.push((span, entry));
        }
        let (text, place) = (&self.buffer[self.taken..][..len], self.place);
        (self.taken, self.place) = (self.taken + len, place.after(text));
        if entries.is_empty() && !is_rest {
            return None;
        }
        let portion = Portion {
            file: Arc::clone(&self.file),
            text: text.into(),
            place,
            starts_file: std::mem::take(&mut self.starts_file),
            ends_file: self.taken == self.buffer.len() && matches!(self.end, Some(Ok(()))),
            is_overflow: is_rest,
            goes_on,
            guess: self.decoder.guess,
        };
        let source = source.unwrap_or_else(|| dyn_clone::clone_box(&*self.source));
        Some(Batch::new(portion, RecordBatch { source, entries }))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        let mut wanted = self.batch_bytes;
        loop {
            self.fill(wanted);
            if let Some(batch) = self.take() {
                return Some(Ok(batch));
            }
            if let Some(end) = self.end.as_mut() {
                self.taken = self.buffer.len();
                return std::mem::replace(end, Ok(())).err().map(Err);
            }
            // Doubling keeps the repeated searches linear in all.
            wanted = (2 * (self.buffer.len() - self.taken)).min(self.limit.max(LEAST_LIMIT));
        }
    }
}

impl Content for RecordBatch {
    fn games<'a>(&'a self, text: &'a str) -> Games<'a> {
        Vec::from_iter(self.entries.iter().map(|(span, entry)| {
            let text = text[span.clone()].trim_end_matches('\n');
            match entry {
                Entry::Record(made) => Ok(Unread::of_draft(text, self.source.draft(text), made)),
                Entry::Bad(mistake) => Ok(Unread::bad(text, mistake.clone())),
                Entry::Warning(mistake) => Err(mistake.clone().warning_at(text)),
            }
        }))
    }

    fn header(&self) -> Option<&str> {
        self.source.header()
    }
}
