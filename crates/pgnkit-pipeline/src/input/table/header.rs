//! A table's header, and the game in each row below it.

use std::{borrow::Cow, collections::HashSet};

use pgnkit_core::{Mistake, Position, Tags, is_bye, shakmaty::Color};

use super::{
    cells,
    columns::{Columns, MAX_COLUMNS},
    dates::DateOrder,
    headings::{ColumnName, key},
    row::Row,
    title::{self, Title},
};
use crate::input::source::{Draft, Moves};

/// The tags that a title or another column may give, where the table has no column for them.
const IMPLIED: [&str; 3] = ["Round", "Date", "Result"];
/// An error lists so many columns.
const LISTED_COLUMNS: usize = 30;

pub(super) struct Header {
    /// As it was written.
    pub(super) line: String,
    pub(super) separator: u8,
    headings: Vec<String>,
    /// A name for each column, and then for the implied tags.
    names: Tags<'static>,
    unneeded: Vec<usize>,
    moves: Option<usize>,
    fen: Option<usize>,
    white: Option<usize>,
    black: Option<usize>,
    date: Option<usize>,
    winner: Option<usize>,
    date_order: DateOrder,
    /// pgnkit's `startfen` spells out the usual start, which needs no tag.
    usual_start: Option<String>,
    /// The headings are those of Lichess's puzzles.
    has_puzzles: bool,
}

impl Header {
    /// `sample` is the first rows below it. With the header comes any warning about `map`.
    pub(super) fn new(
        row: &Row<'_>,
        separator: u8,
        sample: &[Row<'_>],
        map: &[ColumnName],
    ) -> Result<(Header, Option<Mistake>), Mistake> {
        if row.cells().len() > MAX_COLUMNS {
            let message = format!("the table has more than {MAX_COLUMNS} columns");
            return Err(Mistake::new(message, "keep only those that are needed"));
        }
        if row.text.starts_with("[Event ") {
            return Err(Mistake::new(
                "this is PGN, and no table",
                "say so with --from pgn",
            ));
        }
        let (columns, unused) = Columns::new(row, sample, map);
        let listed = || {
            let shown = row.filled().take(LISTED_COLUMNS);
            let shown = shown.map(|heading| &heading[..heading.floor_char_boundary(40)]);
            format!("its columns are {}", Vec::from_iter(shown).join(", "))
        };
        let stray = columns.with_stray_moves().map(|at| columns.heading(at));
        if let Some(stray) = stray {
            return Err(Mistake::new(
                format!(
                    "the column {stray} holds moves, but its name does not say so; {}",
                    listed()
                ),
                format!(
                    "read them with --map \"{stray}=Moves\", or keep them as a tag with --map \"{stray}=Note\""
                ),
            ));
        }
        if !columns.give_games() {
            return Err(Mistake::new(
                format!("the table has no moves, position or player; {}", listed()),
                "say which column holds Moves, FEN, White or Black, as in --map \"Spieler=White\"",
            ));
        }
        let warning = unused.first().map(|heading| {
            let message = format!("--map fits no column {heading} in this table; {}", listed());
            Mistake::new(
                message,
                "name one of them before the =, and each meaning only once",
            )
        });
        let [moves, fen, white, black, date, winner, puzzle] = [
            "Moves", "FEN", "White", "Black", "Date", "Winner", "PuzzleId",
        ]
        .map(|it| columns.find(it));
        let names = columns.finish();
        let unneeded = (0..names.len()).filter(|&at| names[at].is_none());
        let is_lacking = |tag: &&str| !names.iter().flatten().any(|name| name == tag);
        let all = (names.iter().zip(1..))
            .map(|(name, number)| name.clone().unwrap_or_else(|| format!("Unneeded_{number}")))
            .chain(IMPLIED.into_iter().filter(is_lacking).map(String::from));
        let header = Header {
            line: row.text.trim_end_matches('\n').to_owned(),
            separator,
            headings: row.cells().iter().map(|cell| cell.to_string()).collect(),
            names: Tags::new(all.map(|name| (name, "")))?,
            unneeded: unneeded.collect(),
            moves,
            fen,
            white,
            black,
            date,
            winner,
            date_order: DateOrder::proved_by(sample.iter().map(|row| row.cell(date))),
            usual_start: (row.cell(fen) == "startfen").then(|| Position::default().fen()),
            has_puzzles: puzzle.is_some() && row.cell(moves) == "Moves",
        };
        Ok((header, warning))
    }

    /// Whether the row is this header again, perhaps with more columns or in another order.
    pub(super) fn is_repeated_by(&self, row: &Row<'_>) -> bool {
        repeats(&self.headings, row)
    }

    /// Whether the row has the same headings in the same places.
    pub(super) fn is(&self, row: &Row<'_>) -> bool {
        is_same(&self.headings, row)
    }

    /// Whether the row is a title or a footer. `is_apart` says that an empty row or a remark is above it.
    pub(super) fn is_beside(&self, row: &Row<'_>, is_apart: bool) -> bool {
        let players = [self.white, self.black].map(|at| row.cell(at));
        let players = players
            .iter()
            .filter(|name| !name.is_empty() && !cells::is_number(name))
            .count();
        let (first, filled) = (row.filled().next().unwrap_or(""), row.filled().count());
        let is_short = row.cells().len() < self.headings.len();
        let has_play = cells::is_fen(row.cell(self.fen))
            || !(row.cell(self.moves).is_empty() || cells::is_number(row.cell(self.moves)));
        match (players, filled) {
            _ if has_play => false,
            (0 | 1, _) if title::is_sum(first) => true,
            (0, 1 | 2) if self.white.or(self.black).is_some() => {
                first.contains(char::is_alphabetic)
            }
            (_, 1) => self.headings.len() > 1 && title::is_remark(first, is_apart),
            _ => is_short && first == row.cell(self.white) && first.contains(": "),
        }
    }

    /// The row's date, if it could be more than one.
    pub(super) fn ambiguous_date<'a>(&self, row: &'a Row<'_>, title: &'a Title) -> Option<&'a str> {
        let date = Some(row.cell(self.date)).filter(|cell| !cell.is_empty());
        Some(date.unwrap_or(&title.date)).filter(|date| self.date_order.is_ambiguous(date))
    }

    pub(super) fn draft<'a>(
        &'a self,
        row: &Row<'a>,
        title: &'a Title,
    ) -> Result<Draft<'a>, Mistake> {
        let (cells, width) = (row.cells(), self.headings.len());
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(Mistake::new(
                format!(
                    "this row has {} cells, but the header has {width}",
                    cells.len()
                ),
                "put double quotes around a cell that holds the separator, as in \"Berg, Anna\"",
            ));
        }
        let cell = |at: usize| cells.get(at).cloned().unwrap_or_default();
        // Some tables count a game's moves under that name.
        let moves = self.moves.filter(|&at| !cells::is_number(row.cell(at)));
        let values = self.names.iter().enumerate().map(|(at, (name, _))| {
            match Some(at) == moves || self.unneeded.binary_search(&at).is_ok() {
                true => "".into(),
                false => self.value(name, cell(at), row, title),
            }
        });
        let moves = cells::movetext(moves.map(cell).unwrap_or_default());
        Ok(Draft {
            tags: self.names.with_values(values),
            is_date_excused: self.ambiguous_date(row, title).is_some(),
            moves: match self.has_puzzles && cells::is_uci(&moves) {
                true => Moves::Puzzle(moves),
                false => Moves::Pgn(moves),
            },
        })
    }

    fn value<'a>(
        &self,
        name: &str,
        cell: Cow<'a, str>,
        row: &Row<'_>,
        title: &'a Title,
    ) -> Cow<'a, str> {
        let (white, black) = (row.cell(self.white), row.cell(self.black));
        match name {
            "Round" if cell.is_empty() => title.round.as_str().into(),
            "Date" if cell.is_empty() => self.date_order.spell(title.date.as_str().into()),
            "Result" if cell.is_empty() => self.winner.map_or(cell, |at| {
                cells::result_of_winner(row.cell(at).to_owned().into(), white, black)
            }),
            "Result" => cells::result(cell, || {
                let is_nobody = |name: &str| name.is_empty() || is_bye(name);
                (is_nobody(white) != is_nobody(black)).then(|| Color::from_white(is_nobody(black)))
            }),
            "FEN" if self.usual_start.as_deref() == Some(&cell) => "".into(),
            "White" | "Black" => cells::player(cell),
            "Round" | "Board" => cells::count(cells::unguarded(cell), false),
            "WhiteElo" | "BlackElo" | "Rating" | "Elo" => cells::count(cell, true),
            "Date" | "UTCDate" | "EventDate" => self.date_order.spell(cell),
            _ => cells::unguarded(cell),
        }
    }
}

pub(super) fn repeats(headings: &[impl AsRef<str>], row: &Row<'_>) -> bool {
    let mut headings = headings
        .iter()
        .map(AsRef::as_ref)
        .filter(|it| !it.is_empty())
        .peekable();
    // A file that was joined on may start with a byte order mark.
    let is_first = |cell: &str, first: &str| {
        cell.eq_ignore_ascii_case(first)
            || (cell.starts_with('\u{feff}') && key(cell) == key(first))
    };
    headings
        .peek()
        .is_some_and(|first| row.filled().any(|cell| is_first(cell, first)))
        && {
            let keys = HashSet::<String>::from_iter(row.filled().map(key));
            headings.all(|heading| keys.contains(&key(heading)))
        }
}

pub(super) fn is_same(headings: &[impl AsRef<str>], row: &Row<'_>) -> bool {
    let heading = |at: usize| headings.get(at).map_or("", AsRef::as_ref);
    (0..headings.len().max(row.cells().len())).all(|at| key(heading(at)) == key(row.cell(at)))
}
