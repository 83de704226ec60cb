//! Says what is wrong in a player's words. Nothing here runs until there is a fault.

mod game;
mod moves;
mod prose;
mod words;

pub(crate) use self::game::too_deep;
pub(super) use self::{game::*, moves::*, prose::*, words::*};
