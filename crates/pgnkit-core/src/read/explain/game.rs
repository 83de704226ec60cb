//! Explains what is wrong with a game as a whole.

use shakmaty::Color;

use crate::{
    GameResult, Mistake, NoDate, diagnostic::shortened, game::MAX_DEPTH, read::fault::Fault,
};

pub(crate) fn too_deep() -> Mistake {
    Mistake::new(
        format!("variations are nested more than {MAX_DEPTH} deep"),
        "look for a missing ), or make the deepest lines a game of their own",
    )
}

pub(in crate::read) fn too_long(what: &str, limit: usize) -> Mistake {
    let limit = match limit {
        bytes if bytes % (1 << 20) == 0 => format!("{} MiB", bytes >> 20),
        bytes => format!("{bytes} bytes"),
    };
    Mistake::new(
        format!("this {what} is longer than the limit of {limit}"),
        "if it really is one game, raise the limit with --max-game-size",
    )
}

/// It points at the game's last word.
pub(in crate::read) fn cut_short(result: GameResult, game: &str) -> Fault<'_> {
    let mistake = Mistake::new(
        format!("the file stops before this game's result, {result}, so moves may be missing"),
        format!(
            "download or save it again or, if the game is whole, write {result} after its moves"
        ),
    );
    mistake.warning_at(game.split_whitespace().next_back().unwrap_or(game))
}

pub(in crate::read) fn jump(number: u32, due: i64) -> Mistake {
    Mistake::new(
        format!("the move numbers jump: this is move {due}, not {number}"),
        "look for moves that are missing or doubled before it, or correct the number",
    )
}

pub(in crate::read) fn wrong_side(to_move: Color) -> Mistake {
    let [numbered, moving] = to_move.fold_wb(["Black", "White"], ["White", "Black"]);
    Mistake::new(
        format!("the first move is numbered as {numbered}'s, but the FEN says that {moving} moves"),
        "correct the w or b in the FEN, or the number: 1. is White's, and 1... is Black's",
    )
}

pub(in crate::read) fn no_date(value: &str, why: NoDate) -> Mistake {
    Mistake::new(
        format!("\"{}\" {why}", shortened(value)),
        "write year.month.day, as in 2024.03.09, with ?? for a part that is not known",
    )
}
