//! The options that `gif`, `image` and `video` share.

use std::path::PathBuf;

use pgnkit_core::{Letters, UsageError};

use crate::{Bars, Canvas, PieceSet, SideOptions, Theme};

/// How a picture looks, and what is left out of it.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PictureOptions {
    /// Width of the board in pixels, from 64 to 4096
    #[arg(long, value_name = "PIXELS", default_value_t = 720)]
    pub size: u32,

    /// Make the picture just this size, such as 1080x1920, and lay everything out to suit it
    #[arg(long, value_name = "WIDTHxHEIGHT", conflicts_with = "size")]
    pub canvas: Option<Canvas>,

    /// A heading, on every frame
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// Show each move and its comment in a panel
    #[arg(long)]
    pub comments: bool,

    /// Add the graph of the evaluations, with a cursor at the position shown
    #[arg(long)]
    pub graph: bool,

    /// The language of the picture's own words and piece letters: en, de, fr, es, it, nl, no, sv,
    /// da, pl, cs, tr or ru [default: en]
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<Letters>,

    /// Show the piece letters of a language: de, fr, es, it, nl, no, sv, da, pl, cs, tr or ru
    /// [default: those of --lang]
    #[arg(id = "printed_letters", long = "letters", value_name = "LANGUAGE")]
    pub letters: Option<Letters>,

    /// Who is at the bottom.
    #[command(flatten)]
    pub side: SideOptions,

    /// Board colours: brown, blue, green, purple, grey, print, or two hex colours such as
    /// f0d9b5,b58863
    #[arg(long, default_value = "brown")]
    pub theme: Theme,

    /// The colour of all but the board [default: dark, or light with --theme print]
    #[arg(long, value_name = "SHADE", value_enum, ignore_case = true)]
    pub bars: Option<Bars>,

    /// The design of the pieces
    #[arg(
        long,
        value_name = "NAME",
        value_enum,
        ignore_case = true,
        default_value_t
    )]
    pub pieces: PieceSet,

    /// Leave out the players' names, titles and ratings
    #[arg(long)]
    pub no_names: bool,

    /// Leave out the letters of the files and the numbers of the ranks
    #[arg(long)]
    pub no_coordinates: bool,

    /// Leave out arrows and marked squares
    #[arg(long)]
    pub no_arrows: bool,

    /// Leave out the clocks
    #[arg(long)]
    pub no_clocks: bool,

    /// Leave out the evaluation bar
    #[arg(long)]
    pub no_eval: bool,

    /// Leave out the list of moves that a canvas has beside the board
    #[arg(long)]
    pub no_moves: bool,

    /// A TrueType or OpenType font to try before the built-in ones
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl Default for PictureOptions {
    fn default() -> Self {
        pgnkit_core::default_options()
    }
}

impl PictureOptions {
    /// Whether all but the board is dark or light.
    pub(crate) fn shade(&self) -> Bars {
        self.bars.unwrap_or(match self.theme {
            Theme::PRINT => Bars::Light,
            _ => Bars::Dark,
        })
    }

    pub(crate) fn check(&self) -> Result<(), UsageError> {
        if !(64..=4096).contains(&self.size) {
            let size = self.size;
            return Err(UsageError(format!(
                "--size must be from 64 to 4096 pixels, not {size}"
            )));
        }
        match self.canvas {
            Some(Canvas { width, height })
                if width.min(height) < 200 || width.max(height) > 4096 =>
            {
                Err(UsageError(format!(
                    "--canvas must be from 200 to 4096 pixels each way, not {width}x{height}"
                )))
            }
            _ => Ok(()),
        }
    }
}
