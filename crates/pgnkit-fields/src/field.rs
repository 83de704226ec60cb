//! A name that a user typed: a field or a tag.

use std::{fmt, str::FromStr};

use crate::{
    nearest::nearest,
    table::{FIELDS, FieldInfo, GameField, Kind, PositionField, Source},
};

/// Tags that people type in small letters.
const USUAL_TAGS: &str = "Event Site Round White Black WhiteElo BlackElo WhiteTitle BlackTitle \
    WhiteTeam BlackTeam TimeControl Termination Annotator UTCDate UTCTime ChapterName";

/// A field or a tag. It parses from its name; a name that starts with a capital is a tag's, and
/// so is what follows `tag.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// A row of [`FIELDS`].
    Known(&'static FieldInfo),
    /// The tag that is typed so.
    Tag(String),
}

impl Field {
    /// Parses the name of a tag or of a field of a game, and refuses a field of a position.
    pub fn of_game(name: &str) -> Result<Field, String> {
        let field = Field::read(name, |info| matches!(info.source, Source::Game(_)))?;
        match field.source() {
            Some(Source::Position(_)) => Err(format!(
                "{field} is a field of a position, and only a tag or a field of a game fits here: {}",
                Field::game_names()
            )),
            _ => Ok(field),
        }
    }

    /// The name, as it is typed.
    pub fn name(&self) -> &str {
        match self {
            Field::Known(info) => info.name,
            Field::Tag(name) => name,
        }
    }

    /// What the field describes; `None` for a tag.
    #[inline]
    pub fn source(&self) -> Option<Source> {
        match self {
            Field::Known(info) => Some(info.source),
            Field::Tag(_) => None,
        }
    }

    /// The tag's own name, if it is a tag.
    pub fn tag(&self) -> Option<&str> {
        match self {
            Field::Known(_) => None,
            Field::Tag(name) => Some(name.strip_prefix("tag.").unwrap_or(name)),
        }
    }

    /// The type of its values. Tags are text, but for ratings such as `WhiteElo`.
    pub fn kind(&self) -> Kind {
        match self {
            Field::Known(info) => info.kind,
            Field::Tag(_) if self.is_rating() => Kind::Integer,
            Field::Tag(_) => Kind::Text,
        }
    }

    /// Whether its value comes from evaluations, and so changes when an engine gives them.
    pub fn needs_evals(&self) -> bool {
        use {GameField as G, PositionField as P};
        matches!(
            self.source(),
            Some(
                Source::Game(
                    G::Evals | G::WhiteAccuracy | G::BlackAccuracy | G::WhiteLoss | G::BlackLoss
                ) | Source::Position(P::Eval | P::Mate | P::Depth | P::Loss | P::Judgement)
            )
        )
    }

    pub(crate) fn is_rating(&self) -> bool {
        matches!(self, Field::Tag(name) if name.ends_with("Elo") || name.ends_with("Rating"))
    }

    pub(crate) fn is_date(&self) -> bool {
        self.name() == "date" || self.name().ends_with("Date")
    }

    /// The names of the fields of a game, as a list for help.
    pub fn game_names() -> String {
        names(|info| matches!(info.source, Source::Game(_))).join(", ")
    }

    /// Every name that a column can have, as a list for help.
    pub fn all_names() -> String {
        let of_position = names(|info| matches!(info.source, Source::Position(_))).join(", ");
        format!(
            "any Tag; of the game, {}; of the position, {of_position}",
            Field::game_names()
        )
    }

    fn read(name: &str, suits: fn(&FieldInfo) -> bool) -> Result<Field, String> {
        let name = name.trim();
        if let Some(info) = FIELDS.iter().find(|info| info.name == name) {
            return Ok(Field::Known(info));
        }
        let is_capital = |c: char| c.is_alphanumeric() && !c.is_lowercase();
        let tag = (name.strip_prefix("tag.")).or(name.starts_with(is_capital).then_some(name));
        let is_in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
        if tag.is_some_and(|tag| !tag.is_empty() && tag.chars().all(is_in_name)) {
            return Ok(Field::Tag(name.to_owned()));
        }
        let known = names(suits);
        let meant = nearest(name, known.iter().copied().chain(USUAL_TAGS.split(' ')));
        Err(format!(
            "no field is named \"{name}\"; the nearest is {}. A tag starts with a capital or with tag., and \
             the fields are {}",
            meant.unwrap_or_default(),
            known.join(", ")
        ))
    }
}

fn names(suits: fn(&FieldInfo) -> bool) -> Vec<&'static str> {
    let suitable = FIELDS.iter().filter(|info| suits(info));
    suitable.map(|info| info.name).collect()
}

impl FromStr for Field {
    type Err = String;

    fn from_str(name: &str) -> Result<Field, String> {
        Field::read(name, |_| true)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
