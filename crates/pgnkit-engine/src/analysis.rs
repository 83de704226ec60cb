//! Writes an engine's evaluations, signs and better lines into a game.

use pgnkit_core::{
    Game, Line, Mistake, MoveId, Review, Step, Variant,
    shakmaty::{Move, Position as _, san::San, variant::VariantPosition},
};

use crate::{Engine, EngineError, requests::Positions};

/// The plies of a better line.
const LONGEST_LINE: usize = 8;

/// What became of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Analysed {
    /// It has its evaluations.
    Done,
    /// It is as it was, since the engine cannot take it.
    Unfit(Mistake),
}

/// Gives each position of the main line an `[%eval]`, in place of any that it had. Each
/// inaccuracy, mistake and blunder gets its sign, unless it has one, and the engine's line as its
/// first variation. All else stays, and a second analysis changes nothing.
///
/// The usual start gets no evaluation, and nor does a position in which no move can be played.
///
/// # Errors
///
/// If the engine fails. The game is then as it was.
pub fn analyse(game: &mut Game<'_>, engine: &dyn Engine) -> Result<Analysed, EngineError> {
    let Some(positions) = Positions::of(game) else {
        return Ok(Analysed::Unfit(Mistake::new(
            "the game is not analysed, as it has a position that cannot arise in play",
            "check the pieces in its FEN",
        )));
    };
    let is_open = |&ply: &u32| !positions.at(ply).legal_moves().is_empty();
    let wanted = Vec::from_iter(
        (0..=game.plies())
            .filter(is_open)
            .map(|ply| (ply, Vec::new())),
    );
    let Some(findings) = positions.search(engine, &wanted)? else {
        let name = match game.variant() {
            Variant::Standard => Variant::Chess960.name(),
            variant => variant.name(),
        };
        return Ok(Analysed::Unfit(Mistake::new(
            format!("the game is not analysed, as the engine does not play {name}"),
            "name one that does with --engine, such as Fairy-Stockfish",
        )));
    };

    // Only the last position can be over, so a ply is its finding's index.
    if let Some(start) = findings.first()
        && (game.is_set_up() || game.variant() != Variant::Standard)
    {
        game.set_start_eval(start.eval);
    }
    let moves = Vec::from_iter(game.main_line().map(Played::from));
    for played in &moves {
        let eval = findings.get(played.ply as usize).map(|found| found.eval);
        if eval.is_some() || played.has_eval {
            game.edit(played.id).set_eval(eval);
        }
    }
    let review = Review::of(game);
    for (played, before) in moves.iter().zip(&findings) {
        // The evaluation may fall after the best move too, when the engine sees further.
        let is_best = played.played == before.line.first().copied();
        let Some(judgement) = review.judgement(played.ply).filter(|_| !is_best) else {
            continue;
        };
        if !played.has_verdict {
            game.edit(played.id).add_nag(judgement.nag());
        }
        let line = &before.line[..before.line.len().min(LONGEST_LINE)];
        add_line(game, played.id, positions.at(played.ply - 1), line);
    }
    Ok(Analysed::Done)
}

/// What is needed of a move while its game is being edited.
struct Played {
    id: MoveId,
    ply: u32,
    played: Option<Move>,
    has_eval: bool,
    has_verdict: bool,
}

impl From<Step<'_>> for Played {
    fn from(step: Step<'_>) -> Played {
        Played {
            id: step.id(),
            ply: step.ply(),
            played: step.played(),
            has_eval: step.commands().eval.is_some(),
            has_verdict: step.signs().verdict().is_some(),
        }
    }
}

fn add_line(game: &mut Game<'_>, id: MoveId, before: &VariantPosition, line: &[Move]) {
    let starts_so = |known: &Line<'_>| {
        let known = known.clone().take(line.len()).map(Step::played);
        known.eq(line.iter().copied().map(Some))
    };
    let known = game.step_by_id(id).variations().find(starts_so);
    let known = known.and_then(|mut known| known.next()).map(Step::id);
    let mut position = before.clone();
    let sans = line.iter().map(|&played| {
        let san = San::from_move(&position, played);
        position.play_unchecked(played);
        format!("{san} ")
    });
    let mut editor = game.edit(id);
    let first = known.map_or_else(|| editor.add_variation(&String::from_iter(sans)), Ok);
    editor.promote_variation(first.expect("the line is legal, and lies one deep"));
}
