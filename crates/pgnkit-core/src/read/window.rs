//! The text of one input that has been decoded, but not yet handed out.

use std::io::{self, Read};

use super::{decode::Decoder, fault::Place};

/// How the source was doing at the last read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Running,
    Paused,
    /// It has paused twice, with no text in between.
    Silent,
    Ended,
    Failed,
}

pub(super) struct Window<R> {
    pub(super) decoder: Decoder<R>,
    pub(super) flow: Flow,
    /// Why it failed, until that has been told.
    pub(super) error: Option<io::Error>,
    /// Where the text starts in its file.
    pub(super) place: Place,
    buffer: String,
    /// How much of `buffer` has been handed out.
    passed: usize,
}

impl<R: Read> Window<R> {
    pub(super) fn new(decoder: Decoder<R>) -> Window<R> {
        Window {
            decoder,
            flow: Flow::Running,
            error: None,
            place: Place::START,
            buffer: String::new(),
            passed: 0,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.buffer[self.passed..]
    }

    /// The start of the text, in at most so many bytes.
    pub(super) fn first(&self, bytes: usize) -> &str {
        &self.text()[..self.text().floor_char_boundary(bytes)]
    }

    /// Whether no more text will come.
    pub(super) fn is_closed(&self) -> bool {
        matches!(self.flow, Flow::Ended | Flow::Failed)
    }

    /// Reads until there are more than so many bytes, or the source ends or pauses.
    pub(super) fn fill(&mut self, bytes: usize) {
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

    pub(super) fn pass(&mut self, len: usize) {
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
