//! Writes games in the PGN standard's export format.
//!
//! ```
//! use pgnkit_pgn::PgnExport;
//! use pgnkit_pipeline::convert;
//!
//! let mut out = Vec::new();
//! convert(&PgnExport::default(), "1.e2-e4 e5! 2.♘f3".as_bytes(), &mut out)?;
//! assert!(out.ends_with(b"[Result \"*\"]\n\n1. e4 e5 $1 2. Nf3 *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod forest;
mod options;

use std::io::{self, Write};

use pgnkit_core::{
    Asks, Converter, Export, Format, Game, Host, Piece, Pieces, Plies, Refusal, Settings, Shape,
    UsageError,
};

pub use crate::{
    forest::Forest,
    options::{Part, PgnOptions},
};

/// The `pgn` format.
#[derive(Clone, Debug, Default)]
pub struct PgnExport {
    export: Export,
    plies: Option<Plies>,
    merges: bool,
}

/// Finished text or, where they are to be merged, the games themselves.
#[derive(Default)]
pub struct Games {
    text: Vec<u8>,
    unmerged: Vec<Game<'static>>,
}

impl Piece for Games {
    fn is_empty(&self) -> bool {
        self.text.is_empty() && self.unmerged.is_empty()
    }

    fn clear(&mut self) {
        self.text.clear();
        self.unmerged.clear();
    }
}

impl From<PgnOptions> for PgnExport {
    fn from(options: PgnOptions) -> PgnExport {
        PgnExport {
            export: options.export(),
            plies: options.plies.chosen(),
            merges: options.merge,
        }
    }
}

impl Format for PgnExport {
    const NAME: &str = "pgn";
    const ABOUT: &str = "Clean PGN, in the standard's export format";
    const EXAMPLES: &str = "\
pgnkit pgn messy.pgn -o clean.pgn
pgnkit pgn dump.pgn.zst --player carlsen --strip clocks,evals
pgnkit pgn games.pgn --ply ..16 --merge -o repertoire.pgn
pgnkit pgn round.pgn -o \"{Round}-{White}-{Black}.pgn\"";
    const EXTENSIONS: &[&str] = &["pgn"];

    type Options = PgnOptions;

    fn new(options: PgnOptions, _: &Host) -> Result<PgnExport, UsageError> {
        options.check()?;
        Ok(PgnExport::from(options))
    }
}

impl Converter for PgnExport {
    type Scratch = ();
    type Piece = Games;
    type Document = Forest;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn asks(&self) -> Asks<'_> {
        let mut asks = Asks::default();
        asks.stretch = self.plies.as_ref();
        asks.joins_games = self.merges;
        asks
    }

    fn render(
        &self,
        game: &Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Games>,
    ) -> Result<(), Refusal> {
        match self.merges {
            true => out.piece().unmerged.push(game.clone().into_owned()),
            false => self.write(game, &mut out.piece().text),
        }
        Ok(())
    }

    fn append(
        &self,
        forest: &mut Forest,
        games: &mut Games,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for game in games.unmerged.drain(..) {
            forest.add(game);
        }
        out.write_all(&games.text)
    }

    fn finish(&self, forest: Forest, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(forest, out).map(drop)
    }

    fn conclude(&self, forest: Forest, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let (mut text, too_deep) = (Vec::new(), forest.too_deep);
        let mut warnings = Vec::from_iter((too_deep > 0).then(|| {
            format!(
                "a merged tree would nest too deep to be read back, so {too_deep} of its games \
                 also stand whole beside it; --ply cuts them short"
            )
        }));
        for tree in forest.into_trees() {
            text.clear();
            self.write(&tree, &mut text);
            out.write_all(&text)?;
            if text.len() > Settings::default().max_game_size {
                warnings.push(format!(
                    "the tree that starts with game {} is too large to be read back without \
                     --max-game-size {}M; --ply makes it smaller",
                    tree.number(),
                    text.len().div_ceil(1 << 20)
                ));
            }
        }
        Ok(warnings)
    }
}

impl PgnExport {
    fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) {
        self.export.write(game, out);
        out.push(b'\n');
    }
}
