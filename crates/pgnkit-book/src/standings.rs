//! Works out an event's standings from its games.

use std::{cmp::Reverse, collections::HashMap};

use pgnkit_core::{Game, GameResult, names, shakmaty::Color};

use crate::{Language, tag_text};

/// After more months than this without a game, the same name means another event.
const LONGEST_PAUSE: u32 = 6;

/// What the standings need to know of one game.
pub(crate) struct Encounter {
    pub(crate) event: String,
    /// Months since the year 0, which tell one year's event from the next.
    month: Option<u32>,
    /// White, then Black.
    players: [Competitor; 2],
    result: GameResult,
}

/// A player of an event.
#[derive(Clone)]
pub struct Competitor {
    /// As the first of their games has it.
    pub name: String,
    /// Such as `GM`, or empty.
    pub title: String,
    /// Empty if it is unknown.
    pub rating: String,
}

/// A player's line of the standings.
pub struct Row {
    /// Whose it is.
    pub player: Competitor,
    /// Players with equal points share a rank.
    pub rank: usize,
    /// Twice the points.
    pub half_points: u32,
    /// Each opponent's row and the half points won, in the order of the games.
    pub results: Vec<(usize, u32)>,
    /// The Sonneborn–Berger score, in quarter points.
    pub tie_break: u32,
}

impl Row {
    /// The Sonneborn–Berger score, to two decimals.
    pub fn printed_tie_break(&self, words: &Language) -> String {
        format!("{:.2}", f64::from(self.tie_break) / 4.0).replace('.', &words.decimal_mark)
    }
}

impl Encounter {
    pub(crate) fn of(game: &Game<'_>) -> Encounter {
        let tags = game.tags();
        Encounter {
            event: tag_text::join(
                ", ",
                ["Event", "Section"].map(|name| tag_text::tag(tags, name)),
            ),
            month: tags
                .date()
                .map(|date| 12 * u32::from(date.year()) + u32::from(date.month().unwrap_or(6))),
            players: Color::ALL.map(|side| Competitor {
                name: tag_text::player(tags, side),
                title: tag_text::tag_of(tags, side, "Title").into(),
                rating: tag_text::rating(tags, side),
            }),
            result: game.result(),
        }
    }
}

/// The standings of each event, by the index of its first game.
pub(crate) fn of_events(games: &[&Encounter]) -> HashMap<usize, Vec<Row>> {
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_by_key(|&index| (&games[index].event, games[index].month));
    let is_one_event = |&earlier: &usize, &later: &usize| {
        let (earlier, later) = (games[earlier], games[later]);
        let pause = earlier
            .month
            .zip(later.month)
            .map_or(0, |(from, to)| to.abs_diff(from));
        earlier.event == later.event && pause <= LONGEST_PAUSE
    };
    let tables = order.chunk_by_mut(is_one_event).map(|event| {
        event.sort_unstable();
        (event[0], rows(event.iter().map(|&index| games[index])))
    });
    tables.filter(|(_, rows)| !rows.is_empty()).collect()
}

/// The players from first to last. A game counts if it is finished and names two players.
fn rows<'a>(games: impl IntoIterator<Item = &'a Encounter>) -> Vec<Row> {
    let (mut rows, mut by_name) = (Vec::<Row>::new(), HashMap::new());
    for game in games {
        let keys = game
            .players
            .each_ref()
            .map(|player| names::fold(&player.name));
        if game.result == GameResult::Unknown || keys.contains(&String::new()) || keys[0] == keys[1]
        {
            continue;
        }
        let [white, black] = [0, 1].map(|side| {
            *by_name.entry(keys[side].clone()).or_insert_with(|| {
                let player = game.players[side].clone();
                rows.push(Row {
                    player,
                    rank: 0,
                    half_points: 0,
                    results: Vec::new(),
                    tie_break: 0,
                });
                rows.len() - 1
            })
        });
        let won = game
            .result
            .winner()
            .map_or(1, |winner| winner.fold_wb(2, 0));
        for (own, other, won) in [(white, black, won), (black, white, 2 - won)] {
            rows[own].half_points += won;
            rows[own].results.push((other, won));
        }
    }
    let totals: Vec<u32> = rows.iter().map(|row| row.half_points).collect();
    for row in &mut rows {
        let weighed = row.results.iter().map(|&(other, won)| totals[other] * won);
        row.tie_break = weighed.fold(0, u32::saturating_add);
    }
    ranked(rows)
}

/// Whether each player has met every other.
pub fn is_all_play_all(rows: &[Row]) -> bool {
    rows.iter().all(|row| {
        let mut opponents: Vec<usize> = row.results.iter().map(|&(other, _)| other).collect();
        opponents.sort_unstable();
        opponents.dedup();
        opponents.len() + 1 == rows.len()
    })
}

fn ranked(rows: Vec<Row>) -> Vec<Row> {
    let breaks_ties = is_all_play_all(&rows);
    let mut rows: Vec<(usize, Row)> = rows.into_iter().enumerate().collect();
    rows.sort_by_cached_key(|(_, row)| {
        let second = if breaks_ties {
            row.tie_break
        } else {
            row.player.rating.parse().unwrap_or(0)
        };
        (Reverse((row.half_points, second)), row.player.name.clone())
    });
    let mut new_index = vec![0; rows.len()];
    rows.iter()
        .enumerate()
        .for_each(|(new, &(old, _))| new_index[old] = new);
    let mut ranked: Vec<Row> = Vec::with_capacity(rows.len());
    for (_, mut row) in rows {
        let tied = ranked
            .last()
            .filter(|above| above.half_points == row.half_points);
        row.rank = tied.map_or(ranked.len() + 1, |above| above.rank);
        row.results
            .iter_mut()
            .for_each(|(other, _)| *other = new_index[*other]);
        ranked.push(row);
    }
    ranked
}

/// Half points as they are printed: `2½`.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
