//! Writes a file for each name, with all the games that have it.

use std::{
    collections::HashMap,
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
};

use super::{
    errors::cannot_write,
    names::{self, Names},
    packer::Packer,
    spool::Spool,
    template::Template,
    whole_file::{WholeFile, claim},
};
use crate::{
    GameName,
    cli::{guard::Guard, packing::Packing, report::say},
    fields::Field,
    pipeline::GroupFiles,
};

pub(in crate::cli) struct Groups {
    names: Names,
    packing: Option<Packing>,
    may_replace: bool,
    guard: Guard,
    /// No file is opened before the end, as there may be more than the system lets be open.
    spool: Spool,
    by_key: HashMap<OsString, usize>,
    paths: Vec<PathBuf>,
    current: usize,
}

impl Groups {
    pub(super) fn new(
        template: Template,
        packing: Option<Packing>,
        may_replace: bool,
        guard: Guard,
    ) -> io::Result<Groups> {
        let folder = template.existing_folder();
        Ok(Groups {
            spool: Spool::new_in(folder).map_err(|error| cannot_write(folder, error))?,
            names: Names::new(template),
            packing,
            may_replace,
            guard,
            by_key: HashMap::new(),
            paths: Vec::new(),
            current: 0,
        })
    }

    /// Writes the files, and says in words what was made. Unless all the input was read, any of
    /// them may lack games.
    pub(super) fn settle(mut self, is_complete: bool) -> io::Result<Option<String>> {
        let mut last = PathBuf::new();
        for (index, path) in self.paths.iter().enumerate() {
            self.names.make_folder_for(path)?;
            let file = WholeFile::create(path, self.may_replace, &self.guard)?;
            let mut packer = Packer::new(file, self.packing)?;
            self.spool.copy(index, &mut packer)?;
            let file = packer.finish()?;
            last = match is_complete {
                true => file.keep().map(|()| path.clone())?,
                false => file.keep_as_partial(self.may_replace, &self.guard)?,
            };
        }
        let made = names::made(self.paths.len() as u64, &last);
        if let Some(made) = made.as_ref().filter(|_| !is_complete) {
            say::note(&format!("the games before the damage are in {made}"));
        }
        Ok(made.filter(|_| is_complete))
    }
}

impl GroupFiles for Groups {
    fn fields(&self) -> Vec<Field> {
        self.names.template.fields()
    }

    fn file_of(&mut self, game: &GameName) -> io::Result<usize> {
        let key = self.names.template.uncut(game);
        if let Some(&file) = self.by_key.get(&key) {
            return Ok(file);
        }
        let path = self.names.next(game);
        claim(&path, self.may_replace, &self.guard)?;
        self.by_key.insert(key, self.paths.len());
        self.paths.push(path);
        Ok(self.paths.len() - 1)
    }

    fn turn_to(&mut self, file: usize) {
        self.current = file;
    }
}

impl Write for Groups {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let appended = self.spool.append(self.current, bytes);
        appended.map_err(|error| cannot_write(&self.paths[self.current], error))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
