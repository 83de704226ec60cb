//! The points, tie-breaks and ranks of one event.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use shakmaty::{ByColor, Color};

use super::{Competitor, Encounter, Repeat};
use crate::{Points, Record, names};

/// A copy is looked for among so many earlier games of the same players, as a match of engines has
/// far more.
const MOST_COMPARED: usize = 1000;

/// How the players of an event stand.
#[derive(Debug)]
#[non_exhaustive]
pub struct Standings {
    /// The event and its section. It is empty if they are unknown.
    pub event: String,
    /// The number of its first game in the input, which tells it from any other event.
    pub first_game: u64,
    /// From first to last. Among equal points, the better tie-break comes first.
    pub rows: Vec<Standing>,
    /// The rounds that have a result, in order. There are none if any result has no round.
    pub rounds: Vec<u32>,
    /// How many games have a result, forfeits included and byes left out.
    pub games: usize,
    /// Whether each player has been paired with each other.
    pub is_all_play_all: bool,
}

/// One player's line of the standings.
#[derive(Debug)]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub player: Competitor,
    /// Players with equal points share a rank.
    pub rank: usize,
    /// Their wins, draws and losses.
    pub record: Record,
    /// Their games, in the order of the rounds.
    pub meetings: Vec<Meeting>,
    /// The points of the opponents beaten and half of those drawn with, in quarter points.
    pub sonneborn_berger: u64,
    /// The points of all opponents, in half points.
    pub buchholz: u64,
}

/// A game from one player's side.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Meeting {
    /// The round, if it is a number.
    pub round: Option<u32>,
    /// The opponent's index among the rows. A bye has none.
    pub opponent: Option<usize>,
    /// The player's own colour.
    pub side: Color,
    /// What it gave, if it is finished.
    pub points: Option<Points>,
}

/// A game that counts, with the rows of its players.
type Seated<'a> = (&'a Encounter, ByColor<Option<usize>>);

impl Standings {
    /// A game counts if it names two players, or one who has a bye.
    pub(super) fn of(games: &[Encounter], repeats: &mut Vec<Repeat>) -> Option<Standings> {
        let (players, seated) = seat(games);
        let counted = without_repeats(seated, repeats);
        let mut rows = Vec::from_iter(players.into_iter().map(Standing::new));
        for (game, seats) in &counted {
            for side in Color::ALL {
                let Some(own) = seats[side] else { continue };
                rows[own].meetings.push(Meeting {
                    round: game.round,
                    opponent: seats[!side],
                    side,
                    points: game.points[side],
                });
                if let Some(points) = game.points[side] {
                    rows[own].record += points;
                }
            }
        }
        add_tie_breaks(&mut rows);

        let finished = (counted.iter().map(|(game, _)| game)).filter(|game| game.is_finished());
        finished.clone().next()?;
        let rounds: Option<BTreeSet<u32>> = finished.clone().map(|game| game.round).collect();
        let has_met_all = |row: &Standing| {
            let opponents = row.meetings.iter().filter_map(|meeting| meeting.opponent);
            BTreeSet::from_iter(opponents).len() + 1 == rows.len()
        };
        let is_all_play_all = rows.len() > 1 && rows.iter().all(has_met_all);
        Some(Standings {
            event: games[0].event.clone(),
            first_game: games[0].number,
            rows: ranked(rows, is_all_play_all),
            rounds: Vec::from_iter(rounds.unwrap_or_default()),
            games: finished.filter(|game| !game.is_bye).count(),
            is_all_play_all,
        })
    }
}

impl Standing {
    fn new(player: Competitor) -> Standing {
        Standing {
            player,
            rank: 0,
            record: Record::default(),
            meetings: Vec::new(),
            sonneborn_berger: 0,
            buchholz: 0,
        }
    }
}

/// Finds the event's players, and which of them each game has.
fn seat(games: &[Encounter]) -> (Vec<Competitor>, Vec<Seated<'_>>) {
    let mut id_of_name = HashMap::new();
    for player in games.iter().flat_map(|game| game.players.iter().flatten()) {
        if let Some(id) = player.fide_id {
            id_of_name.entry(names::key(&player.name)).or_insert(id);
        }
    }
    let identity = |player: &Competitor| {
        let key = names::key(&player.name);
        player.fide_id.or(id_of_name.get(&key).copied()).ok_or(key)
    };
    let (mut players, mut rows, mut seated) =
        (Vec::<Competitor>::new(), HashMap::new(), Vec::new());
    for game in games {
        let who = game
            .players
            .as_ref()
            .map(|player| player.as_ref().map(identity));
        if who.white == who.black || who.iter().any(Option::is_none) && !game.is_bye {
            continue;
        }
        let seats = ByColor::new_with(|side| {
            let (player, who) = (game.players[side].as_ref()?, who[side].clone()?);
            let row = *rows.entry(who).or_insert(players.len());
            match players.get_mut(row) {
                Some(known) => known.rating = known.rating.or(player.rating),
                None => players.push(player.clone()),
            }
            Some(row)
        });
        seated.push((game, seats));
    }
    (players, seated)
}

/// Of two copies the one with a result stays. A pairing and its later result are no repeat to report.
fn without_repeats<'a>(games: Vec<Seated<'a>>, repeats: &mut Vec<Repeat>) -> Vec<Seated<'a>> {
    let (mut kept, mut by_players) = (Vec::<Seated<'a>>::new(), HashMap::<_, Vec<usize>>::new());
    for (game, seats) in games {
        let earlier = by_players.entry(seats).or_default();
        let mut latest = earlier.iter().copied().rev().take(MOST_COMPARED);
        let Some(index) = latest.find(|&index| kept[index].0.is_repeated_by(game)) else {
            earlier.push(kept.len());
            kept.push((game, seats));
            continue;
        };
        let first = &mut kept[index].0;
        if !first.is_finished() {
            *first = game;
        } else if game.is_finished() {
            repeats.push(Repeat {
                copy: game.number,
                first: first.number,
            });
        }
    }
    kept
}

fn add_tie_breaks(rows: &mut [Standing]) {
    let totals = Vec::from_iter(rows.iter().map(|row| row.record.half_points()));
    for row in rows {
        row.meetings.sort_by_key(|meeting| meeting.round);
        for meeting in &row.meetings {
            if let Some((opponent, points)) = meeting.opponent.zip(meeting.points) {
                row.buchholz += totals[opponent];
                row.sonneborn_berger += totals[opponent] * u64::from(points.halves);
            }
        }
    }
}

fn ranked(rows: Vec<Standing>, is_all_play_all: bool) -> Vec<Standing> {
    let mut rows = Vec::from_iter(rows.into_iter().enumerate());
    rows.sort_by_cached_key(|(_, row)| {
        let tie_break = match is_all_play_all {
            true => row.sonneborn_berger,
            false => row.buchholz,
        };
        let strength = (row.record.half_points(), tie_break, row.player.rating);
        (Reverse(strength), names::key(&row.player.name))
    });
    let mut new_index = vec![0; rows.len()];
    for (new, &(old, _)) in rows.iter().enumerate() {
        new_index[old] = new;
    }
    let mut ranked: Vec<Standing> = Vec::with_capacity(rows.len());
    for (_, mut row) in rows {
        let points = row.record.half_points();
        let tied = (ranked.last()).filter(|above| above.record.half_points() == points);
        row.rank = tied.map_or(ranked.len() + 1, |above| above.rank);
        for meeting in &mut row.meetings {
            meeting.opponent = meeting.opponent.map(|old| new_index[old]);
        }
        ranked.push(row);
    }
    ranked
}
