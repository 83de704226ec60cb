//! A player's bar. From the left: title, name and rating. From the right: clock, score, pocket,
//! and words on how the game stands.
//!
//! Invariant: the left part gets only the room that the right part does not use.

use std::time::Duration;

use pgnkit_core::{
    Game, Termination,
    shakmaty::{ByRole, Color, Role},
};
use pgnkit_text::Message;

use crate::{
    Align, Artist, Label, Moment, Motif, Rgb, Stamp,
    badge::Badge,
    colors::{ANALYSIS, SLATE},
    rect::Rect,
    room_needed::RoomNeeded,
    standing::Standing,
};

/// One player's bar in one game.
pub(crate) struct Bar<'a> {
    artist: &'a Artist,
    game: &'a Game<'a>,
    color: Color,
    is_upper: bool,
    area: Rect,
    font: i32,
    /// The time shown until the player's first timed move, if the bar has a clock.
    first_clock: Option<Duration>,
    clock_width: i32,
    pocket_slots: i32,
    /// The left part when there are no words beside it.
    player: Vec<Stamp>,
}

impl<'a> Bar<'a> {
    /// The type suits a board that is `scale` wide.
    pub(crate) fn new(
        artist: &'a Artist,
        game: &'a Game<'a>,
        room: &RoomNeeded,
        color: Color,
        is_upper: bool,
        area: Rect,
        scale: i32,
    ) -> Self {
        let mut bar = Self {
            artist,
            game,
            color,
            is_upper,
            area,
            // In a small picture the text takes more of the bar, to stay legible.
            font: (scale / 24).max((scale / 20).min(14)).max(1),
            first_clock: room.first_clocks[color],
            clock_width: 0,
            pocket_slots: room.pocket_slots[color],
            player: Vec::new(),
        };
        if bar.first_clock.is_some() {
            let longest = bar.figure(artist.words.spell_clock(room.longest_clock), Rgb::WHITE);
            bar.clock_width = artist.width(&longest).ceil() as i32 + 2 * bar.gap();
        }
        bar.player = bar.player(bar.words_end(Standing::InPlay));
        bar
    }

    /// `is_roomy` chooses the longer words.
    pub(crate) fn draw(
        &self,
        moment: &Moment<'_>,
        standing: Standing,
        is_roomy: bool,
        out: &mut Vec<Stamp>,
    ) {
        if let Standing::Analysis = standing {
            return self.draw_analysis(moment, out);
        }
        if let Some(first) = self.first_clock {
            self.draw_clock(moment, standing, first, out);
        }
        if let Some(score) = self.score(standing) {
            let (right, width) = (self.clock_start(), self.chip_height());
            out.push(self.chip(right, width, score.color));
            out.push(self.put(
                self.figure(score.text.into(), Rgb::WHITE),
                right - width / 2,
            ));
        }
        if let Some(pockets) = moment.position.pockets() {
            self.draw_pocket(pockets[self.color], self.pocket_end(standing), out);
        }
        let mut right = self.words_end(standing);
        if let Some(words) = self.words(standing) {
            let (mut label, room) = (self.remark(""), (right - self.left()) * 3 / 5);
            let width = self.artist.fit(
                &mut label,
                if is_roomy { words.long } else { words.short },
                room,
            );
            out.push(self.put(label, right));
            right = self.before(right, width);
        }
        if right == self.words_end(Standing::InPlay) {
            out.extend_from_slice(&self.player);
        } else {
            out.extend(self.player(right));
        }
    }

    /// The players had no part in these moves, so their clocks go and their names fade.
    fn draw_analysis(&self, moment: &Moment<'_>, out: &mut Vec<Stamp>) {
        let mut right = self.area.right() - self.margin();
        if self.is_upper {
            let label = self.figure(self.artist.words.analysis.to_owned(), Rgb::WHITE);
            let width = self.artist.width(&label).ceil() as i32 + 2 * self.margin();
            out.push(self.chip(right, width, ANALYSIS));
            out.push(self.put(label, right - width / 2));
            right = self.before(right, width);
        }
        if let Some(pockets) = moment.position.pockets() {
            self.draw_pocket(pockets[self.color], right, out);
            right = self.before(right, self.pocket_slots * self.slot_width());
        }
        out.extend(self.player(right).into_iter().map(|mut stamp| {
            if let Motif::Label(label) = &mut stamp.motif {
                label.color = self.artist.trim.muted;
            }
            stamp
        }));
    }

    /// Whether the longer words would leave the player's name and rating as they are.
    pub(crate) fn has_room_for(&self, standing: Standing) -> bool {
        self.words(standing).is_none_or(|words| {
            let width = self.artist.width(&self.remark(words.long)).ceil() as i32;
            let right = self.words_end(standing);
            width <= (right - self.left()) * 3 / 5
                && self.player(self.before(right, width)) == self.player
        })
    }

    fn words(&self, standing: Standing) -> Option<Message<&'a str>> {
        let words = &self.artist.words;
        match standing {
            Standing::ToMove(turn) if turn == self.color => Some(Message {
                long: words.to_move(turn),
                short: &words.to_move,
            }),
            Standing::Over(result, reason) if result.winner() != Some(!self.color) => {
                Some(words.endings.of(result, reason))
            }
            _ => None,
        }
    }

    fn score(&self, standing: Standing) -> Option<Badge> {
        match standing {
            Standing::Over(result, _) => Badge::of_score(result, self.color),
            _ => None,
        }
    }

    /// The title, name and rating, cut to end before `right`.
    fn player(&self, right: i32) -> Vec<Stamp> {
        let (side, trim) = (self.color.fold_wb("White", "Black"), &self.artist.trim);
        let tag = |suffix| {
            let known = self.game.tags().known(&format!("{side}{suffix}"));
            known.filter(|_| !self.artist.options.no_names)
        };
        let (font, gap) = (self.font, self.gap());
        let part = |text: Option<&str>, mut label: Label, room| {
            let width = self.artist.fit(&mut label, text?, room);
            (width > 0).then_some((label, width + gap))
        };
        let taken = |part: &Option<(Label, i32)>| part.as_ref().map_or(0, |(_, width)| *width);

        let room = right - self.left();
        let title = Label::new("", font * 9 / 10, trim.honour).bold();
        let title = part(tag("Title"), title, (4 * font).min(room / 3));
        let room = room - taken(&title);
        // The name matters most: the rating goes and the type shrinks before the name is cut.
        let text = tag("").unwrap_or(self.artist.words.side(self.color));
        let named = |size| part(Some(text), Label::new("", size, trim.text), room);
        let mut names = [font, font * 9 / 10].into_iter().filter_map(named);
        let name = names
            .find(|(label, _)| !label.text.ends_with('…'))
            .or_else(|| named(font * 4 / 5));
        let rating = tag("Elo").and(self.game.tags().rating(self.color));
        let rating = rating.map(|rating| rating.to_string());
        let rating = part(
            rating.as_deref(),
            Label::new("", font * 9 / 10, trim.muted),
            4 * font,
        )
        .filter(|(_, width)| taken(&name) + width <= room + gap);

        let mut x = self.left();
        let baseline = self.put(Label::new("", font, trim.text), x).y;
        let place = |(label, width): (Label, i32)| {
            x += width;
            Motif::Label(label).at(x - width, baseline)
        };
        [title, name, rating]
            .into_iter()
            .flatten()
            .map(place)
            .collect()
    }

    /// The clock that is running is bright. One that ran out shows nought.
    fn draw_clock(
        &self,
        moment: &Moment<'_>,
        standing: Standing,
        first: Duration,
        out: &mut Vec<Stamp>,
    ) {
        let (turn, trim) = (moment.position.turn(), &self.artist.trim);
        let time = moment.clocks.left[self.color].unwrap_or(first);
        let (time, color) = match standing {
            Standing::Over(result, Some(Termination::Time))
                if result.winner().map_or(turn, Color::other) == self.color =>
            {
                (Duration::ZERO, trim.muted)
            }
            Standing::InPlay | Standing::ToMove(_) if turn == self.color => (time, trim.text),
            _ => (time, trim.muted),
        };
        let right = self.area.right() - self.margin();
        out.push(self.chip(right, self.clock_width, trim.chip));
        out.push(self.put(
            self.figure(self.artist.words.spell_clock(time), color),
            right - self.clock_width / 2,
        ));
    }

    /// The pieces in hand lie on a pale tray, where black ones can be seen.
    fn draw_pocket(&self, pocket: ByRole<u8>, right: i32, out: &mut Vec<Stamp>) {
        let held: Vec<Role> = Role::ALL
            .into_iter()
            .filter(|&role| pocket[role] > 0)
            .collect();
        if held.is_empty() {
            return;
        }
        let (size, slot) = (self.chip_height(), self.slot_width());
        let width = slot * held.len() as i32;
        out.push(self.chip(right, width, self.artist.trim.tray));
        let (top, diameter) = (
            self.area.y + (self.area.height - size) / 2,
            2 * (size * 3 / 10).max(2),
        );
        for (role, x) in held
            .into_iter()
            .zip((right - width..).step_by(slot.max(1) as usize))
        {
            let piece = Motif::Piece {
                set: self.artist.options.pieces,
                piece: role.of(self.color),
                size,
            };
            if pocket[role] == 1 {
                out.push(piece.at(x + (slot - size) / 2, top));
            } else {
                out.push(piece.at(x - size / 12, top));
                let count = Badge {
                    text: pocket[role].to_string().into(),
                    color: SLATE,
                };
                out.extend(count.stamps(x + slot - diameter, top + size - diameter, diameter));
            }
        }
    }

    fn left(&self) -> i32 {
        self.area.x + self.margin()
    }

    /// The right edge of whatever stands to the left of the clock.
    fn clock_start(&self) -> i32 {
        self.before(self.area.right() - self.margin(), self.clock_width)
    }

    fn pocket_end(&self, standing: Standing) -> i32 {
        self.before(
            self.clock_start(),
            self.score(standing).map_or(0, |_| self.chip_height()),
        )
    }

    /// The right edge of whatever stands to the left of the game's fullest pocket.
    fn words_end(&self, standing: Standing) -> i32 {
        self.before(
            self.pocket_end(standing),
            self.pocket_slots * self.slot_width(),
        )
    }

    fn before(&self, right: i32, width: i32) -> i32 {
        if width == 0 {
            right
        } else {
            right - width - self.gap()
        }
    }

    fn chip(&self, right: i32, width: i32, color: Rgb) -> Stamp {
        let height = self.chip_height();
        let top = self.area.y + (self.area.height - height) / 2;
        Rect::new(right - width, top, width, height).rounded(height / 6, color)
    }

    fn put(&self, label: Label, x: i32) -> Stamp {
        label.within(x, self.area.y, self.area.height)
    }

    /// A time or a score, for the middle of a chip.
    fn figure(&self, text: String, color: Rgb) -> Label {
        Label::new(text, self.font * 9 / 10, color)
            .bold()
            .aligned(Align::Center)
    }

    fn remark(&self, text: &str) -> Label {
        Label::new(text.to_owned(), self.font * 4 / 5, self.artist.trim.muted).aligned(Align::Right)
    }

    fn chip_height(&self) -> i32 {
        self.area.height - 2 * (self.area.height / 8)
    }

    fn slot_width(&self) -> i32 {
        self.chip_height() * 6 / 5
    }

    fn margin(&self) -> i32 {
        self.font * 8 / 15
    }

    fn gap(&self) -> i32 {
        (self.font / 3).max(1)
    }
}
