//! `--repertoire`: finds where a game last stood in a file's positions.

use std::{collections::HashSet, io, path::Path};

use pgnkit_core::{
    Game, Identity, Letters, Pgn, Position, Replay, UsageError, Variant, read::Settings,
};

pub(crate) struct Repertoire {
    positions: HashSet<(Variant, Identity)>,
    fewest_pieces: usize,
}

impl Repertoire {
    pub(crate) fn read(
        path: &Path,
        read_file: impl Fn(&Path) -> io::Result<Vec<u8>>,
        letters: Letters,
    ) -> Result<Repertoire, UsageError> {
        let name = path.to_string_lossy();
        let settings = Settings {
            letters,
            ..Settings::default()
        };
        let pgn = read_file(path).and_then(|bytes| Pgn::read_with(&name, &*bytes, settings));
        let pgn = pgn.map_err(|cause| UsageError(format!("cannot read {name}: {cause}")))?;
        let mut repertoire = Repertoire {
            positions: HashSet::new(),
            fewest_pieces: usize::MAX,
        };
        for game in pgn.games() {
            // With a line missing, games would seem to leave the repertoire where they do not.
            let game = game.map_err(|fault| {
                UsageError(format!(
                    "the repertoire has a fault: {fault}\n{}",
                    fault.help
                ))
            })?;
            if game.is_set_up() {
                repertoire.add(game.variant(), game.start());
            }
            repertoire.add_line(game.variant(), game.replay());
        }
        match repertoire.positions.is_empty() {
            true => Err(UsageError(format!("the repertoire {name} has no moves"))),
            false => Ok(repertoire),
        }
    }

    /// The last ply, after a move or more, at which the main line is in the repertoire.
    pub(super) fn last_ply(&self, game: &Game<'_>) -> Option<u32> {
        let (mut replay, mut found) = (game.replay(), None);
        while let Some((step, position)) = replay.step() {
            if pieces(position) < self.fewest_pieces && position.pockets().is_none() {
                break;
            } else if self
                .positions
                .contains(&(game.variant(), position.identity()))
            {
                found = Some(step.ply());
            }
        }
        found
    }

    fn add_line(&mut self, variant: Variant, mut replay: Replay<'_>) {
        while let Some(turn) = replay.advance() {
            self.add(variant, turn.after);
            for variation in turn.variations() {
                self.add_line(variant, variation);
            }
        }
    }

    fn add(&mut self, variant: Variant, position: &Position) {
        self.positions.insert((variant, position.identity()));
        self.fewest_pieces = self.fewest_pieces.min(pieces(position));
    }
}

fn pieces(position: &Position) -> usize {
    position.board().occupied().count()
}
