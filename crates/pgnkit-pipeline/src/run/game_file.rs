//! Writes one game's own file on the worker that renders it.

use std::io;

use pgnkit_core::{Converter, Game, Piece};
use pgnkit_fields::Field;

use super::message::{Event, Sink};
use crate::GameName;

pub(super) struct GameFile<'f, C: Converter> {
    converter: &'f C,
    game: &'f Game<'f>,
    fields: &'f [Field],
    ply: Option<u32>,
    /// `Some` from the file's first part to its last.
    document: Option<C::Document>,
    sink: &'f mut dyn Sink<C::Piece>,
}

impl<'f, C: Converter> GameFile<'f, C> {
    pub(super) fn new(
        converter: &'f C,
        game: &'f Game<'f>,
        fields: &'f [Field],
        sink: &'f mut dyn Sink<C::Piece>,
    ) -> Self {
        GameFile {
            converter,
            game,
            fields,
            ply: None,
            document: None,
            sink,
        }
    }

    /// Sends a piece as the next part of the file. Returns whether more is wanted.
    pub(super) fn add(&mut self, piece: &mut C::Piece, is_last: bool) -> bool {
        let name = self
            .document
            .is_none()
            .then(|| GameName::of(self.game, self.ply, self.fields));
        let event = match self.write(piece, is_last) {
            Ok(bytes) => Event::File {
                name,
                bytes,
                is_last,
            },
            Err(error) => Event::WriteFailed(error),
        };
        self.sink.event(event)
    }

    pub(super) fn start_position(&mut self, piece: &mut C::Piece, ply: u32) -> bool {
        let is_untouched = self.document.is_none() && piece.is_empty();
        let is_wanted = is_untouched || self.add(piece, true);
        self.ply = Some(ply);
        is_wanted
    }

    fn write(&mut self, piece: &mut C::Piece, is_last: bool) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let is_first = self.document.is_none();
        let mut document = self.document.take().unwrap_or_default();
        if is_first {
            self.converter.begin(&mut document, &mut bytes)?;
        }
        if !piece.is_empty() {
            self.converter.append(&mut document, piece, &mut bytes)?;
        }
        match is_last {
            true => self.converter.finish(document, &mut bytes)?,
            false => self.document = Some(document),
        }
        Ok(bytes)
    }
}
