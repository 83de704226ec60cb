//! Stops at the chosen positions of a main line.

use pgnkit_core::{ChosenPlies, Game};

use crate::row::Row;

#[inline]
pub(crate) fn walk_main_line(
    game: &Game<'_>,
    chosen: &ChosenPlies,
    visit: &mut impl FnMut(&mut Row<'_>),
) {
    visit_start(game, chosen, visit);
    let last = chosen.last().unwrap_or(0);
    let (mut path, mut rest) = (Vec::with_capacity(last as usize), game.main_line());
    // The final position is at hand without a replay.
    if chosen.first() == Some(game.plies()) {
        path.extend(rest.by_ref());
        if let Some(step) = path.pop() {
            visit(&mut Row::new(game, game.end(), Some(step), rest).after(&path));
        }
        return;
    }
    let mut replay = game.replay();
    for ply in 1..=last {
        let step = replay.step().map(|(step, _)| step);
        if chosen.contains(ply) {
            visit(&mut Row::new(game, replay.position(), step, replay.rest()).after(&path));
        }
        path.extend(step);
    }
}

#[inline]
pub(crate) fn visit_start(
    game: &Game<'_>,
    chosen: &ChosenPlies,
    visit: &mut impl FnMut(&mut Row<'_>),
) {
    if chosen.contains(0) {
        visit(&mut Row::new(game, game.start(), None, game.main_line()));
    }
}
