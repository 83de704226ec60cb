//! Decides where the output goes, and whether it is kept.

mod direct;
mod folder;
mod template;
mod whole_file;

use std::{
    fs::{self, OpenOptions},
    io::{self, IsTerminal},
    path::{Path, PathBuf, is_separator},
};

use self::{direct::Direct, folder::Folder, template::Template, whole_file::WholeFile};
use super::{
    Outcome, Stop,
    args::OutputArgs,
    input::{InputGuard, Sources},
    report::say,
};
use crate::{Conversion, Destination, FormatEntry, Shape, Summary};

pub(super) enum Output {
    /// Standard output, a pipe or a device.
    Direct(Direct),
    File {
        file: WholeFile,
        is_made_up: bool,
        guard: InputGuard,
    },
    PerGame(Folder),
}

/// The extension of `-o`, unless it belongs to another format.
pub(super) fn extension(
    args: &OutputArgs,
    format: &FormatEntry,
    formats: &[FormatEntry],
) -> Result<Option<String>, Stop> {
    let typed = args
        .output
        .as_deref()
        .filter(|path| !is_folder(path))
        .and_then(Path::extension);
    let Some(extension) = typed.map(|end| end.to_string_lossy().to_lowercase()) else {
        return Ok(None);
    };
    let claims = |format: &FormatEntry| format.extensions.contains(&extension.as_str());
    match formats
        .iter()
        .find(|other| claims(other) && !claims(format))
    {
        Some(other) => Err(Stop::Failed(format!(
            "{} does not write .{extension} files\nname the output .{}, or run `pgnkit {}`",
            format.name,
            format.extensions.join(" or ."),
            other.name
        ))),
        None => Ok(Some(extension)),
    }
}

fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(is_separator) || path.is_dir()
}

impl Output {
    pub(super) fn new(
        args: &OutputArgs,
        converter: &dyn Conversion,
        sources: &Sources,
    ) -> Result<Output, Stop> {
        let (shape, extension) = (converter.output_shape(), converter.output_extension());
        let guard = sources.guard();
        let made_up = || sources.stem().with_added_extension(extension);
        let Some(path) = args.output.as_deref() else {
            return match shape {
                Shape::Stream => Output::stdout(shape, &guard),
                Shape::Document | Shape::Picture => {
                    Output::file(made_up(), true, args.force, guard)
                }
            };
        };
        let is_folder = is_folder(path);
        if path == "-" {
            Output::stdout(shape, &guard)
        } else if is_folder && sources.is_empty() {
            Output::file(path.join(made_up()), true, args.force, guard)
        } else if let Some(template) =
            Template::new(path, is_folder, extension).filter(|_| !sources.is_empty())
        {
            Ok(Output::PerGame(Folder::new(template, args.force, guard)))
        } else if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            let device = OpenOptions::new()
                .write(true)
                .open(path)
                .map_err(|error| cannot_write(path, error))?;
            let is_terminal = device.is_terminal();
            Ok(Output::Direct(Direct::new(
                path,
                device,
                is_terminal,
                shape,
            )))
        } else {
            Output::file(path.to_owned(), false, true, guard)
        }
    }

    fn stdout(shape: Shape, guard: &InputGuard) -> Result<Output, Stop> {
        if guard.covers_stdout() {
            return Err(Stop::Failed(
                "standard output goes to an input file\nwrite to another name".into(),
            ));
        }
        let name = Path::new("standard output");
        Ok(Output::Direct(Direct::new(
            name,
            io::stdout().lock(),
            io::stdout().is_terminal(),
            shape,
        )))
    }

    fn file(
        path: PathBuf,
        is_made_up: bool,
        may_replace: bool,
        guard: InputGuard,
    ) -> Result<Output, Stop> {
        let file = WholeFile::create(path, may_replace, &guard)?;
        Ok(Output::File {
            file,
            is_made_up,
            guard,
        })
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Output::Direct(direct) if direct.is_terminal())
    }

    pub(super) fn destination(&mut self) -> Destination<'_> {
        match self {
            Output::Direct(direct) => Destination::Single(direct),
            Output::File { file, .. } => Destination::Single(file),
            Output::PerGame(folder) => Destination::PerGame(folder),
        }
    }

    /// Gives a file its name if the run earned it one, and says what was made.
    pub(super) fn settle(
        self,
        summary: &Summary,
        has_content: bool,
        outcome: Outcome,
        quiet: bool,
    ) -> io::Result<()> {
        let made = match self {
            Output::Direct(direct) => return direct.finish(),
            Output::PerGame(folder) => folder.made(),
            Output::File { file, guard, .. } if summary.read_error.is_some() => {
                if summary.converted > 0 {
                    let partial = file.keep_as_partial(&guard)?;
                    say::note(&format!(
                        "the games before the damage are in {}",
                        partial.display()
                    ));
                }
                None
            }
            Output::File {
                file, is_made_up, ..
            } => {
                let name = file.path().display().to_string();
                let is_kept = has_content || (outcome == Outcome::Clean && !file.path().exists());
                if is_kept {
                    file.keep()?;
                } else if outcome == Outcome::Clean && !quiet {
                    say::note(&format!(
                        "the input has no game, so {name} is left as it was"
                    ));
                }
                (is_kept && is_made_up).then_some(name)
            }
        };
        if let Some(made) = made.filter(|_| !quiet) {
            say::plain(&format!("wrote {made}"));
        }
        Ok(())
    }
}

/// Adds the name to an error, keeping its kind, by which a closed pipe is known.
fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot write {}: {error}", path.display()),
    )
}
