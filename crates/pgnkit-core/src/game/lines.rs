//! Makes a variation the main line, and parts a tree into its lines.

use std::iter;

use super::{
    Detour, Game, Grower,
    edit::{copy_line, copy_move, copy_opening_comments},
    tree::{Id, NONE, Tree},
};
use crate::{Mistake, Position, read::TypedMove};

/// More variations than this are counted, not listed, in a message.
const LISTED: usize = 12;

/// How each move of a tree is reached.
struct Paths {
    /// By node: the move before it, and the move in the line above that it is an alternative to,
    /// which is itself where it starts no variation.
    links: Vec<(Id, Id)>,
    /// The first and last move of each line, in the order in which the lines start in the text.
    lines: Vec<(Id, Id)>,
}

impl Paths {
    fn of(tree: &Tree<'_>) -> Paths {
        let mut paths = Paths {
            links: vec![(NONE, NONE); tree.nodes.len()],
            lines: Vec::new(),
        };
        paths.add_line(tree, 0, (NONE, 0));
        paths
    }

    fn add_line(&mut self, tree: &Tree<'_>, first: Id, mut link: (Id, Id)) {
        self.lines
            .push((first, tree.line(first).last().unwrap_or(NONE)));
        for id in tree.line(first) {
            self.links[id as usize] = link;
            for variation in tree.variations(id) {
                self.add_line(tree, variation, link);
            }
            link = (id, tree.nodes[id as usize].next);
        }
    }

    /// The moves from the start of the game up to this one.
    fn to(&self, last: Id) -> Vec<Id> {
        let known = |id: Id| (id != NONE).then_some(id);
        let before = |&id: &Id| known(self.links[id as usize].0);
        let mut path = Vec::from_iter(iter::successors(known(last), before));
        path.reverse();
        path
    }

    /// How the way to this move leaves the game, in which `detour` may have been taken already.
    fn detour(&self, last: Id, detour: Option<Detour>) -> Option<Detour> {
        let starts_variation = |&id: &Id| self.links[id as usize].1 != id;
        let Some(own) = self.to(last).iter().position(starts_variation) else {
            return detour;
        };
        let played = detour.map_or(u32::MAX, |detour| detour.played);
        Some(Detour {
            played: played.min(own as u32),
            ..Detour::default()
        })
    }
}

impl<'a> Game<'a> {
    /// A game for each line of the tree, from the start position to that line's end, with its
    /// notes and no variations. The main line is first, and only it keeps the result.
    pub fn lines(&self) -> impl Iterator<Item = Game<'a>> {
        let paths = Paths::of(&self.tree);
        (0..paths.lines.len()).map(move |index| {
            let mut grower = Grower::new(self.start());
            copy_opening_comments(&self.tree, &mut grower);
            for id in paths.to(paths.lines[index].1) {
                copy_move(&self.tree, id, None, &mut grower);
            }
            let mut game = Game::new(
                self.tags.clone(),
                self.variant,
                Tree::new(self.start()),
                self.result,
            );
            game.origin = self.origin.clone();
            game.replace_tree(grower.finish(), index > 0);
            game.detour = paths.detour(paths.lines[index].1, self.detour);
            game
        })
    }

    /// Makes the variation that starts with this move the main line. What it replaces becomes a
    /// variation in turn, and the result `*`. Several moves, as in `19...Qxc1 20.Rxc1`, tell apart
    /// variations that start alike.
    ///
    /// # Errors
    ///
    /// If no variation starts so, or several do.
    pub fn follow_variation(&mut self, moves: &str) -> Result<(), Mistake> {
        let (typed, paths) = (TypedMove::list(moves)?, Paths::of(&self.tree));
        let mut found = Vec::new();
        self.find_variations(0, self.start().clone(), &typed, &mut found);
        let [first] = found[..] else {
            return Err(self.no_one_variation(moves, &found, &paths));
        };
        let last = self.tree.line(first).last().unwrap_or(first);
        let mut grower = Grower::new(self.start());
        copy_opening_comments(&self.tree, &mut grower);
        for id in paths.to(last) {
            promote(&self.tree, id, paths.links[id as usize].1, &mut grower);
        }
        let step = self.line_from(first).next().expect("no variation is empty");
        self.detour = paths.detour(last, self.detour).map(|detour| Detour {
            branch: step.ply() - 1,
            introduction: step.comments_before().count(),
            ..detour
        });
        self.replace_tree(grower.finish(), true);
        Ok(())
    }

    fn find_variations(
        &self,
        first: Id,
        mut position: Position,
        typed: &[TypedMove<'_>],
        found: &mut Vec<Id>,
    ) {
        for id in self.tree.line(first) {
            for variation in self.tree.variations(id) {
                let (mut trial, mut steps) = (position.clone(), self.line_from(variation));
                let is_next = |typed: &TypedMove<'_>| {
                    let step = steps.next().filter(|step| typed.is(step.played(), &trial));
                    step.map(|step| trial.advance(step.played())).is_some()
                };
                if typed.iter().all(is_next) {
                    found.push(variation);
                }
                self.find_variations(variation, position.clone(), typed, found);
            }
            position.advance(self.tree.nodes[id as usize].played);
        }
    }

    fn no_one_variation(&self, moves: &str, found: &[Id], paths: &Paths) -> Mistake {
        let all = Vec::from_iter(paths.lines.iter().skip(1).map(|&(first, _)| first));
        let (message, firsts, plies) = match found {
            [] => (format!("no variation starts with {moves}"), &all[..], 1),
            _ => (
                format!("{} variations start with {moves}", found.len()),
                found,
                3,
            ),
        };
        let start = |&first: &Id| {
            let steps = self.line_from(first).take(plies);
            Vec::from_iter(steps.map(|step| step.numbered())).join(" ")
        };
        let listed = Vec::from_iter(firsts.iter().take(LISTED).map(start)).join(", ");
        let help = match firsts.len() {
            0 => "the game has no variations".to_owned(),
            1..=LISTED => format!("choose from {listed}"),
            count => format!("choose from {listed} and {} more", count - LISTED),
        };
        Mistake::new(message, help)
    }
}

/// Copies a move of the new main line, with all that could be played instead as its variations.
fn promote<'a>(tree: &Tree<'a>, id: Id, replaced: Id, grower: &mut Grower<'a>) {
    if id == replaced {
        return copy_move(tree, id, Some(u32::MAX), grower);
    }
    copy_move(tree, id, None, grower);
    for rival in tree
        .rivals(replaced)
        .into_iter()
        .filter(|&rival| rival != id)
    {
        grower.start_variation("");
        copy_move(tree, rival, None, grower);
        copy_line(tree, tree.nodes[rival as usize].next, u32::MAX, grower);
        grower.end_variation();
    }
}
