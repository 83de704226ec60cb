//! What stands above a game.

use pgnkit_core::{Game, shakmaty::Color};

use crate::{
    Edition, Titles,
    tag_text::{self, join},
};

/// A game's name or its players, and what else its tags say.
pub struct Heading {
    /// The game's name, unless that is only its players.
    pub name: Option<String>,
    /// White and Black, as far as they are known and the name does not say it all.
    pub players: Vec<Player>,
    /// Where and when it was played, or its study. It may be empty.
    pub occasion: String,
    /// Its opening and its annotator. It may be empty.
    pub opening: String,
}

/// A player in a heading.
pub struct Player {
    /// Which pieces are theirs.
    pub side: Color,
    /// It may be empty.
    pub name: String,
    /// Their title and rating.
    pub strength: String,
}

impl Heading {
    pub(crate) fn of(edition: &Edition, game: &Game<'_>, titles: &Titles) -> Heading {
        let (tags, words) = (game.tags(), &edition.words);
        let ratings = Color::ALL.map(|side| tag_text::rating(tags, side));
        let says_more = titles.is_of_players
            || !titles.name.contains(&tag_text::players(tags))
            || ratings.iter().any(|rating| !rating.is_empty());
        let players = (Color::ALL.into_iter().zip(ratings)).map(|(side, rating)| Player {
            side,
            name: tag_text::player(tags, side),
            strength: join(" ", [tag_text::tag_of(tags, side, "Title"), &rating]),
        });
        let is_known = |player: &Player| !player.name.is_empty() || !player.strength.is_empty();

        let annotator = tag_text::tag(tags, "Annotator");
        // Lichess names an annotator by the address of a profile.
        let annotator = annotator
            .split_once("/@/")
            .map_or(annotator, |(_, name)| name);
        let notes = (!annotator.is_empty()).then(|| words.notes_by.with(&[&annotator]));
        Heading {
            name: (!titles.is_of_players).then(|| titles.name.clone()),
            players: players.filter(|it| says_more && is_known(it)).collect(),
            occasion: tag_text::occasion(tags, &titles.collection, words),
            opening: join(
                " · ",
                [&*tag_text::opening(game, words), &notes.unwrap_or_default()],
            ),
        }
    }
}
