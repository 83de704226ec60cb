//! A step that takes one game, and gives any number.

use pgnkit_core::{Game, Refusal};

use crate::ledger::{Item, Ledger};

/// A step that needs no other game, and so runs on every core.
pub(crate) trait Stage: Send + Sync {
    /// Tests or changes a game. One that is refused is counted, and reported if it is unsuitable.
    fn apply<'a>(&self, item: &mut Item<'a>, ledger: &mut Ledger) -> Result<Next<'a>, Refusal>;
}

/// What a stage hands to the next.
pub(crate) enum Next<'a> {
    /// The game, as it is now.
    Same,
    Nothing,
    /// These in its place. Each is made only when the one before it has gone through the run.
    These(Box<dyn Iterator<Item = Game<'a>> + 'a>),
}

/// Games that are made as they are asked for. What is found on the way to each goes in the ledger.
pub(crate) type Items<'a> = Box<dyn FnMut(&mut Ledger) -> Option<Item<'a>> + 'a>;

/// What a stage makes of some games.
pub(crate) fn through<'a>(stage: &'a dyn Stage, mut items: Items<'a>) -> Items<'a> {
    let mut made = None::<Box<dyn Iterator<Item = Item<'a>> + 'a>>;
    Box::new(move |ledger| {
        while !ledger.has_failed() {
            if let Some(item) = made.as_mut().and_then(Iterator::next) {
                return Some(item);
            }
            made = None;
            let mut item = items(ledger)?;
            match stage.apply(&mut item, ledger) {
                Ok(Next::Same) => return Some(item),
                Ok(Next::Nothing) => {}
                Ok(Next::These(games)) => {
                    let written = item.written;
                    made = Some(Box::new(games.map(move |game| Item::new(game, written))));
                }
                Err(refusal) => ledger.refuse(&item, refusal),
            }
        }
        None
    })
}
