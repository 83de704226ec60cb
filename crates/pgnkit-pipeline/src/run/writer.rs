//! Writes what the workers have rendered, in order. One document is open at a time.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use crossbeam_channel::Sender;
use pgnkit_core::{Converter, Piece};

use super::{game_file::FilePart, pass::Taker, render::Rendered};
use crate::{ConvertError, Destination, GameName};

pub(super) struct Writer<'a, 'd, C: Converter> {
    converter: &'a C,
    destination: Destination<'d>,
    spares: Sender<C::Piece>,
    document: Option<C::Document>,
    /// A group gets its file with its first output.
    group: Option<GameName>,
    has_file: bool,
    /// About whole files. What several have in common is said once.
    warnings: BTreeSet<String>,
}

impl<'a, 'd, C: Converter> Writer<'a, 'd, C> {
    pub(super) fn new(
        converter: &'a C,
        destination: Destination<'d>,
        spares: Sender<C::Piece>,
    ) -> Self {
        Writer {
            converter,
            destination,
            spares,
            document: None,
            group: None,
            has_file: false,
            warnings: BTreeSet::new(),
        }
    }

    /// `may_be_empty` says that a single output is written even if no game gave any.
    pub(super) fn finish(mut self, may_be_empty: bool) -> io::Result<Vec<String>> {
        if may_be_empty && matches!(self.destination, Destination::Single(_)) {
            self.document()?;
        }
        self.end_document()?;
        self.destination.writer().flush()?;
        Ok(Vec::from_iter(self.warnings))
    }

    fn document(&mut self) -> io::Result<(&mut C::Document, &mut dyn Write)> {
        if let Some((files, group)) = self.destination.files().zip(self.group.take()) {
            files.start(&group)?;
        }
        let (out, is_new) = (self.destination.writer(), self.document.is_none());
        let document = self.document.get_or_insert_default();
        if is_new {
            self.converter.begin(document, out)?;
        }
        Ok((document, out))
    }

    fn end_document(&mut self) -> io::Result<()> {
        let Some(document) = self.document.take() else {
            return Ok(());
        };
        let warnings = self
            .converter
            .conclude(document, self.destination.writer())?;
        self.warnings.extend(warnings);
        self.destination.files().map_or(Ok(()), |files| files.end())
    }

    fn file(
        &mut self,
        FilePart {
            name,
            bytes,
            is_last,
            warnings,
        }: FilePart,
    ) -> Result<(), ConvertError> {
        self.warnings.extend(warnings);
        match (self.destination.files(), name) {
            (Some(files), Some(name)) => files.start(&name)?,
            (None, Some(_)) if self.has_file => return Err(ConvertError::SeveralGames),
            _ => self.has_file = true,
        }
        self.destination.writer().write_all(&bytes)?;
        let files = self.destination.files().filter(|_| is_last);
        Ok(files.map_or(Ok(()), |files| files.end())?)
    }
}

impl<C: Converter> Taker<Rendered<C::Piece>> for Writer<'_, '_, C> {
    fn take(&mut self, output: Rendered<C::Piece>) -> Result<(), ConvertError> {
        match output {
            Rendered::Piece(mut piece) => {
                let converter = self.converter;
                let (document, out) = self.document()?;
                converter.append(document, &mut piece, out)?;
                piece.clear();
                self.spares.try_send(piece).ok();
            }
            Rendered::Group(group) => {
                self.end_document()?;
                self.group = Some(group);
            }
            Rendered::File(part) => self.file(part?)?,
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), ConvertError> {
        Ok(self.destination.writer().flush()?)
    }
}
