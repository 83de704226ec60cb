//! Writes what the workers have rendered, in order. One document is open at a time.

use std::{collections::BTreeSet, io};

use crossbeam_channel::Sender;
use pgnkit_core::{Converter, Piece};

use super::{document::Document, pass::Taker, render::Rendered};
use crate::{ConvertError, Destination, GameName};

pub(super) struct Writer<'a, 'd, C: Converter> {
    document: Document<'a, C>,
    destination: Destination<'d>,
    spares: &'a Sender<C::Piece>,
    /// A group gets its file with its first output.
    group: Option<GameName>,
    has_file: bool,
    /// About whole files. What several have in common is said once.
    warnings: BTreeSet<String>,
}

impl<'a, 'd, C: Converter> Writer<'a, 'd, C> {
    pub(super) fn new(converter: &'a C, to: Destination<'d>, spares: &'a Sender<C::Piece>) -> Self {
        Writer {
            document: Document::new(converter),
            destination: to,
            spares,
            group: None,
            has_file: false,
            warnings: BTreeSet::new(),
        }
    }

    /// `may_be_empty` says that a single output is written even if no game gave any.
    pub(super) fn finish(mut self, may_be_empty: bool) -> io::Result<Vec<String>> {
        if may_be_empty && let Destination::Single(out) = &mut self.destination {
            self.document.append(&mut Default::default(), out)?;
        }
        self.end_document()?;
        self.destination.writer().flush()?;
        Ok(Vec::from_iter(self.warnings))
    }

    fn start_file(&mut self, name: &GameName) -> Result<(), ConvertError> {
        match self.destination.files() {
            Some(files) => files.start(name)?,
            None if self.has_file => return Err(ConvertError::SeveralGames),
            None => self.has_file = true,
        }
        Ok(())
    }

    fn end_document(&mut self) -> io::Result<()> {
        if !self.document.is_open() {
            return Ok(());
        }
        let warnings = self.document.end(self.destination.writer())?;
        self.end_file(warnings)
    }

    fn end_file(&mut self, warnings: Vec<String>) -> io::Result<()> {
        self.warnings.extend(warnings);
        self.destination.files().map_or(Ok(()), |files| files.end())
    }
}

impl<C: Converter> Taker<Rendered<C::Piece>> for Writer<'_, '_, C> {
    fn take(&mut self, output: Rendered<C::Piece>) -> Result<(), ConvertError> {
        match output {
            Rendered::Piece(mut piece) => {
                if let Some(group) = self.group.take() {
                    self.start_file(&group)?;
                }
                (self.document).append(&mut piece, self.destination.writer())?;
                piece.clear();
                self.spares.try_send(piece).ok();
            }
            Rendered::Group(group) => {
                self.end_document()?;
                self.group = Some(group);
            }
            Rendered::File(part) => {
                let part = part?;
                (part.name).map_or(Ok(()), |name| self.start_file(&name))?;
                self.destination.writer().write_all(&part.bytes)?;
                (part.warnings).map_or(Ok(()), |warnings| self.end_file(warnings))?;
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), ConvertError> {
        Ok(self.destination.writer().flush()?)
    }
}
