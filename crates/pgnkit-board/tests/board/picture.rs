//! Makes pictures from a game and a command line, and reads them back.

use std::time::Duration;

use clap::{Args, Command, FromArgMatches};
use pgnkit_board::{
    Align, Animation, Artist, Label, Motif, PaceOptions, PictureOptions, Scene, Stamp,
};
use pgnkit_core::{Game, Host, Pgn, Refusal};

pub(crate) const PLAYERS: &str = r#"[White "Anna"] [Black "Ben"]"#;

#[derive(Args)]
struct Options {
    #[command(flatten)]
    pace: PaceOptions,
    #[command(flatten)]
    picture: PictureOptions,
    #[arg(long)]
    line: Option<String>,
}

pub(crate) struct Picture {
    pub(crate) size: (u16, u16),
    pub(crate) stamps: Vec<Stamp>,
    /// In reading order.
    pub(crate) labels: Vec<Written>,
    /// How long it stays, in an animation.
    pub(crate) time: Duration,
}

#[derive(Debug)]
pub(crate) struct Written {
    pub(crate) baseline: i32,
    pub(crate) left: i32,
    pub(crate) right: i32,
    pub(crate) label: Label,
}

/// In `options`, `_` stands for a space within a value.
fn with_game<T>(
    pgn: &str,
    options: &str,
    use_it: impl FnOnce(&Artist, &Game<'_>, &PaceOptions) -> T,
) -> T {
    let words = options
        .split_whitespace()
        .map(|word| word.replace('_', " "));
    let command = Options::augment_args(Command::new("test"));
    let matches = command.get_matches_from(
        ["test", "--no-coordinates"]
            .map(String::from)
            .into_iter()
            .chain(words),
    );
    let Options {
        pace,
        picture,
        line,
    } = Options::from_arg_matches(&matches).unwrap();
    let artist = Artist::new(picture, &Host::default()).unwrap();
    let pgn = Pgn::read(pgn.as_bytes()).unwrap();
    let mut game = pgn.games().next().unwrap().unwrap();
    if let Some(line) = line {
        game.follow_variation(&line).unwrap();
    }
    use_it(&artist, &game, &pace)
}

pub(crate) fn still(pgn: &str, ply: usize, options: &str) -> Picture {
    with_game(
        pgn,
        &format!("--ply {ply} {options}"),
        |artist, game, pace| {
            let scene = Scene::new(artist, game, &pace.plies.chosen().unwrap()).unwrap();
            let stamps = scene.stamps(&scene.moments().next().unwrap());
            Picture::new(artist, scene.size(), stamps, Duration::ZERO)
        },
    )
}

pub(crate) fn frames(pgn: &str, options: &str) -> Vec<Picture> {
    with_game(pgn, options, |artist, game, pace| {
        let animation = Animation::new(artist, game, pace, None).unwrap();
        let mut frames = Vec::new();
        animation
            .play(|stamps, time| frames.push(Picture::new(artist, animation.size(), stamps, time)));
        frames
    })
}

/// The help that comes with an animation's refusal.
pub(crate) fn refusal(pgn: &str, options: &str) -> String {
    with_game(pgn, options, |artist, game, pace| {
        match Animation::new(artist, game, pace, None) {
            Err(Refusal::Unsuitable { help, .. }) => help,
            _ => panic!("{options} is not refused"),
        }
    })
}

impl Picture {
    fn new(artist: &Artist, size: (u16, u16), stamps: Vec<Stamp>, time: Duration) -> Self {
        let mut labels = Vec::new();
        for Stamp { x, y, motif } in &stamps {
            if let Motif::Label(label) = motif {
                let width = artist.width(label) as i32;
                let left = match label.align {
                    Align::Left => *x,
                    Align::Center => x - width / 2,
                    Align::Right => x - width,
                };
                labels.push(Written {
                    baseline: *y,
                    left,
                    right: left + width,
                    label: label.clone(),
                });
            }
        }
        labels.retain(|written| !written.label.text.is_empty());
        labels.sort_by_key(|written| written.baseline);
        // Type of several sizes is centred on one line.
        for line in labels.chunk_by_mut(|a, b| b.baseline - a.baseline < a.label.size / 4 + 2) {
            line.sort_by_key(|written| written.left);
        }
        Self {
            size,
            stamps,
            labels,
            time,
        }
    }

    pub(crate) fn text(&self) -> String {
        Vec::from_iter(self.labels.iter().map(|written| &*written.label.text)).join("|")
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Motif) -> bool) -> usize {
        self.stamps
            .iter()
            .filter(|stamp| is_wanted(&stamp.motif))
            .count()
    }

    /// The left, top and width of the board, from where its 64 squares are.
    pub(crate) fn board(&self) -> (i32, i32, i32) {
        let side = |stamp: &Stamp| match stamp.motif {
            Motif::Block {
                width,
                height,
                radius: 0,
                ..
            } if (width - height).abs() <= 1 => Some(width),
            _ => None,
        };
        let mut runs = self.stamps.windows(64);
        let squares = runs
            .rfind(|run| run.iter().all(|stamp| side(stamp).is_some()))
            .unwrap();
        let [left, top] = [
            squares.iter().map(|it| it.x).min(),
            squares.iter().map(|it| it.y).min(),
        ]
        .map(Option::unwrap);
        (left, top, squares.iter().take(8).filter_map(side).sum())
    }

    /// Panics if a label leaves the picture or meets another.
    pub(crate) fn assert_tidy(&self, case: &str) {
        let top = |written: &Written| written.baseline - written.label.size * 7 / 10;
        for (i, a) in self.labels.iter().enumerate() {
            let is_inside = a.left >= 0
                && top(a) >= 0
                && a.right <= self.size.0.into()
                && a.baseline <= self.size.1.into();
            assert!(is_inside, "{case}: {a:?} is outside");
            for b in &self.labels[..i] {
                let are_apart = a.left >= b.right
                    || b.left >= a.right
                    || top(a) >= b.baseline
                    || top(b) >= a.baseline;
                assert!(are_apart, "{case}: {a:?} meets {b:?}");
            }
        }
    }
}
