//! Finds the way from the start of a tree to each of its moves.

use std::iter;

use super::{
    Detour,
    tree::{Id, NONE, Tree},
};

/// How each move of a tree is reached.
#[derive(Clone, Debug)]
pub(super) struct Paths {
    /// By node.
    links: Vec<Link>,
    /// The first and last move of each line, in the order in which the lines start in the text.
    pub(super) lines: Vec<(Id, Id)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    previous: Id,
    usual: Id,
    depth: u32,
}

impl Paths {
    pub(super) fn of(tree: &Tree<'_>) -> Paths {
        let start = Link {
            previous: NONE,
            ..Link::default()
        };
        let mut paths = Paths {
            links: vec![start; tree.nodes.len()],
            lines: Vec::new(),
        };
        paths.add_line(tree, 0, start);
        paths
    }

    /// The move before this one.
    pub(super) fn previous(&self, id: Id) -> Id {
        self.links[id as usize].previous
    }

    /// The move that this one is an alternative to, or itself where it starts no variation.
    pub(super) fn usual(&self, id: Id) -> Id {
        self.links[id as usize].usual
    }

    /// How many variations the move lies in.
    pub(super) fn depth(&self, id: Id) -> usize {
        self.links[id as usize].depth as usize
    }

    /// The moves from the start of the game up to this one.
    pub(super) fn to(&self, last: Id) -> Vec<Id> {
        let known = |id: Id| (id != NONE).then_some(id);
        let before = |&id: &Id| known(self.previous(id));
        let mut path = Vec::from_iter(iter::successors(known(last), before));
        path.reverse();
        path
    }

    /// How the way to this move leaves the game, in which `detour` may have been taken already.
    pub(super) fn detour(&self, last: Id, detour: Option<Detour>) -> Option<Detour> {
        let Some(own) = self.to(last).iter().position(|&id| self.usual(id) != id) else {
            return detour;
        };
        let played = detour.map_or(u32::MAX, |detour| detour.played);
        Some(Detour {
            played: played.min(own as u32),
            ..Detour::default()
        })
    }

    fn add_line(&mut self, tree: &Tree<'_>, first: Id, mut link: Link) {
        let last = tree.line(first).last().unwrap_or(NONE);
        self.lines.push((first, last));
        for id in tree.line(first) {
            self.links[id as usize] = link;
            let depth = link.depth + 1;
            for variation in tree.variations(id) {
                self.add_line(tree, variation, Link { depth, ..link });
            }
            (link.previous, link.usual) = (id, tree.nodes[id as usize].next);
        }
    }
}
