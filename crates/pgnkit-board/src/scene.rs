//! The whole picture of a game: from the top, a bar, the board, the evaluation and the other bar.

use pgnkit_core::{
    Game,
    shakmaty::{Color, Square},
};

use crate::{
    Artist, Diagram, Moment, Stamp,
    badge::Badge,
    bar::{self, Bar},
    gauge::Gauge,
    survey::Survey,
};

/// The layout of one game's pictures. Their stamps cover every pixel.
pub struct Scene<'a> {
    artist: &'a Artist,
    game: &'a Game<'a>,
    bottom: Color,
    board_top: i32,
    height: i32,
    bars: Vec<(Color, Bar<'a>)>,
    gauge: Option<Gauge>,
}

impl<'a> Scene<'a> {
    /// Lays out a game. Only what it has data for takes room.
    pub fn new(artist: &'a Artist, game: &'a Game<'a>) -> Self {
        let survey = Survey::of(game, &artist.options);
        let size = artist.style.size;
        let bottom = artist
            .options
            .side
            .bottom(|name| game.tags().get(name), Color::White);

        // The evaluation takes its room from both bars, so it does not change the picture's size.
        let half_gauge = if survey.has_evals {
            (size / 72).max(1)
        } else {
            0
        };
        let bar_height = if survey.has_bars {
            size / 12 - half_gauge
        } else {
            0
        };
        let gauge = Gauge {
            top: bar_height + size,
            width: size,
            height: 2 * half_gauge,
        };
        let lower_top = gauge.top + gauge.height;
        let places = [(!bottom, 0), (bottom, lower_top)]
            .into_iter()
            .filter(|_| survey.has_bars);
        let bars = places.map(|(color, top)| {
            (
                color,
                Bar::new(artist, game, &survey, color, top, bar_height),
            )
        });
        Self {
            artist,
            game,
            bottom,
            board_top: bar_height,
            height: lower_top + bar_height,
            bars: bars.collect(),
            gauge: survey.has_evals.then_some(gauge),
        }
    }

    /// The width and height of the pictures.
    pub fn size(&self) -> (u16, u16) {
        (self.artist.style.size as u16, self.height as u16)
    }

    /// The picture of a moment, back to front.
    pub fn stamps(&self, moment: &Moment<'_>) -> Vec<Stamp> {
        let mut diagram = Diagram::new(moment.position.board().clone(), self.bottom);
        diagram.last_move = moment.touched();
        diagram.check = moment.position.checked_king();
        if !self.artist.options.no_arrows {
            diagram.annotate(&moment.commands);
        }
        let mut stamps = diagram.stamps(&self.artist.style);
        for (square, badge) in self.badges(moment) {
            stamps.extend(self.pin(badge, square, &diagram));
        }
        self.framed(stamps, moment)
    }

    /// The picture while the move between two neighbouring moments is under way, for a `progress`
    /// between 0 and 1. There is none for a drop or a null move.
    pub fn glide(
        &self,
        before: &Moment<'_>,
        after: &Moment<'_>,
        progress: f64,
    ) -> Option<Vec<Stamp>> {
        let (style, trips) = (&self.artist.style, after.trips());
        let mut diagram = Diagram::new(before.position.board().clone(), self.bottom);
        diagram.last_move = after.touched();
        for trip in &trips {
            diagram.board.discard_piece_at(trip.from);
        }
        let mut stamps = diagram.stamps(style);
        let between = |from: i32, to: i32| from + (f64::from(to - from) * progress).round() as i32;
        // In castling the king is drawn last, and passes over its rook.
        stamps.extend(trips.iter().rev().map(|trip| {
            let (from, to) = (
                diagram.corner(trip.from, style),
                diagram.corner(trip.to, style),
            );
            style
                .piece(trip.piece)
                .at(between(from.0, to.0), between(from.1, to.1))
        }));
        (!trips.is_empty()).then(|| self.framed(stamps, before))
    }

    /// Moves the board's stamps to its place, and adds what is around it.
    fn framed(&self, mut stamps: Vec<Stamp>, moment: &Moment<'_>) -> Vec<Stamp> {
        for stamp in &mut stamps {
            stamp.y += self.board_top;
        }
        for (color, bar) in &self.bars {
            bar.draw(moment, self.score(moment, *color), &mut stamps);
        }
        if let Some(gauge) = &self.gauge {
            gauge.draw(moment, &mut stamps);
        }
        stamps
    }

    /// A game without moves is a diagram, whose `Result` is a claim and not an ending.
    fn score(&self, moment: &Moment<'_>, player: Color) -> Option<Badge> {
        let is_over = moment.ply() > 0 && moment.ply() == self.game.plies();
        bar::score(self.game.result(), player).filter(|_| is_over)
    }

    /// The verdict on the last move. In a game that has no bars, the kings carry the scores.
    fn badges(&self, moment: &Moment<'_>) -> Vec<(Square, Badge)> {
        let verdict = moment
            .step
            .and_then(|step| step.nags().find_map(Badge::of_nag));
        let mut badges =
            Vec::from_iter(verdict.and_then(|badge| Some((moment.destination()?, badge))));
        if self.bars.is_empty() && !self.artist.options.no_names {
            let on_king = |color| {
                moment
                    .position
                    .board()
                    .king_of(color)
                    .zip(self.score(moment, color))
            };
            let scores = Color::ALL.into_iter().filter_map(on_king);
            for (square, score) in scores {
                badges.retain(|(taken, _)| *taken != square);
                badges.push((square, score));
            }
        }
        badges
    }

    /// Puts a badge over a square's top right corner, as far out as the board's edge allows.
    fn pin(&self, badge: Badge, square: Square, diagram: &Diagram) -> [Stamp; 3] {
        let style = &self.artist.style;
        let (x, y) = diagram.corner(square, style);
        // An even width has its middle between two pixels, where the label's is.
        let diameter = 2 * (style.square() / 5).max(7.min(style.square() / 4));
        let x = (x + style.square() - diameter * 3 / 4).min(style.size - diameter);
        badge.stamps(x, (y - diameter / 4).max(0), diameter)
    }
}
