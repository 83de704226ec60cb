//! The ordered half: writes pieces and files, and reports diagnostics, in input order.

use std::io::{self, Write};

use pgnkit_core::{Converter, Diagnostic, Severity, Shape};

use super::{
    groups::Groups,
    message::{BatchEnd, Event, Sink},
    stages::Stages,
};
use crate::{
    ConvertError, Destination, GameName, Summary,
    choose::{TagWatch, Tally},
};

pub(super) struct Ordered<'a, 'd, C: Converter> {
    converter: &'a C,
    stages: &'a Stages,
    destination: Destination<'d>,
    on_diagnostic: &'a mut dyn FnMut(Diagnostic),
    pub(super) rejects: Option<&'a mut dyn Write>,
    /// The table's header that was last written there.
    rejects_header: String,
    /// The single output, once it has begun.
    document: Option<C::Document>,
    groups: Groups<C>,
    has_file: bool,
    has_enough: bool,
    summary: Summary,
    tags: TagWatch,
    tally: Tally,
    failure: Option<ConvertError>,
}

impl<'a, 'd, C: Converter> Ordered<'a, 'd, C> {
    pub(super) fn new(
        converter: &'a C,
        stages: &'a Stages,
        destination: Destination<'d>,
        on_diagnostic: &'a mut dyn FnMut(Diagnostic),
    ) -> Self {
        Ordered {
            converter,
            stages,
            destination,
            on_diagnostic,
            rejects: None,
            rejects_header: String::new(),
            document: None,
            groups: Groups::new(),
            has_file: false,
            has_enough: false,
            summary: Summary::default(),
            tags: stages.tags.clone(),
            tally: Tally::default(),
            failure: None,
        }
    }

    pub(super) fn finish(mut self, has_input: bool) -> Result<Summary, ConvertError> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let may_be_empty = self.converter.shape() == Shape::Stream || !has_input;
        if may_be_empty && matches!(self.destination, Destination::Single(_)) {
            self.document()?;
        }
        if let Some(document) = self.document {
            self.converter.finish(document, self.destination.writer())?;
        }
        if let Destination::Grouped(files) = &mut self.destination {
            self.groups.finish(self.converter, *files)?;
        }
        self.destination.writer().flush()?;
        if self.summary.games > 0 {
            self.summary.missing_tags = self.tags.missing();
        }
        if self.summary.chosen == 0 {
            self.summary.turned_down = self.stages.chooser.explain(&self.tally);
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

    fn end_batch(&mut self, end: BatchEnd) -> io::Result<()> {
        self.summary.add(end.summary);
        self.tags.add(&end.tags);
        self.tally.add(&end.tally);
        self.has_enough = end.is_last;
        if let Some(rejects) = &mut self.rejects {
            if let Some(header) = end.header.filter(|header| *header != self.rejects_header) {
                writeln!(rejects, "{header}")?;
                self.rejects_header = header;
            }
            rejects.write_all(end.rejects.as_bytes())?;
        }
        match end.is_live {
            true => self.destination.writer().flush(),
            false => Ok(()),
        }
    }

    fn report(&mut self, diagnostics: Vec<Diagnostic>) {
        for diagnostic in diagnostics {
            match diagnostic.severity {
                Severity::Warning => self.summary.warnings += 1,
                Severity::Error => self.summary.errors += 1,
            }
            (self.on_diagnostic)(diagnostic);
        }
    }

    fn wants_more(&self) -> bool {
        self.failure.is_none() && self.summary.read_error.is_none() && !self.has_enough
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

    fn grouped(&mut self, pieces: Vec<(GameName, C::Piece)>) -> bool {
        if let Destination::Grouped(files) = &mut self.destination {
            let append = |piece| self.groups.append(self.converter, piece, *files);
            self.failure = pieces
                .into_iter()
                .try_for_each(append)
                .err()
                .map(ConvertError::Write);
        }
        self.wants_more()
    }

    fn event(&mut self, event: Event) -> bool {
        match event {
            Event::File {
                name,
                bytes,
                is_last,
            } => self.failure = self.file(name, &bytes, is_last).err(),
            Event::Diagnostics(diagnostics) => self.report(diagnostics),
            Event::BatchEnd(end) => {
                self.failure = self.end_batch(*end).err().map(ConvertError::Write)
            }
            Event::ReadFailed(error) => self.summary.read_error = Some(error),
            Event::WriteFailed(error) => self.failure = Some(error.into()),
        }
        self.wants_more()
    }
}
