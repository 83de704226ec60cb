//! Keeps the names that a template makes apart.

use std::{collections::HashMap, mem, path::PathBuf};

use super::template::Template;
use crate::GameName;

#[derive(Default)]
pub(super) struct Names {
    /// Each name given so far, folded, with its last suffix.
    taken: HashMap<String, u64>,
    last_wanted: String,
    last_game: u64,
}

impl Names {
    /// A name that is taken gets `-2`, `-3` and so on. Groups come `sorted` by their folded names.
    pub(super) fn next(&mut self, template: &Template, game: &GameName, sorted: bool) -> PathBuf {
        if template.starts_with_number() && game.number != self.last_game {
            self.taken.clear();
        }
        self.last_game = game.number;
        let mut name = template.fill(game, "");
        let wanted = template.folded(&name);
        // A name with a suffix sorts later, and so stays until it has been passed too.
        if sorted && wanted != self.last_wanted {
            let passed = mem::replace(&mut self.last_wanted, wanted.clone());
            self.taken.remove(&passed);
        }
        while self.taken.contains_key(&template.folded(&name)) {
            let suffix = self.taken.entry(wanted.clone()).or_default();
            *suffix += 1;
            name = template.fill(game, &format!("-{suffix}"));
        }
        self.taken.insert(template.folded(&name), 1);
        name
    }
}
