//! A game's tags.

use std::borrow::Cow;

/// A game's tags in the file's order, each name once, with escapes undone.
#[derive(Debug, Default)]
pub struct Tags<'a>(pub(crate) Vec<Tag<'a>>);

#[derive(Debug)]
pub(crate) struct Tag<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: Cow<'a, str>,
    /// The value as it stands in the input, for a diagnostic to point at.
    pub(crate) written: &'a str,
}

impl<'a> Tags<'a> {
    /// The value of the tag with exactly this name.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|tag| &*tag.value)
    }

    /// The trimmed value, unless it only says "unknown": empty, `?`, `-` or `????.??.??`.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name)
            .map(str::trim)
            .filter(|value| is_known(value))
    }

    /// Every name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|tag| (tag.name, &*tag.value))
    }

    #[inline]
    pub(crate) fn find(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name == name)
    }

    /// A tag that changes what the moves mean. Overlooking `[Fen ...]` would misread the game.
    pub(crate) fn find_in_any_case(&self, name: &str) -> Option<&Tag<'a>> {
        let named = |tag: &&Tag<'_>| tag.name.eq_ignore_ascii_case(name) && is_known(&tag.value);
        self.0.iter().find(named)
    }
}

pub(crate) fn is_known(value: &str) -> bool {
    value.contains(|c| !matches!(c, '?' | '.' | '-' | ' '))
}
