//! What standings need to know of one game.

use std::hash::{DefaultHasher, Hash, Hasher};

use shakmaty::{ByColor, Color};

use crate::{Date, Game, Points, names};

/// Who met whom in a game, when, and what came of it.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub(super) number: u64,
    pub(super) event: String,
    pub(super) event_key: String,
    pub(super) round: Option<u32>,
    pub(super) players: ByColor<Option<Competitor>>,
    pub(super) points: ByColor<Option<Points>>,
    pub(super) is_bye: bool,
    date: Option<Date>,
    /// With any match or game in it, as in `3.12.2`.
    full_round: Option<String>,
    time: Option<String>,
    /// A hash of the main line, if there is one.
    moves: Option<u64>,
}

/// A player of an event.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Competitor {
    /// As the first of their games has it.
    pub name: String,
    /// Such as `GM`.
    pub title: Option<String>,
    /// As the first of their games that gives one has it.
    pub rating: Option<u32>,
    /// It tells apart two players of one name, and joins two spellings of one player.
    pub(super) fide_id: Option<u64>,
}

impl Encounter {
    /// Reads a game's tags and result.
    pub fn of(game: &Game<'_>) -> Encounter {
        let (tags, bye) = (game.tags(), game.bye());
        let spaced = |name| Some(Vec::from_iter(tags.known(name)?.split_whitespace()).join(" "));
        let event = Vec::from_iter(["Event", "Section"].into_iter().filter_map(spaced)).join(", ");
        let competitor = |side: Color| {
            let tag = |suffix| tags.known(&[side.fold_wb("White", "Black"), suffix].concat());
            let name = tags.player(side).filter(|_| bye != Some(!side))?;
            Some(Competitor {
                name: name.to_owned(),
                title: tag("Title").map(str::to_owned),
                rating: tags.rating(side),
                fide_id: tag("FideId").and_then(|id| id.parse().ok().filter(|&id| id > 0)),
            })
        };
        let mut moves = DefaultHasher::new();
        game.main_line()
            .for_each(|step| step.played().hash(&mut moves));
        Encounter {
            number: game.number(),
            event_key: names::key(&event),
            event,
            round: tags.main_round().and_then(|round| round.parse().ok()),
            players: ByColor::new_with(competitor),
            points: ByColor::new_with(|side| game.points(side)),
            is_bye: bye.is_some(),
            date: tags.date(),
            full_round: tags.round().map(str::to_owned),
            time: tags.known("UTCTime").map(str::to_owned),
            moves: (game.plies() > 0).then(|| moves.finish()),
        }
    }

    /// Months since the year 0, which tell one year's event from the next.
    pub(super) fn month(&self) -> Option<u32> {
        (self.date).map(|date| 12 * u32::from(date.year()) + u32::from(date.month().unwrap_or(6)))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.points.iter().any(Option::is_some)
    }

    /// Whether another game of the same White and Black is this one again. Without moves to
    /// compare, as in a list of results or of pairings, only its round can show that.
    pub(super) fn is_repeated_by(&self, other: &Encounter) -> bool {
        fn agree<T: PartialEq>(own: Option<T>, other: Option<T>) -> bool {
            own.zip(other).is_none_or(|(own, other)| own == other)
        }
        let halves = |game: &Encounter| {
            (game.is_finished()).then(|| game.points.map(|points| points.map(|it| it.halves)))
        };
        let is_alike = match (self.moves, other.moves) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => self.full_round.is_some() && other.full_round.is_some(),
        };
        is_alike
            && agree(self.full_round.as_ref(), other.full_round.as_ref())
            && agree(self.time.as_ref(), other.time.as_ref())
            && agree(self.month(), other.month())
            && agree(
                self.date.and_then(Date::day),
                other.date.and_then(Date::day),
            )
            && agree(halves(self), halves(other))
    }
}
