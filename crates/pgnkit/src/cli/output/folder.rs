//! Writes a file for each game, or for each group.

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    names::Names,
    packer::Packer,
    template::Template,
    whole_file::{WholeFile, claim},
};
use crate::{
    GameFiles, GameName,
    cli::{guard::Guard, packing::Packing},
    fields::Field,
    pipeline::GroupFiles,
};

/// Making a name takes longer than reading a game, so this many groups are remembered.
const RECENT_GROUPS: usize = 4096;

pub(in crate::cli) struct Folder {
    names: Names,
    packing: Option<Packing>,
    may_replace: bool,
    guard: Guard,
    open: Option<Packer<WholeFile>>,
    last_made: PathBuf,
    made: u64,
    recent_groups: HashMap<String, Vec<u8>>,
    lacks_games: bool,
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
            recent_groups: HashMap::new(),
            lacks_games: false,
        }
    }

    pub(super) fn base(&self) -> &Path {
        self.names.template.existing_folder()
    }

    /// What was written, in words.
    pub(super) fn made(&self) -> Option<String> {
        let last = self.last_made.display();
        match self.made {
            0 => None,
            1 => Some(last.to_string()),
            files => Some(format!("{files} files, the last of them {last}")),
        }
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
            let file = packer.finish()?;
            match self.lacks_games {
                true => self.last_made = file.keep_as_partial(self.may_replace, &self.guard)?,
                false => file.keep()?,
            }
            self.made += 1;
        }
        Ok(())
    }
}

impl GroupFiles for Folder {
    fn group_of(&mut self, game: &GameName) -> io::Result<Vec<u8>> {
        self.names.is_sorted = true;
        let template = &self.names.template;
        let values = template.values(game);
        if let Some(key) = self.recent_groups.get(&values) {
            return Ok(key.clone());
        } else if self.recent_groups.len() == RECENT_GROUPS {
            self.recent_groups.clear();
        }
        // A name that cannot be had ends the run before any file is written.
        let path = template.fill(game, "");
        claim(&path, self.may_replace, &self.guard)?;
        let key = format!("{}\0{values}", template.folded(&path)).into_bytes();
        self.recent_groups.insert(values, key.clone());
        Ok(key)
    }

    fn lack_games(&mut self) {
        self.lacks_games = true;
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
