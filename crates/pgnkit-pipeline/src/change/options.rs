//! The options that change games.

use std::{path::PathBuf, str::FromStr};

use pgnkit_core::{GameBuilder, GameResult};

/// What to change in each game. The default is nothing.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Changing games")]
pub struct GameChanges {
    /// Rename players by a table of two columns, the old name and the new
    #[arg(long, value_name = "FILE")]
    pub rename: Option<PathBuf>,

    /// Set a tag, as in "Event=Club night"; repeat it for more
    #[arg(long = "tag", value_name = "NAME=VALUE")]
    pub set_tags: Vec<TagSetting>,

    /// Fill the tags ECO and Opening from the moves, where a game lacks them
    #[arg(long)]
    pub name_openings: bool,

    /// Make the variation that starts with this move the main line, as in "19...Qxc1"
    #[arg(long, value_name = "MOVE", conflicts_with = "each_line")]
    pub line: Option<String>,

    /// Make each line of a game's tree a game of its own, the main line first
    #[arg(long)]
    pub each_line: bool,
}

/// A tag and its new value. It parses from `Event=Club night`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagSetting {
    pub(crate) name: String,
    pub(crate) value: String,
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
