//! Replays a game and stops at each chosen position, in the order of the PGN text.

use pgnkit_core::{ChosenPlies, Game, Piece, Pieces, Plies, Refusal, Replay};

use crate::row::Row;

/// Which positions of a game are rows of a table.
#[derive(Clone, Debug)]
pub struct Rows {
    /// The positions of each line.
    pub plies: Plies,
    /// Whether each variation is walked too, after the move that it replaces.
    pub variations: bool,
}

/// How many of the chosen positions a game had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walked {
    /// Something of every ply or range that was asked for.
    All,
    /// Some, but it is too short for others.
    Some,
    /// None at all.
    None,
}

impl Walked {
    /// What a converter's `render` returns after the walk: a game that is too short is counted.
    pub fn report(self, out: &mut Pieces<'_, impl Piece>) -> Result<(), Refusal> {
        match self {
            Walked::All => {}
            Walked::Some => out.count_as_too_short(),
            Walked::None => return Err(Refusal::TooShort),
        }
        Ok(())
    }
}

impl Rows {
    /// Hands each chosen position to `visit`.
    #[inline]
    pub fn walk(&self, game: &Game<'_>, mut visit: impl FnMut(&mut Row<'_>)) -> Walked {
        let mut has_rows = false;
        let mut visit = |row: &mut Row<'_>| {
            has_rows = true;
            visit(row);
        };
        let chosen = self.plies.of(game);
        if chosen.contains(0) {
            visit(&mut Row::new(game, game.start(), None, game.main_line()));
        }
        if self.variations {
            self.tree(game, game.replay(), &chosen, &mut visit);
        } else {
            main_line(game, &chosen, &mut visit);
        }
        match (has_rows, chosen.is_too_short()) {
            (false, _) => Walked::None,
            (true, true) => Walked::Some,
            (true, false) => Walked::All,
        }
    }

    fn tree(
        &self,
        game: &Game<'_>,
        mut replay: Replay<'_>,
        chosen: &ChosenPlies,
        visit: &mut impl FnMut(&mut Row<'_>),
    ) {
        let mut rest = replay.rest();
        while let Some(turn) = replay.advance() {
            rest.next();
            if chosen.contains(turn.step.ply()) {
                visit(&mut Row::new(
                    game,
                    turn.after,
                    Some(turn.step),
                    rest.clone(),
                ));
            }
            for variation in turn.variations() {
                let end = variation.rest().last().map_or(0, |last| last.ply());
                self.tree(game, variation, &self.plies.of_variation(game, end), visit);
            }
        }
    }
}

#[inline]
fn main_line(game: &Game<'_>, chosen: &ChosenPlies, visit: &mut impl FnMut(&mut Row<'_>)) {
    // The final position is at hand without a replay.
    if chosen.first() == Some(game.plies()) {
        let mut rest = game.main_line();
        if let Some(last) = rest.by_ref().last() {
            visit(&mut Row::new(game, game.end(), Some(last), rest));
        }
        return;
    }
    let mut replay = game.replay();
    for ply in 1..=chosen.last().unwrap_or(0) {
        let step = replay.step().map(|(step, _)| step);
        if chosen.contains(ply) {
            visit(&mut Row::new(game, replay.position(), step, replay.rest()));
        }
    }
}
