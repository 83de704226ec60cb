//! Finds the move of nearly any SAN in standard chess without making a list of moves.
//!
//! Invariant: a move that is found is the one that `San::to_move` gives, and the SAN is its
//! canonical one. Whatever is not found goes to `to_move`.

use shakmaty::{
    Bitboard, Board, Chess, Color, Move, Position, Rank, Role, Square, attacks, san::San,
};

/// The move, if only one piece of its kind reaches the square and its king is then safe.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn find(position: &Chess, is_in_check: bool, san: San) -> Option<Move> {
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
    let aiming = match (role, file) {
        (Role::Pawn, _) if Bitboard::BACKRANKS.contains(to) => return None,
        (Role::Pawn, None) if !capture => pushed_from(to, us),
        (Role::Pawn, Some(file)) if capture => {
            attacks::pawn_attacks(!us, to) & Bitboard::from_file(file)
        }
        (Role::Pawn, _) | (_, Some(_)) => return None,
        _ => REACH[role as usize][to.to_usize()],
    };
    let aiming = aiming & ours & board.by_role(role);
    let is_clear = |&from: &Square| (attacks::between(from, to) & occupied).is_empty();
    let from = match aiming.single_square() {
        Some(from) => Some(from).filter(is_clear)?,
        None => Bitboard::from_iter(aiming.into_iter().filter(is_clear)).single_square()?,
    };
    let king = if role == Role::King {
        to
    } else {
        board.king_of(us)?
    };
    let may_be_pinned = (attacks::ray(king, from) & board.sliders() & !ours).any();
    let is_safe = !(is_in_check | (role == Role::King) | may_be_pinned)
        || !is_attacked(
            board,
            king,
            !us,
            occupied.without(from).with(to),
            !Bitboard::from(to),
        );
    is_safe.then(|| Move::Normal {
        role,
        from,
        capture: board.role_at(to),
        to,
        promotion: None,
    })
}

/// Whether the side to move is in check.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn is_check(position: &Chess) -> bool {
    let (board, us) = (position.board(), position.turn());
    let king = board.king_of(us);
    king.is_some_and(|king| is_attacked(board, king, !us, board.occupied(), Bitboard::FULL))
}

/// shakmaty's `attacks_to` for the attackers among some squares, in a form that is inlined.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn is_attacked(
    board: &Board,
    square: Square,
    by: Color,
    occupied: Bitboard,
    among: Bitboard,
) -> bool {
    let attackers = (attacks::rook_attacks(square, occupied) & board.rooks_and_queens())
        | (attacks::bishop_attacks(square, occupied) & board.bishops_and_queens())
        | (attacks::knight_attacks(square) & board.knights())
        | (attacks::king_attacks(square) & board.kings())
        | (attacks::pawn_attacks(!by, square) & board.pawns());
    (attackers & board.by_color(by) & among).any()
}

/// The square behind `to`, and the one that a double step to it starts from.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn pushed_from(to: Square, us: Color) -> Bitboard {
    let back = |squares: Bitboard| squares.shift(us.fold_wb(-8, 8));
    let behind = back(to.into());
    behind | (back(behind) & Bitboard::from_rank(us.relative_rank(Rank::Second)))
}

/// Where each piece but the pawn reaches on an empty board. A lookup by role, unlike a branch on it,
/// is nothing for the processor to guess wrong.
static REACH: [[Bitboard; 64]; 7] = {
    let (mut reach, mut at) = ([[Bitboard::EMPTY; 64]; 7], 0);
    while at < 6 * 64 {
        let (role, square) = (Role::ALL[at / 64], Square::ALL[at % 64]);
        reach[role as usize][at % 64] =
            attacks::attacks(square, role.of(Color::White), Bitboard::EMPTY);
        at += 1;
    }
    reach
};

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
                    if let Some(m) = find(&position, position.is_check(), san) {
                        assert_eq!(san.to_move(&position), Ok(m));
                        assert_eq!(San::from_move(&position, m), san);
                        found += 1;
                    }
                }
                assert_eq!(is_check(&position), position.is_check());
                let Some(m) = rng.choice(position.legal_moves()) else {
                    break;
                };
                position.play_unchecked(m);
            }
        }
        assert!(found > 10_000, "{found}");
    }
}
