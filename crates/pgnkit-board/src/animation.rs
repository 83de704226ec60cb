//! A game as pictures in time: positions, the pages of their comments, and pieces under way.

use std::time::Duration;

use pgnkit_core::{Game, Piece, Pieces, Refusal};

use crate::{
    Artist, Moment, PaceOptions, Scene, Stamp,
    length::{self, Stay},
    pace::Pace,
    pages::Page,
    room_needed::Purpose,
    scene::Spread,
};

/// How a format shows a piece on its way.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    /// At how many places between two squares it is seen, if the delay has time for them.
    pub frames: u32,
    /// How long it stays at each.
    pub step: Duration,
}

/// One game, ready to be played any number of times.
pub struct Animation<'a> {
    scene: Scene<'a>,
    pace: Pace,
    hold: Duration,
    glide: Option<Glide>,
}

impl<'a> Animation<'a> {
    /// Lays out and times a game. Without a `glide`, pieces jump.
    ///
    /// # Errors
    ///
    /// If the game has none of the chosen positions, or they cannot be shown in `--length`.
    pub fn new(
        artist: &'a Artist,
        game: &'a Game<'a>,
        options: &PaceOptions,
        glide: Option<Glide>,
    ) -> Result<Self, Refusal> {
        let mut animation = Self {
            scene: Scene::laid_out(artist, game, &options.chosen(game), Purpose::Animation)?,
            pace: Pace::new(options.delay, game),
            hold: options.hold.0,
            glide,
        };
        if let Some(length) = options.length {
            let fit = length::fit(&animation.stays(), animation.hold, length.0)?;
            (animation.pace.stretch, animation.hold) = (fit.stretch, fit.hold);
        }
        Ok(animation)
    }

    /// How long it plays.
    pub fn length(&self) -> Duration {
        length::total(&self.stays(), self.hold, 1.0)
    }

    fn stays(&self) -> Vec<Stay> {
        let stay = |moment: Moment<'_>| {
            let pages = self.scene.pages(&moment);
            let mut times = pages.iter().map(Page::reading_time);
            Stay {
                ply: moment.ply(),
                delay: self.pace.after(moment.ply()),
                last_page: times.next_back().unwrap_or_default(),
                other_pages: times.sum(),
            }
        };
        self.scene.moments().map(stay).collect()
    }

    /// Tells `out` what was asked for but cannot be shown.
    pub fn report<P: Piece>(&self, out: &mut Pieces<'_, P>) {
        self.scene.report(out);
        if self.pace.lacks_times {
            out.warn(
                "the game has no clock times to pace it by",
                "every move takes the same time; set the pace with --delay 1.5 or --length 60",
            );
        }
    }

    /// The width and height of the pictures.
    pub fn size(&self) -> (u16, u16) {
        self.scene.size()
    }

    /// Hands each picture to `show` as it is made, with the time that it stays.
    pub fn play(&self, mut show: impl FnMut(Vec<Stamp>, Duration)) {
        let mut moments = self.scene.moments().peekable();
        while let Some(moment) = moments.next() {
            let delay = moments
                .peek()
                .map_or(self.hold, |_| self.pace.after(moment.ply()));
            let next = moments.peek().filter(|next| next.ply() == moment.ply() + 1);
            let pages = self.scene.pages(&moment);
            for (number, page) in (1..).zip(&pages) {
                let spread = Spread {
                    moment: &moment,
                    page,
                    count: (number, pages.len()),
                };
                let reading = page.reading_time();
                if number < pages.len() {
                    show(self.scene.picture(spread), reading);
                    continue;
                }
                let delay = delay.max(reading);
                let under_way = next.map(|next| self.under_way(spread, next, delay));
                let under_way = under_way.unwrap_or_default();
                let step = self.glide.map_or(Duration::ZERO, |glide| glide.step);
                let still = delay.saturating_sub(step * under_way.len() as u32);
                show(self.scene.picture(spread), still);
                under_way.into_iter().for_each(|stamps| show(stamps, step));
            }
        }
    }

    /// The pictures of a move under way. They take at most half of its delay, so the pace stays.
    fn under_way(
        &self,
        before: Spread<'_>,
        after: &Moment<'_>,
        delay: Duration,
    ) -> Vec<Vec<Stamp>> {
        let fitting = |glide: Glide| {
            glide
                .frames
                .min((delay / 2).div_duration_f64(glide.step) as u32)
        };
        let frames = self.glide.map_or(0, fitting);
        let picture = |frame: u32| {
            let time = f64::from(frame) / f64::from(frames + 1);
            // The piece starts and stops gently.
            self.scene
                .glide(before, after, time * time * (3.0 - 2.0 * time))
        };
        (1..=frames).map_while(picture).collect()
    }
}
