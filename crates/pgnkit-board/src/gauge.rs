//! The evaluation bar: a strip under the board, with White's share on the left.

use pgnkit_core::{Score, shakmaty::Color};

use crate::{
    Align, Label, Moment, Motif, Stamp,
    colors::{BAR, CHIP, MUTED, TEXT},
};

/// In a lower strip the number could not be read.
const LOWEST_WITH_NUMBER: i32 = 11;

/// Where the strip lies.
pub(crate) struct Gauge {
    pub(crate) top: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Gauge {
    pub(crate) fn draw(&self, moment: &Moment<'_>, out: &mut Vec<Stamp>) {
        let (share, number) = reading(moment);
        // A dark line keeps White's share from running into the light squares.
        let gap = (self.height / 8).max(1);
        let (top, height) = (self.top + gap, self.height - gap);
        let split = (share * f64::from(self.width)).round() as i32;
        let tick = (self.width / 720).max(1);
        out.push(Motif::rectangle(self.width, gap, BAR).at(0, self.top));
        out.push(Motif::rectangle(self.width, height, CHIP).at(0, top));
        out.extend((split > 0).then(|| Motif::rectangle(split, height, TEXT).at(0, top)));
        out.push(Motif::rectangle(2 * tick, height, MUTED).at(self.width / 2 - tick, top));

        if let Some(text) = number.filter(|_| height >= LOWEST_WITH_NUMBER) {
            let inset = self.width / 45;
            let (x, color, align) = if share >= 0.5 {
                (inset, BAR, Align::Left)
            } else {
                (self.width - inset, TEXT, Align::Right)
            };
            let label = Label {
                text: text.into(),
                size: (height * 4 / 5).max(10),
                bold: true,
                color,
                align,
            };
            out.push(label.within(x, top, height));
        }
    }
}

/// White's share from 0 to 1, and the number to print. A move without an evaluation leaves the
/// bar where it was, but has no number.
fn reading(moment: &Moment<'_>) -> (f64, Option<String>) {
    let all_to = |winner: Color| winner.fold_wb(1.0, 0.0);
    let mated = (all_to(!moment.position.turn()), "#".to_owned());
    let (share, number) = match moment.score {
        _ if moment.is_checkmate() => return (mated.0, Some(mated.1)),
        None => return (0.5, None),
        Some(Score::Mate(0)) => mated,
        Some(Score::Mate(moves)) => (all_to(Color::from_white(moves > 0)), format!("#{moves}")),
        Some(Score::Centipawns(-4..=4)) => (0.5, "0.0".to_owned()),
        Some(Score::Centipawns(centipawns)) => {
            let pawns = f64::from(centipawns) / 100.0;
            // An S-curve close to Lichess's winning chances, which only a mate drives to the end.
            (
                0.5 + 0.48 * pawns / (pawns * pawns + 20.0).sqrt(),
                format!("{pawns:+.1}"),
            )
        }
    };
    (
        share,
        moment.commands.eval.map(|_| number.replace('-', "−")),
    )
}
