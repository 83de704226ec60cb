//! Turns a game into an animated GIF.
//!
//! `pgnkit-board` says what each picture holds. This crate paints only what differs from the
//! picture before, straight into a palette that is chosen once, and hands on each frame as it is
//! made.

mod film;
mod lzw;
mod mixer;
mod palette;
mod screen;

use std::{
    io::{self, Write},
    time::Duration,
};

use pgnkit_board::{Animation, Artist, Glide};
pub use pgnkit_board::{Bars, Canvas, Delay, PaceOptions, PictureOptions, Seconds};
use pgnkit_core::{Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};

use crate::{
    film::{Film, Scratch},
    palette::Palette,
};

const GLIDE: Glide = Glide {
    frames: 6,
    step: Duration::from_millis(30),
};

/// The options of `pgnkit gif`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The positions to show, and for how long.
    #[command(flatten)]
    pub pace: PaceOptions,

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
    pace: PaceOptions,
    loops: bool,
    glide: Option<Glide>,
}

impl Format for Gif {
    const NAME: &'static str = "gif";
    const ABOUT: &'static str = "A game as an animated board";
    const EXAMPLES: &'static str = "\
pgnkit gif game.pgn
pgnkit gif game.pgn --ply last-16.. --slide --side black
pgnkit gif game.pgn --size 480 --theme blue --delay real
pgnkit gif study.pgn --game 2 --comments --title \"Queen against pawn\"
pgnkit gif club.pgn -o gifs/";
    const EXTENSIONS: &'static [&'static str] = &["gif"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Self, UsageError> {
        options.pace.check()?;
        let artist = Artist::new(options.picture, host)?;
        Ok(Self {
            palette: Palette::new(&artist.colors()),
            artist,
            pace: options.pace,
            loops: !options.no_loop,
            glide: options.slide.then_some(GLIDE),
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
        let animation = Animation::new(&self.artist, game, &self.pace, self.glide)?;
        animation.report(out);
        let mut film = Film::new(
            &self.artist,
            &self.palette,
            self.loops,
            animation.size(),
            scratch,
            out,
        );
        animation.play(|stamps, time| film.show(stamps, time));
        film.finish();
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}
