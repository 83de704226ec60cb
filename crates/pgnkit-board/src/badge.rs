//! The small discs in a square's corner: a verdict on a move, or a score.

use std::borrow::Cow;

use crate::{Align, Label, Motif, Rgb, Stamp, colors::VERDICTS};

/// A disc with a short white text.
pub(crate) struct Badge {
    pub(crate) text: Cow<'static, str>,
    pub(crate) color: Rgb,
}

impl Badge {
    /// The badge for `!`, `?`, `!!`, `??`, `!?` or `?!`, which are NAGs 1 to 6.
    pub(crate) fn of_nag(nag: u8) -> Option<Self> {
        let index = usize::from(nag).checked_sub(1)?;
        let text = *["!", "?", "!!", "??", "!?", "?!"].get(index)?;
        Some(Self {
            text: text.into(),
            color: VERDICTS[index],
        })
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
        let size = (diameter * percent / 100).max(1);
        let label = Label {
            text: self.text,
            size,
            bold: true,
            color: Rgb::WHITE,
            align: Align::Center,
        };
        [
            disc(0, Rgb::WHITE),
            disc(rim, self.color),
            label.within(x + diameter / 2, y, diameter),
        ]
    }
}
