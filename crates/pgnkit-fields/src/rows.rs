//! Replays a game and stops at each chosen position, in the order of the PGN text.

use pgnkit_core::{ChosenPlies, Game, Piece, Pieces, Plies, Refusal, Replay, Step};

use crate::{
    at::At,
    main_line::{visit_start, walk_main_line},
    row::Row,
};

/// Which positions of a game are rows of a table.
#[derive(Clone, Debug)]
pub struct Rows {
    /// The positions of each line.
    pub plies: Plies,
    /// The tests that a position must pass.
    pub at: At,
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
    /// None that passes the tests.
    NonePasses,
}

impl Walked {
    /// What a converter's `render` returns after the walk: a game that is too short is counted.
    pub fn report(self, out: &mut Pieces<'_, impl Piece>) -> Result<(), Refusal> {
        match self {
            Walked::All => {}
            Walked::Some => out.count_as_too_short(),
            Walked::NonePasses => return Err(Refusal::NonePasses),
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
        let narrowed = self.at.narrow(&self.plies, game);
        let chosen = narrowed.map_or_else(|_| ChosenPlies::default(), |plies| plies.of(game));
        if self.variations {
            visit_start(game, &chosen, &mut visit);
            let mut passes = self.at.judge(game);
            let mut visit = |row: &mut Row<'_>, is_main_line: bool| {
                if is_main_line || passes(row) {
                    visit(row);
                }
            };
            self.tree(
                game,
                game.replay(),
                &chosen,
                (&mut Vec::new(), true),
                &mut visit,
            );
        } else {
            walk_main_line(game, &chosen, &mut visit);
        }
        match (has_rows, chosen.is_too_short()) {
            (false, _) if !self.at.tests.is_empty() => Walked::NonePasses,
            (false, _) => Walked::None,
            (true, true) => Walked::Some,
            (true, false) => Walked::All,
        }
    }

    /// `path` has the moves before the line, and is left so.
    fn tree<'g>(
        &self,
        game: &'g Game<'g>,
        mut replay: Replay<'g>,
        chosen: &ChosenPlies,
        (path, is_main_line): (&mut Vec<Step<'g>>, bool),
        visit: &mut impl FnMut(&mut Row<'_>, bool),
    ) {
        let (mut rest, start) = (replay.rest(), path.len());
        while let Some(turn) = replay.advance() {
            rest.next();
            if chosen.contains(turn.step.ply()) {
                let row = Row::new(game, turn.after, Some(turn.step), rest.clone());
                visit(&mut row.after(path), is_main_line);
            }
            for variation in turn.variations() {
                let end = variation.rest().last().map_or(0, |last| last.ply());
                let chosen = self.plies.of_variation(game, end);
                self.tree(game, variation, &chosen, (path, false), visit);
            }
            path.push(turn.step);
        }
        path.truncate(start);
    }
}
