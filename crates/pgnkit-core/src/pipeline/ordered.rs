//! The ordered half: writes pieces and files, and reports diagnostics, in input order.

use std::io::{self, Write};

use super::{
    ConvertError, Destination, GameName, Summary,
    summary::TagWatch,
    worker::{BatchEnd, Event, Sink},
};
use crate::{Converter, Diagnostic, ReadOptions, Severity, Shape};

pub(super) struct Ordered<'a, 'd, C: Converter> {
    converter: &'a C,
    destination: Destination<'d>,
    on_diagnostic: &'a mut dyn FnMut(Diagnostic),
    /// The single output, once it has begun.
    document: Option<C::Document>,
    has_file: bool,
    last_wanted: u64,
    summary: Summary,
    tags: TagWatch,
    failure: Option<ConvertError>,
}

impl<'a, 'd, C: Converter> Ordered<'a, 'd, C> {
    pub(super) fn new(
        converter: &'a C,
        options: &ReadOptions,
        destination: Destination<'d>,
        on_diagnostic: &'a mut dyn FnMut(Diagnostic),
    ) -> Self {
        Ordered {
            converter,
            destination,
            on_diagnostic,
            document: None,
            has_file: false,
            last_wanted: options.choice.last_number(),
            summary: Summary::default(),
            tags: TagWatch::new(&options.choice),
            failure: None,
        }
    }

    pub(super) fn finish(mut self, has_input: bool) -> Result<Summary, ConvertError> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let may_be_empty = self.converter.shape() == Shape::Stream || !has_input;
        if may_be_empty && !self.destination.is_per_game() {
            self.document()?;
        }
        if let Some(document) = self.document {
            self.converter.finish(document, self.destination.writer())?;
        }
        self.destination.writer().flush()?;
        if self.summary.games > 0 {
            self.summary.missing_tags = self.tags.missing();
        }
        Ok(self.summary)
    }

    fn document(&mut self) -> io::Result<(&mut C::Document, &mut dyn Write)> {
        let out = self.destination.writer();
        let is_new = self.document.is_none();
        let document = self.document.get_or_insert_default();
        if is_new {
            self.converter.begin(document, out)?;
        }
        Ok((document, out))
    }

    fn file(
        &mut self,
        name: Option<GameName>,
        bytes: &[u8],
        is_last: bool,
    ) -> Result<(), ConvertError> {
        match (&mut self.destination, name) {
            (Destination::PerGame(files), Some(name)) => files.start(&name)?,
            (Destination::Single(_), Some(_)) if self.has_file => {
                return Err(ConvertError::SeveralGames);
            }
            _ => self.has_file = true,
        }
        self.destination.writer().write_all(bytes)?;
        if is_last && let Destination::PerGame(files) = &mut self.destination {
            files.end()?;
        }
        Ok(())
    }

    fn end_batch(&mut self, end: BatchEnd) {
        self.summary.add(&end.summary);
        self.tags.add(&end.tags);
        for diagnostic in end.diagnostics {
            match diagnostic.severity {
                Severity::Warning => self.summary.warnings += 1,
                Severity::Error => self.summary.errors += 1,
            }
            (self.on_diagnostic)(diagnostic);
        }
    }

    fn wants_more(&self) -> bool {
        self.failure.is_none()
            && self.summary.read_error.is_none()
            && self.summary.games < self.last_wanted
    }
}

impl<C: Converter> Sink<C::Piece> for Ordered<'_, '_, C> {
    fn piece(&mut self, piece: &mut C::Piece) -> bool {
        let converter = self.converter;
        let appended = self
            .document()
            .and_then(|(document, out)| converter.append(document, piece, out));
        self.failure = appended.err().map(ConvertError::Write);
        self.wants_more()
    }

    fn event(&mut self, event: Event) -> bool {
        match event {
            Event::File {
                name,
                bytes,
                is_last,
            } => self.failure = self.file(name, &bytes, is_last).err(),
            Event::BatchEnd(end) => self.end_batch(*end),
            Event::ReadFailed(error) => self.summary.read_error = Some(error),
            Event::WriteFailed(error) => self.failure = Some(error.into()),
        }
        self.wants_more()
    }
}
