//! A progress bar that appears only on a terminal, and only once a run has proved long.

use std::{
    io::{self, IsTerminal, Read, Seek, SeekFrom},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const LONG_RUN: Duration = Duration::from_millis(700);

#[derive(Clone)]
pub(super) struct Progress {
    bar: Option<ProgressBar>,
    /// It counts the positions that an engine has searched, and not bytes.
    counts_positions: bool,
    /// Once it is set, every watched file fails.
    stop: Arc<AtomicBool>,
}

impl Progress {
    /// `len` is the size of the input files, where they have one.
    pub(super) fn new(len: Option<u64>, is_wanted: bool) -> Progress {
        let bar = (is_wanted && io::stderr().is_terminal()).then(|| {
            let template = match len {
                Some(_) => "{wide_bar} {percent:>3}%  {decimal_bytes_per_sec}  {eta} left ",
                None => "{spinner} {decimal_bytes} read  {decimal_bytes_per_sec}",
            };
            ProgressBar::with_draw_target(len, ProgressDrawTarget::hidden())
                .with_style(style(template))
        });
        Progress {
            bar,
            counts_positions: false,
            stop: Arc::default(),
        }
    }

    /// For a run that shows nothing, and that another thread may stop.
    pub(super) fn until(stop: Arc<AtomicBool>) -> Progress {
        Progress {
            stop,
            ..Progress::new(None, false)
        }
    }

    /// The same bar, if there is one, for the positions that an engine searches.
    pub(super) fn of_positions(&self) -> Option<Progress> {
        let bar = self.bar.as_ref()?;
        bar.set_style(style("{spinner} {human_pos} positions analysed"));
        Some(Progress {
            counts_positions: true,
            ..self.clone()
        })
    }

    /// Says how many positions there are in all.
    pub(super) fn expect_positions(&self, count: u64) {
        if let Some(bar) = &self.bar {
            bar.set_length(count);
            bar.set_style(style(
                "{wide_bar} {human_pos} of {human_len} positions  {eta} left ",
            ));
        }
    }

    pub(super) fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }

    /// Counts the bytes that are read from a file.
    pub(super) fn watch<R>(&self, file: R) -> Watched<R> {
        Watched {
            file,
            progress: self.clone(),
        }
    }

    /// Takes the bar away while something else is printed.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub(super) fn advance(&self, steps: u64) {
        if let Some(bar) = &self.bar {
            if bar.is_hidden() && bar.elapsed() > LONG_RUN {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(steps);
        }
    }

    pub(super) fn finish(&self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid")
}

pub(super) struct Watched<R> {
    file: R,
    progress: Progress,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.stop.load(Relaxed) {
            return Err(io::Error::other("the run was stopped"));
        }
        let len = self.file.read(buffer)?;
        if !self.progress.counts_positions {
            self.progress.advance(len as u64);
        }
        Ok(len)
    }
}

impl<R: Seek> Seek for Watched<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
