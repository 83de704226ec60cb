//! The steps that depend on the games before: exact duplicates, and the limit.

use std::collections::{HashSet, VecDeque};

use pgnkit_core::Game;

use super::turn::Turn;
use crate::{choose::Hash, ledger::Ledger, stage::Items};

/// The lines of one tree may be far more than its text, so no more moves than this wait at once.
const PLIES_AT_ONCE: u32 = 1 << 16;
/// What a game weighs without its moves.
const PLIES_FOR_TAGS: u32 = 16;

#[derive(Default)]
pub(crate) struct Gate {
    seen: HashSet<Hash>,
    passed: u64,
}

/// Drops each game whose hash has been seen, and marks those that may reach the limit. Only the
/// writer knows which does, as a game may yet give no output.
///
/// A batch's games are made before its turn and used after it, so that the turn is short.
/// Games that are slow to make are not made ahead.
pub(super) fn through<'a>(
    mut items: Items<'a>,
    mut turn: Turn<Gate>,
    hash: Option<fn(&Game<'_>) -> Hash>,
    limit: Option<u64>,
    is_slow: bool,
) -> Items<'a> {
    let (mut waiting, mut is_done) = (VecDeque::new(), false);
    Box::new(move |ledger| {
        loop {
            // Each game waits with what was found on the way to it, which a limit may cut off.
            while let Some((found, item, _)) = waiting.pop_front() {
                ledger.add(found);
                if Option::is_some(&item) {
                    return item;
                }
            }
            if is_done {
                return None;
            }
            let mut plies = 0;
            while !is_done && plies < if is_slow { 1 } else { PLIES_AT_ONCE } {
                let mut found = Ledger::new(ledger.rules);
                let item = items(&mut found);
                is_done = item.is_none();
                plies += PLIES_FOR_TAGS + item.as_ref().map_or(0, |item| item.game.plies());
                let hash = hash.zip(item.as_ref()).map(|(hash, item)| hash(&item.game));
                waiting.push_back((found, item, hash));
            }
            let gate = turn.wait()?;
            for (found, item, hash) in &mut waiting {
                if let Some(copy) = item.take_if(|_| hash.is_some_and(|it| !gate.seen.insert(it))) {
                    found.drop_duplicate(&copy.game);
                } else if let Some(item) = item {
                    gate.passed += 1;
                    item.may_be_last = limit.is_some_and(|limit| gate.passed >= limit);
                }
            }
            if is_done {
                turn.hand_on();
            }
        }
    })
}
