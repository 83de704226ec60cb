//! Explains why a move cannot be played.

use shakmaty::{Bitboard, CastlingSide, Color, Move, Piece, Role, Square, attacks, san::San};

use super::words::foreign_letters_help;
use crate::{
    Letters, Mistake, Position,
    read::spelling::{Kind, Miss, Path, Spelling},
};

pub(in crate::read) fn bad_move(
    spelling: &Spelling<'_>,
    miss: Miss<'_>,
    position: &Position,
    letters: Letters,
) -> Mistake {
    let text = spelling.text;
    let dots = position.turn().fold_wb(".", "...");
    let numbered = format!("{}{dots} {text}", position.move_number());
    let (message, help) = match miss {
        Miss::Ambiguous(rivals) => ambiguous(&rivals, position),
        Miss::PromotesToNothing(_) => (
            format!("{numbered} does not say what the pawn becomes"),
            format!(
                "add the new piece, as in {}=Q",
                text.trim_end_matches(['+', '#'])
            ),
        ),
        Miss::UnknownLetter(letter) => {
            let fits = |&other: &Letters| spelling.resolve(position, other).is_ok();
            let help = Letters::all().skip(1).find(fits).map_or_else(
                || "write K, Q, R, B or N, or name the language with --read-letters".to_owned(),
                foreign_letters_help,
            );
            (
                format!(
                    "{numbered} is not a move: {letter} is no piece letter in {}",
                    letters.language()
                ),
                help,
            )
        }
        Miss::Illegal => (
            format!(
                "{numbered} is illegal: {}",
                cause(spelling, position, letters)
            ),
            remedy(spelling, position, letters),
        ),
    };
    Mistake { message, help }
}

pub(in crate::read) fn only_reading_help(reading: Move, position: &Position) -> String {
    let san = position.name(Some(reading));
    format!("write {san}, since no other lets the next moves be played; --salvage takes it")
}

fn name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize - 1]
}

fn side(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// "the knight on f3"
fn the_piece_on(position: &Position, square: Square) -> String {
    format!(
        "the {} on {square}",
        position.board().role_at(square).map_or("piece", name)
    )
}

fn ambiguous(rivals: &[Move], position: &Position) -> (String, String) {
    let count = match rivals.len() {
        2 => "two",
        3 => "three",
        _ => "several",
    };
    let choices: Vec<String> = rivals
        .iter()
        .filter_map(|&m| {
            let san = San::disambiguate(m, &rivals.iter().copied().collect());
            Some(format!("{san} for {}", the_piece_on(position, m.from()?)))
        })
        .collect();
    (
        format!(
            "{count} {}s can move to {}",
            name(rivals[0].role()),
            rivals[0].to()
        ),
        format!("write {}", choices.join(", or ")),
    )
}

fn remedy(spelling: &Spelling<'_>, position: &Position, letters: Letters) -> String {
    let turn = position.turn();
    if position.legal_moves().is_empty() {
        return "delete the moves from here on, or correct an earlier one".to_owned();
    }
    if let Kind::Path(path) = spelling.kind
        && path.piece.is_none()
        && let Some(rest) = spelling.text.strip_prefix('b')
        && let Ok(san) = format!("B{rest}").parse()
        && position.resolve(san).is_some()
    {
        return format!("a small b is the b-pawn; for the bishop, write B{rest}");
    }
    let passed = position.after_null_move();
    if passed.is_some_and(|passed| spelling.resolve(&passed, letters).is_ok()) {
        return format!(
            "it is {}'s turn, but {} could play this: look for a missing or doubled move before it",
            side(turn),
            side(!turn)
        );
    }
    format!(
        "correct this move, or an earlier one; the position here is {}",
        position.fen()
    )
}

fn cause(spelling: &Spelling<'_>, position: &Position, letters: Letters) -> String {
    if position.legal_moves().is_empty() {
        return "the game is already over".to_owned();
    }
    match spelling.kind {
        Kind::Null => format!("{} is in check, and so cannot pass", side(position.turn())),
        Kind::Castling(wing) => castling_cause(wing, position),
        Kind::Path(path) => {
            let piece = path
                .role(position, letters)
                .unwrap_or(Role::Pawn)
                .of(position.turn());
            match path.is_drop {
                true => drop_cause(piece, path.to, position),
                false => path_cause(&path, piece, position),
            }
        }
    }
}

fn castling_cause(wing: CastlingSide, position: &Position) -> String {
    let (board, turn) = (position.board(), position.turn());
    let (Some(rook), Some(king)) = (position.castling_rook(wing), board.king_of(turn)) else {
        return format!("{} has lost the right to castle on that side", side(turn));
    };
    let walk = |from, to| attacks::between(from, to).with(to);
    let kings_walk = walk(king, wing.king_to(turn));
    let needed = (kings_walk | walk(rook, wing.rook_to(turn)))
        .without(king)
        .without(rook);
    if position.checked_king().is_some() {
        "the king is in check".to_owned()
    } else if let Some(square) = (needed & board.occupied()).first() {
        format!("{} is in the way", the_piece_on(position, square))
    } else {
        "the king would cross or land on an attacked square".to_owned()
    }
}

fn drop_cause(piece: Piece, to: Square, position: &Position) -> String {
    match position.pockets() {
        None => "pieces are dropped only in a game with [Variant \"Crazyhouse\"]".to_owned(),
        Some(pockets) if *pockets.get(piece.color).get(piece.role) == 0 => {
            format!("{} has no {} in hand", side(piece.color), name(piece.role))
        }
        Some(_) if position.board().occupied().contains(to) => format!("{to} is not empty"),
        Some(_) if position.checked_king().is_some() => "the king would stay in check".to_owned(),
        Some(_) => "a pawn cannot be dropped on the first or last rank".to_owned(),
    }
}

fn path_cause(path: &Path<'_>, piece: Piece, position: &Position) -> String {
    let (board, to, role) = (position.board(), path.to, name(piece.role));
    let owner = side(piece.color);
    let movers: Bitboard = board
        .by_piece(piece)
        .into_iter()
        .filter(|&from| path.may_leave(from))
        .collect();
    if movers.is_empty() {
        let place = match (path.origin(), path.file, path.rank) {
            (Some(square), ..) => format!(" on {square}"),
            (_, Some(file), _) => format!(" on the {file}-file"),
            (_, _, Some(rank)) => format!(" on rank {rank}"),
            _ => String::new(),
        };
        return format!("{owner} has no {role}{place}");
    }
    if board.by_color(piece.color).contains(to) {
        return format!(
            "{owner}'s own {} is on {to}",
            board.role_at(to).map_or("piece", name)
        );
    }
    if path.promotion.is_some()
        && position
            .candidates(piece.role, to)
            .iter()
            .any(|m| m.from().is_some_and(|from| path.may_leave(from)))
    {
        return "the pawn cannot become that piece there".to_owned();
    }
    let blocker = |from| (attacks::between(from, to) & board.occupied()).first();
    let aimed: Vec<Square> = movers
        .into_iter()
        .filter(|&from| aims_at(path, piece, from))
        .collect();
    match aimed.iter().find(|&&from| blocker(from).is_none()) {
        Some(&from) => unblocked_cause(piece, from, to, position),
        None => match aimed.first().and_then(|&from| blocker(from)) {
            Some(square) => format!("{} is in the {role}'s way", the_piece_on(position, square)),
            None => match movers.single_square() {
                Some(from) => format!("the {role} on {from} cannot reach {to}"),
                None => format!("none of {owner}'s {role}s can reach {to}"),
            },
        },
    }
}

/// Whether the piece could make the move if nothing else stood on the board.
fn aims_at(path: &Path<'_>, piece: Piece, from: Square) -> bool {
    let attacks = attacks::attacks(from, piece, Bitboard::EMPTY).contains(path.to);
    if piece.role != Role::Pawn {
        return attacks;
    }
    let forward = (path.to.rank() - from.rank()) * piece.color.fold_wb(1, -1);
    let is_home = from.rank().distance(piece.color.backrank()) <= 1;
    let pushes = from.file() == path.to.file() && (forward == 1 || (forward == 2 && is_home));
    pushes || (attacks && !path.forbids_capture(piece.role))
}

fn unblocked_cause(piece: Piece, from: Square, to: Square, position: &Position) -> String {
    let board = position.board();
    if piece.role == Role::Pawn {
        match (from.file() == to.file(), board.occupied().contains(to)) {
            (true, true) => return format!("{} blocks the pawn", the_piece_on(position, to)),
            (false, false) => return format!("there is nothing to capture on {to}"),
            _ => {}
        }
    }
    let king = if piece.role == Role::King {
        Some(to)
    } else {
        board.king_of(piece.color)
    };
    let occupied = board.occupied().without(from).with(to);
    let attacker = king.and_then(|king| {
        board
            .attacks_to(king, !piece.color, occupied)
            .without(to)
            .first()
    });
    let Some(attacker) = attacker.map(|square| the_piece_on(position, square)) else {
        return "the rules of this variant forbid it".to_owned();
    };
    if piece.role == Role::King {
        format!("the king would be in check from {attacker}")
    } else if position.checked_king().is_some() {
        format!("it leaves the king in check from {attacker}")
    } else {
        format!(
            "{} is pinned to its king by {attacker}",
            the_piece_on(position, from)
        )
    }
}
