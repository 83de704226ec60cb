//! Draws a position of a game as PNG or SVG. `pgnkit-board` says what the picture holds.

mod marks;
mod png;
mod svg;

use std::io::{self, Write};

use pgnkit_board::{Artist, Painter, Scene};
pub use pgnkit_board::{Bars, Canvas, PictureOptions};
use pgnkit_core::{
    Arrow, Converter, Format, Game, Highlight, Host, Pieces, Plies, PlyOptions, Refusal, Shape,
    UsageError,
};
use pgnkit_fields::At;

/// The options of `pgnkit image`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The position to draw; the last by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Tests on the positions.
    #[command(flatten)]
    pub at: At,

    /// Write SVG instead of PNG, as -o NAME.svg does too
    #[arg(long)]
    pub svg: bool,

    /// Draw an arrow, such as h5f7; R, Y or B in front makes it red, yellow or blue
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', value_parser = marks::arrow)]
    pub arrow: Vec<Arrow>,

    /// Mark a square, such as f7; R, Y or B in front makes it red, yellow or blue
    #[arg(long, value_name = "SQUARE", value_delimiter = ',', value_parser = marks::highlight)]
    pub mark: Vec<Highlight>,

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
    at: At,
    arrows: Vec<Arrow>,
    marks: Vec<Highlight>,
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
            plies: options
                .at
                .among(options.plies.chosen())
                .unwrap_or_else(Plies::last),
            at: options.at,
            arrows: options.arrow,
            marks: options.mark,
            is_svg: options.svg || extension == Some("svg"),
        })
    }
}

impl Converter for Image {
    type Scratch = Painter;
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
        painter: &mut Painter,
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let plies = self.at.narrow(&self.plies, game)?;
        let mut scene = Scene::new(&self.artist, game, &plies)?;
        scene.report(out);
        scene.point_out(&self.arrows, &self.marks);
        if !self.is_svg {
            painter.reset(scene.size());
        }
        for moment in scene.moments() {
            if !self.plies.is_single() {
                out.start_position(moment.ply());
            }
            let stamps = scene.stamps(&moment);
            if self.is_svg {
                out.piece()
                    .extend(svg::write(&stamps, scene.size(), &self.artist).into_bytes());
            } else {
                painter.paint(stamps, &self.artist);
                png::write(painter.pixels(), scene.size(), out.piece());
            }
        }
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}
