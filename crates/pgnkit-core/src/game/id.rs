//! How a tree's moves and notes point at each other.

/// An index into one of a tree's lists.
pub(crate) type Id = u32;
/// The end of a chain: no list grows this far, so a lookup finds nothing.
pub(crate) const NONE: Id = Id::MAX;
