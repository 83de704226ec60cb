//! Finds which move a spelling means, where it names several and the rest of its line decides.

use shakmaty::Move;

use super::{
    spelling::Miss,
    words::{Word, Words},
};
use crate::{Letters, Position};

/// The most words that are looked at, and the most moves that are tried after each reading.
const REACH: usize = 1000;

/// The one reading after which the rest of the line can be played. `words` has just given the move.
pub(super) fn only_playable(
    miss: &Miss<'_>,
    position: &Position,
    words: &Words<'_, '_>,
    letters: Letters,
) -> Option<Move> {
    let moves = words.rest_of_line(REACH).filter_map(|word| match word {
        Word::Move(spelling) => Some(spelling),
        _ => None,
    });
    let rest = Vec::from_iter(moves.take_while(|_| !miss.readings().is_empty()));
    let lets_rest_play = |&&reading: &&Move| {
        let mut open = vec![(Some(reading), position.clone(), 0)];
        for _ in 0..REACH {
            let Some((played, mut position, next)) = open.pop() else {
                return false;
            };
            position.advance(played);
            match rest.get(next).map(|next| next.resolve(&position, letters)) {
                None => break,
                Some(Ok(played)) => open.push((played, position, next + 1)),
                Some(Err(miss)) => {
                    let readings = miss.readings().iter();
                    open.extend(readings.map(|&played| (Some(played), position.clone(), next + 1)));
                }
            }
        }
        true
    };
    let mut playable = miss.readings().iter().filter(lets_rest_play);
    playable
        .next()
        .copied()
        .filter(|_| playable.next().is_none())
}
