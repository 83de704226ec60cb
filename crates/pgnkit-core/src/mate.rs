//! Proves or refutes a short forced mate by trying every move.

use shakmaty::{Move, Position as Rules};

use crate::{Position, position::State};

/// A search gives up after this many positions, so that no puzzle can stall a run.
const MOST_POSITIONS: u32 = 20_000_000;

/// What a search for a forced mate found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mate {
    /// The side to move mates in this many moves against any defence, and in no fewer, by
    /// starting with this one.
    In(u32, Move),
    /// It has no mate within the moves that were searched.
    Refuted,
    /// There were too many moves to try.
    Unknown,
}

impl Mate {
    /// The longest mate, in moves, that [`search`](Self::search) looks for.
    pub const REACH: u32 = 3;

    /// Looks for a mate by the side to move in up to `moves` moves, or [`REACH`](Self::REACH) if
    /// that is less. A win by a variant's own rule is no mate.
    ///
    /// ```
    /// use pgnkit_core::{Mate, Position};
    ///
    /// let position: Position = "k7/8/2K5/8/8/8/8/1R6 w - - 0 1".parse()?;
    /// assert!(matches!(Mate::search(&position, 3), Mate::In(2, _)));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    pub fn search(position: &Position, moves: u32) -> Mate {
        let (moves, mut search) = (moves.min(Mate::REACH), Search(MOST_POSITIONS));
        match &position.0 {
            State::Chess(position) => search.shortest(position, moves),
            State::Variant(position) => search.shortest(position, moves),
            State::Diagram(_) => Mate::Refuted,
        }
    }
}

/// How many more positions may be looked at. With none left, every answer is `None`.
struct Search(u32);

impl Search {
    fn shortest<P: Rules + Clone>(&mut self, position: &P, most: u32) -> Mate {
        for moves in 1..=most {
            match self.key(position, moves) {
                Some(Some(key)) => return Mate::In(moves, key),
                Some(None) => {}
                None => return Mate::Unknown,
            }
        }
        Mate::Refuted
    }

    /// A move that mates within `moves`, which is at least 1.
    fn key<P: Rules + Clone>(&mut self, position: &P, moves: u32) -> Option<Option<Move>> {
        for played in position.legal_moves() {
            let after = self.after(position, played)?;
            if self.is_lost(&after, moves - 1)? {
                return Some(Some(played));
            }
        }
        Some(None)
    }

    /// Whether the side to move is mated, or will be within `moves` whatever it plays.
    fn is_lost<P: Rules + Clone>(&mut self, position: &P, moves: u32) -> Option<bool> {
        if moves == 0 {
            return Some(position.is_checkmate());
        }
        let defences = position.legal_moves();
        for &defence in &defences {
            let after = self.after(position, defence)?;
            if self.key(&after, moves)?.is_none() {
                return Some(false);
            }
        }
        Some(!defences.is_empty() || position.is_check())
    }

    fn after<P: Rules + Clone>(&mut self, position: &P, played: Move) -> Option<P> {
        self.0 = self.0.checked_sub(1)?;
        let mut after = position.clone();
        after.play_unchecked(played);
        Some(after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(fen: &str) -> Option<u32> {
        match Mate::search(&fen.parse().unwrap(), 3) {
            Mate::In(moves, _) => Some(moves),
            Mate::Refuted => None,
            Mate::Unknown => panic!("{fen} is not settled"),
        }
    }

    #[test]
    fn the_shortest_mate_is_found_even_behind_a_quiet_move() {
        assert_eq!(search("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"), Some(1));
        assert_eq!(search("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), Some(2));
        assert_eq!(search("1r6/8/8/8/8/3k4/8/K7 b - - 0 1"), Some(2));
        assert_eq!(search("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1"), Some(3));
    }

    #[test]
    fn stalemate_and_a_defence_that_was_not_played_refute_a_mate() {
        assert_eq!(search("k7/8/1K6/8/8/8/8/6B1 w - - 0 1"), None);
        let opera = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16";
        assert_eq!(search(opera), Some(2));
        let earlier = "4kb1r/p2r1ppp/4qn2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 2 15";
        assert_eq!(search(earlier), None);
    }

    #[test]
    fn a_search_that_runs_out_claims_nothing() {
        assert_eq!(
            Search(500).shortest(&shakmaty::Chess::new(), 3),
            Mate::Unknown
        );
    }
}
