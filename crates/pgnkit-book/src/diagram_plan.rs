//! Decides which positions of a game get a diagram.

use std::cmp::Reverse;

use pgnkit_core::{Annotation, Commands, Game, Line, Score, Sign, Step};

use crate::{Diagrams, Edition, Layout};

const MOST_KEY_POSITIONS: usize = 3;
/// Two key positions closer than this many half-moves would show the same scene.
const LEAST_DISTANCE: u32 = 8;
/// An evaluation swings when it changes by this many centipawns.
const SWING: i32 = 150;
/// Past this a game is decided, and a larger number tells nothing new.
const DECIDED: i32 = 450;

/// Which positions of one game are shown.
pub struct DiagramPlan {
    which: Diagrams,
    /// The half-moves of the main line after which the last or a key position stands.
    plies: Vec<u32>,
    /// Whether the text is in a repertoire's side branch, which is set like the main line.
    pub(crate) is_in_branch: bool,
}

impl DiagramPlan {
    /// Looks the whole game over.
    pub fn new(edition: &Edition, game: &Game<'_>) -> DiagramPlan {
        let layout = edition.layout;
        let mut which = edition.options.diagrams.unwrap_or_else(|| {
            let is_book = layout == Layout::Book;
            Diagrams {
                last: matches!(layout, Layout::Sheet | Layout::Repertoire),
                marked: layout.is_book(),
                key: is_book
                    && !has_marks(&game.commands())
                    && !is_marked_anywhere(game.main_line()),
                every: None,
            }
        });
        which.marked |= which.every.is_some() && layout.is_book();
        let mut plies = if which.key {
            key_plies(game)
        } else {
            Vec::new()
        };
        if which.last || which.key && plies.is_empty() {
            plies.push(game.plies());
        }
        DiagramPlan {
            which,
            plies,
            is_in_branch: false,
        }
    }

    pub(crate) fn shows_any(&self) -> bool {
        self.which != Diagrams::default()
    }

    /// A game from a FEN cannot be followed without its start.
    pub fn shows_start(&self, game: &Game<'_>) -> bool {
        self.shows_any() && game.is_set_up() || self.which.marked && has_marks(&game.commands())
    }

    /// Whether the position after a move is shown.
    pub fn shows(&self, step: Step<'_>, commands: &Commands<'_>, is_main_line: bool) -> bool {
        let is_due = |moves| step.side().is_black() && step.move_number() % moves == 0;
        self.which.marked && is_marked(step, commands)
            || is_main_line
                && (!self.is_in_branch && self.plies.contains(&step.ply())
                    || self.which.every.is_some_and(is_due))
    }
}

fn has_marks(commands: &Commands<'_>) -> bool {
    !commands.arrows.is_empty() || !commands.highlights.is_empty() || commands.has_diagram()
}

fn is_marked(step: Step<'_>, commands: &Commands<'_>) -> bool {
    has_marks(commands) || step.nags().any(|nag| nag.sign() == Sign::Diagram)
}

fn is_marked_anywhere(line: Line<'_>) -> bool {
    line.filter(|step| step.is_annotated()).any(|step| {
        is_marked(step, &step.commands())
            || step.annotations().any(|annotation| match annotation {
                Annotation::Variation(line) => is_marked_anywhere(line),
                _ => false,
            })
    })
}

/// The positions in front of the most telling moves, so that a reader can look for them.
fn key_plies(game: &Game<'_>) -> Vec<u32> {
    let (mut candidates, mut last_score) = (Vec::new(), None);
    for step in game.main_line() {
        let score = step.commands().eval.and_then(|eval| match eval.score {
            Score::Centipawns(centipawns) => Some(centipawns.clamp(-DECIDED, DECIDED)),
            Score::Mate(0) => None,
            Score::Mate(moves) => Some(moves.signum() * DECIDED),
        });
        let change = score
            .zip(last_score)
            .map_or(0, |(now, before): (i32, i32)| (now - before).abs());
        let verdicts = step.nags().map(|nag| match nag.verdict() {
            Some("!!") => 1000,
            Some("??") => 400,
            Some("!") => 200,
            _ => 0,
        });
        let weight = verdicts.max().unwrap_or(0) + if change >= SWING { change } else { 0 };
        if weight > 0 {
            candidates.push((weight, step.ply() - 1));
        }
        last_score = score;
    }
    // Of equally good moves, the later ones are nearer to where the game was decided.
    candidates.sort_by_key(|&candidate| Reverse(candidate));
    let mut plies: Vec<u32> = Vec::new();
    for (_, ply) in candidates {
        // The start of a game from a FEN is shown anyway, and serves for its first moves.
        let ply = if game.is_set_up() && ply < LEAST_DISTANCE {
            0
        } else {
            ply
        };
        let is_apart = plies
            .iter()
            .all(|other| other.abs_diff(ply) >= LEAST_DISTANCE);
        if is_apart && plies.len() < MOST_KEY_POSITIONS && (ply > 0 || game.is_set_up()) {
            plies.push(ply);
        }
    }
    plies
}
