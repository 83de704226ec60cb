//! The text of one input that has been decoded, but not yet handed out.

use std::{
    io::{self, Read},
    sync::Arc,
};

use super::{decode::Decoder, fault::Place, portion::Portion};

/// How a source was doing at the last read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// It has more.
    Running,
    /// It has more, but perhaps not soon.
    Paused,
    /// It has paused twice, with no text in between.
    Silent,
    /// All of it has been read.
    Ended,
    /// The rest of it cannot be read.
    Failed,
}

/// What any cutter of batches looks at, for PGN or another notation.
pub struct Window<R> {
    /// The name of its file.
    pub file: Arc<str>,
    /// How its source is doing.
    pub flow: Flow,
    /// Why it failed, until that has been told.
    pub error: Option<io::Error>,
    /// Whether no portion has been made yet.
    pub starts_file: bool,
    pub(super) decoder: Decoder<R>,
    /// Where the text starts in its file.
    place: Place,
    buffer: String,
    /// How much of `buffer` has been handed out.
    passed: usize,
}

impl<R: Read> Window<R> {
    /// For text in UTF-8, or in an older encoding that is guessed.
    pub fn new(file: &str, source: R) -> Window<R> {
        Window {
            file: file.into(),
            flow: Flow::Running,
            error: None,
            starts_file: true,
            decoder: Decoder::guessing(source),
            place: Place::START,
            buffer: String::new(),
            passed: 0,
        }
    }

    /// What has been read, and not passed.
    pub fn text(&self) -> &str {
        &self.buffer[self.passed..]
    }

    /// A copy of so many bytes of the text, as whole games.
    pub fn portion(&mut self, len: usize) -> Portion {
        Portion {
            starts_file: std::mem::take(&mut self.starts_file),
            place: self.place,
            ends_file: len == self.text().len() && self.flow == Flow::Ended,
            guess: self.decoder.guess,
            ..Portion::new(Arc::clone(&self.file), &self.text()[..len])
        }
    }

    /// Reads no more of a file that is not text.
    pub fn give_up(&mut self) {
        (self.flow, self.decoder.guess) = (Flow::Ended, None);
    }

    /// The start of the text, in at most so many bytes.
    pub(super) fn first(&self, bytes: usize) -> &str {
        &self.text()[..self.text().floor_char_boundary(bytes)]
    }

    /// Whether no more text will come.
    pub fn is_closed(&self) -> bool {
        matches!(self.flow, Flow::Ended | Flow::Failed)
    }

    /// Reads until there are more than so many bytes, or the source ends or pauses.
    pub fn fill(&mut self, bytes: usize) {
        while !self.is_closed() && self.text().len() <= bytes {
            self.buffer.drain(..std::mem::take(&mut self.passed));
            let had = self.buffer.len();
            match self.decoder.read_into(&mut self.buffer) {
                None => self.flow = Flow::Running,
                Some(Ok(())) => self.flow = Flow::Ended,
                Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    let is_silent = self.flow != Flow::Running && self.buffer.len() == had;
                    self.flow = [Flow::Paused, Flow::Silent][usize::from(is_silent)];
                    return;
                }
                Some(Err(error)) => (self.flow, self.error) = (Flow::Failed, Some(error)),
            }
        }
    }

    /// Leaves so many bytes behind.
    pub fn pass(&mut self, len: usize) {
        self.place = self.place.after(&self.text()[..len]);
        self.passed += len;
    }

    /// Whether the next brace from here may be a `}`. Past the limit, an open comment never closes.
    pub(super) fn may_close_after(&mut self, mut at: usize, limit: usize) -> bool {
        loop {
            let rest = &self.text().as_bytes()[at..];
            if let Some(brace) = memchr::memchr2(b'{', b'}', rest) {
                return rest[brace] == b'}';
            }
            at += rest.len();
            if self.flow != Flow::Running || at > limit {
                return matches!(self.flow, Flow::Paused | Flow::Silent) && at <= limit;
            }
            self.fill(at);
        }
    }
}
