//! Looks through a whole game for what needs room, so that the layout never changes as it plays.

use std::time::Duration;

use pgnkit_core::{
    ChosenPlies, Game, Letters,
    shakmaty::{ByColor, Color},
};

use crate::{
    Artist, Graph, Moment, PictureOptions,
    layout::{self, Layout, Parts, TextHeight},
};

/// An animation can turn the pages of a long comment, and a still cannot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Stills,
    Animation,
}

/// What a game has, of the things that the options leave in.
#[derive(Default)]
pub(crate) struct RoomNeeded {
    has_bars: bool,
    has_evals: bool,
    /// The letters of the moves in the comments, where others are to be shown.
    pub(crate) comment_letters: Option<Letters>,
    pub(crate) graph: Option<Graph>,
    /// The time before each side's first move, for a side that has a clock.
    pub(crate) first_clocks: ByColor<Option<Duration>>,
    pub(crate) longest_clock: Duration,
    /// The most kinds of piece that each side ever holds.
    pub(crate) pocket_slots: ByColor<i32>,
}

impl RoomNeeded {
    pub(crate) fn of(game: &Game<'_>, options: &PictureOptions) -> Self {
        let mut room = Self::default();
        for moment in Moment::all(game) {
            room.note(&moment, options);
        }
        let own = options
            .lang
            .or(options.letters)
            .filter(|_| options.comments);
        room.comment_letters = own.and_then(|own| Letters::of_comments(game, own));
        room.graph = options.graph.then(|| Graph::of(game)).flatten();
        // The tag is believed only where it fits the clocks: some files give it in minutes.
        let control = game.tags().time_control().filter(|_| !game.is_set_up());
        let base = control.and_then(|control| control.base());
        for first in room.first_clocks.iter_mut().flatten() {
            *first = base
                .filter(|base| *base >= *first / 2 && *base / 10 <= *first)
                .unwrap_or(*first);
            room.longest_clock = room.longest_clock.max(*first);
        }
        let has_names = ["White", "Black"]
            .iter()
            .any(|side| game.tags().known(side).is_some());
        room.has_bars = has_names && !options.no_names
            || room.first_clocks.iter().any(Option::is_some)
            || game.start().pockets().is_some();
        room
    }

    /// The layout with room for all that, and for the comments of the chosen moments.
    pub(crate) fn layout(
        &self,
        artist: &Artist,
        game: &Game<'_>,
        chosen: &ChosenPlies,
        purpose: Purpose,
    ) -> Layout {
        let options = &artist.options;
        // A line under the board would give the first of several stills a size of its own.
        let is_diagram = purpose == Purpose::Stills && chosen.last() == Some(0);
        let is_puzzle = options.canvas.is_some() && game.is_set_up();
        let mut text = TextHeight {
            tallest: 0,
            unpaged: 0,
        };
        let parts = |text| Parts {
            bars: self.has_bars,
            gauge: self.has_evals,
            graph: self.graph.is_some(),
            caption: (is_diagram || is_puzzle)
                && !(self.has_bars || options.comments || options.no_names),
            panel: options.comments.then_some(text),
            moves: game.plies() > 0 && !options.no_moves,
            ..Parts::NONE
        };
        let mut layout = layout::arrange(artist, parts(text));
        // On a canvas, a game's stills have the layout of its animation unless they need more.
        for is_unpaged in [false, true] {
            let mut widths = Vec::new();
            // A panel of another height may have another width, at which it is measured again.
            while let Some(panel) = layout.panel(artist, self.comment_letters)
                && (purpose == Purpose::Stills || !is_unpaged)
                && !widths.contains(&panel.area.width)
            {
                widths.push(panel.area.width);
                let is_counted = |moment: &Moment<'_>| {
                    chosen.contains(moment.ply()) || options.canvas.is_some() && !is_unpaged
                };
                let heights = Moment::all(game)
                    .filter(is_counted)
                    .map(|moment| panel.text_height(&moment));
                match heights.max().unwrap_or(0) {
                    height if is_unpaged => text.unpaged = height,
                    height => text.tallest = text.tallest.max(height),
                }
                layout = layout::arrange(artist, parts(text));
            }
        }
        layout
    }

    fn note(&mut self, moment: &Moment<'_>, options: &PictureOptions) {
        self.has_evals |= moment.score.is_some() && !options.no_eval;
        for color in Color::ALL {
            if let Some(clock) = moment.clocks.left[color].filter(|_| !options.no_clocks) {
                self.first_clocks[color].get_or_insert(clock);
                self.longest_clock = self.longest_clock.max(clock);
            }
            if let Some(pockets) = moment.position.pockets() {
                let kinds = pockets[color].iter().filter(|&&count| count > 0).count();
                self.pocket_slots[color] = self.pocket_slots[color].max(kinds as i32);
            }
        }
    }
}
