//! Parts a tree into its lines.

use std::ops::Range;

use super::{
    Game, Grower,
    copy::{copy_move, copy_opening_comments},
    paths::Paths,
    tree::{Id, NoteKind, Tree},
};

/// A game for each line of a tree. Each is made when it is asked for, in time that grows with its
/// own length alone.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// No note leads to a variation any more, so a move with many is as quick to copy as any.
    whole: Game<'a>,
    paths: Paths,
    left: Range<usize>,
}

impl<'a> Game<'a> {
    /// A game for each line of the tree, from the start position to that line's end, with its
    /// notes and no variations. The main line is first, and only it keeps the result.
    pub fn lines(&self) -> Lines<'a> {
        self.clone().into_lines()
    }

    /// The same [lines](Self::lines), without a copy of the game.
    pub fn into_lines(mut self) -> Lines<'a> {
        let paths = Paths::of(&self.tree);
        if paths.lines.len() > 1 {
            self.standardize_values();
        }
        for id in 0..self.tree.nodes.len() as Id {
            (self.tree).retain_notes(id, |note| !matches!(note, NoteKind::Variation(_)));
        }
        Lines {
            whole: self,
            left: 0..paths.lines.len(),
            paths,
        }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Game<'a>;

    fn next(&mut self) -> Option<Game<'a>> {
        let (index, whole) = (self.left.next()?, &self.whole);
        let mut grower = Grower::new(whole.start());
        copy_opening_comments(&whole.tree, &mut grower);
        let (_, last) = self.paths.lines[index];
        for id in self.paths.to(last) {
            copy_move(&whole.tree, id, None, &mut grower);
        }
        let bare = Tree::new(whole.start());
        let mut game = Game::new(whole.tags.clone(), whole.variant, bare, whole.result);
        game.origin = whole.origin.clone();
        game.replace_tree(grower.finish(), index > 0);
        game.detour = self.paths.detour(last, whole.detour);
        Some(game)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Lines<'_> {}
