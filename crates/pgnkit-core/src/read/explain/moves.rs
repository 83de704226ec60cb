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
        Miss::PromotesToNothing(_) => {
            let bare = text.trim_end_matches(['+', '#']);
            let message = format!("{numbered} does not say what the pawn becomes");
            (message, format!("add the new piece, as in {bare}=Q"))
        }
        Miss::UnknownLetter(letter) => {
            let fits = |&other: &Letters| spelling.resolve(position, other).is_ok();
            let help = Letters::all().skip(1).find(fits).map(foreign_letters_help);
            let usual = "write K, Q, R, B or N, or name the language with --read-letters";
            let cause = format!("{letter} is no piece letter in {}", letters.language());
            let message = format!("{numbered} is not a move: {cause}");
            (message, help.unwrap_or(usual.to_owned()))
        }
        Miss::Illegal => {
            let cause = cause(spelling, position, letters);
            let message = format!("{numbered} is illegal: {cause}");
            (message, remedy(spelling, position, letters))
        }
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
    let piece = position.board().role_at(square).map_or("piece", name);
    format!("the {piece} on {square}")
}

fn ambiguous(rivals: &[Move], position: &Position) -> (String, String) {
    let count = match rivals.len() {
        2 => "two",
        3 => "three",
        _ => "several",
    };
    let choices = Vec::from_iter(rivals.iter().filter_map(|&m| {
        let san = San::disambiguate(m, &rivals.iter().copied().collect());
        Some(format!("{san} for {}", the_piece_on(position, m.from()?)))
    }));
    let (role, to) = (name(rivals[0].role()), rivals[0].to());
    let message = format!("{count} {role}s can move to {to}");
    (message, format!("write {}", choices.join(", or ")))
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
        let help = "look for a missing or doubled move before it";
        let (mover, other) = (side(turn), side(!turn));
        return format!("it is {mover}'s turn, but {other} could play this: {help}");
    }
    let fen = position.fen();
    format!("correct this move, or an earlier one; the position here is {fen}")
}

fn cause(spelling: &Spelling<'_>, position: &Position, letters: Letters) -> String {
    if position.legal_moves().is_empty() {
        return "the game is already over".to_owned();
    }
    match spelling.kind {
        Kind::Null => format!("{} is in check, and so cannot pass", side(position.turn())),
        Kind::Castling(wing) => castling_cause(wing, position),
        Kind::Path(path) => {
            let role = path.role(position, letters).unwrap_or(Role::Pawn);
            let piece = role.of(position.turn());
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
    let needed = (kings_walk | walk(rook, wing.rook_to(turn))) & !Bitboard::from(king).with(rook);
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
    let pieces = board.by_piece(piece).into_iter();
    let movers: Bitboard = pieces.filter(|&from| path.may_leave(from)).collect();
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
        let own = board.role_at(to).map_or("piece", name);
        return format!("{owner}'s own {own} is on {to}");
    }
    let is_named = |m: &Move| m.from().is_some_and(|from| path.may_leave(from));
    if path.promotion.is_some() && position.candidates(piece.role, to).iter().any(is_named) {
        return "the pawn cannot become that piece there".to_owned();
    }
    let blocker = |from| (attacks::between(from, to) & board.occupied()).first();
    let aims = |&from: &Square| aims_at(path, piece, from);
    let aimed = Vec::from_iter(movers.into_iter().filter(aims));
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
    let king = ((piece.role == Role::King).then_some(to)).or(board.king_of(piece.color));
    let occupied = board.occupied().without(from).with(to);
    let attackers = king.map(|king| board.attacks_to(king, !piece.color, occupied));
    let attacker = attackers.and_then(|attackers| attackers.without(to).first());
    let Some(attacker) = attacker.map(|square| the_piece_on(position, square)) else {
        return "the rules of this variant forbid it".to_owned();
    };
    if piece.role == Role::King {
        format!("the king would be in check from {attacker}")
    } else if position.checked_king().is_some() {
        format!("it leaves the king in check from {attacker}")
    } else {
        let pinned = the_piece_on(position, from);
        format!("{pinned} is pinned to its king by {attacker}")
    }
}
