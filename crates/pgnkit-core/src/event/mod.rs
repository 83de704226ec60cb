//! Gathers games into events, and works out the standings of each.

mod encounter;
mod standings;

use std::{collections::HashMap, sync::Arc};

pub use self::{
    encounter::{Competitor, Encounter},
    standings::{Meeting, Standing, Standings},
};
use crate::Game;

/// After more months than this without a game, the same name means another event.
const LONGEST_PAUSE: u32 = 6;

/// The standings of all the events in an input.
///
/// An event is the games with one `Event` and `Section`, whatever their case and spacing, and no
/// pause of over six months.
///
/// ```
/// use pgnkit_core::{Game, event::{Encounter, Events}};
///
/// let game: Game = r#"[White "Anna"] [Black "Ben"] 0-1"#.parse()?;
/// let events = Events::new(vec![Encounter::of(&game)]);
/// assert_eq!(events.of(&game).unwrap().rows[0].player.name, "Ben");
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
#[derive(Debug, Default)]
pub struct Events {
    by_game: HashMap<u64, Arc<Standings>>,
    repeats: Vec<Repeat>,
}

/// A game that is there twice, and counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// The number of the later copy in the input.
    pub copy: u64,
    /// That of the earlier one.
    pub first: u64,
}

impl Events {
    /// Takes what each game of the input says, in any order.
    pub fn new(mut games: Vec<Encounter>) -> Events {
        games.sort_by(|a, b| (&a.event_key, a.month()).cmp(&(&b.event_key, b.month())));
        let is_one_event = |earlier: &Encounter, later: &Encounter| {
            let months = earlier.month().zip(later.month());
            earlier.event_key == later.event_key
                && months.is_none_or(|(from, to)| to - from <= LONGEST_PAUSE)
        };
        let mut events = Events::default();
        for event in games.chunk_by_mut(is_one_event) {
            event.sort_by_key(|game| game.number);
            if let Some(standings) = Standings::of(event, &mut events.repeats).map(Arc::new) {
                let of_event = |game: &Encounter| (game.number, Arc::clone(&standings));
                events.by_game.extend(event.iter().map(of_event));
            }
        }
        events.repeats.sort_by_key(|repeat| repeat.copy);
        events
    }

    /// The standings of a game's event, if any of its games is finished.
    pub fn of(&self, game: &Game<'_>) -> Option<&Arc<Standings>> {
        self.by_game.get(&game.number())
    }

    /// The games that were not counted again, in the order of the input.
    pub fn repeats(&self) -> &[Repeat] {
        &self.repeats
    }
}
