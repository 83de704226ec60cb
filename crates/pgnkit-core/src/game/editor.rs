//! Changes what is written about one move.

use super::{
    Game, Grower, MoveId,
    paths::Paths,
    tree::{Id, MAX_DEPTH, NONE, NoteKind, Tree},
};
use crate::{
    Commands, Comment, Eval, Mistake, Nag,
    read::{TypedMove, too_deep},
};

/// One move of a game, whose comments, signs, evaluation and variations can be changed.
///
/// ```
/// use pgnkit_core::{Eval, Game, Nag, Score};
///
/// let mut game: Game = "1. f3 e5 2. g4 Qh4# 0-1".parse()?;
/// let id = game.main_line().nth(2).unwrap().id();
/// let eval = Eval { score: Score::Mate(-1), depth: None };
/// game.edit(id).add_nag(Nag(4)).set_eval(Some(eval)).add_variation("e4 Nc6")?;
/// assert!(game.to_string().ends_with("2. g4 $4 {[%eval #-1]} (2. e4 Nc6) 2... Qh4# 0-1\n"));
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
pub struct Editor<'g, 'a> {
    game: &'g mut Game<'a>,
    id: Id,
}

impl<'a> Game<'a> {
    /// Opens a move, in any line, for changes.
    ///
    /// # Panics
    ///
    /// If the game has no such move.
    pub fn edit(&mut self, MoveId(id): MoveId) -> Editor<'_, 'a> {
        assert!(self.tree.node(id).is_some(), "the game has no such move");
        self.standardize_values();
        self.forget_what_was_worked_out();
        Editor { game: self, id }
    }

    /// Puts this `[%eval]` of the start position in place of any before the first move.
    pub fn set_start_eval(&mut self, eval: Eval) {
        self.forget_what_was_worked_out();
        let comments = &mut self.tree.opening_comments;
        for text in comments.iter_mut() {
            *text = Comment::new(text)
                .without_eval_command()
                .into_owned()
                .into();
        }
        comments.retain(|text| !text.is_empty());
        comments.insert(0, command(eval).into());
    }
}

impl<'a> Editor<'_, 'a> {
    /// Adds a comment after the move's others, and before its variations.
    pub fn add_comment(&mut self, text: &str) -> &mut Self {
        let (tree, text) = (&mut self.game.tree, text.trim_ascii());
        if !text.is_empty() {
            let after = tree.note_before_variations(self.id);
            tree.insert_note(self.id, after, NoteKind::Comment(text.to_owned().into()));
        }
        self
    }

    /// Drops the comments, before the move and after it, that `keeps` turns down.
    pub fn retain_comments(&mut self, mut keeps: impl FnMut(&str) -> bool) -> &mut Self {
        self.retain(|note| match note {
            NoteKind::Comment(text) | NoteKind::CommentBefore(text) => keeps(text),
            _ => true,
        })
    }

    /// Adds a sign, unless the move has it.
    pub fn add_nag(&mut self, nag: Nag) -> &mut Self {
        if !self.game.step(self.id).nags().any(|known| known == nag) {
            self.game.tree.annotate(self.id, NoteKind::Nag(nag));
        }
        self
    }

    /// Drops the signs that `keeps` turns down.
    pub fn retain_nags(&mut self, mut keeps: impl FnMut(Nag) -> bool) -> &mut Self {
        self.retain(|note| !matches!(*note, NoteKind::Nag(nag) if !keeps(nag)))
    }

    /// Puts this `[%eval]`, or none, in place of any evaluation that the move has.
    pub fn set_eval(&mut self, eval: Option<Eval>) -> &mut Self {
        let first = self.game.step(self.id).comments().next();
        // It joins other commands, and leaves prose to itself.
        let joins = first.is_some_and(|text| text.starts_with("[%"));
        let mut unwritten = eval.map(command);
        self.retain(|note| {
            let NoteKind::Comment(text) = note else {
                return true;
            };
            // An engine's report can stay beside a command, which outranks it.
            let rest = match eval {
                Some(_) => Comment::new(text).without_eval_command(),
                None => Comment::new(text).strip(false, true),
            };
            let joined = format!(
                "{} {rest}",
                unwritten.take_if(|_| joins).unwrap_or_default()
            );
            *text = joined.trim_ascii().to_owned().into();
            !text.is_empty()
        });
        if let Some(command) = unwritten {
            (self.game.tree).insert_note(self.id, NONE, NoteKind::Comment(command.into()));
        }
        self
    }

    /// Adds an alternative to the move, in SAN, UCI or any spelling that a PGN file may have, and
    /// gives its first move. It replays the game up to here.
    ///
    /// # Errors
    ///
    /// If there is no move, one is illegal, or variations already nest 256 deep. Nothing is added.
    pub fn add_variation(&mut self, moves: &str) -> Result<MoveId, Mistake> {
        let tree = &mut self.game.tree;
        let paths = Paths::of(tree);
        if paths.depth(self.id) >= MAX_DEPTH {
            return Err(too_deep());
        }
        let mut before = tree.start.clone();
        for id in paths.to(paths.previous(self.id)) {
            before.advance(tree.nodes[id as usize].played);
        }
        let mut grower = Grower::new(&before);
        for typed in TypedMove::list(moves)? {
            grower.play(typed.resolve(grower.position())?);
        }
        let first = append_line(tree, &grower.finish(), tree.nodes[self.id as usize].ply - 1);
        if tree.node(first).is_none() {
            return Err(Mistake::new(
                "the variation has no move",
                "give at least one",
            ));
        }
        tree.annotate(self.id, NoteKind::Variation(first));
        Ok(MoveId(first))
    }

    /// Makes the variation that starts with this move the first.
    pub fn promote_variation(&mut self, MoveId(first): MoveId) -> &mut Self {
        let (tree, promoted) = (&mut self.game.tree, NoteKind::Variation(first));
        if tree.variations(self.id).any(|known| known == first) {
            tree.retain_notes(self.id, |note| *note != promoted);
            tree.insert_note(self.id, tree.note_before_variations(self.id), promoted);
        }
        self
    }

    /// Drops the variations whose first move `keeps` turns down.
    pub fn retain_variations(&mut self, mut keeps: impl FnMut(MoveId) -> bool) -> &mut Self {
        self.retain(|note| !matches!(*note, NoteKind::Variation(id) if !keeps(MoveId(id))))
    }

    fn retain(&mut self, keeps: impl FnMut(&mut NoteKind<'a>) -> bool) -> &mut Self {
        self.game.tree.retain_notes(self.id, keeps);
        self
    }
}

fn command(eval: Eval) -> String {
    let commands = Commands {
        eval: Some(eval),
        ..Commands::default()
    };
    commands.written()
}

/// Adds the moves of a bare line that starts after so many plies, and gives the first.
fn append_line(tree: &mut Tree<'_>, line: &Tree<'_>, plies: u32) -> Id {
    let (first, mut previous) = (tree.nodes.len() as Id, NONE);
    for node in &line.nodes {
        let id = tree.push(node.played, node.san, plies + node.ply);
        if let Some(previous) = tree.nodes.get_mut(previous as usize) {
            previous.next = id;
        }
        previous = id;
    }
    first
}
