//! One output file, which is begun when it is first written to.

use std::io::{self, Write};

use pgnkit_core::{Converter, Piece};

use crate::GameName;

/// A part of a game's own file, which a worker has written.
pub(super) struct FilePart {
    /// The first part has it.
    pub(super) name: Option<GameName>,
    pub(super) bytes: Vec<u8>,
    /// The last part has them.
    pub(super) warnings: Option<Vec<String>>,
}

pub(super) struct Document<'a, C: Converter> {
    converter: &'a C,
    state: Option<C::Document>,
}

impl<'a, C: Converter> Document<'a, C> {
    pub(super) fn new(converter: &'a C) -> Self {
        let state = None;
        Document { converter, state }
    }

    pub(super) fn is_open(&self) -> bool {
        self.state.is_some()
    }

    pub(super) fn append(&mut self, piece: &mut C::Piece, out: &mut dyn Write) -> io::Result<()> {
        let (is_new, state) = (!self.is_open(), self.state.get_or_insert_default());
        if is_new {
            self.converter.begin(state, out)?;
        }
        match piece.is_empty() {
            true => Ok(()),
            false => self.converter.append(state, piece, out),
        }
    }

    /// The same into memory. `name` is asked for if the part begins a file.
    pub(super) fn part(
        &mut self,
        piece: &mut C::Piece,
        is_last: bool,
        name: impl FnOnce() -> GameName,
    ) -> io::Result<FilePart> {
        let (name, mut bytes) = ((!self.is_open()).then(name), Vec::new());
        self.append(piece, &mut bytes)?;
        let warnings = is_last.then(|| self.end(&mut bytes)).transpose()?;
        Ok(FilePart {
            name,
            bytes,
            warnings,
        })
    }

    /// Gives the warnings about the file as a whole. The next piece begins another.
    pub(super) fn end(&mut self, out: &mut dyn Write) -> io::Result<Vec<String>> {
        (self.state.take()).map_or(Ok(Vec::new()), |state| self.converter.conclude(state, out))
    }
}
