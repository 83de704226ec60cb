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
    /// It is hidden until then.
    pub(super) bar: ProgressBar,
    pub(super) may_show: bool,
    /// Once it is set, every watched file fails.
    pub(super) stop: Arc<AtomicBool>,
}

impl Progress {
    /// `len` is the size of the input files, where they have one.
    pub(super) fn new(len: Option<u64>, is_wanted: bool) -> Progress {
        let bar = ProgressBar::with_draw_target(len, ProgressDrawTarget::hidden());
        bar.set_style(style(match len {
            Some(_) => "{wide_bar} {percent:>3}%  {decimal_bytes_per_sec}  {eta} left ",
            None => "{spinner} {decimal_bytes} read  {decimal_bytes_per_sec}",
        }));
        Progress {
            bar,
            may_show: is_wanted && io::stderr().is_terminal(),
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

    /// The same bar, for the positions that an engine searches.
    pub(super) fn of_positions(&self) -> Progress {
        (self.bar).set_style(style("{spinner} {human_pos} positions analysed"));
        self.clone()
    }

    /// Says how many positions there are in all.
    pub(super) fn expect_positions(&self, count: u64) {
        let template = "{wide_bar} {human_pos} of {human_len} positions  {eta} left ";
        self.bar.set_length(count);
        self.bar.set_style(style(template));
    }

    /// Counts the bytes that are read from a file.
    pub(super) fn watch<R>(&self, file: R) -> Watched<R> {
        let progress = self.clone();
        Watched { file, progress }
    }

    pub(super) fn advance(&self, steps: u64) {
        if self.may_show && self.bar.is_hidden() && self.bar.elapsed() > LONG_RUN {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(steps);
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
        self.progress.advance(len as u64);
        Ok(len)
    }
}

impl<R: Seek> Seek for Watched<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
