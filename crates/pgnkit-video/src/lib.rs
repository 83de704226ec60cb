//! Turns a game into an MP4 video: H.264 in 4:2:0, with its index first and no sound.
//!
//! `pgnkit-board` says what each picture holds and how long it stays. This crate repaints and
//! converts only what differs from the picture before, and encodes a picture that stays only once:
//! its other frames just say that nothing has changed.

mod encoder;
mod index;
mod padding;
mod planes;
mod recording;

use std::{
    cell::RefCell,
    io::{self, Write},
    time::Duration,
};

use pgnkit_board::{Animation, Artist, Glide, Painter};
pub use pgnkit_board::{Bars, Canvas, Delay, PaceOptions, PictureOptions, Seconds};
use pgnkit_core::{Converter, Format, Game, Host, Pieces, Refusal, Shape, UsageError};

use crate::{
    encoder::{FRAME_RATE, Quality},
    recording::Recording,
};

const GLIDE: Glide = Glide {
    frames: 7,
    step: Duration::from_nanos(1_000_000_000 / FRAME_RATE as u64),
};

/// The shorter and the longer side of the largest picture that the encoder takes.
const LARGEST: (u32, u32) = (2160, 3840);

/// The index has an entry for each frame, and is held in memory.
const MOST_HOURS: u64 = 12;

/// The options of `pgnkit video`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The positions to show, and for how long.
    #[command(flatten)]
    pub pace: PaceOptions,

    /// Let the pieces glide between squares, as they do by default
    #[arg(long, overrides_with = "no_slide")]
    pub slide: bool,

    /// Let the pieces jump from square to square
    #[arg(long)]
    pub no_slide: bool,

    /// How the frames look.
    #[command(flatten)]
    pub picture: PictureOptions,
}

impl Default for Options {
    fn default() -> Self {
        pgnkit_core::default_options()
    }
}

/// The `video` format.
pub struct Video {
    artist: Artist,
    pace: PaceOptions,
    glide: Option<Glide>,
    quality: Quality,
}

impl Format for Video {
    const NAME: &'static str = "video";
    const ABOUT: &'static str = "A game as an MP4 video";
    const EXAMPLES: &'static str = "\
pgnkit video game.pgn
pgnkit video game.pgn --canvas 1080x1920 --comments --title \"Légal's mate\"
pgnkit video game.pgn --canvas 1920x1080 --delay real
pgnkit video club.pgn --ply last-10.. -o clips/";
    const EXTENSIONS: &'static [&'static str] = &["mp4", "m4v"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Self, UsageError> {
        options.pace.check()?;
        check_size(&options.picture).map_err(UsageError)?;
        let is_fine = options.picture.canvas.is_some() || options.picture.size < 600;
        Ok(Self {
            quality: if is_fine {
                Quality::Fine
            } else {
                Quality::Compact
            },
            artist: Artist::new(options.picture, host)?,
            pace: options.pace,
            glide: (options.slide || !options.no_slide).then_some(GLIDE),
        })
    }
}

impl Converter for Video {
    type Scratch = Painter;
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Picture
    }

    fn extension(&self) -> &'static str {
        "mp4"
    }

    fn render(
        &self,
        game: &Game<'_>,
        painter: &mut Painter,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let animation = Animation::new(&self.artist, game, &self.pace, self.glide)?;
        if animation.length() > Duration::from_secs(MOST_HOURS * 3600) {
            return Err(Refusal::Unsuitable {
                message: format!("the video would take more than {MOST_HOURS} hours"),
                help: "shorten --delay, or choose fewer moves with --ply".to_owned(),
            });
        }
        animation.report(out);
        let mut recording = Recording {
            animation: &animation,
            artist: &self.artist,
            quality: self.quality,
            painter,
        };
        let out = RefCell::new(out);
        let is_stopped = || out.borrow().is_stopped();
        let written = recording.write(recording::KEPT_BYTES, &is_stopped, |bytes| {
            let mut out = out.borrow_mut();
            out.piece().extend_from_slice(bytes);
            out.flush();
        });
        written.map_err(|error| Refusal::Unsuitable {
            message: format!("the video could not be encoded: {error}"),
            help: "try a smaller --size or --canvas, or fewer moves".to_owned(),
        })
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

fn check_size(picture: &PictureOptions) -> Result<(), String> {
    let (short, long) = LARGEST;
    let sides = picture
        .canvas
        .map(|canvas| [canvas.width, canvas.height].map(u32::from));
    match sides {
        None if picture.size > short => {
            Err(format!("a video's --size can be at most {short} pixels"))
        }
        Some([width, height]) if width.min(height) > short || width.max(height) > long => Err(
            format!("a video's --canvas can be at most {long}x{short} or {short}x{long}"),
        ),
        Some([width, height]) if width % 2 + height % 2 > 0 => Err(format!(
            "a video's width and height must be even: try --canvas {}x{}",
            width.next_multiple_of(2),
            height.next_multiple_of(2)
        )),
        _ => Ok(()),
    }
}

// OpenH264 asks for MinGW's C++ library as a DLL, which Windows does not have. This comes first.
#[cfg(all(windows, target_env = "gnu"))]
#[expect(unsafe_code, reason = "it declares nothing")]
#[link(name = "libstdc++.a", modifiers = "+verbatim")]
unsafe extern "C" {}
