//! The stages that change a game's tags or its main line.

use pgnkit_core::{Plies, Refusal};

use super::{openings::TaggedOpening, options::TagSetting};
use crate::{
    ledger::{Item, Ledger},
    stage::{Next, Stage},
};

/// `--line`
pub(crate) struct FollowLine(pub(crate) String);

impl Stage for FollowLine {
    fn apply<'a>(&self, item: &mut Item<'a>, _: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let opening = TaggedOpening::of(&item.game);
        item.game.follow_variation(&self.0)?;
        opening.untag_if_left(&mut item.game);
        Ok(Next::Same)
    }
}

/// `--tag`
pub(crate) struct SetTags(Vec<TagSetting>);

impl SetTags {
    pub(crate) fn new(settings: &[TagSetting]) -> Option<SetTags> {
        (!settings.is_empty()).then(|| SetTags(settings.to_vec()))
    }
}

impl Stage for SetTags {
    fn apply<'a>(&self, item: &mut Item<'a>, _: &mut Ledger) -> Result<Next<'a>, Refusal> {
        for TagSetting { name, value } in &self.0 {
            item.game.set_tag(name, value)?;
        }
        Ok(Next::Same)
    }
}

/// `--each-line`
pub(crate) struct EachLine;

impl Stage for EachLine {
    fn apply<'a>(&self, item: &mut Item<'a>, _: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let opening = TaggedOpening::of(&item.game);
        let lines = item.game.clone().into_lines().enumerate();
        Ok(Next::These(Box::new(lines.map(
            move |(index, mut line)| {
                if index > 0 {
                    opening.untag_if_left(&mut line);
                }
                line
            },
        ))))
    }
}

/// `pgn --ply`
pub(crate) struct Cut(pub(crate) Plies);

impl Stage for Cut {
    fn apply<'a>(&self, item: &mut Item<'a>, _: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let game = &mut item.game;
        let chosen = self.0.of(game);
        let (first, last) = chosen.first().zip(chosen.last()).ok_or(Refusal::TooShort)?;
        // A variation may be longer than the main line.
        let reach = self.0.of_variation(game, u32::MAX).last();
        let reach = reach.filter(|_| last == game.plies());
        let opening = TaggedOpening::of(game);
        game.keep_plies(first..=reach.unwrap_or(last));
        opening.untag_if_left(game);
        Ok(Next::Same)
    }
}
