//! Replays a game's main line into what there is to show after each move.

use std::{borrow::Cow, iter};

use pgnkit_core::{
    ChosenPlies, Commands, Comment, Ending, Game, GameResult, Position, Score, Step, Termination,
    TimeControl, Turn,
    shakmaty::{Bitboard, Move, Piece, Position as _, Square, san::Suffix},
};

use crate::clock::Clocks;

/// The state of a game after some number of half-moves.
#[derive(Clone, Debug)]
pub struct Moment<'g> {
    pub(crate) position: Position,
    /// The move that led here.
    pub(crate) step: Option<Step<'g>>,
    pub(crate) commands: Commands<'g>,
    pub(crate) clocks: Clocks,
    /// The latest known evaluation.
    pub(crate) score: Option<Score>,
}

/// A piece's way from one square to another.
pub(crate) struct Trip {
    pub(crate) piece: Piece,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl<'g> Moment<'g> {
    /// Every moment of a game, from its start position on.
    pub fn all(game: &'g Game<'g>) -> impl Iterator<Item = Self> {
        let mut moment = Self {
            position: game.start().clone(),
            step: None,
            commands: game.commands(),
            clocks: Clocks::default(),
            score: None,
        };
        let (control, mut replay) = (game.tags().time_control(), game.replay());
        let moments = iter::once(moment.clone()).chain(iter::from_fn(move || {
            moment.follow(replay.advance()?, control.as_ref());
            Some(moment.clone())
        }));
        let (detour, mut introduction) = (game.detour().unwrap_or_default(), Vec::new());
        moments.map(move |mut moment| {
            moment.commands.text.splice(..0, introduction.drain(..));
            if moment.ply() == detour.branch && detour.introduction > 0 {
                introduction = moment.take_last_comments(game, detour.introduction);
            }
            moment
        })
    }

    /// Takes the text of so many comments away, for the move that they introduce.
    fn take_last_comments(&mut self, game: &'g Game<'g>, count: usize) -> Vec<Cow<'g, str>> {
        let mut own: Vec<Cow<'g, str>> = match self.step {
            Some(step) => step.comments().map(Cow::from).collect(),
            None => game.comments().map(Cow::from).collect(),
        };
        let taken = own.split_off(own.len().saturating_sub(count));
        self.commands.text = own;
        taken
    }

    /// Those of them that are chosen.
    pub(crate) fn chosen(game: &'g Game<'g>, chosen: &ChosenPlies) -> impl Iterator<Item = Self> {
        let count = chosen.last().map_or(0, |last| last as usize + 1);
        Self::all(game)
            .take(count)
            .filter(|moment| chosen.contains(moment.ply()))
    }

    /// The half-moves played so far.
    pub fn ply(&self) -> u32 {
        self.step.map_or(0, Step::ply)
    }

    /// What the game says to its readers here.
    pub(crate) fn paragraphs(&self) -> Vec<String> {
        Comment::paragraphs_of(self.commands.text.iter().map(AsRef::as_ref))
    }

    fn follow(&mut self, Turn { step, after, .. }: Turn<'_, 'g>, control: Option<&TimeControl>) {
        self.commands = step.commands();
        self.clocks
            .press(step.side(), step.move_number(), &self.commands, control);
        self.score = self.commands.eval.map(|eval| eval.score).or(self.score);
        self.position.clone_from(after);
        self.step = Some(step);
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        // A win by a variant's own rule is written `#` too.
        let ends_game = self
            .step
            .is_some_and(|step| step.san().suffix == Some(Suffix::Checkmate));
        ends_game && self.position.checked_king().is_some()
    }

    /// How a start position that is mate or stalemate has ended, since nobody is to move in it.
    pub(crate) fn finished_diagram(&self) -> Option<(GameResult, Termination)> {
        let rules = self.step.is_none().then(|| self.position.to_shakmaty())??;
        let (result, ending) = match rules.is_checkmate() {
            true => (GameResult::won_by(!rules.turn()), Ending::Checkmate),
            false => (
                rules.is_stalemate().then_some(GameResult::Draw)?,
                Ending::Stalemate,
            ),
        };
        Some((result, Termination::Position(ending)))
    }

    /// The pieces that the last move took somewhere: none for a drop, and two for castling, of
    /// which the king is first. In Chess960 either of those may stay where it is.
    pub(crate) fn trips(&self) -> Vec<Trip> {
        let Some(played) = self.played() else {
            return Vec::new();
        };
        let mover = !self.position.turn();
        let mut trips = match (played, played.castling_side(), played.from()) {
            (Move::Castle { king, rook }, Some(side), _) => vec![
                Trip {
                    piece: mover.king(),
                    from: king,
                    to: side.king_to(mover),
                },
                Trip {
                    piece: mover.rook(),
                    from: rook,
                    to: side.rook_to(mover),
                },
            ],
            (_, _, Some(from)) => vec![Trip {
                piece: played.role().of(mover),
                from,
                to: played.to(),
            }],
            _ => Vec::new(),
        };
        trips.retain(|trip| trip.from != trip.to);
        trips
    }

    /// Where the last move ended.
    pub(crate) fn destination(&self) -> Option<Square> {
        self.trips()
            .first()
            .map(|trip| trip.to)
            .or(self.played().map(Move::to))
    }

    /// Where the last move began and ended.
    pub(crate) fn touched(&self) -> Bitboard {
        self.trips()
            .first()
            .map(|trip| trip.from)
            .into_iter()
            .chain(self.destination())
            .collect()
    }

    fn played(&self) -> Option<Move> {
        self.step?.played()
    }
}
