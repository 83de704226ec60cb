//! Replays a game and stops at each chosen position, in the order of the PGN text.

use pgnkit_core::{ChosenPlies, Game, Line, Piece, Pieces, Plies, Position, Refusal};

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
        let (start, line) = (game.start(), game.main_line());
        let chosen = self.plies.of(game);
        if chosen.contains(0) {
            visit(&mut Row::new(game, start, None, &line));
        }
        self.line(game, start.clone(), line, &chosen, &mut visit);
        match (has_rows, chosen.is_too_short()) {
            (false, _) => Walked::None,
            (true, true) => Walked::Some,
            (true, false) => Walked::All,
        }
    }

    fn line(
        &self,
        game: &Game<'_>,
        mut position: Position,
        mut line: Line<'_>,
        chosen: &ChosenPlies,
        visit: &mut impl FnMut(&mut Row<'_>),
    ) {
        let last_needed = match self.variations {
            true => u32::MAX,
            false => chosen.last().unwrap_or(0),
        };
        while let Some(step) = line.next().filter(|step| step.ply() <= last_needed) {
            let branches = self.variations && step.variations().next().is_some();
            let before = branches.then(|| position.clone());
            position.play(step);
            if chosen.contains(step.ply()) {
                visit(&mut Row::new(game, &position, Some(step), &line));
            }
            if let Some(before) = before {
                for variation in step.variations() {
                    let end = variation.clone().last().map_or(0, |last| last.ply());
                    let chosen = self.plies.of_variation(game, end);
                    self.line(game, before.clone(), variation, &chosen, visit);
                }
            }
        }
    }
}
