//! Makes one game of two copies of it.

use std::sync::OnceLock;

use super::{Annotation, Game, Line, Step, edit::RULE_TAGS, graft::Kin};
use crate::{Date, GameResult, Mistake, Tags, tags::Tag};

/// Among up to so many tags, a search is quicker than an index.
const FEW_TAGS: usize = 64;

impl Game<'_> {
    /// Gains what only a copy of this game has: comments, signs, variations, clocks, evaluations,
    /// arrows, tags, a result or a fuller date. Where the two differ, this game's value stays.
    ///
    /// It takes time for the copy's size alone, however many copies came before.
    ///
    /// ```
    /// use pgnkit_core::Game;
    ///
    /// let mut game: Game = "1. e4 {Best.} e5 *".parse()?;
    /// game.absorb(&"1. e4 {Best.} e5 {Solid.} (1... c5) 1-0".parse()?)?;
    /// assert!(game.to_string().ends_with("1. e4 {Best.} 1... e5 {Solid.} (1... c5) 1-0\n"));
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the copy has another start or main line. Or if the variations would nest over 256 deep,
    /// and then all else has been gained.
    pub fn absorb(&mut self, copy: &Game<'_>) -> Result<(), Mistake> {
        let (own, theirs) = (self.main_line(), copy.main_line());
        if !self.starts_like(copy) || !own.map(Step::played).eq(theirs.map(Step::played)) {
            let help = "a copy has the same start position and main line";
            return Err(Mistake::new("these are two different games", help));
        }
        let adds_nothing = copy
            .comments()
            .eq(self.comments().take(copy.comments().count()))
            && is_quoted(copy.main_line(), self.main_line());
        let grafted = match adds_nothing {
            true => Ok(()),
            false => self.graft(copy, Kin::Copy),
        };
        if self.result == GameResult::Unknown && copy.result != GameResult::Unknown {
            self.set_result(copy.result);
        }
        let is_free = |name: &str| !RULE_TAGS.contains(&name) && name != "Result";
        for (name, value) in copy.tags.iter().filter(|(name, _)| is_free(name)) {
            self.absorb_tag(name, value);
        }
        if copy.tags.get("Result").is_some() {
            self.absorb_tag("Result", self.result.as_str());
        }
        grafted
    }

    fn absorb_tag(&mut self, name: &str, value: &str) {
        match self.place_of_tag(name) {
            Some(place) if says_more(name, value, &self.tags.0[place].value) => {
                self.tags.0[place].value = value.to_owned().into();
            }
            None if Tags::known_value(value).is_some() => self.tags.0.push(Tag {
                name: name.to_owned().into(),
                value: value.to_owned().into(),
                written: "",
            }),
            _ => return,
        }
        if name == "TimeControl" {
            (self.habits, self.tree.is_standardized) = (OnceLock::new(), false);
        }
    }

    fn place_of_tag(&mut self, name: &str) -> Option<usize> {
        if self.tags.0.len() <= FEW_TAGS {
            return self.tags.0.iter().position(|tag| tag.name == name);
        }
        let mut index = self.take_index();
        for (place, tag) in self.tags.0.iter().enumerate().skip(index.tags.len()) {
            index.tags.insert(tag.name.to_string(), place);
        }
        self.tree.index.insert(index).tags.get(name).copied()
    }
}

/// Whether the copy's moves, and the notes on each, are the first of the game's, word for word.
fn is_quoted(mut copy: Line<'_>, mut own: Line<'_>) -> bool {
    use Annotation::{Comment, CommentBefore, Nag, Variation};
    copy.all(|step| {
        let Some(twin) = own.next().filter(|twin| twin.played() == step.played()) else {
            return false;
        };
        let mut known = twin.annotations();
        step.annotations().all(|note| match (note, known.next()) {
            (Comment(text), Some(Comment(same)))
            | (CommentBefore(text), Some(CommentBefore(same))) => text == same,
            (Nag(nag), Some(Nag(same))) => nag == same,
            (Variation(line), Some(Variation(same))) => is_quoted(line, same),
            _ => false,
        })
    })
}

fn says_more(name: &str, value: &str, own: &str) -> bool {
    let is_known = |value| {
        Tags::known_value(value).is_some_and(|value| !(name.ends_with("Elo") && value == "0"))
    };
    let day = |value| Some(Date::read(value).ok()??.to_string());
    let is_fuller_date = || {
        let days = day(value).zip(day(own));
        days.is_some_and(|(day, own)| day != own && day.starts_with(&own))
    };
    value != own
        && (is_known(value) && !is_known(own) || name.ends_with("Date") && is_fuller_date())
}
