//! The one player whom a run is about.

use shakmaty::Color;

use super::Player;
use crate::Tags;

/// The player whom one `--player`, `--white` or `--black` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The name.
    pub player: Player,
    /// The side, if the option says it.
    pub side: Option<Color>,
}

impl Subject {
    /// The player's side in a game. If both names fit, it is the one that has no other word.
    pub fn side_in(&self, tags: &Tags<'_>) -> Option<Color> {
        let only = |fits: &dyn Fn(&str) -> bool| {
            let [white, black] = Color::ALL.map(|side| tags.player(side).is_some_and(fits));
            (white != black).then_some(Color::from_white(white))
        };
        (self.side)
            .or_else(|| only(&|name| self.player.matches(name)))
            .or_else(|| only(&|name| Player::new(name).matches(&self.player.to_string())))
    }
}
