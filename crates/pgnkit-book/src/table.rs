//! Standings as rows and columns of text, for formats that lay out their own tables.

use crate::{
    Language,
    standings::{self, Row, points},
    tag_text::join,
};

/// A wider cross table could not be read on any page.
const MOST_IN_CROSS_TABLE: usize = 24;

/// A grid of short texts.
pub struct Table {
    /// What each column is called, and holds.
    pub columns: Vec<(String, Column)>,
    /// Each has a cell for every column. `None` is where a player would meet themselves.
    pub rows: Vec<Vec<Option<String>>>,
}

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// The names, which say whose each row is.
    Name,
    /// The figure that decides the order.
    Total,
    /// Any other figure.
    Figure,
}

impl Table {
    /// A cross table if all played all, or else a list.
    pub fn of_standings(rows: &[Row], words: &Language) -> Table {
        let is_cross = rows.len() <= MOST_IN_CROSS_TABLE && standings::is_all_play_all(rows);
        let opponents = 0..if is_cross { rows.len() } else { 0 };
        let mut table = Table {
            columns: Vec::new(),
            rows: vec![Vec::new(); rows.len()],
        };
        let mut add = |name: &str, column, cell: &dyn Fn(usize, &Row) -> Option<String>| {
            table.columns.push((name.into(), column));
            for (index, cells) in table.rows.iter_mut().enumerate() {
                cells.push(cell(index, &rows[index]));
            }
        };
        add("", Column::Figure, &|index, row| {
            Some(if is_cross { index + 1 } else { row.rank }.to_string())
        });
        add(&words.player, Column::Name, &|_, row| {
            Some(join(" ", [&*row.player.title, &row.player.name]))
        });
        if rows.iter().any(|row| !row.player.rating.is_empty()) {
            add(&words.rating, Column::Figure, &|_, row| {
                Some(row.player.rating.clone())
            });
        }
        for opponent in opponents {
            add(
                &(opponent + 1).to_string(),
                Column::Figure,
                &|index, row| {
                    let results = row.results.iter().filter(|(other, _)| *other == opponent);
                    let results = Vec::from_iter(results.map(|&(_, won)| points(won)));
                    (index != opponent).then(|| results.join(" "))
                },
            );
        }
        add(&words.points, Column::Total, &|_, row| {
            Some(points(row.half_points))
        });
        if is_cross {
            add("SB", Column::Figure, &|_, row| {
                Some(row.printed_tie_break(words))
            });
        } else {
            add(&words.games, Column::Figure, &|_, row| {
                Some(row.results.len().to_string())
            });
        }
        table
    }
}
