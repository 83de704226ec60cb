//! The small discs in a square's corner: a verdict on a move, or a score.

use std::borrow::Cow;

use pgnkit_core::{GameResult, Nag, shakmaty::Color};

use crate::{
    Align, Label, Moment, Motif, Rgb, Stamp, Style,
    colors::{self, SLATE, WINNER},
};

/// A disc with a short white text.
pub(crate) struct Badge {
    pub(crate) text: Cow<'static, str>,
    pub(crate) color: Rgb,
}

impl Badge {
    /// The verdict on the move that led to a moment.
    pub(crate) fn of_verdict(moment: &Moment<'_>) -> Option<Self> {
        let sign = moment.step?.nags().find_map(Nag::verdict)?;
        // Verdicts have the first numbers, and some have a later one too.
        let first = Nag::from_sign(sign)?;
        Some(Self {
            text: sign.into(),
            color: colors::of_verdict(first)?,
        })
    }

    /// A player's score as a crosstable writes it.
    pub(crate) fn of_score(result: GameResult, player: Color) -> Option<Self> {
        let (text, color) = match result.winner() {
            Some(winner) if winner == player => ("1", WINNER),
            Some(_) => ("0", SLATE),
            None if result == GameResult::Draw => ("½", SLATE),
            None => return None,
        };
        Some(Self {
            text: text.into(),
            color,
        })
    }

    /// The badge over the top right of the square at `x`, `y`, as far out as the board allows.
    pub(crate) fn pinned(self, (x, y): (i32, i32), style: &Style) -> [Stamp; 3] {
        // An even width has its middle between two pixels, where the label's is.
        let diameter = 2 * (style.square() / 5).max(7.min(style.square() / 4));
        let x = (x + style.square() - diameter * 3 / 4).min(style.size - diameter);
        self.stamps(x, (y - diameter / 4).max(0), diameter)
    }

    /// The badge with its top left at `x`, `y`. A white rim sets it off from any board.
    pub(crate) fn stamps(self, x: i32, y: i32, diameter: i32) -> [Stamp; 3] {
        let rim = (diameter / 18).max(1);
        let disc = |inset: i32, color| {
            let width = diameter - 2 * inset;
            Motif::Block {
                width,
                height: width,
                radius: width,
                color,
            }
            .at(x + inset, y + inset)
        };
        let percent = if self.text.chars().count() == 1 {
            70
        } else {
            58
        };
        let label = Label::new(self.text, diameter * percent / 100, Rgb::WHITE)
            .bold()
            .aligned(Align::Center);
        [
            disc(0, Rgb::WHITE),
            disc(rim, self.color),
            label.within(x + diameter / 2, y, diameter),
        ]
    }
}
