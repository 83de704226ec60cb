//! Spells a game of Lichess's JSON as the tags and movetext of Lichess's own PGN.

use std::{fmt::Write, time::Duration};

use pgnkit_core::{Commands, Eval, Mistake, Score, Tags, Variant};
use serde::Deserialize;

use super::syntax::cause;
use crate::input::source::{Draft, Moves};

const DAY_SECONDS: u64 = 86_400;
/// Lichess counts milliseconds. A smaller time than this has been turned into seconds.
const EARLIEST_MILLISECONDS: f64 = 1e11;

/// Numbers are floats, since pandas writes whole ones so in a column with gaps.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Game {
    id: Option<String>,
    rated: Option<bool>,
    variant: Option<String>,
    speed: Option<String>,
    /// In milliseconds since 1970.
    created_at: Option<f64>,
    status: Option<String>,
    winner: Option<String>,
    initial_fen: Option<String>,
    players: Players,
    clock: Option<Clock>,
    days_per_turn: Option<f64>,
    opening: Option<Named>,
    arena_tour: Option<Named>,
    moves: Option<String>,
    pgn: Option<String>,
    /// In centiseconds.
    clocks: Option<Vec<f64>>,
    analysis: Option<Vec<Analysis>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Players {
    white: Player,
    black: Player,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    user: Option<Named>,
    /// In a game that was imported, or an old export.
    #[serde(alias = "userId")]
    name: Option<String>,
    ai_level: Option<f64>,
    rating: Option<f64>,
    rating_diff: Option<f64>,
    team: Option<String>,
}

/// A user, an opening, a tournament or a judgement.
#[derive(Deserialize)]
struct Named {
    name: Option<String>,
    title: Option<String>,
    eco: Option<String>,
    comment: Option<String>,
}

#[derive(Deserialize)]
struct Clock {
    initial: f64,
    increment: f64,
}

#[derive(Deserialize)]
struct Analysis {
    eval: Option<f64>,
    mate: Option<f64>,
    variation: Option<String>,
    judgment: Option<Named>,
}

pub(super) fn draft<'a>(record: &str) -> Result<Draft<'a>, Mistake> {
    let game: Game = serde_json::from_str(record).map_err(|error| {
        let message = format!("this is not a game in Lichess's JSON: {}", cause(&error));
        Mistake::new(message, "export it again, as JSON or as PGN")
    })?;
    let pgn = match (&game.pgn, &game.moves) {
        // The analysis has better lines that the PGN may lack.
        (Some(pgn), Some(moves)) if game.analysis.is_some() => {
            let tags = pgn.lines().take_while(|line| line.starts_with('['));
            String::from_iter(tags.flat_map(|tag| [tag, "\n"])) + "\n" + &game.movetext(moves)
        }
        (Some(pgn), _) => pgn.clone(),
        (None, moves) => game.movetext(moves.as_deref().unwrap_or("")),
    };
    Ok(Draft::new(game.tags()?, Moves::Pgn(pgn.into())))
}

impl Game {
    fn tags(&self) -> Result<Tags<'static>, Mistake> {
        let Players { white, black } = &self.players;
        let created = self.created_at.map(|it| {
            if it < EARLIEST_MILLISECONDS {
                it
            } else {
                it / 1000.0
            }
        });
        let (date, time) = created.map(|it| date_and_time(it as u64)).unzip();
        let (result, termination) = self.outcome();
        let text = |text: Option<&str>| text.map(str::to_owned);
        let of_opening = |part: fn(&Named) -> &Option<String>| part(self.opening.as_ref()?).clone();
        let tags = [
            ("Event", self.event()),
            (
                "Site",
                (self.id.as_ref()).map(|id| format!("https://lichess.org/{id}")),
            ),
            ("Date", date.clone()),
            ("White", Some(white.name())),
            ("Black", Some(black.name())),
            ("Result", text(Some(result))),
            ("GameId", self.id.clone()),
            ("UTCDate", date),
            ("UTCTime", time),
            ("WhiteElo", white.rating.map(|elo| elo.to_string())),
            ("BlackElo", black.rating.map(|elo| elo.to_string())),
            (
                "WhiteRatingDiff",
                white.rating_diff.map(|it| format!("{it:+}")),
            ),
            (
                "BlackRatingDiff",
                black.rating_diff.map(|it| format!("{it:+}")),
            ),
            ("WhiteTitle", white.title()),
            ("BlackTitle", black.title()),
            ("WhiteTeam", white.team.clone()),
            ("BlackTeam", black.team.clone()),
            ("Variant", text(self.variant.as_deref().map(variant_name))),
            ("TimeControl", self.time_control()),
            ("ECO", of_opening(|opening| &opening.eco)),
            ("Opening", of_opening(|opening| &opening.name)),
            ("Termination", text(termination)),
            ("FEN", self.initial_fen.clone()),
            ("SetUp", text(self.initial_fen.as_ref().and(Some("1")))),
        ];
        Tags::new((tags.into_iter()).filter_map(|(name, value)| Some((name, value?))))
    }

    fn event(&self) -> Option<String> {
        let tournament = self.arena_tour.as_ref().and_then(|it| it.name.clone());
        tournament.or_else(|| {
            let mode = if self.rated? { "rated" } else { "casual" };
            Some(format!("{mode} {} game", self.speed.as_ref()?))
        })
    }

    /// The tags `Result` and `Termination`.
    fn outcome(&self) -> (&'static str, Option<&'static str>) {
        let (if_no_winner, termination) = match self.status.as_deref().unwrap_or("") {
            "created" | "started" => ("*", Some("Unterminated")),
            "aborted" | "noStart" => ("*", Some("Abandoned")),
            "timeout" => ("1/2-1/2", Some("Abandoned")),
            "outoftime" => ("1/2-1/2", Some("Time forfeit")),
            "cheat" => ("*", Some("Rules infraction")),
            "mate" | "resign" => ("*", Some("Normal")),
            "draw" | "stalemate" | "variantEnd" | "insufficientMaterialClaim" => {
                ("1/2-1/2", Some("Normal"))
            }
            _ => ("*", None),
        };
        let result = match self.winner.as_deref() {
            Some("white") => "1-0",
            Some("black") => "0-1",
            _ => if_no_winner,
        };
        (result, termination)
    }

    fn time_control(&self) -> Option<String> {
        match (&self.clock, self.days_per_turn) {
            (Some(clock), _) => Some(format!("{}+{}", clock.initial, clock.increment)),
            (None, Some(days)) => Some(format!("1/{}", days * DAY_SECONDS as f64)),
            (None, None) => (self.speed.as_ref()? == "correspondence").then(|| "-".into()),
        }
    }

    fn movetext(&self, moves: &str) -> String {
        let mut clocks = self.clocks.iter().flatten();
        let mut analyses = self.analysis.iter().flatten();
        let mut text = String::new();
        for played in moves.split_whitespace() {
            let analysis = analyses.next();
            let judgment = analysis.and_then(|it| it.judgment.as_ref());
            let sign = match judgment.and_then(|it| it.name.as_deref()) {
                Some("Inaccuracy") => "?!",
                Some("Mistake") => "?",
                Some("Blunder") => "??",
                _ => "",
            };
            text.extend([played, sign, " "]);
            if let Some(comment) = judgment.and_then(|it| it.comment.as_ref()) {
                _ = write!(text, "{{{}}} ", comment.replace(['{', '}'], ""));
            }
            let score = analysis.and_then(|it| match (it.mate, it.eval) {
                (Some(moves), _) => Some(Score::Mate(moves as i32)),
                (None, eval) => eval.map(|centipawns| Score::Centipawns(centipawns as i32)),
            });
            let commands = Commands {
                clock: (clocks.next()).map(|&left| Duration::from_millis((left * 10.0) as u64)),
                eval: score.map(|score| Eval { score, depth: None }),
                ..Commands::default()
            };
            if commands != Commands::default() {
                _ = write!(text, "{{{}}} ", commands.written());
            }
            if let Some(line) = analysis.and_then(|it| it.variation.as_ref()) {
                _ = write!(text, "({line}) ");
            }
        }
        text
    }
}

impl Player {
    fn name(&self) -> String {
        let user = self.user.as_ref().and_then(|user| user.name.clone());
        let engine = || Some(format!("lichess AI level {}", self.ai_level?));
        (user.or_else(|| self.name.clone()).or_else(engine)).unwrap_or("Anonymous".into())
    }

    fn title(&self) -> Option<String> {
        self.user.as_ref()?.title.clone()
    }
}

/// One that is not known is left for the core to refuse.
fn variant_name(key: &str) -> &str {
    match key {
        "fromPosition" => "From Position",
        _ => Variant::from_name(key).map_or(key, |variant| variant.name()),
    }
}

/// From seconds since 1970, in UTC and as PGN writes them.
fn date_and_time(seconds: u64) -> (String, String) {
    let (days, seconds) = (seconds / DAY_SECONDS, seconds % DAY_SECONDS);
    // Counted from 1 March of the year 0, leap days come last in a year and in a century.
    let quarters = 4 * (days + 719_468) + 3;
    let (century, of_century) = (quarters / 146_097, (quarters % 146_097) | 3);
    let (year, of_year) = (100 * century + of_century / 1461, of_century % 1461 / 4);
    let (from_march, day) = ((5 * of_year + 2) / 153, (5 * of_year + 2) % 153 / 5 + 1);
    let (year, month) = (year + from_march / 10, (from_march + 2) % 12 + 1);
    let (hour, minute, second) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    (
        format!("{year}.{month:02}.{day:02}"),
        format!("{hour:02}:{minute:02}:{second:02}"),
    )
}
