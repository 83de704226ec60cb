//! Draws a position of a game as PNG or SVG. `pgnkit-board` says what the picture holds.

mod png;
mod svg;

use std::io::{self, Write};

use pgnkit_board::{Artist, PictureOptions, Scene};
use pgnkit_core::{
    Converter, Format, Game, Host, Pieces, Plies, PlyOptions, Refusal, Shape, UsageError,
};

/// The options of `pgnkit image`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The position to draw; the last by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Write SVG instead of PNG, as -o NAME.svg does too
    #[arg(long)]
    pub svg: bool,

    /// How the picture looks.
    #[command(flatten)]
    pub picture: PictureOptions,
}

impl Default for Options {
    fn default() -> Self {
        pgnkit_core::default_options()
    }
}

/// The `image` format.
pub struct Image {
    artist: Artist,
    plies: Plies,
    is_svg: bool,
}

impl Format for Image {
    const NAME: &'static str = "image";
    const ABOUT: &'static str = "One position, as PNG or SVG";
    const EXAMPLES: &'static str = "\
pgnkit image game.pgn
pgnkit image game.pgn --move 12w -o diagram.svg
pgnkit image game.pgn --ply all -o positions/
pgnkit image club.pgn --no-names --size 400 -o boards/";
    const EXTENSIONS: &'static [&'static str] = &["png", "svg"];

    type Options = Options;

    fn new(options: Options, host: &Host) -> Result<Self, UsageError> {
        let extension = host.output_extension.as_deref();
        if options.svg && extension == Some("png") {
            return Err(UsageError(
                "--svg cannot write a .png file: name it .svg, or leave out --svg".to_owned(),
            ));
        }

        Ok(Self {
            artist: Artist::new(options.picture, host)?,
            plies: options.plies.chosen().unwrap_or_else(Plies::last),
            is_svg: options.svg || extension == Some("svg"),
        })
    }
}

impl Converter for Image {
    type Scratch = png::Sprites;
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Picture
    }

    fn extension(&self) -> &'static str {
        if self.is_svg { "svg" } else { "png" }
    }

    fn render(
        &self,
        game: &Game<'_>,
        sprites: &mut png::Sprites,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let moments = self.artist.moments(game, &self.plies, out)?;
        let scene = Scene::new(&self.artist, game);
        for moment in moments {
            if !self.plies.is_single() {
                out.start_position(moment.ply());
            }
            let stamps = scene.stamps(&moment);
            if self.is_svg {
                out.piece()
                    .extend(svg::write(&stamps, scene.size(), &self.artist).into_bytes());
            } else {
                png::write(&stamps, scene.size(), &self.artist, sprites, out.piece());
            }
        }
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}
