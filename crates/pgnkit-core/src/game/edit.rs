//! Changes a game's tags, and cuts it short.

use std::{ops::RangeInclusive, sync::OnceLock};

use super::{
    Game, Grower,
    copy::{copy_line, copy_opening_comments},
    tree::Tree,
};
use crate::{
    GameResult, Mistake,
    grammar::{Rule, parse},
    tags::usual_spelling,
};

/// They say what the moves mean, so they cannot change once there are moves.
pub(super) const RULE_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];
/// They say why the game ended where it did.
const END_TAGS: [&str; 2] = ["Termination", "TerminationDetails"];

/// A tag's name in its usual spelling, if it is one that PGN can hold.
pub(super) fn checked_name(name: &str) -> Result<String, Mistake> {
    if let Some(usual) = usual_spelling(name) {
        return Ok(usual.to_owned());
    }
    let tag = format!("[{name} \"\"]");
    let mut tokens = parse(Rule::lone_tag, &tag).flatten();
    match tokens.any(|token| token.as_rule() == Rule::tag_name && token.as_str() == name) {
        true => Ok(name.to_owned()),
        false => Err(Mistake::new(
            format!("\"{name}\" cannot be the name of a tag"),
            "a name is one word of letters and digits, such as WhiteElo",
        )),
    }
}

impl<'a> Game<'a> {
    /// Replaces a tag's value, or adds the tag. Setting `Result` sets the game's result.
    ///
    /// # Errors
    ///
    /// If the name is not one word, the result is not one, or the tag is `FEN`, `SetUp` or
    /// `Variant`, on which the moves depend.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) -> Result<(), Mistake> {
        let (name, value) = (checked_name(name)?, value.into());
        if RULE_TAGS.contains(&&*name) {
            return Err(Mistake::new(
                format!("the {name} tag says what the moves mean, and cannot be set afterwards"),
                "put it in the game itself",
            ));
        }
        if name == "Result" {
            let no_result = || {
                Mistake::new(
                    format!("\"{value}\" is not a result"),
                    "write 1-0, 0-1, 1/2-1/2 or *",
                )
            };
            self.result = GameResult::read(&value).ok_or_else(no_result)?;
        }
        // A new time control may give the clocks a new meaning.
        self.tree.is_standardized &= name != "TimeControl";
        self.tags.set(name, value);
        self.forget_what_was_worked_out();
        Ok(())
    }

    /// Drops the tags whose names `keeps` turns down, but none on which the moves depend.
    pub fn retain_tags(&mut self, mut keeps: impl FnMut(&str) -> bool) {
        if !keeps("TimeControl") && self.needs_time_control() {
            self.standardize_values();
        }
        let is_needed = |name: &str| RULE_TAGS.contains(&name);
        (self.tags.0).retain(|tag| is_needed(&tag.name) || keeps(&tag.name));
        self.forget_what_was_worked_out();
    }

    /// Sets the result, and the `Result` tag if there is one.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.tags.update("Result", result.as_str());
    }

    /// Keeps only the play from one position of the main line to another, both counted in plies.
    /// A game whose end is cut off has no result or `Termination`, and one whose start is gets a `FEN`.
    ///
    /// ```
    /// let mut game: pgnkit_core::Game = "1. f3 e5 2. g4 Qh4# 0-1".parse()?;
    /// game.keep_plies(0..=2);
    /// assert!(game.to_string().ends_with("1. f3 e5 *\n"));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    pub fn keep_plies(&mut self, plies: RangeInclusive<u32>) {
        self.standardize_values();
        let first = self.plies().min(*plies.start());
        let last = first.max(*plies.end());
        let start = self.position_at(first).expect("the game is that long");
        let mut grower = Grower::new(&start);
        self.lead_in = self.lead_in_at(first);
        if first == 0 {
            copy_opening_comments(&self.tree, &mut grower);
        } else {
            self.tags.set("SetUp", "1");
            self.tags.set("FEN", start.fen());
            self.position_line = None;
        }
        if let Some(id) = self.tree.line(0).nth(first as usize) {
            copy_line(&self.tree, id, last, &mut grower);
        }
        if let Some(detour) = &mut self.detour {
            detour.introduction *= usize::from(first == 0 || first < detour.branch);
            detour.played = detour.played.saturating_sub(first);
            detour.branch = detour.branch.min(last).saturating_sub(first);
        }
        let loses_end = last < self.plies();
        self.replace_tree(grower.finish(), loses_end);
    }

    /// Keeps the tags true of the new moves.
    pub(super) fn replace_tree(&mut self, tree: Tree<'a>, has_other_end: bool) {
        self.tree = tree;
        self.forget_what_was_worked_out();
        self.tags.update("PlyCount", self.plies().to_string());
        if has_other_end {
            self.forget_end();
        }
    }

    /// For a main line that no longer ends where it did.
    pub(super) fn forget_end(&mut self) {
        self.set_result(GameResult::Unknown);
        (self.tags.0).retain(|tag| !END_TAGS.contains(&&*tag.name));
        if self.tags.get("CurrentPosition").is_some() {
            self.tags.set("CurrentPosition", self.end().fen());
        }
    }

    pub(super) fn forget_what_was_worked_out(&mut self) {
        self.habits = OnceLock::new();
        self.tree.index = None;
    }
}
