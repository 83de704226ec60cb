//! One process that takes and gives lines, and that never outlives this one.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::warden::Warden;

/// A longer line comes in parts, so that no output can fill the memory.
const LONGEST_LINE: u64 = 1 << 16;
const LINES_AHEAD: usize = 64;

pub(super) struct Child {
    process: process::Child,
    /// What it writes, to standard error too.
    pub(super) lines: Receiver<String>,
    /// Written by a thread of their own, since a program that does not read would block the writer.
    orders: Sender<String>,
    _warden: Option<Warden>,
}

impl Child {
    pub(super) fn spawn(program: &Path) -> io::Result<Child> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, warden) = Warden::spawn(&mut command)?;
        let (heard, lines) = bounded(LINES_AHEAD);
        let (orders, unsent) = crossbeam_channel::unbounded::<String>();
        let pipes = (
            process.stdin.take(),
            process.stdout.take(),
            process.stderr.take(),
        );
        let (Some(mut input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three are piped");
        };
        thread::spawn(move || {
            unsent
                .iter()
                .try_for_each(|it| input.write_all(it.as_bytes()))
        });
        read_lines(output, heard.clone());
        read_lines(errors, heard);
        Ok(Child {
            process,
            lines,
            orders,
            _warden: warden,
        })
    }

    /// A process that has died shows in its output, so no failure is reported here.
    pub(super) fn send(&mut self, lines: &[String]) {
        self.orders.send(lines.join("\n") + "\n").ok();
    }

    /// Whether it is gone, even if a process of its own still holds the pipes.
    pub(super) fn has_ended(&mut self) -> bool {
        !matches!(self.process.try_wait(), Ok(None))
    }

    /// Ends the process if need be, and says how it ended.
    pub(super) fn end(&mut self) -> String {
        // Its pipes close a moment before its status is known.
        thread::sleep(Duration::from_millis(20));
        self.process.kill().ok();
        let status = self.process.wait();
        status.map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn read_lines(pipe: impl Read + Send + 'static, lines: Sender<String>) {
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while let Ok(1..) = (&mut pipe).take(LONGEST_LINE).read_until(b'\n', &mut line)
            && lines.send(String::from_utf8_lossy(&line).into()).is_ok()
        {
            line.clear();
        }
    });
}
