//! What a converter may ask of the program around it, and how it refuses its options.

use std::{error, fmt, io, path::Path, sync::Arc};

use crate::names::Subject;

type ReadFile = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

/// What a converter may ask of the program around it. The default offers nothing.
#[derive(Clone)]
pub struct Host {
    /// The extension of the output's name, in lower case, if the user gave one. For
    /// `a.csv.gz` it is `csv`.
    pub output_extension: Option<String>,
    /// How many threads the run has. With 1, a converter starts none.
    pub threads: usize,
    /// Reads a file that an option names.
    pub read_file: Arc<ReadFile>,
    /// The width in columns, if the output goes to a terminal.
    pub terminal_width: Option<usize>,
    /// The player whose games were chosen, if there is exactly one.
    pub subject: Option<Subject>,
    /// Finds an installed font that has a character. It is slow, so ask only for a missing glyph.
    pub system_font: Arc<dyn Fn(char) -> Option<FontFile> + Send + Sync>,
}

impl Default for Host {
    fn default() -> Host {
        Host {
            output_extension: None,
            threads: 1,
            read_file: Arc::new(|_| Err(io::ErrorKind::Unsupported.into())),
            terminal_width: None,
            subject: None,
            system_font: Arc::new(|_| None),
        }
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host")
            .field("output_extension", &self.output_extension)
            .finish_non_exhaustive()
    }
}

/// A TrueType or OpenType file.
#[derive(Clone, Debug)]
pub struct FontFile {
    /// The whole file. The same font comes back as the same allocation.
    pub bytes: Arc<[u8]>,
    /// Which face of a collection is meant; otherwise 0.
    pub index: u32,
}

/// Options that make no sense, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsageError(pub String);

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for UsageError {}
