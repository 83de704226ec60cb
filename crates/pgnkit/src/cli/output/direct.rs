//! Output that cannot be taken back: standard output, a pipe or a device.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Seek, Write},
    path::{Path, PathBuf},
};

use tempfile::SpooledTempFile;

use super::errors::cannot_write;
use crate::{
    Shape,
    cli::{guard::Guard, stdio},
    core::printable,
};

pub(in crate::cli) struct Direct {
    name: PathBuf,
    out: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
    /// A picture waits here until it is known to be the only one, and a document until it is
    /// known to be fit for a terminal.
    held: Option<SpooledTempFile>,
}

impl Direct {
    pub(in crate::cli) fn stdout(shape: Shape, guard: &Guard) -> io::Result<Direct> {
        let name = Path::new("standard output");
        guard.allow_stdout()?;
        let out = stdio::stdout().map_err(|error| cannot_write(name, error))?;
        Ok(Direct::new(name, out, shape))
    }

    pub(super) fn file(name: &Path, file: File, shape: Shape, guard: &Guard) -> io::Result<Direct> {
        guard.allow(name)?;
        Ok(Direct::new(name, file, shape))
    }

    fn new(name: &Path, out: impl Write + IsTerminal + 'static, shape: Shape) -> Direct {
        let is_terminal = out.is_terminal();
        let waits = shape == Shape::Picture || (shape == Shape::Document && is_terminal);
        Direct {
            name: name.to_owned(),
            out: BufWriter::with_capacity(32 << 10, Box::new(out)),
            is_terminal,
            held: waits.then(|| SpooledTempFile::new(4 << 20)),
        }
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub(in crate::cli) fn finish(mut self) -> io::Result<()> {
        if let Some(mut held) = self.held.take() {
            held.rewind()?;
            if self.is_terminal {
                let text = io::read_to_string(held).map_err(|_| {
                    io::Error::other("binary data is not sent to a terminal\nname a file with -o, or redirect the output")
                })?;
                self.write_all(text.as_bytes())?;
            } else {
                io::copy(&mut held, &mut self)?;
            }
        }
        self.flush()
    }

    /// An escape sequence in a comment or tag must not take over the screen.
    fn write_to_terminal(&mut self, bytes: &[u8]) -> io::Result<()> {
        let text = String::from_utf8_lossy(bytes);
        let lines: Vec<_> = text.split('\n').map(printable).collect();
        self.out.write_all(lines.join("\n").as_bytes())
    }
}

impl Write for Direct {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match &mut self.held {
            Some(held) => held.write(bytes),
            None if self.is_terminal => self.write_to_terminal(bytes).map(|()| bytes.len()),
            None => self.out.write(bytes),
        };
        written.map_err(|error| cannot_write(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out
            .flush()
            .map_err(|error| cannot_write(&self.name, error))
    }
}
