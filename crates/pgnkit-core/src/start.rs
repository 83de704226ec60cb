//! Works out a game's rules and start position from its tags.

use std::str::FromStr;

use shakmaty::{
    Bitboard, Board, CastlingMode, Color, PositionError, PositionErrorKinds, Rank, Role, Setup,
    variant::VariantPosition,
};

use crate::{
    Mistake, Position, Tags, Variant, diagnostic::shortened, fen::WrittenFen, position::State,
};

/// A mistake, and the value of the tag that has it.
pub(crate) type TagMistake<'a> = (&'a str, Mistake);

pub(crate) struct Start {
    pub(crate) variant: Variant,
    pub(crate) position: Position,
    /// What is odd about the FEN. If no move can be played from it, it is only a diagram.
    pub(crate) doubt: Option<Mistake>,
}

impl Start {
    /// `first_mover` is asked only where the FEN does not say who moves.
    pub(crate) fn of<'a>(
        tags: &Tags<'a>,
        first_mover: impl FnOnce() -> Option<Color>,
    ) -> Result<Start, TagMistake<'a>> {
        let named = named_variant(tags)?;
        let Some(tag) = tags.find_known("FEN") else {
            return Ok(Start::usual(named.unwrap_or(Variant::Standard)));
        };
        let start = WrittenFen::read(&tag.value).and_then(|mut fen| {
            if fen.lacks_turn {
                fen.setup.turn = first_mover().unwrap_or(Color::White);
            }
            Start::from_fen(fen, named)
        });
        start.map_err(|mistake| (tag.written, mistake))
    }

    fn usual(variant: Variant) -> Start {
        let position = match variant {
            Variant::Chess960 => playable(variant, Setup::initial()).unwrap_or_default(),
            _ => Position::initial(variant),
        };
        Start {
            variant,
            position,
            doubt: None,
        }
    }

    fn from_fen(fen: WrittenFen, named: Option<Variant>) -> Result<Start, Mistake> {
        let is_chess960 = fen.names_inner_rook || is_chess960_array(&fen.setup);
        let (setup, seeming) = (fen.setup, is_chess960.then_some(Variant::Chess960));
        let variant = named.or(seeming).unwrap_or(Variant::Standard);
        let has_pockets = setup
            .pockets
            .is_some_and(|pockets| pockets != Default::default());
        if has_pockets && variant != Variant::Crazyhouse {
            let help = "add [Variant \"Crazyhouse\"], or delete them from the FEN";
            return Err(Mistake::new("the FEN has pieces in hand", help));
        }
        let (position, doubt) = match playable(variant, setup.clone()) {
            Ok(position) => {
                let matters = is_chess960 || variant == Variant::Chess960;
                let is_lost = matters && position.setup().castling_rights != setup.castling_rights;
                (position, is_lost.then(|| lost_rights(variant)))
            }
            Err(kinds) => {
                let message = format!("this position cannot arise in a game: {}", flaw(kinds));
                let help = "it is kept as a diagram; correct the FEN if that is not what was meant";
                (diagram(setup), Some(Mistake::new(message, help)))
            }
        };
        Ok(Start {
            variant,
            position,
            doubt,
        })
    }

    pub(crate) fn is_diagram(&self) -> bool {
        matches!(self.position.0, State::Diagram(_))
    }
}

impl Position {
    /// Reads a FEN of this variant. Parsing one with `str::parse` tells Chess960, Crazyhouse and
    /// Three-check by the FEN itself.
    ///
    /// # Errors
    ///
    /// If the text is no FEN. A position that cannot arise is no error: it has no legal moves.
    pub fn from_fen(fen: &str, variant: Variant) -> Result<Position, Mistake> {
        Ok(Start::from_fen(WrittenFen::read(fen)?, Some(variant))?.position)
    }
}

impl FromStr for Position {
    type Err = Mistake;

    fn from_str(fen: &str) -> Result<Position, Mistake> {
        let fen = WrittenFen::read(fen)?;
        let shown = variant_shown_by(&fen.setup);
        Ok(Start::from_fen(fen, shown)?.position)
    }
}

/// The variant whose own fields a FEN has.
pub(crate) fn variant_shown_by(setup: &Setup) -> Option<Variant> {
    let with_checks = setup.remaining_checks.map(|_| Variant::ThreeCheck);
    setup.pockets.map(|_| Variant::Crazyhouse).or(with_checks)
}

fn named_variant<'a>(tags: &Tags<'a>) -> Result<Option<Variant>, TagMistake<'a>> {
    let tag = tags.find_known("Variant");
    let is_bughouse = |name: &str| {
        name.trim()
            .get(..3)
            .is_some_and(|bug| bug.eq_ignore_ascii_case("bug"))
    };
    // Its files name the players of boards A and B, and seldom the variant.
    if let Some(tag) = tag
        .filter(|tag| is_bughouse(&tag.value))
        .or(tags.find("WhiteA"))
    {
        let help = "its pieces come from a second board; pgnkit plays Crazyhouse, which has one";
        return Err((
            tag.written,
            Mistake::new("pgnkit does not play Bughouse", help),
        ));
    }
    let Some(tag) = tag else {
        return Ok(None);
    };
    Variant::from_name(&tag.value).map(Some).ok_or_else(|| {
        let (name, played) = (
            shortened(&tag.value),
            Variant::ALL.map(Variant::name).join(", "),
        );
        let mistake = Mistake::new(
            format!("pgnkit does not play the variant \"{name}\""),
            format!("if the rules are the usual ones, delete this tag; pgnkit plays {played}"),
        );
        (tag.written, mistake)
    })
}

fn lost_rights(variant: Variant) -> Mistake {
    let help = match variant {
        Variant::Chess960 => "give the files of the rooks that may castle, as in GAga",
        _ => "if this is Chess960, write [Variant \"Chess960\"]",
    };
    Mistake::new(
        "the FEN has castling rights that cannot be used, and they were dropped",
        help,
    )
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
            .or_else(PositionError::ignore_too_much_material)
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
