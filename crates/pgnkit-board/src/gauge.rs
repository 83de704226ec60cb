//! The evaluation bar: a strip under the board, with White's share on the left.

use pgnkit_core::{Score, shakmaty::Color};

use crate::{Align, Artist, Label, Moment, Rgb, Stamp, rect::Rect};

/// In a lower strip the number could not be read.
const LOWEST_WITH_NUMBER: i32 = 9;

const WHITES: Rgb = Rgb::hex(0xececec);
const BLACKS: Rgb = Rgb::hex(0x262626);
const MIDDLE: Rgb = Rgb::hex(0x919191);

pub(crate) fn draw(area: Rect, artist: &Artist, moment: &Moment<'_>, out: &mut Vec<Stamp>) {
    let (share, score) = reading(moment);
    // A frame keeps either share from running into what is around it.
    let line = (area.height / 14).max(1);
    out.push(area.filled(artist.trim.edge));
    let area = area.inset(line);
    let Rect {
        x,
        y,
        width,
        height,
    } = area;
    let split = (share * f64::from(width)).round() as i32;
    let tick = (width / 720).max(1);
    out.push(area.filled(BLACKS));
    out.push(Rect::new(x, y, split, height).filled(WHITES));
    out.push(Rect::new(x + width / 2 - tick, y, 2 * tick, height).filled(MIDDLE));

    if let Some(score) = score.filter(|_| height >= LOWEST_WITH_NUMBER) {
        let inset = width / 45;
        let (x, color, align) = if share >= 0.5 {
            (x + inset, BLACKS, Align::Left)
        } else {
            (area.right() - inset, WHITES, Align::Right)
        };
        let label = Label::new(artist.words.spell_score(score), height, color)
            .bold()
            .aligned(align);
        out.push(label.within(x, y, height));
    }
}

/// White's share from 0 to 1, and the score to print. A move without an evaluation leaves the bar
/// where it was, but has no number.
fn reading(moment: &Moment<'_>) -> (f64, Option<Score>) {
    let all_to = |winner: Color| winner.fold_wb(1.0, 0.0);
    let mated = all_to(!moment.position.turn());
    let share = match moment.score {
        _ if moment.is_checkmate() => return (mated, Some(Score::Mate(0))),
        None | Some(Score::Centipawns(-4..=4)) => 0.5,
        Some(Score::Mate(0)) => mated,
        Some(Score::Mate(moves)) => all_to(Color::from_white(moves > 0)),
        Some(Score::Centipawns(centipawns)) => {
            let pawns = f64::from(centipawns) / 100.0;
            // An S-curve close to Lichess's winning chances, which only a mate drives to the end.
            0.5 + 0.48 * pawns / (pawns * pawns + 20.0).sqrt()
        }
    };
    (share, moment.commands.eval.map(|eval| eval.score))
}
