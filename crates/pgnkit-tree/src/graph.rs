//! The moves that have been counted, of one batch of games or of all.

use std::{cmp::Reverse, collections::HashMap, ops::AddAssign};

use hashbrown::{HashTable, hash_table::Entry};
use pgnkit_core::{
    GameResult, Piece, Position, Record, Variant,
    shakmaty::{Color, san::SanPlus},
};

/// Positions, known by their hashes, and the moves between them.
#[derive(Debug, Default)]
pub struct Graph {
    edges: Vec<Edge>,
    /// Places among the edges. A table of the edges themselves would need twice the memory.
    index: HashTable<u32>,
    starts: HashMap<u64, Start>,
}

/// A move from a position, with the games that played it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub(crate) from: u64,
    pub(crate) to: u64,
    pub(crate) played: Played,
    pub(crate) results: Results,
}

/// A move as the output spells it, so that nothing is replayed at the end.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Played {
    San(SanPlus),
    /// In Polyglot's code, with the side that plays it.
    Coded(u16, Color),
}

/// The root of one tree.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) key: u64,
    /// With the counters of the first game that started here.
    pub(crate) position: Box<Position>,
    pub(crate) variant: Variant,
    pub(crate) results: Results,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Results {
    /// Finished or not.
    pub(crate) games: u32,
    pub(crate) white: u32,
    pub(crate) draws: u32,
    pub(crate) black: u32,
}

impl Graph {
    /// Counts a game that starts here, and returns the key of its tree's root. That is not the
    /// position's own, which another tree may reach.
    pub(crate) fn add_start(
        &mut self,
        position: &Position,
        variant: Variant,
        results: Results,
    ) -> u64 {
        let key = (position.zobrist_key() ^ variant as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = key ^ key >> 32;
        let start = self.starts.entry(key).or_insert_with(|| Start {
            key,
            position: Box::new(position.clone()),
            variant,
            results: Results::default(),
        });
        start.results += results;
        key
    }

    #[inline]
    pub(crate) fn add(&mut self, edge: Edge) {
        let edges = &mut self.edges;
        let is_same = |&at: &u32| edges[at as usize].ends() == edge.ends();
        match (self.index).entry(edge.hash(), is_same, |&at| edges[at as usize].hash()) {
            Entry::Occupied(found) => edges[*found.get() as usize].results += edge.results,
            Entry::Vacant(place) => {
                place.insert(edges.len() as u32);
                edges.push(edge);
            }
        }
    }

    pub(crate) fn add_graph(&mut self, later: &mut Graph) {
        later.edges.iter().for_each(|&edge| self.add(edge));
        for (key, start) in later.starts.drain() {
            let results = start.results;
            (self
                .starts
                .entry(key)
                .and_modify(|known| known.results += results))
            .or_insert(start);
        }
    }

    /// What has enough games: the starts with the most first, and the edges by their position.
    pub(crate) fn into_sorted(self, min_games: u32) -> (Vec<Start>, Vec<Edge>) {
        let Graph {
            mut edges,
            index,
            starts,
        } = self;
        drop(index);
        edges.retain(|edge| edge.results.games >= min_games);
        edges.sort_unstable_by_key(|edge| edge.from);
        let mut starts = Vec::from_iter(starts.into_values());
        starts.retain(|start| start.results.games >= min_games);
        starts.sort_by_cached_key(|start| {
            (
                Reverse(start.results.games),
                start.position.fen(),
                start.key,
            )
        });
        (starts, edges)
    }
}

impl Piece for Graph {
    fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    fn clear(&mut self) {
        self.edges.clear();
        self.index.clear();
        self.starts.clear();
    }
}

impl Edge {
    /// No two moves lead from one position to the same other.
    pub(crate) fn ends(&self) -> (u64, u64) {
        (self.from, self.to)
    }

    /// Its SAN. A book's moves are never spelt.
    pub(crate) fn san(&self) -> String {
        match self.played {
            Played::San(san) => san.to_string(),
            Played::Coded(..) => String::new(),
        }
    }

    fn hash(&self) -> u64 {
        self.from ^ self.to.rotate_left(1)
    }
}

impl Results {
    pub(crate) fn of(result: GameResult) -> Results {
        Results {
            games: 1,
            white: (result == GameResult::WhiteWins).into(),
            draws: (result == GameResult::Draw).into(),
            black: (result == GameResult::BlackWins).into(),
        }
    }

    /// From one side.
    pub(crate) fn record(self, side: Color) -> Record {
        Record {
            wins: side.fold_wb(self.white, self.black).into(),
            draws: self.draws.into(),
            losses: side.fold_wb(self.black, self.white).into(),
        }
    }
}

impl AddAssign for Results {
    /// It stops at four billion games, with their results in proportion.
    #[inline]
    fn add_assign(&mut self, other: Results) {
        if let Some(games) = self.games.checked_add(other.games) {
            self.games = games;
            self.white += other.white;
            self.draws += other.draws;
            self.black += other.black;
        }
    }
}
