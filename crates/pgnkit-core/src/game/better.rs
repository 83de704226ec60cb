//! What should have been played in place of a move.

use shakmaty::Move;

use super::{
    Detour, Game, Grower, Step, Turn,
    copy::{copy_line, copy_move},
    tree::Tree,
};
use crate::{Comment, read::TypedMove};

/// What follows the move in Lichess's `Blunder. Kg4 was best.`
const WAS_BEST: &str = " was best.";

impl<'g> Turn<'_, 'g> {
    /// What should have been played, as a game from the position before the move. It is the first
    /// variation with another move, which is where an engine's line is put; or else the move that
    /// Lichess's `Kg4 was best.` names.
    pub fn better_line(self) -> Option<Game<'static>> {
        self.with_better_line(|_| {})
    }

    /// The [better line](Self::better_line), with the move that was played as a variation.
    ///
    /// ```
    /// let game: pgnkit_core::Game = "1. f3 e5 2. g4?? {Blunder. e4 was best.} *".parse()?;
    /// let mut replay = game.replay();
    /// replay.advance();
    /// replay.advance();
    /// let exercise = replay.advance().unwrap().exercise().unwrap();
    /// assert!(exercise.to_string().ends_with("2. e4 (2. g4 $4 {Blunder. e4 was best.}) *\n"));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    pub fn exercise(self) -> Option<Game<'static>> {
        self.with_better_line(|grower| {
            grower.start_variation("");
            copy_move(&self.step.game.tree, self.step.id().0, None, grower);
            grower.end_variation();
        })
    }

    fn with_better_line(self, after_first: impl FnOnce(&mut Grower<'g>)) -> Option<Game<'static>> {
        let (whole, mut grower) = (self.step.game, Grower::new(self.before));
        let mut firsts = self.step.variations().filter_map(|mut line| line.next());
        let is_other = |first: &Step<'_>| first.played().is_some_and(|it| self.is_other(it));
        if let Some(first) = firsts.find(is_other).map(|first| first.id().0) {
            copy_move(&whole.tree, first, None, &mut grower);
            after_first(&mut grower);
            let rest = whole.tree.nodes[first as usize].next;
            copy_line(&whole.tree, rest, u32::MAX, &mut grower);
        } else {
            grower.play(Some(self.named_best()?));
            after_first(&mut grower);
        }
        let mut tree = grower.finish();
        // What introduces the line would give it away.
        tree.opening_comments.clear();

        let bare = Tree::new(self.before);
        let mut game = Game::new(whole.tags.clone(), whole.variant, bare, whole.result);
        game.origin = whole.origin.clone();
        game.origin.anchors.matched_ply = game.origin.anchors.matched_ply.map(|_| 0);
        game.detour = Some(Detour::default());
        let ply = self.step.ply() - 1;
        let is_on_main_line = whole.main_line().any(|step| step.id() == self.step.id());
        game.lead_in = whole.lead_in_at(ply).filter(|_| is_on_main_line);
        game.tags.set("SetUp", "1");
        game.tags.set("FEN", self.before.fen());
        game.replace_tree(tree, true);
        Some(game.into_owned())
    }

    fn named_best(self) -> Option<Move> {
        let named = self.step.comments().find_map(|comment| {
            let wording = Comment::new(comment).wording();
            let word = wording.split_once(WAS_BEST)?.0.rsplit(' ').next()?;
            TypedMove::list(word)
                .ok()?
                .first()?
                .resolve(self.before)
                .ok()?
        });
        named.filter(|&best| self.is_other(best))
    }

    fn is_other(self, played: Move) -> bool {
        self.step.played() != Some(played)
    }
}
