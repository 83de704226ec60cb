//! Keeps the tags that name a game's opening true.

use pgnkit_core::{Game, Refusal};
use pgnkit_fields::Opening;

use crate::{
    ledger::{Item, Ledger},
    stage::{Next, Stage},
};

const TAGS: [&str; 4] = ["ECO", "Opening", "Variation", "SubVariation"];

/// What a game's moves led to before they were changed; `None` if no tag names an opening.
#[derive(Clone, Copy)]
pub(crate) struct TaggedOpening(Option<Option<Opening>>);

impl TaggedOpening {
    pub(crate) fn of(game: &Game<'_>) -> TaggedOpening {
        let is_tagged = TAGS.iter().any(|tag| game.tags().known(tag).is_some());
        TaggedOpening(is_tagged.then(|| Opening::of(game)))
    }

    pub(crate) fn untag_if_left(self, game: &mut Game<'_>) {
        if self.0.is_some_and(|before| before != Opening::of(game)) {
            game.retain_tags(|name| !TAGS.contains(&name));
        }
    }
}

/// `--name-openings`
pub(crate) struct NameOpenings;

impl Stage for NameOpenings {
    fn apply<'a>(&self, item: &mut Item<'a>, _: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let game = &mut item.game;
        let lacks = ["ECO", "Opening"].map(|tag| game.tags().known(tag).is_none());
        let opening = lacks.contains(&true).then(|| Opening::of(game)).flatten();
        let tags = opening
            .into_iter()
            .flat_map(|it| [("ECO", it.eco), ("Opening", it.name)]);
        for ((tag, value), _) in tags.zip(lacks).filter(|&(_, lacks)| lacks) {
            game.set_tag(tag, value)?;
        }
        Ok(Next::Same)
    }
}
