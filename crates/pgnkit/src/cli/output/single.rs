//! One output under one name: a whole file where that can be, and a direct write where not.

use std::{
    fs::OpenOptions,
    io::{self, Write},
    path::Path,
};

use super::{
    direct::Direct,
    errors::cannot_write,
    place::{Place, open_descriptor},
    whole_file::WholeFile,
};
use crate::{Shape, cli::guard::Guard};

pub(in crate::cli) enum Single {
    Direct(Direct),
    File(WholeFile),
}

impl Single {
    /// For a name that the user typed.
    pub(super) fn open(path: &Path, shape: Shape, guard: &Guard) -> io::Result<Single> {
        let direct = |opened: io::Result<_>| {
            let file = opened.map_err(|error| cannot_write(path, error))?;
            Direct::file(path, file, shape, guard).map(Single::Direct)
        };
        Ok(
            match Place::of(path).map_err(|error| cannot_write(path, error))? {
                _ if path == "-" => Single::Direct(Direct::stdout(shape, guard)?),
                Place::File(_) => Single::File(WholeFile::create(path, true, guard)?),
                Place::Descriptor(descriptor) => direct(open_descriptor(&descriptor))?,
                Place::Special => direct(OpenOptions::new().write(true).open(path))?,
            },
        )
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Single::Direct(direct) if direct.is_terminal())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Single::Direct(direct) => direct,
            Single::File(file) => file,
        }
    }
}

impl Write for Single {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
