//! Decides where the output goes, and whether it is kept.

mod aside;
mod direct;
mod draft;
mod errors;
mod fleeting;
mod folder;
mod form;
mod names;
mod packer;
mod place;
mod single;
mod template;
mod whole_file;

use std::{fmt::Display, fs, io, path::PathBuf};

pub(super) use self::{aside::Aside, direct::Direct, form::Form};
use self::{
    errors::cannot_write, folder::Folder, form::is_folder, packer::Packer, single::Single,
    template::Template, whole_file::WholeFile,
};
use super::{args::OutputArgs, guard::Guard, input::Sources, report::say};
use crate::{Conversion, ConvertError, Destination, Shape, Summary, UsageError};

pub(super) enum Output {
    One(Box<One>),
    Many(Box<Folder>),
}

/// Every game in one place.
pub(super) struct One {
    out: Packer<Single>,
    path: PathBuf,
    folder: Option<PathBuf>,
    is_made_up: bool,
    is_terminal: bool,
    /// With no input, a format may still make something.
    has_input: bool,
    guard: Guard,
}

impl Output {
    pub(super) fn new(
        args: &OutputArgs,
        converter: &dyn Conversion,
        sources: &Sources,
        guard: Guard,
    ) -> Result<Output, ConvertError> {
        let form = Form::of(args.output.as_deref());
        let (shape, extension) = (converter.output_shape(), converter.output_extension());
        if args.group && shape == Shape::Picture {
            let message = "--group puts several games in a file, and a picture holds one\nleave it out; a template can name folders, as in -o \"{Event}/{n}\"";
            return Err(UsageError(message.to_owned()).into());
        }
        let made_up = sources.stem().with_added_extension(extension);
        let (path, is_made_up) = match args.output.as_deref() {
            None if shape == Shape::Stream => ("-".into(), false),
            None => (made_up, true),
            Some(path) if path == "-" => (path.to_owned(), false),
            Some(path) if sources.is_empty() && is_folder(path) => {
                fs::create_dir_all(path).map_err(|error| cannot_write(path, error))?;
                (path.join(made_up), true)
            }
            Some(path) if sources.is_empty() => (path.to_owned(), false),
            Some(path) => match Template::new(path, &form, extension).map_err(UsageError)? {
                Some(template) => {
                    let folder = Folder::new(template, form.packing, args.group, guard);
                    return Ok(Output::Many(Box::new(folder)));
                }
                None => (path.to_owned(), false),
            },
        };
        if args.group {
            Err(UsageError(format!(
                "--group needs a template that names the groups\nfor example, -o \"{{Event}}.{extension}\""
            )))?;
        }
        let single = match is_made_up {
            true => Single::File(WholeFile::create(&path, guard.force, &guard)?),
            false => Single::open(&path, shape, &guard)?,
        };
        Ok(Output::One(Box::new(One {
            is_terminal: single.is_terminal(),
            folder: match &single {
                Single::File(file) => Some(place::folder_of(file.path()).to_owned()),
                Single::Direct(_) => None,
            },
            out: Packer::new(single, form.packing)?,
            path,
            is_made_up,
            has_input: !sources.is_empty(),
            guard,
        })))
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Output::One(one) if one.is_terminal)
    }

    /// Where the files go, if there are any.
    pub(super) fn folder(&self) -> Option<PathBuf> {
        match self {
            Output::One(one) => one.folder.clone(),
            Output::Many(folder) => Some(folder.base().to_owned()),
        }
    }

    pub(super) fn destination(&mut self) -> Destination<'_> {
        match self {
            Output::One(one) => Destination::Single(&mut one.out),
            Output::Many(folder) => match folder.is_grouped {
                true => Destination::Grouped(&mut **folder),
                false => Destination::PerGame(&mut **folder),
            },
        }
    }

    /// Gives a file its name if the run earned it one, and says what was made.
    pub(super) fn settle(self, summary: &Summary, is_clean: bool, quiet: bool) -> io::Result<()> {
        let made = match self {
            Output::One(one) => one.settle(summary, is_clean, quiet)?,
            Output::Many(folder) if folder.is_grouped && summary.read_error.is_some() => {
                folder.made().inspect(|made| note_partial(made)).and(None)
            }
            Output::Many(folder) => folder.made(),
        };
        if let Some(made) = made.filter(|_| !quiet) {
            say::plain(&format!("wrote {made}"));
        }
        Ok(())
    }
}

impl One {
    fn settle(self, summary: &Summary, is_clean: bool, quiet: bool) -> io::Result<Option<String>> {
        let file = match self.out.finish()? {
            Single::Direct(direct) => return direct.finish().map(|()| None),
            Single::File(file) => file,
        };
        if summary.read_error.is_some() {
            if summary.converted > 0 {
                note_partial(&file.keep_as_partial(&self.guard)?.display());
            }
            return Ok(None);
        }
        let name = self.path.display().to_string();
        let is_kept = summary.converted > 0 || !self.has_input || (is_clean && !self.path.exists());
        if is_kept {
            file.keep()?;
        } else if is_clean && !quiet {
            say::note(&format!(
                "the input has no game, so {name} is left as it was"
            ));
        }
        Ok((is_kept && self.is_made_up).then_some(name))
    }
}

fn note_partial(name: &dyn Display) {
    say::note(&format!("the games so far are in {name}"));
}
