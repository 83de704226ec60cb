//! Reads a FEN as people and programs write it, and says what is wrong with a bad one.

use shakmaty::{
    Bitboard, File, Setup,
    fen::{Fen, ParseFenError},
};

use crate::{
    Mistake,
    grammar::{as_typed, offset_in},
};

/// A FEN, before it is known to be a position that can arise.
pub(crate) struct WrittenFen {
    pub(crate) setup: Setup,
    /// It has only the board, and does not say who moves.
    pub(crate) lacks_turn: bool,
    /// Its castling rights name a rook off its corner by its file, as only Chess960's do.
    pub(crate) names_inner_rook: bool,
}

impl WrittenFen {
    pub(crate) fn read(text: &str) -> Result<WrittenFen, Mistake> {
        let mut text = as_typed(text);
        if text.contains('[') {
            // Engine managers write an empty pocket so.
            text = text.replace("[-]", "[]").into();
        }
        let text = text.trim_start().trim_end_matches([' ', ';']);
        let mut fields = text.split_ascii_whitespace();
        let (board, turn, castling) = (fields.next(), fields.next(), fields.next());
        let parsed = text.parse::<Fen>().or_else(|error| {
            // With an empty castling field, the en passant square stands in its place.
            let (before, after) = text.split_at(offset_in(text, castling.ok_or(error.clone())?));
            format!("{before}- {after}").parse().or(Err(error))
        });
        let fen = parsed.map_err(|error| flaw(error, board.unwrap_or("")))?;
        let setup = fen.into_setup();
        let letters = castling.unwrap_or("").chars();
        let named = letters.filter_map(|letter| File::from_char(letter.to_ascii_lowercase()));
        let named = named.fold(Bitboard::EMPTY, |files, file| {
            files | Bitboard::from_file(file)
        });
        let rooks = named & setup.castling_rights & setup.board.rooks();
        Ok(WrittenFen {
            lacks_turn: turn.is_none(),
            names_inner_rook: (rooks & !Bitboard::CORNERS).any(),
            setup,
        })
    }
}

fn flaw(error: ParseFenError, board: &str) -> Mistake {
    let flaw = match error {
        ParseFenError::InvalidBoard => &board_flaw(board),
        ParseFenError::InvalidTurn => "the side to move must be w or b",
        ParseFenError::InvalidCastling => "castling must be like KQkq, or -",
        ParseFenError::InvalidEpSquare => "en passant must be a square, or -",
        ParseFenError::InvalidPocket => "the pieces in hand must be like [Pn]",
        _ => "it must end with two numbers, such as 0 1",
    };
    Mistake::new(
        format!("the FEN cannot be read: {flaw}"),
        "correct it, or copy the position again from the program that showed it",
    )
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
