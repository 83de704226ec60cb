//! The latest moves, as on a score sheet, where a canvas has room beside the board.

use pgnkit_core::{Game, shakmaty::Color};

use crate::{Align, Artist, Label, Moment, Rgb, Stamp, badge::Badge, rect::Rect, wording};

/// The list of one game. It shows no move before that is played, and so gives no puzzle away.
pub(crate) struct MoveList<'a> {
    artist: &'a Artist,
    area: Rect,
    font: i32,
    first_number: u32,
    /// 1 if Black moves first, which leaves White's first cell empty.
    skipped: usize,
    /// Each move, and the colour of its verdict.
    moves: Vec<(String, Option<Rgb>)>,
}

impl<'a> MoveList<'a> {
    pub(crate) fn new(artist: &'a Artist, game: &Game<'_>, area: Rect, font: i32) -> Self {
        let entry = |moment: Moment<'_>| {
            let verdict = Badge::of_verdict(&moment).map(|badge| badge.color);
            Some((wording::judged_move(moment.step?, artist.letters), verdict))
        };
        Self {
            artist,
            area,
            font: font.min(area.width * 2 / 25).max(1),
            first_number: game.start().move_number(),
            skipped: usize::from(game.start().turn() == Color::Black),
            moves: Moment::all(game).filter_map(entry).collect(),
        }
    }

    pub(crate) fn draw(&self, moment: &Moment<'_>, out: &mut Vec<Stamp>) {
        let (area, font, trim) = (self.area, self.font, &self.artist.trim);
        let row_count = ((area.height - font) / (font * 7 / 4)).max(1);
        let pitch = (((area.height - font) / row_count) & !1).max(2);
        let top = area.y + (area.height - row_count * pitch) / 2;
        let (numbers, padding) = (font * 3 / 2 + area.width / 14, font * 2 / 5);
        let column = ((area.width - numbers - 2 * padding) / 2).min(8 * font);

        let played = moment.ply() as usize;
        let first_row = (played + self.skipped)
            .div_ceil(2)
            .saturating_sub(row_count as usize);
        for (row, y) in (first_row..).zip((0..row_count).map(|row| top + row * pitch)) {
            if (y - top) / pitch % 2 == 1 {
                out.push(Rect::new(area.x, y, area.width, pitch).filled(trim.stripe));
            }
            let mut number = Label::new("", font * 9 / 10, trim.muted).aligned(Align::Right);
            let text = (u64::from(self.first_number) + row as u64).to_string();
            self.artist.fit(&mut number, &text, numbers - padding);
            out.push(number.within(area.x + numbers - padding / 2, y, pitch));
            for side in 0..2 {
                let index = (2 * row + side).checked_sub(self.skipped);
                let Some(index) = index.filter(|&index| index < played) else {
                    continue;
                };
                let (text, verdict) = &self.moves[index];
                let x = area.x + numbers + padding + side as i32 * column;
                let is_latest = index + 1 == played;
                let ink = if is_latest && verdict.is_some() {
                    Rgb::WHITE
                } else {
                    trim.text
                };
                let mut label = Label::new(text.clone(), font, ink);
                let (room, mut width) = (column - padding, self.artist.width(&label) as i32);
                if width > room {
                    (label.size, width) = ((font * room / width).max(1), room);
                }
                if is_latest {
                    let chip = Rect::new(
                        x,
                        y + pitch / 14,
                        width + 2 * padding,
                        pitch - pitch / 14 * 2,
                    );
                    out.push(chip.rounded(pitch / 6, verdict.unwrap_or(trim.chip)));
                }
                out.push(label.within(x + padding, y, pitch));
            }
        }
    }
}
