//! Cuts the text of any [`Source`] into batches of whole records.

use std::{
    io::{self, Read},
    ops::Range,
    sync::OnceLock,
};

use pgnkit_core::{
    Mistake,
    read::{Flow, Portion, Window, foreign},
};

use super::{
    batch::{Batch, Content, Games},
    source::{Ahead, Kind, Piece, Source, first_line},
    unread::Unread,
};

/// However low the limit on a game is, this much is searched for its end.
const LEAST_LIMIT: usize = 1 << 20;

pub(super) struct Records<R> {
    window: Window<R>,
    source: Box<dyn Source>,
    batch_bytes: usize,
    limit: usize,
    /// The text starts inside a line that was too long.
    is_in_long_line: bool,
    has_lost_character: bool,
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
        window: Window<R>,
        source: Box<dyn Source>,
        bytes: usize,
        limit: usize,
    ) -> Self {
        Records {
            window,
            source,
            batch_bytes: bytes,
            limit,
            is_in_long_line: false,
            has_lost_character: false,
        }
    }

    /// The piece that starts so far into the text, if it is all there.
    fn piece(&mut self, at: usize) -> Option<Piece> {
        let text = &self.window.text()[at..];
        let ahead = match self.window.flow {
            Flow::Ended => Ahead::Nothing,
            _ if text.is_empty() => return None,
            // Each part of a game that is too long is a batch of its own.
            _ if at == 0 && text.len() > self.limit.max(LEAST_LIMIT) => Ahead::TooMuch,
            Flow::Failed => Ahead::Damage,
            Flow::Paused | Flow::Silent => Ahead::Pause,
            Flow::Running => Ahead::More,
        };
        if self.window.starts_file
            && at == 0
            && let Some(mistake) = foreign::binary_kind(text, &self.window.file)
        {
            self.window.give_up();
            self.window.error = None;
            return Some(Kind::Bad(mistake).of(self.window.text().len()));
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
        let at = span.start + self.window.text()[span].find('\u{fffd}')?;
        self.has_lost_character = true;
        let warning = Entry::Warning(foreign::lost_characters());
        Some((at..at + '\u{fffd}'.len_utf8(), warning))
    }

    /// Takes pieces until they have the bytes of a batch, or a heading follows a record.
    fn take(&mut self) -> Option<Batch> {
        let (mut len, mut entries, mut source) = (0, Vec::new(), None);
        let (mut is_rest, mut goes_on) = (false, false);
        // A source may have something to say of the very end.
        while (entries.is_empty() || len < self.batch_bytes || len == self.window.text().len())
            && !(is_rest || goes_on)
            && let Some(piece) = self.piece(len)
        {
            let span = len..len + piece.len;
            (len, is_rest, goes_on) = (span.end, matches!(piece.kind, Kind::Rest), piece.goes_on);
            entries.extend((piece.warning).map(|it| (span.clone(), Entry::Warning(it))));
            entries.extend(self.lost_character(span.clone(), &piece.kind));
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
        let portion = (is_rest || !entries.is_empty()).then(|| Portion {
            is_overflow: is_rest,
            goes_on,
            ..self.window.portion(len)
        });
        self.window.pass(len);
        let portion = portion?;
        let source = source.unwrap_or_else(|| dyn_clone::clone_box(&*self.source));
        Some(Batch::new(portion, RecordBatch { source, entries }))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<io::Result<Batch>> {
        let mut wanted = self.batch_bytes;
        loop {
            self.window.fill(wanted);
            if let Some(batch) = self.take() {
                return Some(Ok(batch));
            }
            if self.window.is_closed() {
                self.window.pass(self.window.text().len());
                return self.window.error.take().map(Err);
            }
            // Doubling keeps the repeated searches linear in all.
            wanted = (2 * self.window.text().len()).min(self.limit.max(LEAST_LIMIT));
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
