//! What a game's clocks tell: the time that each move took or, if they cannot tell that, the time
//! that was left. Without a `TimeControl` nothing says how much a clock gains with a move.

use std::time::Duration;

use pgnkit_book::Language;
use pgnkit_core::{Game, Step, shakmaty::Color};

pub(super) struct Times<'a> {
    moves: Vec<(Step<'a>, Option<Duration>)>,
    are_spent: bool,
}

impl<'a> Times<'a> {
    pub(super) fn of(game: &'a Game<'a>) -> Times<'a> {
        let mut moves = Vec::from_iter(game.times_spent());
        let clocks = Vec::from_iter(game.main_line().map(|step| (step, step.commands().clock)));
        let known =
            |moves: &[(Step<'_>, Option<Duration>)]| moves.iter().filter_map(|it| it.1).count();
        let are_spent = 2 * known(&moves) >= known(&clocks);
        if !are_spent {
            moves = clocks;
        }
        Times { moves, are_spent }
    }

    /// The moves that have a time to draw.
    pub(super) fn bars(&self) -> impl Iterator<Item = (Step<'a>, Duration)> {
        let known = self
            .moves
            .iter()
            .filter_map(|&(step, time)| Some((step, time?)));
        known.filter(|(_, time)| !time.is_zero())
    }

    pub(super) fn longest(&self) -> Option<Duration> {
        self.bars().map(|(_, time)| time).max()
    }

    pub(super) fn caption(&self, longest: Duration, words: &Language) -> String {
        let phrase = match self.are_spent {
            true => &words.review.time_a_move,
            false => &words.review.left_after_a_move,
        };
        phrase.with(&[&words.spell_clock(longest)])
    }

    /// What [`total`](Self::total) is called.
    pub(super) fn name<'w>(&self, words: &'w Language) -> &'w str {
        match self.are_spent {
            true => &words.review.time_used,
            false => &words.review.time_left,
        }
    }

    /// A sum needs the time of every move but the first, before which no clock is written.
    pub(super) fn total(&self, side: Color) -> Option<Duration> {
        let own = self.moves.iter().filter(|(step, _)| step.side() == side);
        let mut times = own.map(|&(_, time)| time).peekable();
        if !self.are_spent {
            return times.next_back()?;
        }
        times.next_if(Option::is_none);
        times.peek()?;
        times.try_fold(Duration::ZERO, |sum, time| Some(sum.saturating_add(time?)))
    }
}
