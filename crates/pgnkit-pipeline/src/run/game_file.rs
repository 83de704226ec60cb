//! Writes one game's own file on the worker that renders it.

use std::io;

use pgnkit_core::{Converter, Game, Piece};
use pgnkit_fields::Field;

use crate::GameName;

pub(super) struct FilePart {
    /// The first part has it.
    pub(super) name: Option<GameName>,
    pub(super) bytes: Vec<u8>,
    pub(super) is_last: bool,
    pub(super) warnings: Vec<String>,
}

pub(super) struct GameFile<'f, C: Converter> {
    converter: &'f C,
    game: &'f Game<'f>,
    fields: &'f [Field],
    ply: Option<u32>,
    /// `Some` from the file's first part to its last.
    document: Option<C::Document>,
    send: &'f mut dyn FnMut(io::Result<FilePart>),
}

impl<'f, C: Converter> GameFile<'f, C> {
    pub(super) fn new(
        converter: &'f C,
        game: &'f Game<'f>,
        fields: &'f [Field],
        send: &'f mut dyn FnMut(io::Result<FilePart>),
    ) -> Self {
        GameFile {
            converter,
            game,
            fields,
            ply: None,
            document: None,
            send,
        }
    }

    /// Sends a piece as the next part of the file.
    pub(super) fn add(&mut self, piece: &mut C::Piece, is_last: bool) {
        let part = self.write(piece, is_last);
        (self.send)(part);
    }

    pub(super) fn start_position(&mut self, piece: &mut C::Piece, ply: u32) {
        if self.document.is_some() || !piece.is_empty() {
            self.add(piece, true);
        }
        self.ply = Some(ply);
    }

    fn write(&mut self, piece: &mut C::Piece, is_last: bool) -> io::Result<FilePart> {
        let (mut name, mut bytes, mut warnings) = (None, Vec::new(), Vec::new());
        let is_first = self.document.is_none();
        let mut document = self.document.take().unwrap_or_default();
        if is_first {
            name = Some(GameName::of(self.game, self.ply, self.fields));
            self.converter.begin(&mut document, &mut bytes)?;
        }
        if !piece.is_empty() {
            self.converter.append(&mut document, piece, &mut bytes)?;
        }
        match is_last {
            true => warnings = self.converter.conclude(document, &mut bytes)?,
            false => self.document = Some(document),
        }
        Ok(FilePart {
            name,
            bytes,
            is_last,
            warnings,
        })
    }
}
