//! Settles a game's result from its `Result` tag, its marker and the board.

use shakmaty::Color;

use super::fault::Fault;
use crate::{GameResult, Mistake, Tags, diagnostic::shortened, result::Marker};

const AGREE: &str = "give the Result tag and the end of the moves the same 1-0, 0-1, 1/2-1/2 or *";

/// `marker` is what stands after the moves, and `winner` who has won on the board.
pub(super) fn settle<'a>(
    tags: &Tags<'a>,
    marker: Option<(Marker, &'a str)>,
    winner: Option<Color>,
    faults: &mut Vec<Fault<'a>>,
) -> GameResult {
    let on_board = winner.map(GameResult::won_by);
    let marked = marker.map_or(GameResult::Unknown, |(marker, _)| marker.result());
    let tag = tags.find("Result");
    let tagged = tag.and_then(|tag| Some((Marker::read(&tag.value)?, tag.written)));
    let mut warn =
        |message: String, help, at| faults.push(Mistake::new(message, help).warning_at(at));

    if let (None, Some(tag)) = (tagged, tags.find_known("Result")) {
        let value = shortened(&tag.value);
        let message = format!("\"{value}\" is not a result, so {marked} is kept");
        warn(message, AGREE, tag.written);
    }
    let Some((claim, at)) = tagged.or(marker) else {
        return GameResult::Unknown;
    };
    let claimed = claim.result();
    let (result, doubt) = match (claim, marker, on_board) {
        (Marker::Forfeit(GameResult::Unknown), ..) => {
            let message = "PGN has no result for a double forfeit, so it is read as *";
            warn(message.to_owned(), "write * as the result", at);
            return GameResult::Unknown;
        }
        (_, Some((_, written)), Some(mate)) if claimed != marked => (
            mate,
            format!(
                "the Result tag says {claimed} and the moves end in {written}; the board says {mate}, which is kept"
            ),
        ),
        (_, Some((_, written)), None) if claimed != marked && claimed == GameResult::Unknown => (
            marked,
            format!("the Result tag says *, but the moves end in {written}, which is kept"),
        ),
        (_, Some((_, written)), None) if claimed != marked => (
            claimed,
            format!("the moves end in {written}, but the Result tag says {claimed}, which is kept"),
        ),
        (.., Some(mate)) if claimed != mate && claimed != GameResult::Unknown => {
            let message =
                format!("the last move wins the game, {mate}, but the result {claimed} is kept");
            let help = "correct the result, or look for a mistake in the moves";
            warn(message, help, at);
            return claimed;
        }
        _ => return claimed,
    };
    warn(doubt, AGREE, at);
    result
}
