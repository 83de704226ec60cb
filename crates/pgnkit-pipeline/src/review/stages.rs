//! The stages that judge a game's moves.

use std::{io, sync::Arc};

use pgnkit_core::{
    Refusal, Tags,
    names::{Player, Subject},
    shakmaty::ByColor,
};
use pgnkit_engine::{Analysed, Engine, EngineError, analyse, mistakes};

use crate::{
    GameChoice, ReadError,
    ledger::{Item, Ledger},
    stage::{Next, Stage},
};

#[derive(Clone)]
pub(crate) struct NamedEngine {
    name: String,
    engine: Arc<dyn Engine>,
}

impl NamedEngine {
    pub(super) fn new(name: String, engine: Arc<dyn Engine>) -> NamedEngine {
        NamedEngine { name, engine }
    }

    /// Ends the run as a damaged input does, so that the games before this one are kept.
    fn fail<'a>(&self, error: EngineError, item: &Item<'_>, ledger: &mut Ledger) -> Next<'a> {
        let cause = io::Error::other(EngineError(format!("{} {error}", self.name)));
        ledger.summary.read_error = Some(ReadError::new(item.game.file(), cause));
        ledger.summary.chosen += 1;
        Next::Nothing
    }
}

/// `--analyse`
pub(crate) struct Analyse(pub(crate) NamedEngine);

impl Stage for Analyse {
    fn apply<'a>(&self, item: &mut Item<'a>, ledger: &mut Ledger) -> Result<Next<'a>, Refusal> {
        match analyse(&mut item.game, &*self.0.engine) {
            Ok(Analysed::Done) => {}
            Ok(Analysed::Unfit(why)) if ledger.rules.is_strict => return Err(why.into()),
            Ok(Analysed::Unfit(why)) => ledger.warn(item, why),
            Err(error) => return Ok(self.0.fail(error, item, ledger)),
        }
        Ok(Next::Same)
    }
}

/// `--mistakes`
pub(crate) struct FindMistakes {
    engine: Option<NamedEngine>,
    /// The sides that `--white` and `--black` name.
    sides: ByColor<bool>,
    players: Vec<Player>,
}

impl FindMistakes {
    pub(crate) fn new(choice: &GameChoice, engine: Option<NamedEngine>) -> FindMistakes {
        let (white, black) = (choice.white.is_some(), choice.black.is_some());
        FindMistakes {
            engine,
            sides: ByColor { white, black },
            players: choice.players.clone(),
        }
    }

    /// Those of the named players, or both.
    fn sides_in(&self, tags: &Tags<'_>) -> ByColor<bool> {
        let mut sides = self.sides;
        for player in self.players.iter().cloned() {
            if let Some(side) = (Subject { player, side: None }).side_in(tags) {
                sides[side] = true;
            }
        }
        ByColor::new_with(|side| sides[side] || !sides[!side])
    }
}

impl Stage for FindMistakes {
    fn apply<'a>(&self, item: &mut Item<'a>, ledger: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let (sides, named) = (self.sides_in(item.game.tags()), self.engine.as_ref());
        let found = match mistakes(&mut item.game, sides, named.map(|it| &*it.engine)) {
            Ok(found) => found,
            Err(error) => return Ok(named.map_or(Next::Nothing, |it| it.fail(error, item, ledger))),
        };
        let summary = &mut ledger.summary;
        summary.judged += u64::from(found.has_evals);
        summary.unevaluated += u64::from(!found.has_evals);
        summary.mistakes_left_out += found.left_out;
        let games = found
            .games
            .into_iter()
            .map(|game| game as pgnkit_core::Game<'a>);
        Ok(Next::These(Box::new(games)))
    }
}
