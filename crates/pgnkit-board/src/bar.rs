//! A player's bar. From the left: title, name and rating. From the right: clock, score and pocket.
//!
//! Invariant: the left part gets only the room that the right part never uses.

use std::{borrow::Cow, time::Duration};

use pgnkit_core::{
    Game, GameResult,
    shakmaty::{ByRole, Color, Role},
};

use crate::{
    Align, Artist, Label, Moment, Motif, Rgb, Stamp,
    badge::Badge,
    clock::clock_text,
    colors::{BAR, CHIP, MUTED, TEXT, TITLE, TRAY, WINNER},
    survey::Survey,
};

/// One player's bar in one game.
pub(crate) struct Bar<'a> {
    artist: &'a Artist,
    game: &'a Game<'a>,
    color: Color,
    top: i32,
    height: i32,
    /// The time shown until the player's first timed move, if the bar has a clock.
    first_clock: Option<Duration>,
    clock_width: i32,
    pocket_slots: i32,
    /// The left part while the game goes on.
    player: Vec<Stamp>,
}

impl<'a> Bar<'a> {
    pub(crate) fn new(
        artist: &'a Artist,
        game: &'a Game<'a>,
        survey: &Survey,
        color: Color,
        top: i32,
        height: i32,
    ) -> Self {
        let mut bar = Self {
            artist,
            game,
            color,
            top,
            height,
            first_clock: survey.first_clocks[color],
            clock_width: 0,
            pocket_slots: survey.pocket_slots[color],
            player: Vec::new(),
        };
        if bar.first_clock.is_some() {
            let longest = bar.label(clock_text(survey.longest_clock), TEXT, true, Align::Right);
            bar.clock_width = artist.width(&longest).ceil() as i32 + 2 * bar.gap();
        }
        bar.player = bar.player(bar.pocket_start(bar.clock_start())).0;
        bar
    }

    /// `score` is what the player got, once the game is over.
    pub(crate) fn draw(&self, moment: &Moment<'_>, score: Option<Badge>, out: &mut Vec<Stamp>) {
        out.push(Motif::rectangle(self.artist.style.size, self.height, BAR).at(0, self.top));
        if let Some(first) = self.first_clock {
            let is_running = moment.position.turn() == self.color && score.is_none();
            self.draw_clock(moment.clocks[self.color].unwrap_or(first), is_running, out);
        }
        let right = match score {
            Some(score) => self.draw_ending(moment, score, out),
            None => {
                out.extend_from_slice(&self.player);
                self.clock_start()
            }
        };
        if let Some(pockets) = moment.position.pockets() {
            self.draw_pocket(pockets[self.color], right, out);
        }
    }

    /// The title, name and rating, cut to end before `right`, and where they do end.
    fn player(&self, right: i32) -> (Vec<Stamp>, i32) {
        let tag = |suffix| {
            let name = format!("{}{suffix}", self.side());
            self.game
                .tags()
                .known(&name)
                .filter(|_| !self.artist.options.no_names)
        };
        let (font, gap) = (self.font_size(), self.gap());
        let part = |text: Option<&str>, color, bold, room| {
            let mut label = self.label("", color, bold, Align::Left);
            let width = self.artist.fit(&mut label, text?, room);
            (width > 0).then_some((label, width + gap))
        };
        let taken = |part: &Option<(Label, i32)>| part.as_ref().map_or(0, |(_, width)| *width);
        let name = |room| part(tag("").or(Some(self.side())), TEXT, false, room);

        let room = right - self.margin();
        let title = part(tag("Title"), TITLE, true, (4 * font).min(room / 3));
        let room = room - taken(&title);
        // The name matters more: the rating goes before the name is cut to a stub.
        let needed = taken(&name(room)).min(8 * font);
        let rating = tag("Elo").filter(|rating| *rating != "0");
        let rating =
            part(rating, MUTED, false, 4 * font).filter(|(_, width)| needed + width <= room + gap);
        let name = name(room - taken(&rating));

        let mut x = self.margin();
        let place = |(label, width): (Label, i32)| {
            x += width;
            label.within(x - width, self.top, self.height)
        };
        (
            [title, name, rating]
                .into_iter()
                .flatten()
                .map(place)
                .collect(),
            x,
        )
    }

    fn draw_clock(&self, time: Duration, is_running: bool, out: &mut Vec<Stamp>) {
        let right = self.artist.style.size - self.margin();
        let color = if is_running { Rgb::WHITE } else { MUTED };
        let label = self.label(clock_text(time), color, true, Align::Center);
        out.push(self.chip(right, self.clock_width, CHIP));
        out.push(label.within(right - self.clock_width / 2, self.top, self.height));
    }

    /// Draws the score, the player in the room that is left, and how the game ended if that fits
    /// too. Gives the right edge for the pocket.
    fn draw_ending(&self, moment: &Moment<'_>, score: Badge, out: &mut Vec<Stamp>) -> i32 {
        let (right, width) = (self.clock_start(), self.chip_height());
        let label = self.label(score.text, Rgb::WHITE, true, Align::Center);
        out.push(self.chip(right, width, score.color));
        out.push(label.within(right - width / 2, self.top, self.height));

        let pocket_right = right - width - self.gap();
        let right = self.pocket_start(pocket_right);
        let (player, player_end) = self.player(right);
        out.extend(player);
        if let Some(words) = self.ending(moment) {
            let label = self.label(words, MUTED, false, Align::Right);
            if self.artist.width(&label) as i32 + self.gap() <= right - player_end {
                out.push(label.within(right, self.top, self.height));
            }
        }
        pocket_right
    }

    fn ending(&self, moment: &Moment<'_>) -> Option<&'static str> {
        let termination = self
            .game
            .tags()
            .get("Termination")
            .unwrap_or_default()
            .to_lowercase();
        // Chess.com starts the tag with the winner's name, which may hold any word.
        let says = |words| termination.trim_end().ends_with(words);
        match self.game.result().winner() {
            None => Some("Draw"),
            Some(winner) if winner != self.color => None,
            Some(_) if moment.is_checkmate() => Some("Checkmate"),
            Some(_) if says("time forfeit") || says("on time") => Some("Won on time"),
            Some(_) if says("by resignation") => Some("Won by resignation"),
            Some(_) => Some("Won"),
        }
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
        out.push(self.chip(right, width, TRAY));
        let (top, diameter) = (
            self.top + (self.height - size) / 2,
            2 * (size * 3 / 10).max(2),
        );
        for (role, x) in held
            .into_iter()
            .zip((right - width..).step_by(slot as usize))
        {
            let piece = Motif::Piece {
                set: self.artist.style.pieces,
                piece: role.of(self.color),
                size,
            };
            if pocket[role] == 1 {
                out.push(piece.at(x + (slot - size) / 2, top));
            } else {
                out.push(piece.at(x - size / 12, top));
                let count = Badge {
                    text: pocket[role].to_string().into(),
                    color: CHIP,
                };
                out.extend(count.stamps(x + slot - diameter, top + size - diameter, diameter));
            }
        }
    }

    /// The right edge of whatever stands to the left of the clock.
    fn clock_start(&self) -> i32 {
        self.before(self.artist.style.size - self.margin(), self.clock_width)
    }

    /// The same for the fullest pocket of the game, if it ends at `right`.
    fn pocket_start(&self, right: i32) -> i32 {
        self.before(right, self.pocket_slots * self.slot_width())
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
        Motif::Block {
            width,
            height,
            radius: height / 7,
            color,
        }
        .at(right - width, self.top + (self.height - height) / 2)
    }

    fn label(
        &self,
        text: impl Into<Cow<'static, str>>,
        color: Rgb,
        bold: bool,
        align: Align,
    ) -> Label {
        Label {
            text: text.into(),
            size: self.font_size(),
            bold,
            color,
            align,
        }
    }

    fn side(&self) -> &'static str {
        self.color.fold_wb("White", "Black")
    }

    /// In a small picture the text takes more of the bar, to stay legible.
    fn font_size(&self) -> i32 {
        let width = self.artist.style.size;
        (width / 30).max((width / 21).min(14))
    }

    fn chip_height(&self) -> i32 {
        self.height - 2 * (self.height / 7)
    }

    fn slot_width(&self) -> i32 {
        self.chip_height() * 6 / 5
    }

    fn margin(&self) -> i32 {
        self.artist.style.size / 45
    }

    fn gap(&self) -> i32 {
        (self.font_size() * 2 / 5).max(1)
    }
}

/// A player's score as a crosstable writes it.
pub(crate) fn score(result: GameResult, player: Color) -> Option<Badge> {
    let (text, color) = match result.winner() {
        Some(winner) if winner == player => ("1", WINNER),
        Some(_) => ("0", CHIP),
        None if result == GameResult::Draw => ("½", CHIP),
        None => return None,
    };
    Some(Badge {
        text: text.into(),
        color,
    })
}
