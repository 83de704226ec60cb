//! The model: each step of a run is done in full, in turn, on a list in memory.

use std::{cmp::Reverse, collections::HashSet};

use pgnkit_core::{
    Anchors, Chance, Game, GameBuilder, GameResult, Mistake, Origin, Pgn, Position, Refusal,
    Severity,
    event::{Encounter, Events},
    names::{Name, Player},
    read::Settings,
    shakmaty::{ByColor, Color},
};
use pgnkit_engine::{Analysed, Engine, analyse, mistakes};
use pgnkit_fields::{GameValues, Opening, Test};

use crate::{
    Outcome,
    case::{Case, REPERTOIRE, Sample},
    engine::StandIn,
    probe::{DOUBT, Probe, table},
};

/// What a run has come upon, in order.
#[expect(clippy::large_enum_variant, reason = "plainness is the point")]
enum Event {
    Counted,
    Said(u64, String, bool),
    Bad(Source),
    TooShort,
    Copy(String),
    Game(Game<'static>, Source),
}

/// A game's number and first line.
type Source = (u64, u64);

pub(crate) fn run(case: &Case) -> Outcome {
    let probe = Probe::of(case);
    let mut events = read(case);
    if let Some(moves) = case.values("--line").next() {
        events = change(events, |game| {
            moved(game, |game| Ok(game.follow_variation(moves)?))
        });
    }
    events = change(events, |game| Ok(vec![tagged(game, case)]));
    if case.has("--each-line") {
        let keep_true = |line, game: &Game<'_>| true_to_opening(line, Opening::of(game));
        events = change(events, |game| {
            Ok(game.lines().map(|line| keep_true(line, &game)).collect())
        });
    }
    events = change(events, |game| Ok(Vec::from_iter(tested(game, case))));
    let engine = case.has("--analyse").then_some(&StandIn as &dyn Engine);
    if let Some(engine) = engine {
        events = change(events, |mut game| {
            assert_eq!(analyse(&mut game, engine), Ok(Analysed::Done));
            Ok(vec![game])
        });
    }
    events
        .retain(|event| !matches!(event, Event::Game(it, _) if !passes(it, case, &["whiteloss"])));
    if case.has("--mistakes") {
        events = change(events, |mut game| {
            Ok(mistakes(&mut game, named_sides(case), engine)
                .unwrap()
                .games)
        });
    }
    if let Some(stretch) = &probe.stretch {
        events = change(events, |game| {
            let (chosen, reach) = (
                stretch.of(&game),
                stretch.of_variation(&game, u32::MAX).last(),
            );
            let first = chosen.first().ok_or(Refusal::TooShort)?;
            moved(game, |game| {
                game.keep_plies(first..=reach.unwrap());
                Ok(())
            })
        });
    }
    if case.has("--name-openings") {
        events = change(events, |game| Ok(vec![named(game)]));
    }
    if let Some(by) = case.values("--dedupe").next() {
        events = without_equals(events, by);
    } else if case.has("--dedupe") {
        events = without_copies(events);
    }
    if case.values("--sort").next().is_some() {
        let rating = |game: &Game<'_>| Reverse(game.tags().rating(Color::White));
        events = sorted(events, |game| (rating(game), game.plies()));
    }
    let is_strict = case.has("--strict");
    if case.has("standings") {
        events = sorted(events, |_| ());
    }
    if let Some(limit) = case.values("--limit").next() {
        let gives_output = |event: &Event| match event {
            Event::Game(game, _) => probe
                .show(game)
                .is_ok_and(|(_, doubt)| !(doubt && is_strict)),
            _ => false,
        };
        let mut places = (1..).zip(&events).filter(|(_, event)| gives_output(event));
        let end = places.nth(limit.parse::<usize>().unwrap() - 1);
        events.truncate(end.map_or(usize::MAX, |(place, _)| place));
    }
    if case.has("group") {
        events = sorted(events, white);
    }
    write(events, case, &probe)
}

/// Renames, tests the tags, and replays.
fn read(case: &Case) -> Vec<Event> {
    let (mut events, mut next_line, is_strict) = (Vec::new(), 1, case.has("--strict"));
    let seed = case
        .values("--seed")
        .next()
        .map_or(0, |seed| seed.parse().unwrap());
    let last = if case.has("--game=2-9,12") && !case.has("standings") {
        12
    } else {
        u64::MAX
    };
    for (number, sample) in (1..=last).zip(&case.games) {
        let source = (number, next_line);
        next_line += sample.text().lines().count() as u64;
        events.push(Event::Counted);
        let sample = renamed(sample, case);
        if !passes_unread(&sample, number, seed, case) {
            continue;
        }
        let pgn = salvaged(&sample);
        let (mut game, mut is_bad) = (None, false);
        for found in pgn.games_and_diagnostics() {
            match found {
                Ok(found) => game = Some(found.into_owned()),
                Err(fault) => {
                    let is_error = is_strict || fault.severity == Severity::Error;
                    is_bad |= is_error;
                    events.push(Event::Said(
                        source.1 + fault.line - 1,
                        fault.message,
                        is_error,
                    ));
                }
            }
        }
        events.extend(is_bad.then_some(Event::Bad(source)));
        let origin = Origin {
            file: "in".into(),
            number,
            number_in_file: number,
            anchors: Anchors {
                matched_ply: None,
                seed,
            },
        };
        let game = game.filter(|_| !is_bad || case.has("--salvage"));
        let game = game.filter(|game| passes(game, case, &["Result"]));
        events.extend(game.map(|game| Event::Game(game.with_origin(origin), source)));
    }
    events
}

fn renamed(sample: &Sample, case: &Case) -> Sample {
    let mut sample = sample.clone();
    if case.has("--rename=names.csv") && sample.tags[1].1 == "Lund" {
        sample.tags[1].1 = "Berg, Anna";
    }
    sample
}

fn salvaged(sample: &Sample) -> Pgn {
    let settings = Settings {
        salvage: true,
        ..Settings::default()
    };
    Pgn::read_with("in", sample.text().as_bytes(), settings).unwrap()
}

/// Standings count every game, renamed and tagged, whatever else the options say.
fn counted(case: &Case) -> Events {
    let encounter = |(number, sample): (u64, &Sample)| {
        let pgn = salvaged(&renamed(sample, case));
        let mut game = pgn
            .games_and_diagnostics()
            .find_map(Result::ok)?
            .into_owned();
        game.origin_mut().number = number;
        Some(Encounter::of(&tagged(game, case)))
    };
    let games = (1..).zip(&case.games).filter(|_| case.has("standings"));
    Events::new(games.filter_map(encounter).collect())
}

fn passes_unread(sample: &Sample, number: u64, seed: u64, case: &Case) -> bool {
    let result = sample.tags.iter().find(|(name, _)| *name == "Result");
    let result = result.and_then(|(_, result)| GameResult::read(result));
    let result = result.unwrap_or(GameResult::Unknown);
    let unread = GameBuilder::with_tags(sample.tags.clone())
        .unwrap()
        .finish(result);
    let (lots, tags) = (Chance::new(seed, number), unread.tags());
    let plays = |name, side| Player::new(name).matches(tags.player(side).unwrap());
    (!case.has("--game=2-9,12") || matches!(number, 2..=9 | 12))
        && (!case.has("--sample=20%..90%") || lots.is_within(0.9) && !lots.is_within(0.2))
        && (case.values("--player"))
            .all(|name| Color::ALL.into_iter().any(|side| plays(name, side)))
        && case.values("--white").all(|name| plays(name, Color::White))
        && passes(&unread, case, &["WhiteElo"])
        && (result == GameResult::Unknown || passes(&unread, case, &["Result"]))
        && passes(&tagged(unread, case), case, &["date", "minelo"])
}

/// Whether the `--where` tests on these names hold.
fn passes(game: &Game<'_>, case: &Case, names: &[&str]) -> bool {
    let mut tests = case
        .values("--where")
        .filter(|test| names.iter().any(|it| test.starts_with(it)));
    tests.all(|test| test.parse::<Test>().unwrap().passes(&GameValues::of(game)))
}

fn tagged(mut game: Game<'static>, case: &Case) -> Game<'static> {
    for (name, value) in case.values("--tag").filter_map(|tag| tag.split_once('=')) {
        game.set_tag(name, value).unwrap();
    }
    game
}

fn tested(mut game: Game<'static>, case: &Case) -> Option<Game<'static>> {
    let all =
        |game: &Game<'_>| Vec::from_iter((0..=game.plies()).flat_map(|ply| game.position_at(ply)));
    let (positions, mut found) = (all(&game), Vec::new());
    if case.has("--opening=sicilian") {
        pgnkit_fields::Opening::of(&game).filter(|opening| opening.name.starts_with("Sicilian"))?;
    }
    for moves in case.values("--position") {
        let sought = moves.parse::<Game<'_>>().unwrap().end().board().clone();
        found.push(
            positions
                .iter()
                .position(|it| *it.board() == sought && it.turn().is_white())?,
        );
    }
    if case.values("--material").next().is_some() {
        let has_only_queen = |it: &Position| it.board().queens().count() == 1;
        let settles = |at: &usize| positions[*at..].iter().take(2).all(has_only_queen);
        found.push((0..positions.len()).find(settles)?);
    }
    if case.values("--repertoire").next().is_some() {
        let lines = REPERTOIRE.parse::<Game<'_>>().unwrap().into_lines();
        let known = Vec::from_iter(lines.flat_map(|line| all(&line).split_off(1)));
        let is_known = |it: &Position| known.iter().any(|known| known.identity() == it.identity());
        found = vec![positions[1..].iter().rposition(is_known)? + 1];
    }
    game.origin_mut().anchors.matched_ply = found.into_iter().min().map(|ply| ply as u32);
    passes(&game, case, &["result", "plies", "eco"]).then_some(game)
}

/// Only White is ever named Berg, and `--white` names White.
fn named_sides(case: &Case) -> ByColor<bool> {
    let black = !case.has("--player=berg") && !case.has("--white=holm");
    ByColor { white: true, black }
}

type Changed = Result<Vec<Game<'static>>, Refusal>;

fn change(events: Vec<Event>, step: impl Fn(Game<'static>) -> Changed) -> Vec<Event> {
    let changed = events.into_iter().flat_map(|event| match event {
        Event::Game(game, source) => match step(game) {
            Ok(games) => Vec::from_iter(games.into_iter().map(|game| Event::Game(game, source))),
            Err(refusal) => refused(refusal, source),
        },
        other => vec![other],
    });
    changed.collect()
}

fn refused(refusal: Refusal, source: Source) -> Vec<Event> {
    match refusal {
        Refusal::NonePasses => unreachable!("the probe has no --at"),
        Refusal::TooShort => vec![Event::TooShort],
        Refusal::Unevaluated => unreachable!("the probe takes any game"),
        Refusal::Unsuitable { message, .. } => {
            vec![Event::Said(source.1, message, true), Event::Bad(source)]
        }
    }
}

fn moved(mut game: Game<'static>, edit: impl Fn(&mut Game<'_>) -> Result<(), Refusal>) -> Changed {
    let before = Opening::of(&game);
    edit(&mut game)?;
    Ok(vec![true_to_opening(game, before)])
}

fn true_to_opening(mut game: Game<'static>, before: Option<Opening>) -> Game<'static> {
    if Opening::of(&game) != before {
        game.retain_tags(|name| name != "ECO");
    }
    game
}

fn named(mut game: Game<'static>) -> Game<'static> {
    let tags = Opening::of(&game).map(|it| [("ECO", it.eco), ("Opening", it.name)]);
    for (name, value) in tags.into_iter().flatten() {
        if game.tags().get(name).is_none() {
            game.set_tag(name, value).unwrap();
        }
    }
    game
}

fn moves_of(game: &Game<'_>) -> String {
    let moves = Vec::from_iter(game.main_line().map(|step| step.played()));
    format!("{:?} {moves:?}", game.start().identity())
}

fn without_equals(events: Vec<Event>, by: &str) -> Vec<Event> {
    let mut seen = HashSet::new();
    let key = |game: &Game<'_>| match by {
        "moves" => moves_of(game),
        _ => format!("{:?}", game.end().identity()),
    };
    Vec::from_iter(events.into_iter().map(|event| match event {
        Event::Game(game, _) if !seen.insert(key(&game)) => Event::Copy(format!("{game}\n")),
        other => other,
    }))
}

/// A game joins the first set in which it is a copy of every other.
fn without_copies(events: Vec<Event>) -> Vec<Event> {
    let (mut sets, mut others) = (Vec::<(Source, Vec<Game<'static>>)>::new(), Vec::new());
    for event in events {
        let Event::Game(game, source) = event else {
            others.push(event);
            continue;
        };
        match sets
            .iter_mut()
            .find(|(_, set)| set.iter().all(|own| is_copy(own, &game)))
        {
            Some((_, set)) => set.push(game),
            None => sets.push((source, vec![game])),
        }
    }
    let kept = Vec::from_iter(sets.into_iter().map(|(source, mut set)| {
        for copy in set.split_off(1) {
            set[0]
                .absorb(&copy)
                .map_err(|mistake: Mistake| mistake.message)
                .unwrap();
            others.push(Event::Copy(format!("{copy}\n")));
        }
        Event::Game(set.remove(0), source)
    }));
    others.into_iter().chain(kept).collect()
}

fn is_copy(one: &Game<'_>, other: &Game<'_>) -> bool {
    let facts = |game: &Game<'_>| {
        let result = Some(game.result().as_str()).filter(|result| *result != "*");
        [game.tags().get("Date"), game.tags().round(), result].map(|fact| fact.map(String::from))
    };
    let is_same_player = |side| {
        let [one, other] =
            [one.tags(), other.tags()].map(|tags| Name::new(tags.player(side).unwrap()));
        one.is_same_player(&other)
    };
    let mut facts = facts(one).into_iter().zip(facts(other));
    moves_of(one) == moves_of(other)
        && Color::ALL.into_iter().all(is_same_player)
        && facts.all(|(one, other)| one.zip(other).is_none_or(|(one, other)| one == other))
}

/// All that was found on the way comes before the first game.
fn sorted<K: Ord>(mut events: Vec<Event>, key: impl Fn(&Game<'_>) -> K) -> Vec<Event> {
    events.sort_by_key(|event| match event {
        Event::Game(game, _) => Some(key(game)),
        _ => None,
    });
    events
}

fn white(game: &Game<'_>) -> String {
    game.tags().get("White").unwrap().to_owned()
}

fn write(events: Vec<Event>, case: &Case, probe: &Probe) -> Outcome {
    let (mut outcome, mut last_bad) = (Outcome::default(), 0);
    let (mut files, counted) = (Vec::<(String, String)>::new(), counted(case));
    let is_strict = case.has("--strict");
    let rendered = events.into_iter().flat_map(|event| match &event {
        Event::Game(game, source) => match probe.show(game) {
            Ok((_, false)) => vec![event],
            Ok(_) if is_strict => refused(Mistake::new(DOUBT, "").into(), *source),
            Ok(_) => vec![Event::Said(source.1, DOUBT.into(), false), event],
            Err(refusal) => refused(refusal, *source),
        },
        _ => vec![event],
    });
    for event in rendered {
        match event {
            Event::Counted => outcome.games += 1,
            Event::Said(line, message, is_error) => {
                outcome.diagnostics.push((line, message, is_error))
            }
            Event::Bad((number, _)) if std::mem::replace(&mut last_bad, number) == number => {}
            Event::Bad((number, _)) => outcome.rejects += &case.games[number as usize - 1].text(),
            Event::TooShort => outcome.too_short += 1,
            Event::Copy(text) => outcome.duplicates += &text,
            Event::Game(game, _) => {
                outcome.converted += 1;
                let (name, text) = (white(&game), probe.show(&game).unwrap().0);
                let text = text + &table(counted.of(&game).map(|it| &**it));
                match files
                    .last_mut()
                    .filter(|(last, _)| *last == name && case.has("group"))
                {
                    Some((_, file)) => *file += &text,
                    None => files.push((name, text)),
                }
            }
        }
    }
    outcome.files = match case.has("each") || case.has("group") {
        true => Vec::from_iter(
            files
                .into_iter()
                .map(|(name, text)| format!("{name}{text}end")),
        ),
        false => vec![String::from_iter(files.into_iter().map(|(_, text)| text))],
    };
    outcome
}
