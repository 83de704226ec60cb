//! Writes a file for each game.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::PathBuf,
};

use super::{cannot_write, template::Template, whole_file::WholeFile};
use crate::{GameFiles, GameName, cli::input::InputGuard};

pub(in crate::cli) struct Folder {
    template: Template,
    may_replace: bool,
    guard: InputGuard,
    /// Each name given so far, in lower case as some file systems see it, with its last suffix.
    names: HashMap<String, u64>,
    open: Option<WholeFile>,
    last_made: PathBuf,
    made: u64,
}

impl Folder {
    pub(super) fn new(template: Template, may_replace: bool, guard: InputGuard) -> Folder {
        Folder {
            template,
            may_replace,
            guard,
            names: HashMap::new(),
            open: None,
            last_made: PathBuf::new(),
            made: 0,
        }
    }

    /// What was written, in words.
    pub(super) fn made(&self) -> Option<String> {
        match self.made {
            0 => None,
            1 => Some(self.last_made.display().to_string()),
            files => Some(format!(
                "{files} files, the last of them {}",
                self.last_made.display()
            )),
        }
    }

    /// A name that is taken gets `-2`, `-3` and so on.
    fn unique_name(&mut self, game: &GameName) -> PathBuf {
        let mut name = self.template.fill(game, "");
        if self.template.is_always_unique() {
            return name.into();
        }
        let wanted = name.to_lowercase();
        while self.names.contains_key(&name.to_lowercase()) {
            let suffix = self.names.entry(wanted.clone()).or_default();
            *suffix += 1;
            name = self.template.fill(game, &format!("-{suffix}"));
        }
        self.names.insert(name.to_lowercase(), 1);
        name.into()
    }
}

impl GameFiles for Folder {
    fn start(&mut self, game: &GameName) -> io::Result<()> {
        let path = self.unique_name(game);
        if let Some(folder) = path
            .parent()
            .filter(|&folder| Some(folder) != self.last_made.parent())
        {
            fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
        }
        self.open = Some(WholeFile::create(
            path.clone(),
            self.may_replace,
            &self.guard,
        )?);
        self.last_made = path;
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        self.open.take().map_or(Ok(()), WholeFile::keep)?;
        self.made += 1;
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
