//! Changing games, the same way for every format.

mod openings;
mod options;
mod rename;
mod stages;

pub use self::options::{GameChanges, TagSetting};
pub(crate) use self::{
    openings::NameOpenings,
    rename::Renames,
    stages::{Cut, EachLine, FollowLine, SetTags},
};
