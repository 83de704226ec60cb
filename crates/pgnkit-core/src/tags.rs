//! A game's tags.

use std::borrow::Cow;

/// A game's tags in the file's order, each name once, with escapes undone.
#[derive(Clone, Debug, Default)]
pub struct Tags<'a>(pub(crate) Vec<Tag<'a>>);

#[derive(Clone, Debug)]
pub(crate) struct Tag<'a> {
    pub(crate) name: Cow<'a, str>,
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
        self.find_known(name).map(|tag| tag.value.trim())
    }

    /// The same for a value from elsewhere.
    pub fn known_value(value: &str) -> Option<&str> {
        Some(value.trim()).filter(|value| is_known(value))
    }

    /// Every name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// These names with other values, in order. One whose value is empty is left out.
    pub fn with_values<'v>(&'v self, values: impl Iterator<Item = Cow<'v, str>>) -> Tags<'v> {
        let filled = self
            .0
            .iter()
            .zip(values)
            .filter(|(_, value)| !value.is_empty());
        Tags(Vec::from_iter(filled.map(|(tag, value)| Tag {
            name: Cow::Borrowed(&tag.name),
            value,
            written: "",
        })))
    }

    /// The same tags, no longer tied to the text that they were read from.
    pub fn into_owned(self) -> Tags<'static> {
        let owned = |tag: Tag<'_>| Tag {
            name: usual_spelling(&tag.name).map_or_else(|| tag.name.to_string().into(), Cow::from),
            value: tag.value.into_owned().into(),
            written: "",
        };
        Tags(self.0.into_iter().map(owned).collect())
    }

    #[inline]
    pub(crate) fn find(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name == name)
    }

    #[inline]
    pub(crate) fn find_known(&self, name: &str) -> Option<&Tag<'a>> {
        self.find(name).filter(|tag| is_known(&tag.value))
    }

    /// Replaces the tag's value, or adds the tag at the end.
    #[doc(hidden)]
    pub fn set(&mut self, name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        let (name, value) = (name.into(), value.into());
        match self.0.iter_mut().find(|tag| tag.name == name) {
            Some(tag) => tag.value = value,
            None => self.0.push(Tag {
                name,
                value,
                written: "",
            }),
        }
    }

    /// Sets the tag only if the game has it.
    pub(crate) fn update(&mut self, name: &'static str, value: impl Into<Cow<'a, str>>) {
        if self.find(name).is_some() {
            self.set(name, value);
        }
    }
}

fn is_known(value: &str) -> bool {
    value.contains(|c| !matches!(c, '?' | '.' | '-' | ' '))
}

/// Lists the names once, for a `match`, which is quick, and for a search in any case.
macro_rules! well_known {
    ($($usual:literal)*) => {
        /// How a well-known tag is spelt, given its name in any case.
        #[inline]
        pub(crate) fn usual_spelling(name: &str) -> Option<&'static str> {
            match name {
                $($usual => Some($usual),)*
                _ => [$($usual),*].into_iter().find(|usual| usual.eq_ignore_ascii_case(name)),
            }
        }
    };
}

well_known! {
    "Event" "Site" "Date" "Round" "White" "Black" "Result" "FEN" "SetUp" "Variant"
    "WhiteElo" "BlackElo" "WhiteTitle" "BlackTitle" "WhiteFideId" "BlackFideId"
    "WhiteTeam" "BlackTeam" "WhiteClock" "BlackClock" "WhiteRatingDiff" "BlackRatingDiff"
    "EventDate" "Section" "Stage" "Board" "Time" "UTCDate" "UTCTime" "TimeControl" "Termination"
    "ECO" "NIC" "Opening" "Variation" "SubVariation" "Annotator" "Mode" "PlyCount"
    "Source" "Link" "StudyName" "ChapterName" "Orientation" "PuzzleId"
}
