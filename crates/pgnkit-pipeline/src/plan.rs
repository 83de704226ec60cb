//! The order of a run.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use pgnkit_core::{Asks, UsageError, read::Settings};
use pgnkit_engine::Watch;
use pgnkit_fields::Field;

use crate::{
    census::Census,
    change::{Cut, EachLine, FollowLine, NameOpenings, Renames, SetTags},
    choose::{Chooser, Dedupe, Moment, Repertoire, SortKey, Tests},
    job::Extras,
    ledger::Rules,
    options::ReadOptions,
    review::{Analyse, FindMistakes},
    spool::Room,
    stage::Stage,
};

/// The steps of one run, in the order of its fields.
pub(crate) struct Plan {
    // On every core, a game at a time.
    pub(crate) renames: Renames,
    pub(crate) census: Option<Census>,
    /// Its tests on tags come before the replay, and its others are among the stages.
    pub(crate) chooser: Arc<Chooser>,
    pub(crate) settings: Settings,
    pub(crate) stages: Vec<Box<dyn Stage>>,
    // In input order, or through the spool where a later game can change what comes first.
    pub(crate) dedupe: Option<Dedupe>,
    pub(crate) sort: Vec<SortKey>,
    pub(crate) limit: Option<u64>,
    /// What the files are named or grouped by.
    pub(crate) naming_fields: Vec<Field>,

    pub(crate) rules: Rules,
    /// A game takes seconds, so few are made ahead of their turn.
    pub(crate) has_engine: bool,
    /// Every tag that is asked for by name.
    pub(crate) named_tags: Vec<String>,
    pub(crate) room: Room,
    /// Set by the caller of the run.
    pub(crate) stop: Arc<AtomicBool>,
    /// Set once no more input is wanted, for a source or an engine that would go on waiting.
    pub(crate) is_over: Arc<AtomicBool>,
}

impl Plan {
    pub(crate) fn new(
        options: &ReadOptions,
        asks: &Asks<'_>,
        extras: &Extras<'_>,
        threads: usize,
    ) -> Result<Plan, UsageError> {
        let (read_file, is_over) = (&*extras.read_file, Arc::default());
        let flags = [&extras.stop, &is_over].map(Arc::clone);
        let watch = Watch {
            on_searched: Arc::clone(&extras.on_searched),
            is_stopped: Arc::new(move || flags.iter().any(|flag| flag.load(Relaxed))),
        };
        let (choice, changes) = (&options.choice, &options.changes);
        let repertoire = choice.repertoire.as_deref();
        let repertoire = repertoire.map(|path| Repertoire::read(path, read_file, options.letters));
        let chooser = Arc::new(Chooser::new(choice, changes, repertoire.transpose()?));
        let engine = options.review.open(threads, watch)?;
        let find_mistakes = || FindMistakes::new(choice, engine.clone());
        let stages = [
            stage(Tests::at(Moment::Replayed, &chooser)),
            stage(changes.line.clone().map(FollowLine)),
            stage(SetTags::new(&changes.set_tags)),
            stage(changes.each_line.then_some(EachLine)),
            stage(Tests::at(Moment::Changed, &chooser)),
            stage(engine.clone().map(Analyse)),
            stage(Tests::at(Moment::Analysed, &chooser)),
            stage(options.review.mistakes.then(find_mistakes)),
            stage(asks.stretch.cloned().map(Cut)),
            stage(changes.name_openings.then_some(NameOpenings)),
        ];

        let renames = changes.rename.as_deref();
        let renames = renames.map(|path| Renames::read(path, read_file));
        let mut plan = Plan {
            renames: renames.transpose()?.unwrap_or_default(),
            census: asks.standings.then(|| Census {
                set_tags: changes.set_tags.clone(),
                settings: options.settings(),
            }),
            chooser,
            settings: options.settings(),
            stages: stages.into_iter().flatten().collect(),
            dedupe: choice.dedupe,
            sort: choice.sort.clone(),
            limit: choice.limit,
            naming_fields: Vec::new(),
            rules: Rules {
                is_strict: options.strict,
                keeps_rejects: extras.rejects.is_some(),
                keeps_duplicates: extras.duplicates.is_some(),
            },
            has_engine: engine.is_some(),
            named_tags: Vec::new(),
            room: Room {
                folder: extras.spool_folder.clone(),
                bytes: extras.spool_bytes,
            },
            stop: Arc::clone(&extras.stop),
            is_over,
        };
        let tested = choice.tests.iter().map(|test| test.field());
        let fields = tested.chain(choice.sort.iter().map(SortKey::field));
        plan.watch(fields.filter_map(Field::tag));
        Ok(plan)
    }

    /// Has these tags reported if no game has them.
    pub(crate) fn watch<'t>(&mut self, tags: impl IntoIterator<Item = &'t str>) {
        self.named_tags.extend(tags.into_iter().map(String::from));
        self.named_tags.sort();
        self.named_tags.dedup();
    }

    /// Fails once the caller has asked the run to stop.
    pub(crate) fn check_stop(&self) -> io::Result<()> {
        match self.stop.load(Relaxed) {
            true => Err(io::ErrorKind::Interrupted.into()),
            false => Ok(()),
        }
    }

    /// Whether the last game must be read before the first is written.
    pub(crate) fn needs_every_game(&self) -> bool {
        self.dedupe == Some(Dedupe::Game) || !self.sort.is_empty() || self.census.is_some()
    }
}

fn stage(stage: Option<impl Stage + 'static>) -> Option<Box<dyn Stage>> {
    Some(Box::new(stage?))
}
