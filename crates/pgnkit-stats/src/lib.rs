//! Counts games and their results, by any tags and fields.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_stats::{Stats, StatsOptions};
//!
//! let mut options = StatsOptions::default();
//! options.by = vec!["player".parse()?];
//! options.columns = ["player", "games", "score"].map(String::from).into();
//! let games = r#"[White "Anna"] [Black "Ben"] 1. e4 1-0"#;
//! let mut out = Vec::new();
//! pgnkit_pipeline::convert(&Stats::new(options, &Host::default())?, games.as_bytes(), &mut out)?;
//! assert_eq!(out, b"player,games,score\nAnna,1,100.0\nBen,1,0.0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each worker counts its games into a small [`Table`], and the writer adds those up.

mod by;
mod column;
mod counter;
mod counts;
mod options;
mod table;
mod terminal;
mod write;

use std::io::{self, Write};

use pgnkit_core::{Converter, Format, Game, Host, Piece, Pieces, Refusal, Shape, UsageError};
use pgnkit_fields::Csv;

pub use crate::{by::By, counter::Buffers, options::StatsOptions, table::Table};
use crate::{column::Column, counter::Counter};

/// The width of `--table` where no terminal gives one.
const USUAL_WIDTH: usize = 120;

/// The `stats` format.
#[derive(Debug)]
pub struct Stats {
    counter: Counter,
    columns: Vec<Column>,
    min_games: u64,
    style: Style,
}

#[derive(Debug)]
enum Style {
    Csv { csv: Csv, has_header: bool },
    Json,
    Terminal(terminal::Layout),
}

impl Format for Stats {
    const NAME: &str = "stats";
    const ABOUT: &str = "Games, scores and performance, by any tag or field";
    const EXAMPLES: &str = "\
pgnkit stats games.pgn --black \"Anna Berg\" --by opening
pgnkit stats match.pgn --by player
pgnkit stats games.pgn --position \"1.e4 c5\" --ply match --by next,band -o replies.csv";
    const EXTENSIONS: &[&str] = &["csv", "tsv", "json"];

    type Options = StatsOptions;

    fn new(options: StatsOptions, host: &Host) -> Result<Stats, UsageError> {
        let columns = Column::chosen(&options.columns, &options.by)?;
        let counter = Counter::new(&options, &columns, host)?;
        let extension = host.output_extension.as_deref().unwrap_or_default();
        let is_csv = options.csv || options.no_header || options.raw;
        let width = (host.terminal_width).or(options.table.then_some(USUAL_WIDTH));
        let style = match width {
            _ if options.json || extension == "json" && !is_csv && !options.table => Style::Json,
            Some(width) if !is_csv => Style::Terminal(terminal::Layout {
                width,
                whose: counter.whose(),
                may_drop_columns: options.columns.is_empty(),
            }),
            _ => Style::Csv {
                csv: Csv::new(extension == "tsv", !options.raw),
                has_header: !options.no_header,
            },
        };
        Ok(Stats {
            counter,
            columns,
            min_games: options.min_games,
            style,
        })
    }
}

impl Converter for Stats {
    type Scratch = Buffers;
    type Piece = Table;
    type Document = Table;

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        match &self.style {
            Style::Csv { csv, .. } => csv.extension(),
            Style::Json => "json",
            Style::Terminal(_) => "txt",
        }
    }

    fn named_tags(&self) -> Vec<&str> {
        self.counter.named_tags()
    }

    fn render(
        &self,
        game: &Game<'_>,
        buffers: &mut Buffers,
        out: &mut Pieces<'_, Table>,
    ) -> Result<(), Refusal> {
        self.counter.count(game, buffers, out)
    }

    fn append(&self, total: &mut Table, piece: &mut Table, _: &mut dyn Write) -> io::Result<()> {
        total.add_table(piece);
        Ok(())
    }

    fn finish(&self, total: Table, out: &mut dyn Write) -> io::Result<()> {
        self.conclude(total, out).map(drop)
    }

    fn conclude(&self, total: Table, out: &mut dyn Write) -> io::Result<Vec<String>> {
        let rows = total.ranked(self.counter.by(), self.min_games);
        match &self.style {
            Style::Csv { csv, has_header } => {
                write::csv(&self.columns, &rows, (csv, *has_header), out)
            }
            Style::Json => write::json(&self.columns, &rows, out),
            Style::Terminal(layout) => layout.write(&self.columns, &rows, out),
        }?;
        let is_all_left_out = rows.is_empty() && !total.is_empty();
        let warning = || format!("no row has {} games; lower --min-games", self.min_games);
        Ok(Vec::from_iter(is_all_left_out.then(warning)))
    }
}
