//! Works out a game's rules and start position from its tags.

use shakmaty::{
    Bitboard, Board, CastlingMode, Color, PositionError, PositionErrorKinds, Rank, Role, Setup,
    fen::{Fen, ParseFenError},
    variant::VariantPosition,
};

use super::{
    fault::{Fault, shortened},
    scan::{is_dash, is_gap},
};
use crate::{Position, Tags, Variant, position::State, tags::Tag};

pub(super) struct Start<'a> {
    pub(super) variant: Variant,
    pub(super) position: Position,
    /// Why the position cannot arise. It is a warning, until the game turns out to have moves.
    pub(super) impossible: Option<Fault<'a>>,
}

pub(super) fn read<'a>(tags: &Tags<'a>) -> Result<Start<'a>, Fault<'a>> {
    let named = tags
        .find_in_any_case("Variant")
        .map(read_variant)
        .transpose()?;
    let fen = tags.find_in_any_case("FEN");
    let setup = match (fen, named) {
        (Some(tag), _) => read_fen(tag)?,
        (None, Some(Variant::Chess960)) => Setup::initial(),
        (None, _) => {
            let variant = named.unwrap_or(Variant::Standard);
            return Ok(Start {
                variant,
                position: variant.initial_position(),
                impossible: None,
            });
        }
    };
    let variant = named.unwrap_or(match is_chess960_array(&setup) {
        true => Variant::Chess960,
        false => Variant::Standard,
    });
    let written = fen.map_or("", |tag| tag.written);
    if setup
        .pockets
        .is_some_and(|pockets| pockets != Default::default())
        && variant != Variant::Crazyhouse
    {
        let help = "add [Variant \"Crazyhouse\"], or delete them from the FEN";
        return Err(Fault::error(written, "the FEN has pieces in hand", help));
    }
    let (position, impossible) = match playable(variant, setup.clone()) {
        Ok(position) => (position, None),
        Err(kinds) => {
            let message = format!("this position cannot arise in a game: {}", flaw(kinds));
            let help = "it is kept as a diagram; correct the FEN if that is not what was meant";
            (diagram(setup), Some(Fault::warning(written, message, help)))
        }
    };
    Ok(Start {
        variant,
        position,
        impossible,
    })
}

fn read_variant<'a>(tag: &Tag<'a>) -> Result<Variant, Fault<'a>> {
    Variant::from_name(&tag.value).ok_or_else(|| {
        Fault::error(
            tag.written,
            format!(
                "pgnkit does not play the variant \"{}\"",
                shortened(&tag.value)
            ),
            format!(
                "if the rules are the usual ones, delete this tag; pgnkit plays {}",
                Variant::ALL.map(Variant::name).join(", ")
            ),
        )
    })
}

fn read_fen<'a>(tag: &Tag<'a>) -> Result<Setup, Fault<'a>> {
    let plain = |c| match c {
        c if is_dash(c) => '-',
        c if is_gap(c) => ' ',
        c => c,
    };
    let text: String = tag.value.chars().map(plain).collect();
    text.parse().map(Fen::into_setup).map_err(|error| {
        let flaw = match error {
            ParseFenError::InvalidBoard => board_flaw(text.split_whitespace().next().unwrap_or("")),
            ParseFenError::InvalidTurn => "the side to move must be w or b".to_owned(),
            ParseFenError::InvalidCastling => "castling must be like KQkq, or -".to_owned(),
            ParseFenError::InvalidEpSquare => "en passant must be a square, or -".to_owned(),
            ParseFenError::InvalidPocket => "the pieces in hand must be like [Pn]".to_owned(),
            _ => "it must end with two numbers, such as 0 1".to_owned(),
        };
        Fault::error(
            tag.written,
            format!("the FEN cannot be read: {flaw}"),
            "correct it, or copy the position again from the program that showed it",
        )
    })
}

fn board_flaw(board: &str) -> String {
    let ranks: Vec<&str> = board.split('/').collect();
    if ranks.len() != 8 {
        return format!("it needs 8 ranks parted by /, and has {}", ranks.len());
    }
    let width = |rank: &str| {
        rank.chars()
            .map(|c| c.to_digit(10).unwrap_or(1))
            .sum::<u32>()
    };
    match ranks.iter().position(|rank| width(rank) != 8) {
        Some(index) => format!(
            "rank {} has {} squares, not 8",
            8 - index,
            width(ranks[index])
        ),
        None => "the pieces must be K, Q, R, B, N and P, in small letters for Black".to_owned(),
    }
}

fn playable(variant: Variant, mut setup: Setup) -> Result<Position, PositionErrorKinds> {
    let mode = match variant {
        Variant::Standard => CastlingMode::Standard,
        Variant::Chess960 => CastlingMode::Chess960,
        _ => CastlingMode::detect(&setup),
    };
    let judge = |setup: &Setup| {
        VariantPosition::from_setup(variant.rules(), setup.clone(), mode)
            .or_else(PositionError::ignore_invalid_castling_rights)
            .map_err(|error| error.kinds())
    };
    let judged = judge(&setup).or_else(|_| {
        setup.ep_square = None;
        judge(&setup)
    });
    judged.map(Position::playable)
}

fn diagram(setup: Setup) -> Position {
    let rights = shakmaty::Castles::from_setup(&setup, CastlingMode::Chess960);
    Position(State::Diagram(Setup {
        castling_rights: rights.unwrap_or_else(|possible| possible).castling_rights(),
        ep_square: None,
        ..setup
    }))
}

fn flaw(kinds: PositionErrorKinds) -> &'static str {
    use PositionErrorKinds as Kind;
    let flaws = [
        (Kind::EMPTY_BOARD, "the board is empty"),
        (Kind::MISSING_KING, "a king is missing"),
        (Kind::TOO_MANY_KINGS, "a side has too many kings"),
        (
            Kind::PAWNS_ON_BACKRANK,
            "a pawn stands on the first or last rank",
        ),
        (
            Kind::OPPOSITE_CHECK,
            "the side that is not to move is in check",
        ),
        (
            Kind::IMPOSSIBLE_CHECK,
            "no move could have given that check",
        ),
        (
            Kind::TOO_MUCH_MATERIAL,
            "a side has more pieces than promotions could give it",
        ),
    ];
    let found = flaws.into_iter().find(|(kind, _)| kinds.intersects(*kind));
    found.map_or("it breaks the rules of its variant", |(_, flaw)| flaw)
}

/// A shuffled starting array with castling rights. The two sides may be shuffled differently.
fn is_chess960_array(setup: &Setup) -> bool {
    let (board, usual) = (&setup.board, Board::new());
    let is_shuffled_army = |color: Color| {
        let (rooks, king) = (board.by_piece(color.rook()), board.king_of(color));
        let bishops = board.by_piece(color.bishop());
        board.by_color(color) == usual.by_color(color)
            && board.material_side(color) == usual.material_side(color)
            && (bishops & Bitboard::DARK_SQUARES).count() == 1
            && rooks.first() < king
            && king < rooks.last()
    };
    board.by_role(Role::Pawn)
        == Bitboard::from_rank(Rank::Second) | Bitboard::from_rank(Rank::Seventh)
        && *board != usual
        && setup.castling_rights.any()
        && Color::ALL.into_iter().all(is_shuffled_army)
}
