//! Joins games that start alike into one tree.

use super::{
    Game,
    tree::{Id, MAX_DEPTH, NONE, NoteKind, Tree},
};
use crate::{GameResult, Mistake};

impl Game<'_> {
    /// Adds another game's moves and notes. Where they part from this game's they become a
    /// variation, and where they go on past the end of a line they lengthen it.
    ///
    /// ```
    /// use pgnkit_core::Game;
    ///
    /// let mut tree: Game = "1. e4 e5 2. Nf3 *".parse()?;
    /// tree.merge(&"1. e4 c5 *".parse()?)?;
    /// assert!(tree.to_string().ends_with("1. e4 e5 (1... c5) 2. Nf3 *\n"));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the games start from different positions, or the variations would nest over 256 deep.
    pub fn merge(&mut self, other: &Game<'_>) -> Result<(), Mistake> {
        if self.variant != other.variant || self.start() != other.start() {
            let help = "only games with one start position can share a tree";
            return Err(Mistake::new("the games start differently", help));
        }
        for text in other.comments() {
            if !self.comments().any(|known| known == text) {
                self.tree.opening_comments.push(text.to_owned().into());
            }
        }
        let grafted = graft(&mut self.tree, NONE, 0, &other.tree, 0);
        let plies = self.tree.plies as usize;
        for id in Vec::from_iter(self.tree.line(0).skip(plies)) {
            self.tree.end.advance(self.tree.nodes[id as usize].played);
            self.tree.plies += 1;
        }
        if self.tree.plies as usize > plies {
            self.tags.update("PlyCount", self.tree.plies.to_string());
            self.set_result(GameResult::Unknown);
        }
        grafted
    }
}

/// Adds a line of `from` after the move `previous`, which lies `depth` variations deep.
fn graft(
    tree: &mut Tree<'_>,
    mut previous: Id,
    mut depth: usize,
    from: &Tree<'_>,
    first: Id,
) -> Result<(), Mistake> {
    for id in from.line(first) {
        let node = &from.nodes[id as usize];
        let usual = tree.node(previous).map_or(0, |previous| previous.next);
        let known = tree
            .node(usual)
            .and_then(|_| find_rival(tree, usual, node.played));
        let (own, deeper) = known.unwrap_or((NONE, usize::from(tree.node(usual).is_some())));
        if depth + deeper > MAX_DEPTH {
            let message = format!("the merged variations would nest more than {MAX_DEPTH} deep");
            return Err(Mistake::new(
                message,
                "merge fewer games, or cut them short with --ply",
            ));
        }
        let own = if own == NONE {
            tree.push(node.played, node.san, node.ply)
        } else {
            own
        };
        match (known, deeper, tree.nodes.get_mut(previous as usize)) {
            (None, 0, Some(previous)) => previous.next = own,
            (None, 1, _) => tree.annotate(usual, NoteKind::Variation(own)),
            _ => {}
        }
        for note in from.notes_of(node) {
            match *note {
                NoteKind::Variation(first) => graft(tree, previous, depth, from, first)?,
                _ => add_new_note(tree, own, note.clone().into_owned(), deeper > 0),
            }
        }
        (previous, depth) = (own, depth + deeper);
    }
    Ok(())
}

/// The move among a move and its alternatives, and how many variations further in it lies.
fn find_rival(tree: &Tree<'_>, id: Id, played: Option<shakmaty::Move>) -> Option<(Id, usize)> {
    if tree.nodes[id as usize].played == played {
        return Some((id, 0));
    }
    let found = tree
        .variations(id)
        .find_map(|first| find_rival(tree, first, played));
    found.map(|(id, depth)| (id, depth + 1))
}

/// Only a move that opens a variation can have a comment before it.
fn add_new_note(tree: &mut Tree<'_>, id: Id, note: NoteKind<'static>, opens_variation: bool) {
    let note = match note {
        NoteKind::CommentBefore(text) if !opens_variation => NoteKind::Comment(text),
        note => note,
    };
    if !tree
        .notes_of(&tree.nodes[id as usize])
        .any(|known| *known == note)
    {
        tree.annotate(id, note);
    }
}
