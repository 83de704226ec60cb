//! What the meaning of a comment may depend on, beyond its own text.

use shakmaty::Color;

use super::values::Score;

/// How the program that wrote a game spells its values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Habits {
    /// ChessGUI gives `[%eval -20,13]` from the mover's side, where ChessBase gives White's.
    pub(super) centipawns_are_movers: bool,
    /// `[%clk 1:30]` is an hour and a half.
    pub(super) clocks_lack_seconds: bool,
    /// Whose side a bare score such as `-0.69/17` is from, if the game shows it.
    pub(super) reports: Option<View>,
}

/// The side for which a score is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    White,
    Mover,
}

/// Where a comment stands. Few comments depend on it, so each answer is worked out when asked for.
pub(crate) trait Setting: Copy {
    /// Who made the move.
    fn mover(self) -> Color;
    fn habits(self) -> Habits;

    /// A score of the mover's, from White's side.
    fn for_white(self, score: Score) -> Score {
        self.mover().fold_wb(score, -score)
    }
}

impl Setting for (Color, Habits) {
    fn mover(self) -> Color {
        self.0
    }

    fn habits(self) -> Habits {
        self.1
    }
}
