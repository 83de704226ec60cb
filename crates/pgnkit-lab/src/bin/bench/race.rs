//! Times commands in turns, so that a disturbance falls on all of them alike.

use std::{
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// A command's best time and worst memory.
#[derive(Clone)]
pub(crate) struct Lap {
    pub(crate) seconds: f64,
    pub(crate) peak_mib: u64,
}

pub(crate) fn race(commands: &mut [Command], rounds: u32) -> Result<Vec<Lap>> {
    let unrun = Lap {
        seconds: f64::INFINITY,
        peak_mib: 0,
    };
    let mut laps = vec![unrun; commands.len()];
    for _ in 0..rounds {
        for (command, lap) in commands.iter_mut().zip(&mut laps) {
            let start = Instant::now();
            let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
            let ended = child
                .with_context(|| format!("cannot run {command:?}"))?
                .wait4()?;
            // Exit code 1 only says that some game was bad, or that none was chosen.
            ensure!(
                matches!(ended.status.code(), Some(0 | 1)),
                "{command:?} ended with {}",
                ended.status
            );
            lap.seconds = lap.seconds.min(start.elapsed().as_secs_f64());
            lap.peak_mib = lap.peak_mib.max(ended.rusage.maxrss >> 20);
        }
    }
    Ok(laps)
}
