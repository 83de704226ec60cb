//! Turns a game into an animated GIF.
//!
//! `pgnkit-board` says what each picture holds. This crate paints only what differs from the
//! picture before, straight into a palette that is chosen once, and hands on each frame as it is
//! made.

mod film;
mod lzw;
mod mixer;
mod pace;
mod palette;
mod screen;
mod sprites;

use std::io::{self, Write};

use pgnkit_board::{Artist, Moment, PictureOptions, Scene, Stamp};
use pgnkit_core::{
    Converter, Format, Game, Host, Pieces, Plies, PlyOptions, Refusal, Shape, UsageError,
};

pub use crate::pace::{Delay, Seconds};
use crate::{
    film::{Film, Scratch},
    pace::Pace,
    palette::Palette,
};

/// A piece is seen at this many places between two squares, if the delay has time for them.
const GLIDE_FRAMES: u16 = 6;

/// The hundredths of a second that it stays at each.
const GLIDE_DELAY: u16 = 3;

/// The options of `pgnkit gif`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The positions to show; all of them by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Seconds a move, or `real` to follow the game's clocks
    #[arg(long, value_name = "SECONDS", default_value = "0.8")]
    pub delay: Delay,

    /// Seconds on the last position
    #[arg(long, value_name = "SECONDS", default_value = "3")]
    pub hold: Seconds,

    /// Play once and stop
    #[arg(long)]
    pub no_loop: bool,

    /// Let the pieces glide between squares
    #[arg(long)]
    pub slide: bool,

    /// How the frames look.
    #[command(flatten)]
    pub picture: PictureOptions,
}

impl Default for Options {
    fn default() -> Self {
        pgnkit_core::default_options()
    }
}

/// The `gif` format.
pub struct Gif {
    artist: Artist,
    palette: Palette,
    plies: Plies,
    delay: Delay,
    hold: Seconds,
    loops: bool,
    slides: bool,
}

impl Format for Gif {
    const NAME: &'static str = "gif";
    const ABOUT: &'static str = "A game as an animated board";
    const EXAMPLES: &'static str = "\
pgnkit gif game.pgn
pgnkit gif game.pgn --ply last-16.. --slide --side black
pgnkit gif game.pgn --size 480 --theme blue --delay real
pgnkit gif club.pgn -o gifs/";
    const EXTENSIONS: &'static [&'static str] = &["gif"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Self, UsageError> {
        let artist = Artist::new(options.picture, host)?;
        Ok(Self {
            palette: Palette::new(&artist.colors()),
            artist,
            plies: options.plies.chosen().unwrap_or_else(Plies::all),
            delay: options.delay,
            hold: options.hold,
            loops: !options.no_loop,
            slides: options.slide,
        })
    }
}

impl Converter for Gif {
    type Scratch = Scratch;
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Picture
    }

    fn extension(&self) -> &'static str {
        "gif"
    }

    fn render(
        &self,
        game: &Game<'_>,
        scratch: &mut Scratch,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let mut moments = self.artist.moments(game, &self.plies, out)?.peekable();
        let pace = Pace::new(self.delay, game);
        if self.delay == Delay::Real && !pace.is_timed() {
            out.warn(
                "the game has no clock times to pace it by",
                "it plays at 0.8 seconds a move; set another pace with --delay 1.5",
            );
        }

        let scene = Scene::new(&self.artist, game);
        let mut film = Film::new(self, scene.size(), scratch, out);

        while let Some(moment) = moments.next() {
            let next = moments.peek();
            let delay = next.map_or(self.hold.0, |_| pace.after(moment.ply()));
            let glide = match next {
                Some(next) if self.slides && next.ply() == moment.ply() + 1 => {
                    glide(&scene, &moment, next, delay)
                }
                _ => Vec::new(),
            };
            film.show(
                scene.stamps(&moment),
                delay - GLIDE_DELAY * glide.len() as u16,
            );
            for stamps in glide {
                film.show(stamps, GLIDE_DELAY);
            }
        }
        film.finish();
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

/// The pictures of a move under way. They take at most half of its delay, so the pace stays.
fn glide(
    scene: &Scene<'_>,
    before: &Moment<'_>,
    after: &Moment<'_>,
    delay: u16,
) -> Vec<Vec<Stamp>> {
    let frames = (delay / 2 / GLIDE_DELAY).min(GLIDE_FRAMES);
    let picture = |frame: u16| {
        let time = f64::from(frame) / f64::from(frames + 1);
        // The piece starts and stops gently.
        scene.glide(before, after, time * time * (3.0 - 2.0 * time))
    };
    (1..=frames).map_while(picture).collect()
}
