//! Explains what is wrong with a game as a whole.

use shakmaty::Color;

use crate::{
    GameResult, Mistake, NoDate, diagnostic::shortened, game::MAX_DEPTH, read::fault::Fault,
};

pub(super) const TAG_HELP: &str =
    "a tag is one word and a value in double quotes, all in brackets: [White \"Morphy, Paul\"]";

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

/// It points at the game's last word. It is an error if the other games show that a marker is due.
pub(in crate::read) fn cut_short(result: GameResult, game: &str, is_due: bool) -> Fault<'_> {
    let help = format!(
        "download or save it again or, if the game is whole, write {result} after its moves"
    );
    if is_due {
        let message = "the file has been cut short: every game but this last one ends in a result";
        return Mistake::new(message, help).error_at(last_word(game));
    }
    let message =
        format!("the file stops before this game's result, {result}, so moves may be missing");
    Mistake::new(message, help).warning_at(last_word(game))
}

pub(in crate::read) fn fen_among_moves(game: &str) -> Fault<'_> {
    let help = "a game's position belongs in a tag, [FEN \"...\"]; if the game ends here, add a *";
    Mistake::new("a line of FEN breaks into this game", help).error_at(last_word(game))
}

fn last_word(text: &str) -> &str {
    text.split_whitespace().next_back().unwrap_or(text)
}

pub(in crate::read) fn second_event(game: &str) -> Fault<'_> {
    let help = "it seems to have been cut short; if it has no moves, put a * after its tags";
    Mistake::new("this game stops among its tags, at a second Event", help).warning_at(game)
}

pub(in crate::read) fn repeated_tag(name: &str) -> Fault<'_> {
    let help = "delete one of them or, if a new game starts here, put an empty line before it";
    let shown = shortened(name);
    let message = format!("the game has a second {shown} tag, which replaces the first");
    Mistake::new(message, help).warning_at(name)
}

/// `ends_file` says that nothing follows the tag.
pub(in crate::read) fn broken_tag(tag: &str, ends_file: bool) -> Fault<'_> {
    if ends_file && !tag.ends_with(']') {
        let help = "it seems to have been cut short: download or save it again";
        return Mistake::new("the file stops in the middle of a tag", help).error_at(tag);
    }
    Mistake::new("this tag is not written properly", TAG_HELP).error_at(tag)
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
