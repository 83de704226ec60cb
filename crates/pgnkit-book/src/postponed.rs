//! Holds diagrams back while a sentence runs on through moves.

use crate::{Figure, Item, tag_text::join};

#[derive(Default)]
pub(crate) struct Postponed {
    /// Whether the moves that are being written are part of a sentence.
    pub(crate) is_in_sentence: bool,
    /// Each with its caption.
    figures: Vec<(Figure, Option<String>)>,
}

impl Postponed {
    pub(crate) fn add(&mut self, figure: Option<(Figure, Option<String>)>) {
        self.figures.extend(figure);
    }

    /// A later move will stand above the diagrams, so each must say which position it shows.
    pub(crate) fn pass_move(&mut self) {
        for (figure, caption) in self.figures.iter_mut().rev() {
            // An earlier move has passed the others.
            let Some(caption) = caption.take() else { break };
            figure.legend = join(" · ", [&*caption, &figure.legend]);
        }
    }

    /// The diagrams that can be placed now.
    pub(crate) fn take_due(&mut self) -> impl Iterator<Item = Item> {
        let count = if self.is_in_sentence {
            0
        } else {
            self.figures.len()
        };
        (self.figures.drain(..count)).map(|(figure, caption)| Item::Figure(figure, caption))
    }
}
