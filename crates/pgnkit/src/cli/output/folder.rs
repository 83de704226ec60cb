//! Writes a file for each game, or for each group.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    errors::cannot_write,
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

#[derive(Default)]
pub(in crate::cli) struct Folder {
    template: Template,
    names: Names,
    packing: Option<Packing>,
    pub(super) is_grouped: bool,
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
        is_grouped: bool,
        guard: Guard,
    ) -> Folder {
        Folder {
            template,
            packing,
            is_grouped,
            guard,
            ..Folder::default()
        }
    }

    pub(super) fn base(&self) -> &Path {
        self.template.existing_folder()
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
        self.template.fields()
    }

    fn start(&mut self, game: &GameName) -> io::Result<()> {
        let path = self.names.next(&self.template, game, self.is_grouped);
        if let Some(folder) = path
            .parent()
            .filter(|&it| Some(it) != self.last_made.parent())
        {
            fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
        }
        let file = WholeFile::create(&path, self.guard.force, &self.guard)?;
        self.open = Some(Packer::new(file, self.packing)?);
        self.last_made = path;
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        if let Some(packer) = self.open.take() {
            let file = packer.finish()?;
            match self.lacks_games {
                true => self.last_made = file.keep_as_partial(&self.guard)?,
                false => file.keep()?,
            }
            self.made += 1;
        }
        Ok(())
    }
}

impl GroupFiles for Folder {
    fn group_of(&mut self, game: &GameName) -> io::Result<Vec<u8>> {
        let template = &self.template;
        let values = template.values(game);
        if let Some(key) = self.recent_groups.get(&values) {
            return Ok(key.clone());
        } else if self.recent_groups.len() == RECENT_GROUPS {
            self.recent_groups.clear();
        }
        // A name that cannot be had ends the run before any file is written.
        let path = template.fill(game, "");
        claim(&path, self.guard.force, &self.guard)?;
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
        let file = self.open.as_mut().ok_or(io::ErrorKind::NotFound)?;
        file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.open.as_mut().map_or(Ok(()), Write::flush)
    }
}
