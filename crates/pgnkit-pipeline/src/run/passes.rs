//! A whole run: one pass over the games, and one more before it for each time that they wait.

use std::{iter, mem, sync::OnceLock};

use crossbeam_channel::bounded;
use pgnkit_core::{Converter, Shape, UsageError, event::Events};
use pgnkit_fields::Field;

use super::{
    load::Load,
    parallel::Crew,
    pass::{Loads, Pass},
    render::Renderer,
    spooler::Spooler,
    writer::Writer,
};
use crate::{
    ConvertError, Destination, Extras, Job, Summary,
    journal::Journal,
    plan::Plan,
    spool::{Entry, Waiting},
};

/// A few games, so that they come out soon after they are analysed.
const BATCH_FOR_ENGINE: usize = 2 << 10;

pub(super) fn run<C: Converter>(
    converter: &C,
    mut job: Job<'_>,
    extras: Extras<'_>,
) -> Result<Summary, ConvertError> {
    let mut plan = Plan::new(job.options, &converter.asks(), &extras, job.threads)?;
    let fields = job.destination.files().map_or(Vec::new(), |it| it.fields());
    plan.watch((fields.iter().filter_map(Field::tag)).chain(converter.named_tags()));
    plan.naming_fields = fields;
    let (plan, mut journal) = (&plan, Journal::default());
    journal.on_diagnostic = Some(job.on_diagnostic);
    journal.rejects = extras.rejects.map(|out| out as _);
    journal.duplicates = extras.duplicates.map(|out| out as _);

    let is_grouped = matches!(job.destination, Destination::Grouped(_));
    let shape = match job.destination {
        Destination::PerGame(_) => Shape::Picture,
        _ => converter.shape(),
    };
    let file_per_game = shape == Shape::Picture;
    if file_per_game && is_grouped {
        return Err(ConvertError::SeveralGames);
    } else if file_per_game && converter.asks().joins_games {
        let message = "these options join games, and the output is a file for each game\nname one file, or add --group";
        return Err(UsageError(message.to_owned()).into());
    }
    let pass = |shape, limit| {
        let mut crew = Crew::new(job.threads, shape, plan.chooser.skims());
        if plan.has_engine {
            crew.batch_bytes = crew.batch_bytes.min(BATCH_FOR_ENGINE);
        }
        crew.batch_bytes = extras.batch_bytes.unwrap_or(crew.batch_bytes);
        Pass { plan, crew, limit }
    };
    let ordering = plan.needs_every_game().then(|| pass(Shape::Stream, None));
    let grouping = is_grouped.then(|| pass(Shape::Stream, plan.limit));
    let writing = pass(shape, plan.limit.filter(|_| !is_grouped));
    let second = grouping.as_ref().unwrap_or(&writing);
    let batch_bytes = ordering.as_ref().unwrap_or(second).crew.batch_bytes;

    let ((spares_in, spares), events) = (&bounded(3 * job.threads.max(1)), &OnceLock::new());
    let renderer = || Renderer {
        converter,
        plan,
        events,
        file_per_game,
        scratch: Default::default(),
        piece: Default::default(),
        spares,
    };
    let mut inputs = job.inputs.peekable();
    let may_be_empty = converter.shape() == Shape::Stream || inputs.peek().is_none();
    let batches = inputs.flat_map(|input| match input {
        Ok(input) => input.batches(job.options, batch_bytes, &plan.is_over),
        Err(error) => Box::new(iter::once(Err(error))),
    });
    let mut loads: Loads<'_> = Box::new(batches.map(|batch| batch.map(Load::Input)));

    if let Some(pass) = &ordering {
        let mut waiting = Waiting::new(plan, None);
        let spooler = || Spooler::new(|item| (Entry::ordered(item, plan), true)) as _;
        pass.run(loads, &spooler, &mut waiting, &mut journal)?;
        loads = released(waiting, second, &mut journal)?;
        let counted = events.get_or_init(|| Events::new(mem::take(&mut journal.total.encounters)));
        if plan.dedupe.is_none() {
            journal.total.summary.repeats = counted.repeats().to_vec();
        }
    }
    if let (Some(pass), Destination::Grouped(files)) = (&grouping, &mut job.destination) {
        let mut waiting = Waiting::new(plan, Some(*files));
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
    let mut writer = Writer::new(converter, job.destination, spares_in);
    writing.run(loads, &|| Box::new(renderer()), &mut writer, &mut journal)?;
    let summary = &mut journal.total.summary;
    // No group may be ended as whole where the spool has failed.
    if let Some(error) = summary.read_error.take_if(|_| is_grouped) {
        return Err(ConvertError::Read(error));
    }
    summary.output_warnings = writer.finish(may_be_empty)?;
    summary.read_error = damage.or(summary.read_error.take());
    Ok(journal.close(plan))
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
