//! Builds a game from pgnkit's own JSON. Fields that can be worked out again are passed over.

use std::{borrow::Cow, time::Duration};

use indexmap::IndexMap;
use pgnkit_core::{
    Arrow, Commands, Eval, GameBuilder, GameResult, Highlight, MarkColor, Mistake, Nag, Score,
    Tags, Variant, read::foreign, shakmaty::Square,
};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::syntax::cause;
use crate::input::source::{Built, Draft, Moves};

#[derive(Default, Deserialize)]
#[serde(
    default,
    rename_all = "camelCase",
    expecting = "an object with tags, startFen and moves"
)]
struct StoredGame<'a> {
    #[serde(borrow)]
    tags: Option<IndexMap<String, &'a RawValue>>,
    variant: Option<String>,
    start_fen: Option<String>,
    result: Option<String>,
    comments: Vec<String>,
    arrows: Vec<Mark>,
    highlights: Vec<Mark>,
    #[serde(borrow)]
    moves: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(
    default,
    rename_all = "camelCase",
    expecting = "a move with its san or uci"
)]
struct StoredMove<'a> {
    #[serde(borrow)]
    san: Cow<'a, str>,
    #[serde(borrow)]
    uci: Cow<'a, str>,
    nags: Vec<u8>,
    comments_before: Vec<String>,
    comments: Vec<String>,
    clock: Option<f64>,
    elapsed: Option<f64>,
    eval: Option<StoredEval>,
    arrows: Vec<Mark>,
    highlights: Vec<Mark>,
    /// Read one level at a time, so that the builder's limit on depth comes before the stack's.
    #[serde(borrow)]
    variations: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct StoredEval {
    cp: Option<i32>,
    mate: Option<i32>,
    depth: Option<u32>,
}

/// An arrow or a marked square.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Mark {
    from: String,
    to: String,
    square: String,
    color: String,
}

pub(super) fn draft(record: &str) -> Result<Draft<'_>, Mistake> {
    let mut stored: StoredGame<'_> = from_json(record)?;
    let has_moves = stored.moves.is_some_and(|it| it.get().starts_with('['));
    if stored.tags.is_none() && stored.start_fen.is_none() && !has_moves {
        return Err(not_a_game("it has no tags, startFen or list of moves"));
    }
    // A number is as good as its text.
    let text = |value: &str| serde_json::from_str(value).unwrap_or_else(|_| Some(value.to_owned()));
    let tags = stored.tags.take().into_iter().flatten();
    let tags = Tags::new(tags.filter_map(|(name, value)| Some((name, text(value.get())?))))?;
    let build = move |tags: Tags<'_>, salvages| {
        (stored.build(tags.into_owned(), salvages)).unwrap_or_else(Built::failed)
    };
    Ok(Draft::new(tags, Moves::Tree(Box::new(build))))
}

impl StoredGame<'_> {
    fn build<'a>(&self, tags: Tags<'static>, salvages: bool) -> Result<Built<'a>, Mistake> {
        let result = self.result.as_deref().or(tags.get("Result"));
        let result = result.and_then(GameResult::read);
        let mut line = Line {
            builder: self.start(tags)?,
            salvages,
            mistakes: Vec::new(),
        };
        line.add(self.moves.map_or("[]", RawValue::get));
        let mut game = line.builder.finish(result.unwrap_or(GameResult::Unknown));
        Ok(Built {
            warnings: foreign::doubts(&mut game),
            errors: line.mistakes,
            game: Some(game),
        })
    }

    fn start(&self, tags: Tags<'static>) -> Result<GameBuilder, Mistake> {
        let variant = self.variant.as_deref().map(|name| {
            Variant::from_name(name).ok_or_else(|| not_a_game(&format!("{name} is no variant")))
        });
        let mut builder =
            GameBuilder::starting_at(tags, variant.transpose()?, self.start_fen.as_deref())?;
        if self.result.as_deref().map(GameResult::read) == Some(None) {
            return Err(not_a_game("its result is not 1-0, 0-1, 1/2-1/2 or *"));
        }
        builder.comment(&marks(&self.arrows, &self.highlights)?.written());
        comment(&mut builder, &self.comments);
        Ok(builder)
    }
}

struct Line {
    builder: GameBuilder,
    salvages: bool,
    mistakes: Vec<Mistake>,
}

impl Line {
    /// A mistake costs the rest of the line.
    fn add(&mut self, moves: &str) {
        let added = from_json::<Vec<StoredMove<'_>>>(moves)
            .and_then(|moves| moves.iter().try_for_each(|stored| self.add_move(stored)));
        if let Err(mistake) = added {
            self.builder.mark_cut();
            if self.salvages || self.mistakes.is_empty() {
                self.mistakes.push(mistake);
            }
        }
    }

    fn add_move(&mut self, stored: &StoredMove<'_>) -> Result<(), Mistake> {
        let builder = &mut self.builder;
        let played = [&stored.san, &stored.uci]
            .into_iter()
            .find(|text| !text.trim().is_empty());
        comment(builder, &stored.comments_before);
        builder.play(played.ok_or_else(|| not_a_game("a move has neither san nor uci"))?)?;
        for &nag in &stored.nags {
            builder.nag(Nag(nag));
        }
        let commands = Commands {
            clock: stored.clock.map(duration).transpose()?,
            elapsed: stored.elapsed.map(duration).transpose()?,
            eval: stored.eval.as_ref().and_then(StoredEval::read),
            ..marks(&stored.arrows, &stored.highlights)?
        };
        // These come first, because a second clock in the text stayed there for being the second.
        if commands != Commands::default() {
            builder.comment(&commands.written());
        }
        comment(builder, &stored.comments);
        for variation in &stored.variations {
            self.builder.start_variation()?;
            self.add(variation.get());
            self.builder.end_variation()?;
        }
        Ok(())
    }
}

impl StoredEval {
    fn read(&self) -> Option<Eval> {
        let (mate, depth) = (self.mate.map(Score::Mate), self.depth);
        (mate.or(self.cp.map(Score::Centipawns))).map(|score| Eval { score, depth })
    }
}

fn comment(builder: &mut GameBuilder, texts: &[String]) {
    texts.iter().for_each(|text| _ = builder.comment(text));
}

fn duration(seconds: f64) -> Result<Duration, Mistake> {
    let milliseconds = (seconds >= 0.0).then(|| (seconds * 1000.0).round() as u64);
    milliseconds
        .map(Duration::from_millis)
        .ok_or_else(|| not_a_game("a time is negative"))
}

fn marks(arrows: &[Mark], highlights: &[Mark]) -> Result<Commands<'static>, Mistake> {
    let square = |name: &str| {
        name.parse::<Square>()
            .map_err(|_| not_a_game(&format!("\"{name}\" is no square")))
    };
    let color = |mark: &Mark| match &*mark.color {
        "green" | "" => Ok(MarkColor::Green),
        "red" => Ok(MarkColor::Red),
        "yellow" => Ok(MarkColor::Yellow),
        "blue" => Ok(MarkColor::Blue),
        other => Err(not_a_game(&format!(
            "\"{other}\" is not green, red, yellow or blue"
        ))),
    };
    let arrow = |mark: &Mark| {
        let (from, to, color) = (square(&mark.from)?, square(&mark.to)?, color(mark)?);
        Ok(Arrow { from, to, color })
    };
    let highlight = |mark: &Mark| {
        let (square, color) = (square(&mark.square)?, color(mark)?);
        Ok(Highlight { square, color })
    };
    Ok(Commands {
        arrows: arrows.iter().map(arrow).collect::<Result<_, _>>()?,
        highlights: highlights.iter().map(highlight).collect::<Result<_, _>>()?,
        ..Commands::default()
    })
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Mistake> {
    serde_json::from_str(text).map_err(|error| not_a_game(&cause(&error)))
}

fn not_a_game(cause: &str) -> Mistake {
    let help = "`pgnkit json --schema` describes a game; only tags, startFen and each move's san or uci are needed";
    Mistake::new(
        format!("this is not a game in pgnkit's JSON: {cause}"),
        help,
    )
}
