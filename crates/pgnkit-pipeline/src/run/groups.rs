//! Writes the files that several games share.

use std::io;

use pgnkit_core::Converter;

use crate::{GameName, GroupFiles};

/// What each file remembers between its games, by the file's number.
pub(super) struct Groups<C: Converter>(Vec<C::Document>);

impl<C: Converter> Groups<C> {
    pub(super) fn new() -> Self {
        Groups(Vec::new())
    }

    pub(super) fn append(
        &mut self,
        converter: &C,
        (game, mut piece): (GameName, C::Piece),
        files: &mut dyn GroupFiles,
    ) -> io::Result<()> {
        let file = files.file_of(&game)?;
        files.turn_to(file);
        if file == self.0.len() {
            self.0.push(Default::default());
            converter.begin(&mut self.0[file], files)?;
        }
        let document = self.0.get_mut(file).ok_or(io::ErrorKind::NotFound)?;
        converter.append(document, &mut piece, files)
    }

    pub(super) fn finish(self, converter: &C, files: &mut dyn GroupFiles) -> io::Result<()> {
        for (file, document) in self.0.into_iter().enumerate() {
            files.turn_to(file);
            converter.finish(document, files)?;
        }
        Ok(())
    }
}
