//! Which player sits at the bottom of the board.

use pgnkit_core::{names::Player, shakmaty::Color};

/// The options that turn the board.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct SideOptions {
    /// Turn the board around
    #[arg(long)]
    pub flip: bool,

    /// Who is at the bottom: white, black, or words of a player's name [default: the Orientation
    /// tag, else white]
    #[arg(long, value_name = "WHO")]
    pub side: Option<String>,
}

impl SideOptions {
    /// Who is at the bottom in the game whose tags `tag` looks up. `usual` is the answer when
    /// neither `--side` nor an `Orientation` tag gives one; `--flip` turns any answer around.
    pub fn bottom<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>, usual: Color) -> Color {
        let oriented = || color(tag("Orientation")?);
        self.asked(&tag).or_else(oriented).unwrap_or(usual) ^ self.flip
    }

    /// The side that `--side` names, if it is given and the game has such a player.
    pub(crate) fn asked<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>) -> Option<Color> {
        let side = self.side.as_deref()?;
        let player = Player::new(side);
        let plays = |color: &Color| {
            tag(color.fold_wb("White", "Black")).is_some_and(|name| player.matches(name))
        };
        color(side).or_else(|| Color::ALL.into_iter().find(plays))
    }
}

fn color(name: &str) -> Option<Color> {
    name.trim().to_lowercase().parse().ok()
}
