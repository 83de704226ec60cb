//! Keeps the names that a template makes apart.

use std::{
    collections::HashMap,
    fs, io, mem,
    path::{Path, PathBuf},
};

use super::{errors::cannot_write, template::Template};
use crate::GameName;

pub(super) struct Names {
    pub(super) template: Template,
    /// Each name given so far, folded, with its last suffix.
    taken: HashMap<String, u64>,
    /// Whether games come in the order of their folded names, as groups do.
    pub(super) is_sorted: bool,
    last_wanted: String,
    last_game: u64,
    last_folder: Option<PathBuf>,
}

impl Names {
    pub(super) fn new(template: Template) -> Names {
        Names {
            template,
            taken: HashMap::new(),
            is_sorted: false,
            last_wanted: String::new(),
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
        let folded = |name: &Path| self.template.folded(name);
        let mut name = self.template.fill(game, "");
        let wanted = folded(&name);
        // A name with a suffix sorts later, and so stays until it has been passed too.
        if self.is_sorted && wanted != self.last_wanted {
            self.taken
                .remove(&mem::replace(&mut self.last_wanted, wanted.clone()));
        }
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
