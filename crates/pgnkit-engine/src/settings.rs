//! How an engine is set up.

use std::{str::FromStr, time::Duration};

/// How an engine is set up. Start from the default.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The work for each position.
    pub nodes: u64,
    /// UCI options, set in this order.
    pub options: Vec<EngineOption>,
    /// How long an engine may take to start. A search may get nowhere for somewhat longer.
    pub patience: Duration,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            nodes: 100_000,
            options: Vec::new(),
            patience: Duration::from_secs(20),
        }
    }
}

/// A UCI option and its value. It parses from `Hash=64`, and can hold no second command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineOption {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl FromStr for EngineOption {
    type Err = &'static str;

    fn from_str(setting: &str) -> Result<EngineOption, Self::Err> {
        let (name, value) = (setting.split_once('='))
            .filter(|_| !setting.contains(char::is_control))
            .ok_or("write a name and a value on one line, as in Hash=64")?;
        let (name, value) = (name.trim().to_owned(), value.trim().to_owned());
        Ok(EngineOption { name, value })
    }
}
