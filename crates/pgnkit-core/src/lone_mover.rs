//! Finds the move of nearly any SAN in standard chess without making a list of moves.
//!
//! Invariant: a move that is found is the one that `San::to_move` gives, and the SAN is its
//! canonical one. Whatever is not found goes to `to_move`.

use shakmaty::{
    Bitboard, Board, CastlingSide, Chess, Color, File, Move, Position, Rank, Role, Square, attacks,
    san::San,
};

/// The move, if only one piece fits the SAN and its king is then safe.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn find(position: &Chess, is_in_check: bool, san: San) -> Option<Move> {
    let (role, file, rank, capture, to) = match san {
        San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion: None,
        } => (role, file, rank, capture, to),
        San::Castle(side) => return castling(position, side),
        _ => return None,
    };
    let (board, us) = (position.board(), position.turn());
    let (occupied, ours) = (board.occupied(), board.by_color(us));
    if ours.contains(to) || occupied.contains(to) != capture {
        return None;
    }
    let aiming = match (role, file, rank) {
        (Role::Pawn, ..) if Bitboard::BACKRANKS.contains(to) => return None,
        (Role::Pawn, None, None) if !capture => pushed_from(to, us),
        (Role::Pawn, Some(file), None) if capture => {
            attacks::pawn_attacks(!us, to) & Bitboard::from_file(file)
        }
        (Role::Pawn, ..) => return None,
        _ => REACH[role as usize][to.to_usize()],
    };
    let aiming = aiming & ours & board.by_role(role);
    let is_clear = |&from: &Square| (attacks::between(from, to) & occupied).is_empty();
    let unblocked = || Bitboard::from_iter(aiming.into_iter().filter(is_clear));
    let from = if role != Role::Pawn && (file.is_some() || rank.is_some()) {
        let (from, rival) = named_of_two(unblocked(), file, rank)?;
        is_safe(position, is_in_check, role, rival, to).then_some(from)?
    } else {
        match aiming.single_square() {
            Some(from) => Some(from).filter(is_clear)?,
            None => unblocked().single_square()?,
        }
    };
    is_safe(position, is_in_check, role, from, to).then(|| Move::Normal {
        role,
        from,
        capture: board.role_at(to),
        to,
        promotion: None,
    })
}

/// The one of two pieces that is named, and the other. Only where they share a file is it by rank.
fn named_of_two(two: Bitboard, file: Option<File>, rank: Option<Rank>) -> Option<(Square, Square)> {
    let line = match (file, rank) {
        (Some(file), None) => Bitboard::from_file(file),
        (None, Some(rank)) => Bitboard::from_rank(rank),
        _ => return None,
    };
    let (named, other) = (
        (two & line).single_square()?,
        (two & !line).single_square()?,
    );
    (file.is_some() || named.file() == other.file()).then_some((named, other))
}

/// Whether the mover's king is safe after a move.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn is_safe(position: &Chess, is_in_check: bool, role: Role, from: Square, to: Square) -> bool {
    let (board, us) = (position.board(), position.turn());
    let king = match board.king_of(us) {
        _ if role == Role::King => to,
        Some(king) => king,
        None => return false,
    };
    let may_be_pinned = (attacks::ray(king, from) & board.sliders() & board.by_color(!us)).any();
    let occupied = board.occupied().without(from).with(to);
    !(is_in_check | (role == Role::King) | may_be_pinned)
        || !is_attacked(board, king, !us, occupied, !Bitboard::from(to))
}

/// In Chess960 the rook may also shield its king, so that is left to shakmaty.
#[inline(never)]
fn castling(position: &Chess, side: CastlingSide) -> Option<Move> {
    let (board, us, castles) = (position.board(), position.turn(), position.castles());
    let (king, rook, to) = (
        board.king_of(us)?,
        castles.rook(us, side)?,
        side.king_to(us),
    );
    let mut passed = attacks::between(king, to).with(king).with(to).into_iter();
    let is_legal = castles.mode().is_standard()
        && castles.path(us, side).is_disjoint(board.occupied())
        && !passed.any(|square| is_attacked(board, square, !us, board.occupied(), Bitboard::FULL));
    is_legal.then_some(Move::Castle { king, rook })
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
    use super::*;

    #[test]
    fn whatever_is_found_is_shakmatys_move_and_name() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), Vec::new());
        for _ in 0..60 {
            let mut position = Chess::new();
            for _ in 0..120 {
                let mut sans = Vec::from(CastlingSide::ALL.map(San::Castle));
                for role in Role::ALL {
                    sans.extend(Square::ALL.map(|to| San::Normal {
                        role,
                        file: rng.bool().then(|| File::new(rng.u32(..8))),
                        rank: (rng.u8(..4) == 0).then(|| Rank::new(rng.u32(..8))),
                        capture: position.board().occupied().contains(to) ^ (rng.u8(..8) == 0),
                        to,
                        promotion: None,
                    }));
                }
                for san in sans {
                    if let Some(m) = find(&position, position.is_check(), san) {
                        assert_eq!(san.to_move(&position), Ok(m));
                        assert_eq!(San::from_move(&position, m), san);
                        found.push(san);
                    }
                }
                assert_eq!(is_check(&position), position.is_check());
                // Kings and rooks mostly wait, so that castling comes up.
                let mut moves = position.legal_moves();
                if rng.u8(..6) > 0 && !position.is_check() {
                    moves.retain(|m| !matches!(m.role(), Role::King | Role::Rook));
                }
                let Some(m) = rng.choice(moves) else { break };
                position.play_unchecked(m);
            }
        }
        let count = |is_kind: fn(&&San) -> bool| found.iter().filter(is_kind).count();
        assert!(found.len() > 10_000, "{}", found.len());
        assert!(count(|san| matches!(san, San::Castle(_))) > 20);
        assert!(count(|san| matches!(san, San::Normal { rank: Some(_), .. })) > 0);
    }
}
