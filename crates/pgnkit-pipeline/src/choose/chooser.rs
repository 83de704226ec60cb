//! Runs the tests that look at one game alone.

use std::{
    borrow::Cow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use pgnkit_core::{Anchors, Chance, Game, names::Player};
use pgnkit_fields::{GameField, GameValues, Heading, Source, Test};

use super::{
    fingerprint::Fingerprint,
    material::MaterialPattern,
    numbers::{GameNumbers, Share},
    options::GameChoice,
    position::PositionPattern,
    tally::{Tally, TurnedDown},
};

/// One run's tests, shared by its threads.
pub(crate) struct Chooser {
    /// The cheap ones come first.
    criteria: Vec<Criterion>,
    choice: GameChoice,
    /// Once a game has passed, nobody will ask which values the tests met.
    has_chosen: AtomicBool,
}

enum Criterion {
    Numbers(GameNumbers),
    Sample(Share),
    /// The option, the tags that it looks at, and the name.
    Player(&'static str, &'static [&'static str], Player),
    Test(Test),
    Positions(Vec<PositionPattern>),
    Materials(Vec<MaterialPattern>),
}

/// A game that has passed the tests on its heading, and what that left open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    knew_result: bool,
    knew_variant: bool,
}

impl Chooser {
    pub(crate) fn new(choice: &GameChoice) -> Chooser {
        let GameChoice {
            numbers,
            sample,
            players,
            white,
            black,
            tests,
            positions,
            materials,
            ..
        } = choice.clone();
        let either = |name| Criterion::Player("player", &["White", "Black"], name);
        let mut criteria = Vec::from_iter(numbers.map(Criterion::Numbers));
        criteria.extend(sample.map(Criterion::Sample));
        criteria.extend(tests.into_iter().map(Criterion::Test));
        criteria.extend(players.into_iter().map(either));
        criteria.extend(white.map(|name| Criterion::Player("white", &["White"], name)));
        criteria.extend(black.map(|name| Criterion::Player("black", &["Black"], name)));
        criteria.extend((!positions.is_empty()).then_some(Criterion::Positions(positions)));
        criteria.extend((!materials.is_empty()).then_some(Criterion::Materials(materials)));
        Chooser {
            criteria,
            choice: choice.clone(),
            has_chosen: AtomicBool::new(false),
        }
    }

    /// Whether no test can turn a game down.
    pub(crate) fn takes_all(&self) -> bool {
        self.criteria.is_empty()
    }

    /// The number past which no game is wanted.
    pub(crate) fn last_number(&self) -> u64 {
        self.choice
            .numbers
            .as_ref()
            .map_or(u64::MAX, GameNumbers::last)
    }

    /// The tags that the tests name.
    pub(crate) fn tags(&self) -> impl Iterator<Item = &str> {
        self.choice
            .tests
            .iter()
            .filter_map(|test| test.field().tag())
    }

    /// The tests that need no moves. A game that fails is not worth replaying.
    pub(crate) fn by_heading(&self, heading: Heading<'_>, tally: &mut Tally) -> Option<Candidate> {
        let values = GameValues::before_moves(heading);
        let passes = |criterion: &Criterion| match criterion {
            Criterion::Numbers(numbers) => numbers.contains(heading.number),
            Criterion::Sample(share) => {
                Chance::new(self.choice.seed, heading.number).is_within(share.0)
            }
            Criterion::Player(_, sides, player) => sides.iter().any(|side| {
                heading
                    .tags
                    .get(side)
                    .is_some_and(|name| player.matches(name))
            }),
            Criterion::Test(test) => !values.knows(test.field()) || test.passes(&values),
            Criterion::Positions(_) | Criterion::Materials(_) => true,
        };
        self.all(passes, &values, tally).then_some(Candidate {
            knew_result: heading.result.is_some(),
            knew_variant: heading.variant.is_some(),
        })
    }

    /// The other tests. A game that passes learns which plies `match` and `random` stand for.
    pub(crate) fn by_moves(
        &self,
        candidate: Candidate,
        game: &mut Game<'_>,
        tally: &mut Tally,
    ) -> bool {
        let values = GameValues::of(game);
        let unread = GameValues::before_moves(*values.heading());
        let was_tested = |test: &Test| match test.field().source() {
            Some(Source::Game(GameField::Result)) => candidate.knew_result,
            Some(Source::Game(GameField::Variant)) => candidate.knew_variant,
            _ => unread.knows(test.field()),
        };
        let mut matched: Option<u32> = None;
        let passes = |criterion: &Criterion| {
            let found = match criterion {
                Criterion::Positions(patterns) => PositionPattern::first_ply(patterns, game),
                Criterion::Materials(patterns) => MaterialPattern::first_ply(patterns, game),
                Criterion::Test(test) => return was_tested(test) || test.passes(&values),
                _ => return true,
            };
            matched = matched.into_iter().chain(found).min();
            found.is_some()
        };
        if !self.all(passes, &values, tally) {
            return false;
        }
        if !self.has_chosen.load(Relaxed) {
            self.has_chosen.store(true, Relaxed);
        }
        game.origin_mut().anchors = Anchors {
            matched_ply: matched,
            seed: self.choice.seed,
        };
        true
    }

    /// What the [`Gate`](super::Gate) needs to know of a game.
    pub(crate) fn fingerprint(&self, game: &Game<'_>) -> Option<Fingerprint> {
        self.choice.dedupe.map(|by| Fingerprint::of(game, by))
    }

    /// What each test did, for a run that chose no game.
    pub(crate) fn explain(&self, tally: &Tally) -> Vec<TurnedDown> {
        let explain = |(at, criterion): (usize, &Criterion)| {
            tally.explain(at, criterion.option(), criterion.wanted())
        };
        self.criteria
            .iter()
            .enumerate()
            .filter_map(explain)
            .collect()
    }

    fn all(
        &self,
        mut passes: impl FnMut(&Criterion) -> bool,
        values: &GameValues<'_>,
        tally: &mut Tally,
    ) -> bool {
        let Some(failed) = self
            .criteria
            .iter()
            .position(|criterion| !passes(criterion))
        else {
            return true;
        };
        if !self.has_chosen.load(Relaxed) {
            tally.count(
                failed,
                self.criteria[failed].met(values).into_iter().flatten(),
            );
        }
        false
    }
}

impl Criterion {
    fn met<'v>(&self, values: &GameValues<'v>) -> [Option<Cow<'v, str>>; 2] {
        match self {
            Criterion::Test(test) => [values.text(test.field()), None],
            Criterion::Player(_, sides, _) => {
                [0, 1].map(|at| values.heading().tags.get(sides.get(at)?).map(Cow::Borrowed))
            }
            _ => [None, None],
        }
    }

    fn wanted(&self) -> String {
        match self {
            Criterion::Test(test) => test.operand().to_owned(),
            Criterion::Player(.., player) => player.to_string(),
            _ => String::new(),
        }
    }

    /// As it could be typed.
    fn option(&self) -> String {
        fn each(option: &str, values: &[impl std::fmt::Display]) -> String {
            Vec::from_iter(values.iter().map(|value| format!("--{option} \"{value}\""))).join(" ")
        }
        match self {
            Criterion::Numbers(_) => "--game".into(),
            Criterion::Sample(_) => "--sample".into(),
            Criterion::Player(option, _, player) => each(option, &[player]),
            Criterion::Test(test) => each("where", &[test]),
            Criterion::Positions(patterns) => each("position", patterns),
            Criterion::Materials(patterns) => each("material", patterns),
        }
    }
}
