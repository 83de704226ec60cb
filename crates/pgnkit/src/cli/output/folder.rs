//! Writes a file for each game.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{
    names::{self, Names},
    packer::Packer,
    template::Template,
    whole_file::WholeFile,
};
use crate::{
    GameFiles, GameName,
    cli::{guard::Guard, packing::Packing},
    fields::Field,
};

pub(in crate::cli) struct Folder {
    names: Names,
    packing: Option<Packing>,
    may_replace: bool,
    guard: Guard,
    open: Option<Packer<WholeFile>>,
    last_made: PathBuf,
    made: u64,
}

impl Folder {
    pub(super) fn new(
        template: Template,
        packing: Option<Packing>,
        may_replace: bool,
        guard: Guard,
    ) -> Folder {
        Folder {
            names: Names::new(template),
            packing,
            may_replace,
            guard,
            open: None,
            last_made: PathBuf::new(),
            made: 0,
        }
    }

    pub(super) fn made(&self) -> Option<String> {
        names::made(self.made, &self.last_made)
    }
}

impl GameFiles for Folder {
    fn fields(&self) -> Vec<Field> {
        self.names.template.fields()
    }

    fn start(&mut self, game: &GameName) -> io::Result<()> {
        let path = self.names.next(game);
        self.names.make_folder_for(&path)?;
        let file = WholeFile::create(&path, self.may_replace, &self.guard)?;
        self.open = Some(Packer::new(file, self.packing)?);
        self.last_made = path;
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        if let Some(packer) = self.open.take() {
            packer.finish()?.keep()?;
            self.made += 1;
        }
        Ok(())
    }
}

impl Write for Folder {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.open
            .as_mut()
            .ok_or(io::ErrorKind::NotFound)?
            .write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.open.as_mut().map_or(Ok(()), Write::flush)
    }
}
