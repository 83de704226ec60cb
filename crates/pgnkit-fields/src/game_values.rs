//! The values of a game's fields and tags.

use std::{borrow::Cow, cell::OnceCell};

use pgnkit_core::{Ending, Game, GameResult, Origin, Review, Tags, Variant, shakmaty::Color};

use crate::{
    field::Field,
    openings::Opening,
    table::{GameField, Source},
    value::Value,
};

const BAND: u32 = 200;

/// What is known of a game before its moves are read.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    /// Its number in the input.
    pub number: u64,
    /// The name of its file.
    pub file: &'a str,
    /// Its tags.
    pub tags: &'a Tags<'a>,
    /// Its result, if that is known.
    pub result: Option<GameResult>,
    /// Its variant, if that is settled.
    pub variant: Option<Variant>,
}

impl<'a> Heading<'a> {
    /// What the tags say, for a game that has not been read.
    pub fn of(origin: &'a Origin<'a>, tags: &'a Tags<'a>) -> Heading<'a> {
        let result = tags.get("Result").and_then(GameResult::read);
        let variant = (tags.known("Variant")).map_or(Some(Variant::Standard), Variant::from_name);
        Heading {
            number: origin.number,
            file: &origin.file,
            tags,
            result: result.filter(|&result| result != GameResult::Unknown),
            // A FEN may show another.
            variant: variant.filter(|_| tags.get("FEN").is_none()),
        }
    }
}

/// The values of one game, each worked out when it is asked for.
#[derive(Debug)]
pub struct GameValues<'a> {
    heading: Heading<'a>,
    game: Option<&'a Game<'a>>,
    /// Two fields share it, and it takes a replay.
    opening: OnceCell<Option<Opening>>,
    /// Five fields share it.
    review: OnceCell<Review>,
    starts_with_eval: OnceCell<bool>,
}

impl<'a> GameValues<'a> {
    /// Every value of a game.
    pub fn of(game: &'a Game<'a>) -> GameValues<'a> {
        GameValues {
            game: Some(game),
            ..GameValues::before_moves(Heading {
                number: game.number(),
                file: game.file(),
                tags: game.tags(),
                result: Some(game.result()),
                variant: Some(game.variant()),
            })
        }
    }

    /// The values that need no moves. Any other is missing, and [`knows`](Self::knows) says so.
    pub fn before_moves(heading: Heading<'a>) -> GameValues<'a> {
        GameValues {
            heading,
            game: None,
            opening: Default::default(),
            review: Default::default(),
            starts_with_eval: Default::default(),
        }
    }

    /// What the game's tags and place in the input say.
    pub fn heading(&self) -> &Heading<'a> {
        &self.heading
    }

    /// Whether a field is a tag, or needs no more than the tags and the game's place in the input.
    pub fn follows_from_tags(field: &Field) -> bool {
        use GameField::{Band, Date, File, MaxElo, MeanElo, MinElo, Number, Speed, Year};
        matches!(
            field.source(),
            None | Some(Source::Game(
                Number | File | Date | Year | Speed | MinElo | MaxElo | MeanElo | Band
            ))
        )
    }

    /// Whether enough of the game has been read to give this field.
    pub fn knows(&self, field: &Field) -> bool {
        match field.source() {
            _ if GameValues::follows_from_tags(field) => true,
            Some(Source::Game(GameField::Result)) => self.heading.result.is_some(),
            Some(Source::Game(GameField::Variant)) => self.heading.variant.is_some(),
            Some(Source::Game(_)) => self.game.is_some(),
            _ => false,
        }
    }

    /// The value, of the field's [`kind`](Field::kind). A field of a position is missing.
    pub fn get(&self, field: &Field) -> Value<'a> {
        let value = match field.source() {
            Some(Source::Game(field)) => self.of_field(field),
            Some(Source::Position(_)) => None,
            None if field.is_rating() => self
                .tag(field)
                .and_then(Tags::rating_value)
                .map(Value::integer),
            None => self.tag(field).map(Value::text),
        };
        value.unwrap_or(Value::Null)
    }

    /// The value as text. A tag is as it was written, even a rating that is no number.
    pub fn text(&self, field: &Field) -> Option<Cow<'a, str>> {
        match field {
            Field::Tag(_) => self.tag(field).map(Cow::Borrowed),
            Field::Known(_) => self.get(field).into_text(),
        }
    }

    /// What the fields `eco` and `opening` give.
    pub fn opening(&self) -> Option<Opening> {
        let game = self.game?;
        *self.opening.get_or_init(|| Opening::of(game))
    }

    fn of_field(&self, field: GameField) -> Option<Value<'a>> {
        let Heading {
            number,
            file,
            tags,
            result,
            variant,
        } = self.heading;
        let ratings = || tags.rating(Color::White).zip(tags.rating(Color::Black));
        let mean = || ratings().map(|(white, black)| white.midpoint(black));
        Some(match field {
            GameField::Number => Value::Integer(number.try_into().ok()?),
            GameField::File => Value::text(file),
            GameField::Result => Value::text(result?.as_str()),
            GameField::Variant => Value::text(variant_key(variant?)),
            GameField::Date => Value::text(tags.date()?.to_string()),
            GameField::Year => Value::integer(tags.date()?.year()),
            GameField::Speed => Value::text(tags.time_control()?.speed().as_str()),
            GameField::MinElo => Value::integer(ratings().map(|(white, black)| white.min(black))?),
            GameField::MaxElo => Value::integer(ratings().map(|(white, black)| white.max(black))?),
            GameField::MeanElo => Value::integer(mean()?),
            GameField::Band => Value::integer(mean()? / BAND * BAND),
            GameField::Plies => Value::integer(self.game?.plies()),
            GameField::Ending => Value::text(Ending::of(self.game?)?.as_str()),
            GameField::Eco => Value::text(self.opening()?.eco),
            GameField::Opening => Value::text(self.opening()?.name),
            GameField::StartFen => Value::text(self.game?.start().fen()),
            GameField::Moves => Value::text(san_moves(self.game?)),
            GameField::UciMoves => Value::text(uci_moves(self.game?)),
            GameField::Evals => Value::integer(self.review()?.evals()),
            GameField::WhiteAccuracy => self.accuracy(Color::White)?,
            GameField::BlackAccuracy => self.accuracy(Color::Black)?,
            GameField::WhiteLoss => self.mean_loss(Color::White)?,
            GameField::BlackLoss => self.mean_loss(Color::Black)?,
        })
    }

    fn review(&self) -> Option<&Review> {
        let game = self.game?;
        Some(self.review.get_or_init(|| Review::of(game)))
    }

    /// Most games show at their first move that they have no evaluations.
    fn whole_review(&self) -> Option<&Review> {
        let game = self.game?;
        let first = game.main_line().next()?;
        let has_eval = || first.is_annotated() && first.commands().eval.is_some();
        let may_be_whole = self
            .starts_with_eval
            .get_or_init(|| game.plies() == 1 || has_eval());
        may_be_whole.then(|| self.review())?
    }

    fn accuracy(&self, side: Color) -> Option<Value<'a>> {
        let percent = self.whole_review()?.accuracy(side)?;
        Some(Value::Float((percent * 10.0).round() / 10.0))
    }

    fn mean_loss(&self, side: Color) -> Option<Value<'a>> {
        let centipawns = self.whole_review()?.mean_loss(side)?;
        Some(Value::Integer(centipawns.round() as i64))
    }

    fn tag(&self, field: &Field) -> Option<&'a str> {
        self.heading.tags.get(field.tag()?)
    }
}

/// The value of the field `variant`: the key that Lichess gives it.
pub fn variant_key(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => "standard",
        Variant::Chess960 => "chess960",
        Variant::Antichess => "antichess",
        Variant::Atomic => "atomic",
        Variant::Crazyhouse => "crazyhouse",
        Variant::Horde => "horde",
        Variant::KingOfTheHill => "kingOfTheHill",
        Variant::RacingKings => "racingKings",
        Variant::ThreeCheck => "threeCheck",
    }
}

fn san_moves(game: &Game<'_>) -> String {
    let mut moves = String::with_capacity(game.plies() as usize * 5);
    for step in game.main_line() {
        step.san().append_to_string(&mut moves);
        moves.push(' ');
    }
    moves.pop();
    moves
}

fn uci_moves(game: &Game<'_>) -> String {
    let mut moves = String::with_capacity(game.plies() as usize * 5);
    for step in game.main_line() {
        game.start().uci(step).append_to_string(&mut moves);
        moves.push(' ');
    }
    moves.pop();
    moves
}
