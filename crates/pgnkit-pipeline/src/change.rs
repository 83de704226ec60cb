//! Changes each game before it is converted, the same way for every format.

use std::str::FromStr;

use pgnkit_core::{Game, GameBuilder, GameResult, Mistake};

/// What to change in each game. The default is nothing.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Changing games")]
pub struct GameChanges {
    /// Set a tag, as in "Event=Club night"; repeat it for more
    #[arg(long = "tag", value_name = "NAME=VALUE")]
    pub set_tags: Vec<TagSetting>,

    /// Fill the tags ECO and Opening from the moves, where a game lacks them
    #[arg(long, value_parser = needs_opening_names)]
    pub name_openings: bool,

    /// Make the variation that starts with this move the main line, as in "19...Qxc1"
    #[arg(long, value_name = "MOVE", conflicts_with = "each_line")]
    pub line: Option<String>,

    /// Make each line of a game's tree a game of its own, the main line first
    #[arg(long)]
    pub each_line: bool,
}

impl GameChanges {
    /// Makes the changes that leave a game one game.
    #[inline]
    pub(crate) fn apply(&self, game: &mut Game<'_>) -> Result<(), Mistake> {
        if self.each_line || self.line.is_some() {
            game.standardize_values();
        }
        if let Some(moves) = &self.line {
            game.follow_variation(moves)?;
        }
        for TagSetting { name, value } in &self.set_tags {
            game.set_tag(name, value)?;
        }
        Ok(())
    }

    /// Comes last, since each line of a tree has an opening of its own.
    #[cfg(feature = "openings")]
    pub(crate) fn name_opening(&self, game: &mut Game<'_>) {
        if !self.name_openings {
            return;
        }
        let lacks = ["ECO", "Opening"].map(|tag| game.tags().known(tag).is_none());
        let named = lacks
            .contains(&true)
            .then(|| pgnkit_fields::Opening::of(game));
        let tags = named
            .flatten()
            .into_iter()
            .flat_map(|it| [("ECO", it.eco), ("Opening", it.name)]);
        for ((tag, value), _) in tags.zip(lacks).filter(|&(_, lacks)| lacks) {
            game.set_tag(tag, value)
                .expect("any game can have these tags");
        }
    }

    #[cfg(not(feature = "openings"))]
    pub(crate) fn name_opening(&self, _: &mut Game<'_>) {}
}

fn needs_opening_names(is_given: &str) -> Result<bool, &'static str> {
    match is_given == "true" {
        true if !cfg!(feature = "openings") => {
            Err("it needs the opening names, which this build lacks")
        }
        is_given => Ok(is_given),
    }
}

/// A tag and its new value. It parses from `Event=Club night`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagSetting {
    name: String,
    value: String,
}

impl FromStr for TagSetting {
    type Err = String;

    fn from_str(setting: &str) -> Result<TagSetting, String> {
        let (name, value) = (setting.split_once('='))
            .ok_or("write a name and a value, as in \"Event=Club night\"")?;
        let (name, value) = (name.trim().to_owned(), value.trim().to_owned());
        let mut trial = GameBuilder::default().finish(GameResult::Unknown);
        trial
            .set_tag(&name, &value)
            .map_err(|mistake| mistake.to_string())?;
        Ok(TagSetting { name, value })
    }
}
