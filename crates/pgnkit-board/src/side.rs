//! Which player sits at the bottom of the board.

use pgnkit_core::{name_contains, shakmaty::Color};

/// The options that turn the board.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct SideOptions {
    /// Turn the board around
    #[arg(long)]
    pub flip: bool,

    /// Who is at the bottom: white, black, or part of a player's name [default: the Orientation
    /// tag, else white]
    #[arg(long, value_name = "WHO")]
    pub side: Option<String>,
}

impl SideOptions {
    /// Who is at the bottom in the game whose tags `tag` looks up. `usual` is the answer when
    /// neither `--side` nor an `Orientation` tag gives one; `--flip` turns any answer around.
    pub fn bottom<'a>(&self, tag: impl Fn(&str) -> Option<&'a str>, usual: Color) -> Color {
        let color = |name: &str| name.trim().to_lowercase().parse::<Color>().ok();
        let player = |part: &str| {
            let plays = |side| tag(side).is_some_and(|name| name_contains(name, part));
            plays("White")
                .then_some(Color::White)
                .or(plays("Black").then_some(Color::Black))
        };
        let asked = self
            .side
            .as_deref()
            .and_then(|side| color(side).or_else(|| player(side)));
        asked
            .or_else(|| color(tag("Orientation")?))
            .unwrap_or(usual)
            ^ self.flip
    }
}
