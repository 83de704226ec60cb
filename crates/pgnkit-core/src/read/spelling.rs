//! The second path for moves: spellings that are not ordinary SAN, or that SAN does not resolve.

use shakmaty::{CastlingSide, File, Move, MoveList, Rank, Role, Square};

use crate::{
    Letters, Position,
    grammar::{Rule, Token},
};

/// A move as it was written, taken apart by the grammar.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spelling<'a> {
    /// The move with its check marks.
    pub(super) text: &'a str,
    pub(super) kind: Kind<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind<'a> {
    Null,
    Castling(CastlingSide),
    Path(Path<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Path<'a> {
    pub(super) piece: Option<&'a str>,
    pub(super) file: Option<File>,
    pub(super) rank: Option<Rank>,
    pub(super) is_capture: bool,
    pub(super) is_drop: bool,
    pub(super) to: Square,
    pub(super) promotion: Option<&'a str>,
}

/// Why a spelling names no one move.
#[derive(Debug)]
pub(super) enum Miss<'a> {
    UnknownLetter(&'a str),
    Illegal,
    Ambiguous(Vec<Move>),
    PromotesToNothing(Vec<Move>),
}

impl Miss<'_> {
    /// The moves that it may have meant.
    pub(super) fn readings(&self) -> &[Move] {
        match self {
            Miss::Ambiguous(moves) | Miss::PromotesToNothing(moves) => moves,
            Miss::UnknownLetter(_) | Miss::Illegal => &[],
        }
    }
}

impl<'a> Spelling<'a> {
    /// Takes the grammar's `move` apart.
    pub(super) fn of(whole: Token<'a>) -> Option<Spelling<'a>> {
        let (mut piece, mut file, mut rank, mut promotion) = (None, None, None, None);
        let (mut is_capture, mut is_drop, mut to, mut kind) = (false, false, None, None);
        let (mut text, start) = (whole.as_str(), whole.as_span().start());
        for part in whole.into_inner() {
            let token = part.as_str();
            match part.as_rule() {
                Rule::null_move => kind = Some(Kind::Null),
                Rule::long_castling => kind = Some(Kind::Castling(CastlingSide::QueenSide)),
                Rule::short_castling => kind = Some(Kind::Castling(CastlingSide::KingSide)),
                Rule::piece => piece = Some(token),
                Rule::origin_file => file = read_file(token),
                Rule::origin_rank => rank = read_rank(token),
                Rule::capture => is_capture = true,
                Rule::drop_sign => is_drop = true,
                Rule::target => {
                    to = Some(Square::from_coords(read_file(token)?, read_rank(token)?))
                }
                // Away from the last rank, the N of `e4N` marks a novelty.
                Rule::promoted if token == "N" && !to.is_some_and(is_on_back_rank) => {
                    text = &text[..part.as_span().start() - start];
                }
                Rule::promoted => promotion = Some(token),
                _ => {}
            }
        }
        let path = to.map(|to| Path {
            piece,
            file,
            rank,
            is_capture,
            is_drop,
            to,
            promotion,
        });
        let kind = kind.or(path.map(Kind::Path))?;
        Some(Spelling { text, kind })
    }

    /// The one legal move meant; `None` for a null move.
    pub(super) fn resolve(
        &self,
        position: &Position,
        letters: Letters,
    ) -> Result<Option<Move>, Miss<'a>> {
        match self.kind {
            Kind::Null => (position.after_null_move().map(|_| None)).ok_or(Miss::Illegal),
            Kind::Castling(side) => position.castling(side).map(Some).ok_or(Miss::Illegal),
            Kind::Path(path) => path.resolve(position, letters).map(Some),
        }
    }
}

fn is_on_back_rank(square: Square) -> bool {
    matches!(square.rank(), Rank::First | Rank::Eighth)
}

fn read_file(token: &str) -> Option<File> {
    match token.chars().next()? {
        'а' => Some(File::A),
        'с' => Some(File::C),
        'е' => Some(File::E),
        latin => File::from_char(latin),
    }
}

fn read_rank(token: &str) -> Option<Rank> {
    Rank::from_char(token.chars().next_back()?)
}

impl<'a> Path<'a> {
    pub(super) fn origin(&self) -> Option<Square> {
        Some(Square::from_coords(self.file?, self.rank?))
    }

    /// With no letter it is a pawn, unless the square it leaves is given and holds another piece.
    pub(super) fn role(&self, position: &Position, letters: Letters) -> Result<Role, Miss<'a>> {
        let on_origin = || position.board().role_at(self.origin()?);
        match self.piece {
            Some(letter) => letters.role(letter).ok_or(Miss::UnknownLetter(letter)),
            None => Ok(on_origin().unwrap_or(Role::Pawn)),
        }
    }

    pub(super) fn may_leave(&self, from: Square) -> bool {
        self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
    }

    /// A bare `e5` must not become `dxe5`; elsewhere the `x` adds nothing.
    pub(super) fn forbids_capture(&self, role: Role) -> bool {
        role == Role::Pawn && self.file.is_none() && !self.is_capture
    }

    fn resolve(&self, position: &Position, letters: Letters) -> Result<Move, Miss<'a>> {
        let role = self.role(position, letters)?;
        let mut moves: MoveList = position.candidates(role, self.to);
        moves.retain(|m| match m.from() {
            Some(_) if m.is_capture() && self.forbids_capture(role) => false,
            Some(from) => !self.is_drop && self.may_leave(from),
            None => self.is_drop,
        });
        let promotion = self.promoted_role(letters)?;
        if promotion.is_none() && moves.iter().any(|m| m.is_promotion()) {
            return Err(Miss::PromotesToNothing(moves.to_vec()));
        }
        moves.retain(|m| m.promotion() == promotion);
        match moves[..] {
            [only] => Ok(only),
            [] if role == Role::King => self.as_castling(position).ok_or(Miss::Illegal),
            [] => Err(Miss::Illegal),
            _ => Err(Miss::Ambiguous(moves.to_vec())),
        }
    }

    fn promoted_role(&self, letters: Letters) -> Result<Option<Role>, Miss<'a>> {
        let role = |letter: &'a str| {
            // UCI is English whatever the language of the rest.
            let uci = || Role::from_char(letter.parse().ok()?).filter(|_| self.origin().is_some());
            let role = letters.role(&letter.to_uppercase()).or_else(uci);
            role.ok_or(Miss::UnknownLetter(letter))
        };
        self.promotion.map(role).transpose()
    }

    /// The king takes its own rook, or its whole path is given, as in `e1g1`.
    fn as_castling(&self, position: &Position) -> Option<Move> {
        CastlingSide::ALL.into_iter().find_map(|side| {
            let castling @ Move::Castle { king, rook } = position.castling(side)? else {
                return None;
            };
            let walks = self.origin() == Some(king) && self.to == side.king_to(position.turn());
            (self.may_leave(king) && (walks || self.to == rook)).then_some(castling)
        })
    }
}
