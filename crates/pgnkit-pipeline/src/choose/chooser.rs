//! Runs the tests that look at one game alone.

use std::{
    borrow::Cow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use pgnkit_core::{Chance, Origin, Refusal, Tags, names::Player};
use pgnkit_fields::{GameValues, Heading, OpeningPattern, Test};

use super::{
    material::MaterialPattern,
    numbers::{GameNumbers, Share},
    options::GameChoice,
    position::PositionPattern,
    repertoire::Repertoire,
};
use crate::{
    change::{GameChanges, TagSetting},
    ledger::{Item, Ledger},
    stage::{Next, Stage},
    tally::{Tally, TurnedDown},
};

/// When in a run a test is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    /// A game that fails is not replayed.
    Read,
    /// The same, for a field that follows from the tags as `--tag` will leave them.
    Retagged,
    /// For `Result` and `Variant`, where the tag left it to the moves.
    Replayed,
    Changed,
    /// For a field that needs evaluations.
    Analysed,
}

/// One run's tests, shared by its threads.
pub(crate) struct Chooser {
    /// The cheap ones come first.
    criteria: Vec<Criterion>,
    pub(crate) seed: u64,
    set_tags: Vec<TagSetting>,
    /// Once a game has passed, nobody will ask which values the tests met.
    has_chosen: AtomicBool,
}

enum Criterion {
    Numbers(GameNumbers),
    /// With the seed.
    Sample(Share, u64),
    /// The option, the tags that it looks at, and the name.
    Player(&'static str, &'static [&'static str], Player),
    Test(Test, Moment),
    Openings(Vec<OpeningPattern>),
    Positions(Vec<PositionPattern>),
    Materials(Vec<MaterialPattern>),
    Repertoire(Repertoire),
}

impl Chooser {
    pub(crate) fn new(
        choice: &GameChoice,
        changes: &GameChanges,
        repertoire: Option<Repertoire>,
    ) -> Chooser {
        let choice = choice.clone();
        let timed = |test: Test| {
            let moment = match GameValues::follows_from_tags(test.field()) {
                true if test.is_on_tag() || changes.set_tags.is_empty() => Moment::Read,
                true => Moment::Retagged,
                false if test.is_on_tag() => Moment::Replayed,
                false if test.field().needs_evals() => Moment::Analysed,
                false => Moment::Changed,
            };
            Criterion::Test(test, moment)
        };
        let named = |option, sides| move |name| Criterion::Player(option, sides, name);
        let mut criteria = Vec::from_iter(choice.numbers.map(Criterion::Numbers));
        criteria.extend(choice.sample.map(|it| Criterion::Sample(it, choice.seed)));
        criteria.extend(choice.tests.into_iter().map(timed));
        criteria.extend((choice.players.into_iter()).map(named("player", &["White", "Black"])));
        criteria.extend(choice.white.map(named("white", &["White"])));
        criteria.extend(choice.black.map(named("black", &["Black"])));
        criteria.extend(any(choice.openings).map(Criterion::Openings));
        criteria.extend(any(choice.positions).map(Criterion::Positions));
        criteria.extend(any(choice.materials).map(Criterion::Materials));
        criteria.extend(repertoire.map(Criterion::Repertoire));
        Chooser {
            criteria,
            seed: choice.seed,
            set_tags: changes.set_tags.clone(),
            has_chosen: AtomicBool::new(false),
        }
    }

    /// The number past which no game is wanted.
    pub(crate) fn last_number(&self) -> u64 {
        match self.criteria.first() {
            Some(Criterion::Numbers(numbers)) => numbers.last(),
            _ => u64::MAX,
        }
    }

    /// Whether many games may be passed over unread.
    pub(crate) fn skims(&self) -> bool {
        !self.criteria.is_empty()
    }

    /// The tests that need no moves.
    #[inline]
    pub(crate) fn passes_unread(
        &self,
        origin: &Origin<'_>,
        tags: &Tags<'_>,
        tally: &mut Tally,
    ) -> bool {
        if self.criteria.is_empty() {
            return true;
        }
        let values = GameValues::before_moves(Heading::of(origin, tags));
        let passes = self.all(|it| it.passes(Moment::Read, &values), &values, tally);
        if !passes || self.set_tags.is_empty() {
            return passes;
        }
        let mut tags = tags.clone();
        for TagSetting { name, value } in &self.set_tags {
            tags.set(name.clone(), value.clone());
        }
        let values = GameValues::before_moves(Heading::of(origin, &tags));
        self.all(|it| it.passes(Moment::Retagged, &values), &values, tally)
    }

    /// Says that a game has come through every stage.
    pub(crate) fn note_chosen(&self) {
        if !self.has_chosen.load(Relaxed) {
            self.has_chosen.store(true, Relaxed);
        }
    }

    /// What each test did, for a run that chose no game.
    pub(crate) fn explain(&self, tally: &Tally) -> Vec<TurnedDown> {
        let explain = |(at, it): (_, &Criterion)| tally.explain(at, it.option(), &it.wanted());
        Vec::from_iter(self.criteria.iter().enumerate().filter_map(explain))
    }

    fn all(
        &self,
        mut passes: impl FnMut(&Criterion) -> bool,
        values: &GameValues<'_>,
        tally: &mut Tally,
    ) -> bool {
        let failed = self.criteria.iter().position(|it| !passes(it));
        if let Some(at) = failed.filter(|_| !self.has_chosen.load(Relaxed)) {
            let criterion = &self.criteria[at];
            let is_near =
                |name: &str| matches!(criterion, Criterion::Player(.., it) if it.is_inside(name));
            tally.count(at, criterion.met(values).into_iter().flatten(), is_near);
        }
        failed.is_none()
    }
}

fn any<T>(patterns: Vec<T>) -> Option<Vec<T>> {
    (!patterns.is_empty()).then_some(patterns)
}

/// The tests of one moment after the replay. A game that passes learns which ply `match` is.
pub(crate) struct Tests(Moment, Arc<Chooser>);

impl Tests {
    pub(crate) fn at(moment: Moment, chooser: &Arc<Chooser>) -> Option<Tests> {
        let has_any = chooser.criteria.iter().any(|it| it.moment() == moment);
        has_any.then(|| Tests(moment, Arc::clone(chooser)))
    }
}

impl Stage for Tests {
    fn apply<'a>(&self, item: &mut Item<'a>, ledger: &mut Ledger) -> Result<Next<'a>, Refusal> {
        let (Tests(moment, chooser), game) = (self, &item.game);
        let (values, mut matched) = (GameValues::of(game), game.origin().anchors.matched_ply);
        let passes = |criterion: &Criterion| {
            let found = match criterion {
                _ if criterion.moment() != *moment => return true,
                Criterion::Positions(patterns) => PositionPattern::first_ply(patterns, game),
                Criterion::Materials(patterns) => MaterialPattern::first_ply(patterns, game),
                Criterion::Repertoire(repertoire) => {
                    matched = None;
                    repertoire.last_ply(game)
                }
                _ => return criterion.passes(*moment, &values),
            };
            matched = matched.into_iter().chain(found).min();
            found.is_some()
        };
        if !chooser.all(passes, &values, &mut ledger.tally) {
            return Ok(Next::Nothing);
        }
        item.game.origin_mut().anchors.matched_ply = matched;
        Ok(Next::Same)
    }
}

impl Criterion {
    fn moment(&self) -> Moment {
        match self {
            Criterion::Numbers(_) | Criterion::Sample(..) | Criterion::Player(..) => Moment::Read,
            Criterion::Test(_, moment) => *moment,
            _ => Moment::Changed,
        }
    }

    /// Unless it is of this moment and fails. Those that find a ply are for [`Tests`].
    fn passes(&self, moment: Moment, values: &GameValues<'_>) -> bool {
        let Heading { number, tags, .. } = *values.heading();
        match self {
            Criterion::Test(test, Moment::Replayed) if moment == Moment::Read => {
                !values.knows(test.field()) || test.passes(values)
            }
            _ if self.moment() != moment => true,
            Criterion::Numbers(numbers) => numbers.contains(number),
            Criterion::Sample(share, seed) => share.holds(Chance::new(*seed, number)),
            Criterion::Player(_, sides, player) => {
                (sides.iter()).any(|side| tags.get(side).is_some_and(|name| player.matches(name)))
            }
            Criterion::Test(test, _) => test.passes(values),
            Criterion::Openings(patterns) => {
                (values.opening()).is_some_and(|found| patterns.iter().any(|it| it.matches(found)))
            }
            _ => true,
        }
    }

    fn met<'v>(&self, values: &GameValues<'v>) -> [Option<Cow<'v, str>>; 2] {
        match self {
            Criterion::Test(test, _) => [values.text(test.field()), None],
            Criterion::Player(_, sides, _) => {
                [0, 1].map(|at| values.heading().tags.get(sides.get(at)?).map(Cow::Borrowed))
            }
            Criterion::Openings(_) => [values.opening().map(|it| it.name.into()), None],
            _ => [None, None],
        }
    }

    fn wanted(&self) -> String {
        match self {
            Criterion::Test(test, _) => test.operand().to_owned(),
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
            Criterion::Sample(..) => "--sample".into(),
            Criterion::Player(option, _, player) => each(option, &[player]),
            Criterion::Test(test, _) => each("where", &[test]),
            Criterion::Openings(patterns) => each("opening", patterns),
            Criterion::Positions(patterns) => each("position", patterns),
            Criterion::Materials(patterns) => each("material", patterns),
            Criterion::Repertoire(_) => "--repertoire".into(),
        }
    }
}
