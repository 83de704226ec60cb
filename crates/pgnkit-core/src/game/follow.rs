//! Makes a variation the main line.

use super::{
    Detour, Game, Grower,
    copy::{copy_line, copy_move, copy_opening_comments},
    paths::Paths,
    tree::{Id, Tree},
};
use crate::{Mistake, Position, read::TypedMove};

/// More variations than this are counted, not listed, in a message.
const LISTED: usize = 12;

impl Game<'_> {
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
        self.standardize_values();
        let last = self.tree.line(first).last().unwrap_or(first);
        let mut grower = Grower::new(self.start());
        copy_opening_comments(&self.tree, &mut grower);
        for id in paths.to(last) {
            promote(&self.tree, id, paths.usual(id), &mut grower);
        }
        let step = self.step(first);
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
