//! Finds the move of nearly any SAN in standard chess without making a list of moves.
//!
//! Invariant: a move that is found is the one that `San::to_move` gives, and the SAN is its
//! canonical one. Whatever is not found goes to `to_move`.

use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, Square, attacks, san::San};

/// The move, if only one piece of its kind reaches the square and its king is then safe.
#[inline(always)]
pub(crate) fn find(position: &Chess, san: San) -> Option<Move> {
    let San::Normal {
        role,
        file,
        rank: None,
        capture,
        to,
        promotion: None,
    } = san
    else {
        return None;
    };
    let (board, us) = (position.board(), position.turn());
    let (occupied, ours) = (board.occupied(), board.by_color(us));
    if ours.contains(to) || occupied.contains(to) != capture {
        return None;
    }
    let origins = match (role, file) {
        (Role::Pawn, _) if Bitboard::BACKRANKS.contains(to) => return None,
        (Role::Pawn, None) if !capture => pushed_from(position, to),
        (Role::Pawn, Some(file)) if capture => {
            attacks::pawn_attacks(!us, to) & Bitboard::from_file(file)
        }
        (Role::Pawn, _) | (_, Some(_)) => return None,
        _ => attacks::attacks(to, role.of(us), occupied),
    };
    let from = (origins & ours & board.by_role(role)).single_square()?;
    let king = if role == Role::King {
        to
    } else {
        board.king_of(us)?
    };
    let attackers = board.attacks_to(king, !us, occupied.without(from).with(to));
    attackers.without(to).is_empty().then(|| Move::Normal {
        role,
        from,
        capture: board.role_at(to),
        to,
        promotion: None,
    })
}

/// The square behind `to` and, past an empty one, the square that a double step starts from.
#[inline(always)]
fn pushed_from(position: &Chess, to: Square) -> Bitboard {
    let us = position.turn();
    let back = |squares: Bitboard| squares.shift(us.fold_wb(-8, 8));
    let behind = back(to.into());
    let home = Bitboard::from_rank(us.relative_rank(Rank::Second));
    behind | (back(behind & !position.board().occupied()) & home)
}

#[cfg(test)]
mod tests {
    use shakmaty::File;

    use super::*;

    #[test]
    fn whatever_is_found_is_shakmatys_move_and_name() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20 {
            let mut position = Chess::new();
            for _ in 0..120 {
                for (role, to) in Role::ALL
                    .into_iter()
                    .flat_map(|role| Square::ALL.map(|to| (role, to)))
                {
                    let san = San::Normal {
                        role,
                        file: rng.bool().then(|| File::new(rng.u32(..8))),
                        rank: None,
                        capture: position.board().occupied().contains(to) ^ (rng.u8(..8) == 0),
                        to,
                        promotion: None,
                    };
                    if let Some(m) = find(&position, san) {
                        assert_eq!(san.to_move(&position), Ok(m));
                        assert_eq!(San::from_move(&position, m), san);
                        found += 1;
                    }
                }
                let Some(m) = rng.choice(position.legal_moves()) else {
                    break;
                };
                position.play_unchecked(m);
            }
        }
        assert!(found > 10_000, "{found}");
    }
}
