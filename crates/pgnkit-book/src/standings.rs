//! Writes an event's standings as a table: a cross table if all played all, and otherwise a column
//! for each round.

use pgnkit_core::{
    Earned,
    event::{Meeting, Standing, Standings},
};

use crate::{Language, tag_text};

/// With more rounds than this, or more games of two players, the single results are left out.
const MOST_RESULTS: usize = 30;

/// Standings, ready to be set.
pub struct Table {
    /// What it counts, such as `Rounds 1–9`.
    pub scope: String,
    /// From left to right.
    pub columns: Vec<Column>,
    /// From first to last, with a cell for each column.
    pub rows: Vec<Vec<String>>,
    /// What the marks among the results mean. It is empty if there are none.
    pub key: String,
}

/// A column of a [`Table`].
pub struct Column {
    /// It may be empty.
    pub heading: String,
    /// What it holds.
    pub kind: ColumnKind,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    /// The rank, or the number by which the results name the player.
    Number,
    /// The player.
    Name,
    /// A title, a rating or the number of games.
    Detail,
    /// What came of a round, or of the games with an opponent.
    Result,
    /// The sum of those.
    Points,
    /// Sonneborn–Berger or Buchholz.
    TieBreak,
}

impl Table {
    /// The cell of a cross table in which a player meets themselves.
    pub const OWN: &'static str = "×";

    pub(crate) fn of(standings: &Standings, words: &Language) -> Table {
        let (rows, terms) = (&standings.rows, &words.table);
        let mut table = Table {
            scope: scope(standings, words),
            columns: Vec::new(),
            rows: vec![Vec::new(); rows.len()],
            key: String::new(),
        };
        let mut add = |heading: &str, kind, cell: &dyn Fn(usize, &Standing) -> String| {
            let cells = Vec::from_iter(rows.iter().enumerate().map(|(at, row)| cell(at, row)));
            if cells.iter().any(|cell| !cell.is_empty()) {
                let heading = heading.to_owned();
                table.columns.push(Column { heading, kind });
                (table.rows.iter_mut().zip(cells)).for_each(|(row, cell)| row.push(cell));
            }
        };
        add("", ColumnKind::Number, &|_, row| row.rank.to_string());
        add(&words.player, ColumnKind::Name, &|_, row| {
            tag_text::spaced_name(&row.player.name)
        });
        add("", ColumnKind::Detail, &|_, row| {
            row.player.title.clone().unwrap_or_default()
        });
        add(&words.rating, ColumnKind::Detail, &|_, row| {
            row.player
                .rating
                .map(|rating| rating.to_string())
                .unwrap_or_default()
        });

        let most_games = rows.iter().map(|row| row.meetings.len()).max().unwrap_or(0);
        let is_cross = standings.is_all_play_all && most_games <= MOST_RESULTS * (rows.len() - 1);
        let has_rounds = !standings.is_all_play_all && !standings.rounds.is_empty();
        let is_swiss = has_rounds && most_games.max(standings.rounds.len()) <= MOST_RESULTS;
        if (is_cross || is_swiss) && (1..).zip(rows).any(|(number, row)| row.rank != number) {
            add(&terms.number, ColumnKind::Number, &|at, _| {
                (at + 1).to_string()
            });
        }
        if is_cross {
            for opponent in 0..rows.len() {
                add(
                    &(opponent + 1).to_string(),
                    ColumnKind::Result,
                    &|at, row| match at == opponent {
                        true => Table::OWN.to_owned(),
                        false => cell(row, |it| it.opponent == Some(opponent), result),
                    },
                );
            }
            add(&terms.bye, ColumnKind::Result, &|_, row| {
                cell(row, |it| it.opponent.is_none(), result)
            });
        } else if is_swiss {
            for &round in &standings.rounds {
                add(&round.to_string(), ColumnKind::Result, &|_, row| {
                    cell(row, |it| it.round == Some(round), |it| pairing(it, words))
                });
            }
        } else {
            add(&words.games, ColumnKind::Detail, &|_, row| {
                row.record.games().to_string()
            });
        }
        add(&words.points, ColumnKind::Points, &|_, row| {
            points(row.record.half_points())
        });
        if standings.is_all_play_all {
            add("SB", ColumnKind::TieBreak, &|_, row| {
                format!("{:.2}", row.sonneborn_berger as f64 / 4.0)
                    .replace('.', &words.decimal_mark)
            });
        } else if has_rounds {
            add(&terms.buchholz, ColumnKind::TieBreak, &|_, row| {
                points(row.buchholz)
            });
        }
        table.key = table.key(is_swiss, words);
        table
    }

    fn key(&self, is_swiss: bool, words: &Language) -> String {
        let shows = |marks: &[char]| {
            let mut cells = self
                .rows
                .iter()
                .flat_map(|row| row.iter().zip(&self.columns));
            cells.any(|(cell, column)| column.kind == ColumnKind::Result && cell.contains(marks))
        };
        let terms = &words.table;
        let parts = [
            (is_swiss, &terms.pairing_key),
            (shows(&['+', '−']), &terms.forfeit_key),
            (shows(&['*']), &terms.unfinished_key),
        ];
        let needed = parts.into_iter().filter(|(is_needed, _)| *is_needed);
        tag_text::join(" ", needed.map(|(_, text)| text.as_str()))
    }
}

/// The rounds that have results, and how many games have if the rounds are unknown or not whole.
fn scope(standings: &Standings, words: &Language) -> String {
    let span = |run: &[u32]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let runs = (standings.rounds).chunk_by(|&earlier, &later| later - earlier == 1);
    let (list, games) = (Vec::from_iter(runs.map(span)).join(", "), standings.games);
    let games = (words.plural(&words.table.games, games as u64)).with(&[&games]);
    let rounds = match standings.rounds.len() {
        1 => words.table.round.with(&[&list]),
        2.. if list.len() <= 2 * MOST_RESULTS => words.table.rounds.with(&[&list]),
        _ => return games,
    };
    let has_gaps = |row: &Standing| row.meetings.len() < standings.rounds.len();
    match standings.is_all_play_all || !standings.rows.iter().any(has_gaps) {
        true => rounds,
        false => format!("{rounds} · {games}"),
    }
}

fn cell(
    row: &Standing,
    belongs: impl Fn(&&Meeting) -> bool,
    write: impl Fn(&Meeting) -> String,
) -> String {
    Vec::from_iter(row.meetings.iter().filter(belongs).map(write)).join(" ")
}

fn result(meeting: &Meeting) -> String {
    match meeting.points.map(|points| (points.by, points.halves)) {
        None => "*".to_owned(),
        Some((Earned::Forfeit, 2)) => "+".to_owned(),
        Some((Earned::Forfeit, 0)) => "−".to_owned(),
        Some((_, halves)) => points(halves.into()),
    }
}

/// Such as `12w½`: the opponent's number, the player's colour and the result.
fn pairing(meeting: &Meeting, words: &Language) -> String {
    let (terms, result) = (&words.table, result(meeting));
    match meeting.opponent {
        Some(opponent) => {
            let colour = &terms.colours[usize::from(meeting.side.is_black())];
            format!("{}{colour}{result}", opponent + 1)
        }
        None => format!("{}\u{A0}{result}", terms.bye),
    }
}

fn points(halves: u64) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
