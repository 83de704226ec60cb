//! A whole run: one pass over the games, and one more before it for each time that they wait.

use std::{
    mem,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use crossbeam_channel::bounded;
use pgnkit_core::{Converter, Shape, UsageError, event::Events};
use pgnkit_engine::Watch;
use pgnkit_fields::Field;

use super::{
    job::{Extras, Job},
    load::Load,
    parallel::Crew,
    pass::{Loads, Pass},
    render::Renderer,
    spooler::Spooler,
    writer::Writer,
};
use crate::{
    ConvertError, Destination, Summary,
    input::Opening,
    journal::Journal,
    plan::Plan,
    spool::{Entry, Room, Waiting},
};

/// A few games, so that they come out soon after they are analysed.
const BATCH_FOR_ENGINE: usize = 2 << 10;

pub(super) fn run<C: Converter>(
    converter: &C,
    mut job: Job<'_>,
    extras: Extras<'_>,
) -> Result<Summary, ConvertError> {
    let is_over = Arc::<AtomicBool>::default();
    let plan = &plan(converter, &job, &extras, &is_over)?;
    let mut journal = Journal::new(job.on_diagnostic);
    journal.rejects = extras.rejects.map(|out| out as _);
    journal.duplicates = extras.duplicates.map(|out| out as _);
    journal.stop = Some(&extras.stop);

    let room = Room {
        folder: extras.spool_folder,
        bytes: extras.spool_bytes,
    };
    let is_grouped = matches!(job.destination, Destination::Grouped(_));
    let file_per_game =
        converter.shape() == Shape::Picture || matches!(job.destination, Destination::PerGame(_));
    if is_grouped && file_per_game {
        return Err(ConvertError::SeveralGames);
    }
    if file_per_game && converter.asks().joins_games {
        let message = "these options join games, and the output is a file for each game\nname one file, or add --group";
        return Err(ConvertError::Usage(UsageError(message.to_owned())));
    }
    let stop = &*extras.stop;
    let pass = |shape, limit| {
        let mut crew = Crew::new(job.threads, shape, plan.chooser.skims());
        if plan.has_engine {
            crew.batch_bytes = crew.batch_bytes.min(BATCH_FOR_ENGINE);
        }
        crew.batch_bytes = extras.batch_bytes.unwrap_or(crew.batch_bytes);
        let is_over = &*is_over;
        Pass {
            plan,
            crew,
            limit,
            stop,
            is_over,
        }
    };
    let shape = if file_per_game {
        Shape::Picture
    } else {
        converter.shape()
    };
    let ordering = plan.needs_every_game().then(|| pass(Shape::Stream, None));
    let grouping = is_grouped.then(|| pass(Shape::Stream, plan.limit));
    let writing = pass(shape, plan.limit.filter(|_| !is_grouped));

    let (spares_in, spares) = &bounded(3 * job.threads.max(1));
    let events = &OnceLock::new();
    let renderer = || Renderer {
        converter,
        plan,
        events,
        stop,
        file_per_game,
        scratch: Default::default(),
        piece: Default::default(),
        spares,
    };
    let second = grouping.as_ref().unwrap_or(&writing);
    let opening = Opening {
        options: job.options,
        batch_bytes: ordering.as_ref().unwrap_or(second).crew.batch_bytes,
        is_over: Arc::clone(&is_over),
    };
    let mut inputs = job.inputs.peekable();
    let may_be_empty = converter.shape() == Shape::Stream || inputs.peek().is_none();
    let mut loads: Loads<'_> = Box::new(inputs.flat_map(|input| {
        let (opened, error) = match input {
            Ok(input) => (Some(input.batches(&opening)), None),
            Err(error) => (None, Some(Err(error))),
        };
        (opened.into_iter().flatten().chain(error)).map(|batch| batch.map(Load::Input))
    }));

    if let Some(pass) = &ordering {
        let mut waiting = Waiting::new(room.clone(), None);
        let spooler = || Spooler::new(|item| (Entry::ordered(item, plan), true)) as _;
        pass.run(loads, &spooler, &mut waiting, &mut journal)?;
        loads = released(waiting, second, &mut journal)?;
        let counted = events.get_or_init(|| Events::new(mem::take(&mut journal.total.encounters)));
        if plan.dedupe.is_none() {
            journal.total.summary.repeats = counted.repeats().to_vec();
        }
    }
    if let (Some(pass), Destination::Grouped(files)) = (&grouping, &mut job.destination) {
        let mut waiting = Waiting::new(room.clone(), Some(*files));
        // The limit comes before the groups, and only rendering tells whether a game counts.
        let spooler = || {
            let mut trial = plan.limit.map(|_| renderer());
            Spooler::new(move |item| {
                let counts = trial.as_mut().is_none_or(|trial| trial.tries(&item.game));
                (Entry::grouped(item, plan), counts)
            }) as _
        };
        pass.run(loads, &spooler, &mut waiting, &mut journal)?;
        loads = released(waiting, &writing, &mut journal)?;
        if journal.total.has_failed() {
            files.lack_games();
        }
    }
    let damage = journal.total.summary.read_error.take();
    let mut writer = Writer::new(converter, job.destination, spares_in.clone());
    writing.run(loads, &|| Box::new(renderer()), &mut writer, &mut journal)?;
    // No group may be ended as whole where the spool has failed.
    if let Some(error) = journal.total.summary.read_error.take_if(|_| is_grouped) {
        return Err(ConvertError::Read(error));
    }
    journal.total.summary.output_warnings = writer.finish(may_be_empty)?;
    let read_error = &mut journal.total.summary.read_error;
    *read_error = damage.or(read_error.take());
    Ok(journal.close(plan))
}

fn plan(
    converter: &impl Converter,
    job: &Job<'_>,
    extras: &Extras<'_>,
    is_over: &Arc<AtomicBool>,
) -> Result<Plan, ConvertError> {
    let flags = [&extras.stop, is_over].map(Arc::clone);
    let watch = Watch {
        on_searched: Arc::clone(&extras.on_searched),
        is_stopped: Arc::new(move || flags.iter().any(|flag| flag.load(Relaxed))),
    };
    let engines = (job.threads, watch);
    let plan = Plan::new(job.options, &converter.asks(), &*extras.read_file, engines);
    let mut plan = plan.map_err(ConvertError::Usage)?;
    plan.rules.keeps_rejects = extras.rejects.is_some();
    plan.rules.keeps_duplicates = extras.duplicates.is_some();
    let naming_fields = job.destination.fields();
    plan.watch(
        naming_fields
            .iter()
            .filter_map(Field::tag)
            .chain(converter.named_tags()),
    );
    plan.naming_fields = naming_fields;
    Ok(plan)
}

/// The games that have waited, for the next pass.
fn released(
    waiting: Waiting<'_>,
    next: &Pass<'_>,
    journal: &mut Journal<'_>,
) -> Result<Loads<'static>, ConvertError> {
    let batches = waiting.finish(next.plan, journal, next.crew.batch_bytes)?;
    Ok(Box::new(batches.map(Load::spooled)))
}
