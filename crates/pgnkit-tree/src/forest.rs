//! Makes trees of the graph, by choosing one way to each position.

use std::{cmp::Reverse, ops::Range};

use crate::graph::{Edge, Start};

/// A way to a position is given by its last so many moves.
const LONGEST_WAY: usize = 40;

pub(crate) struct Forest {
    pub(crate) starts: Vec<Start>,
    /// Those of one position stand together, the most played first.
    pub(crate) edges: Vec<Edge>,
    /// For each edge, the way to the position that it is played from.
    ways: Vec<Way>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    None,
    Start,
    /// By this edge, after which the position is continued.
    After(u32),
}

/// What follows a move in its tree.
pub(crate) enum Sequel {
    /// These edges, which may be none.
    Moves(Range<usize>),
    /// The position is continued after these other moves, such as `1.e4 c5 2.Nf3`. With none, it
    /// is the start.
    Transposes(String),
}

impl Forest {
    /// A position is continued on the shortest way to it, so that no line grows longer than was
    /// asked for. Of several, the one whose last move has the most games is taken.
    pub(crate) fn new(starts: Vec<Start>, mut edges: Vec<Edge>) -> Forest {
        for moves in edges.chunk_by_mut(|one, other| one.from == other.from) {
            moves.sort_by_cached_key(|edge| (Reverse(edge.results.games), edge.san()));
        }
        let mut forest = Forest {
            starts,
            ways: vec![Way::None; edges.len()],
            edges,
        };
        let mut level = Vec::new();
        for at in 0..forest.starts.len() {
            forest.reach(forest.starts[at].key, Way::Start, &mut level);
        }
        while !level.is_empty() {
            level.sort_by_key(|&at| Reverse(forest.edges[at as usize].results.games));
            for at in std::mem::take(&mut level) {
                forest.reach(forest.edges[at as usize].to, Way::After(at), &mut level);
            }
        }
        forest
    }

    /// The edges from the position with this key.
    pub(crate) fn moves(&self, key: u64) -> Range<usize> {
        let first = self.edges.partition_point(|edge| edge.from < key);
        let own = self.edges[first..]
            .iter()
            .take_while(|edge| edge.from == key);
        first..first + own.count()
    }

    pub(crate) fn sequel(&self, start: &Start, edge: usize) -> Sequel {
        let moves = self.moves(self.edges[edge].to);
        match self.ways[moves.clone()].first() {
            Some(&way) if way != Way::After(edge as u32) => {
                Sequel::Transposes(self.spell(start, way))
            }
            _ => Sequel::Moves(moves),
        }
    }

    fn reach(&mut self, key: u64, way: Way, next_level: &mut Vec<u32>) {
        let moves = self.moves(key);
        if self.ways[moves.clone()].first() == Some(&Way::None) {
            self.ways[moves.clone()].fill(way);
            next_level.extend(moves.map(|at| at as u32));
        }
    }

    fn spell(&self, start: &Start, mut way: Way) -> String {
        let mut backwards = Vec::new();
        while let Way::After(edge) = way {
            backwards.push(edge as usize);
            way = self.ways[edge as usize];
        }
        let skipped = backwards.len().saturating_sub(LONGEST_WAY);
        let numbered = |(ply, &edge): (usize, &usize)| {
            let (number, is_white) = start.number_of(ply);
            match self.edges[edge].san() {
                san if is_white => format!("{number}.{san}"),
                san if ply == skipped => format!("{number}...{san}"),
                san => san,
            }
        };
        let moves = backwards.iter().rev().enumerate().skip(skipped);
        Vec::from_iter(moves.map(numbered)).join(" ")
    }
}

impl Start {
    /// The number of the move that follows so many others, and whether it is White's.
    pub(crate) fn number_of(&self, plies: usize) -> (usize, bool) {
        let halves = plies + usize::from(self.position.turn().is_black());
        (
            self.position.move_number() as usize + halves / 2,
            halves.is_multiple_of(2),
        )
    }
}
