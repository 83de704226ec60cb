//! Counts what was played from each position, in any move order, and writes it as PGN, as JSON or
//! as a Polyglot opening book.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_tree::{Tree, TreeOptions};
//!
//! let tree = Tree::new(TreeOptions::default(), &Host::default())?;
//! let mut out = Vec::new();
//! pgnkit_pipeline::convert(&tree, "1. e4 1-0\n\n1. e4 1/2-1/2".as_bytes(), &mut out)?;
//! assert!(String::from_utf8(out)?.contains("1. e4 {2 games, 75%}"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each worker counts its games into a small [`Graph`], and the writer adds those up. No position
//! is kept, only its hash.

mod forest;
mod graph;
mod json;
mod pgn;
mod polyglot;

use std::io::{self, BufWriter, Write};

use pgnkit_core::{
    Converter, Format, Game, Host, Piece, Pieces, Plies, PlyOptions, Refusal, Shape, UsageError,
    Variant, default_options,
};

pub use crate::graph::{Edge, Graph};
use crate::{
    forest::Forest,
    graph::{Played, Results},
};

const USUAL_PLIES: u32 = 20;

/// The options of `pgnkit tree`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[command(mut_arg("ply", |arg| arg.help("The half-moves of each game to count, such as ..12, all or match..match+10 [default: ..20]")))]
#[non_exhaustive]
pub struct TreeOptions {
    /// The stretch of each game that is counted; the first 20 plies by default.
    #[command(flatten)]
    pub plies: PlyOptions,

    /// Leave out the moves that were played in fewer games
    #[arg(long, value_name = "N", default_value = "1")]
    pub min_games: u32,

    /// Write JSON; so does -o NAME.json
    #[arg(long)]
    pub json: bool,

    /// Write a Polyglot opening book; so does -o NAME.bin
    #[arg(long, conflicts_with = "json")]
    pub polyglot: bool,
}

impl Default for TreeOptions {
    fn default() -> TreeOptions {
        default_options()
    }
}

/// The `tree` format.
#[derive(Debug)]
pub struct Tree {
    plies: Plies,
    min_games: u32,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Pgn,
    Json,
    Polyglot,
}

impl Format for Tree {
    const NAME: &str = "tree";
    const ABOUT: &str = "What was played from each position, as PGN, JSON or an opening book";
    const EXAMPLES: &str = "\
pgnkit tree games.pgn --black \"Anna Berg\" --min-games 2
pgnkit tree games.pgn --position \"1.e4 c5\" --ply match..match+10 -o sicilian.json
pgnkit tree masters.pgn --ply ..24 --min-games 3 -o book.bin";
    const EXTENSIONS: &[&str] = &["pgn", "json", "bin"];

    type Options = TreeOptions;

    fn new(options: TreeOptions, host: &Host) -> Result<Tree, UsageError> {
        let plies = (options.plies.chosen()).unwrap_or_else(|| Plies::up_to(USUAL_PLIES));
        if plies.is_single() || !plies.is_one_range() {
            return Err(UsageError(
                "a tree is made of one stretch of each game\nwrite a range, such as --ply ..12 or --ply match..".into(),
            ));
        }
        Ok(Tree {
            plies,
            min_games: options.min_games,
            style: match host.output_extension.as_deref() {
                _ if options.json => Style::Json,
                _ if options.polyglot => Style::Polyglot,
                Some("json") => Style::Json,
                Some("bin") => Style::Polyglot,
                _ => Style::Pgn,
            },
        })
    }
}

impl Converter for Tree {
    type Scratch = Vec<Edge>;
    type Piece = Graph;
    type Document = Graph;

    fn shape(&self) -> Shape {
        match self.style {
            Style::Pgn | Style::Json => Shape::Stream,
            Style::Polyglot => Shape::Document,
        }
    }

    fn extension(&self) -> &'static str {
        match self.style {
            Style::Pgn => "pgn",
            Style::Json => "json",
            Style::Polyglot => "bin",
        }
    }

    fn render(
        &self,
        game: &Game<'_>,
        edges: &mut Vec<Edge>,
        out: &mut Pieces<'_, Graph>,
    ) -> Result<(), Refusal> {
        let is_book = self.style == Style::Polyglot;
        if is_book && !matches!(game.variant(), Variant::Standard | Variant::Chess960) {
            return Err(Refusal::Unsuitable {
                message: format!("a Polyglot book cannot hold {}", game.variant().name()),
                help: "leave such games out with --where variant=standard".into(),
            });
        }
        let chosen = self.plies.of(game);
        let stretch = chosen.first().zip(chosen.last());
        let (first, last) = stretch
            .filter(|(first, last)| first < last)
            .ok_or(Refusal::TooShort)?;
        let mut replay = game.replay();
        (0..first).for_each(|_| _ = replay.step());

        let results = Results::of(game.result());
        let mut from = replay.position().zobrist_key();
        // A book has one entry for a position, but each start has a tree of its own.
        let salt = match is_book {
            true => 0,
            false => {
                out.piece()
                    .add_start(replay.position(), game.variant(), results)
                    ^ from
            }
        };
        edges.clear();
        for step in replay.rest().take((last - first) as usize) {
            let updated =
                (step.played()).and_then(|it| replay.position().zobrist_key_after(from, it));
            replay.step();
            let to = updated.unwrap_or_else(|| replay.position().zobrist_key());
            let played = match is_book {
                true => (step.played()).map(|it| Played::Coded(polyglot::code(it), step.side())),
                false => Some(Played::San(step.san())),
            };
            edges.extend(played.map(|played| Edge {
                from: from ^ salt,
                to: to ^ salt,
                played,
                results,
            }));
            from = to;
        }
        // A game counts once for a position and move, however often it repeats them.
        edges.sort_unstable_by_key(Edge::ends);
        edges.dedup_by_key(|edge| edge.ends());
        edges.iter().for_each(|&edge| out.piece().add(edge));
        Ok(())
    }

    fn append(&self, total: &mut Graph, piece: &mut Graph, _: &mut dyn Write) -> io::Result<()> {
        total.add_graph(piece);
        Ok(())
    }

    fn finish(&self, total: Graph, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(total, out).map(drop)
    }

    fn conclude(&self, total: Graph, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let had_moves = !total.is_empty();
        let (starts, edges) = total.into_sorted(self.min_games);
        let (mut out, mut warnings) = (BufWriter::new(out), Vec::new());
        if had_moves && edges.is_empty() {
            let least = self.min_games;
            warnings.push(format!(
                "no move was played in {least} games; lower --min-games"
            ));
        }
        match self.style {
            Style::Pgn => warnings.extend(pgn::write(&Forest::new(starts, edges), &mut out)?),
            Style::Json => json::write(&Forest::new(starts, edges), &mut out)?,
            Style::Polyglot => polyglot::write(&edges, &mut out)?,
        }
        out.flush().map(|()| warnings)
    }
}
