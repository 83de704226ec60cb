//! Keeps the names that a template makes apart.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use super::{errors::cannot_write, template::Template};
use crate::GameName;

pub(super) struct Names {
    pub(super) template: Template,
    /// Each name given so far, in lower case as some file systems see it, with its last suffix.
    taken: HashMap<String, u64>,
    last_game: u64,
    last_folder: Option<PathBuf>,
}

impl Names {
    pub(super) fn new(template: Template) -> Names {
        Names {
            template,
            taken: HashMap::new(),
            last_game: 0,
            last_folder: None,
        }
    }

    /// A name that is taken gets `-2`, `-3` and so on.
    pub(super) fn next(&mut self, game: &GameName) -> PathBuf {
        if self.template.starts_with_number() && game.number != self.last_game {
            self.taken.clear();
        }
        self.last_game = game.number;
        let folded = |name: &Path| name.to_string_lossy().to_lowercase();
        let mut name = self.template.fill(game, "");
        let wanted = folded(&name);
        while self.taken.contains_key(&folded(&name)) {
            let suffix = self.taken.entry(wanted.clone()).or_default();
            *suffix += 1;
            name = self.template.fill(game, &format!("-{suffix}"));
        }
        self.taken.insert(folded(&name), 1);
        name
    }

    pub(super) fn make_folder_for(&mut self, path: &Path) -> io::Result<()> {
        if let Some(folder) = path.parent()
            && Some(folder) != self.last_folder.as_deref()
        {
            fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
            self.last_folder = Some(folder.to_owned());
        }
        Ok(())
    }
}

/// What was written, in words.
pub(super) fn made(files: u64, last: &Path) -> Option<String> {
    let last = last.display();
    match files {
        0 => None,
        1 => Some(last.to_string()),
        _ => Some(format!("{files} files, the last of them {last}")),
    }
}
