//! All the moves as one paragraph, with the faults in bold, in type as large as the room allows.

use pgnkit_book::notation;

use super::desk::Desk;
use crate::{
    canvas::{Canvas, Rect},
    label::Style,
    paragraph::{Align, Paragraph},
};

const SIZES: [f32; 8] = [10.0, 9.5, 9.0, 8.5, 8.0, 7.0, 6.0, 5.0];
/// No page has room for more, so no more are set.
const MOST_PLIES: usize = 4000;

pub(super) struct Moves {
    lines: Vec<Canvas>,
    leading: f32,
    pub(super) is_cut: bool,
}

pub(super) fn set(desk: &mut Desk<'_>, width: f32, room: f32) -> Moves {
    let mut words = Vec::new();
    for step in desk.game.main_line().take(MOST_PLIES) {
        let number = match words.is_empty() || step.side().is_white() {
            true => notation::number(step.move_number(), step.side()),
            false => String::new(),
        };
        words.push((
            number + &desk.spell(step),
            desk.review.judgement(step.ply()).is_some(),
        ));
    }
    words.extend(notation::result(desk.game.result()).map(|result| (result.to_owned(), true)));

    let mut set_in = |size: f32| {
        let mut text = Paragraph::default();
        for (word, is_bold) in &words {
            text.notation(
                word,
                if *is_bold {
                    Style::bold(size)
                } else {
                    Style::regular(size)
                },
            );
        }
        let (mut lines, leading) = (text.set(desk.shaper, width - size, Align::Left), size * 1.3);
        let fitting = ((room / leading) as usize).max(1);
        let is_cut = lines.len() > fitting;
        lines.truncate(fitting);
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            last.text(
                last.text_end(),
                0.0,
                desk.shaper.label("…", Style::regular(size)),
            );
        }
        Moves {
            lines,
            leading,
            is_cut,
        }
    };
    let [larger @ .., smallest] = SIZES;
    let whole = larger
        .into_iter()
        .map(&mut set_in)
        .find(|moves| !moves.is_cut);
    whole.unwrap_or_else(|| set_in(smallest))
}

impl Moves {
    pub(super) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.leading
    }

    pub(super) fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        for line in self.lines {
            canvas.place(
                area.x,
                area.take(self.leading, 0.0).y + self.leading * 0.75,
                line,
            );
        }
    }
}
