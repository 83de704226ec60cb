//! `--rejects`: the file for the bad games.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{form::Form, packer::Packer, single::Single};
use crate::{
    Shape, Summary,
    cli::{guard::Guard, outcome::Stop},
};

pub(in crate::cli) struct Rejects(Option<Packer<Single>>);

impl Rejects {
    /// No other output can take the name afterwards.
    pub(in crate::cli) fn open(path: Option<&Path>, guard: &mut Guard) -> Result<Rejects, Stop> {
        let Some(path) = path else {
            return Ok(Rejects(None));
        };
        let form = Form::of(Some(path));
        form.suits_input_text().map_err(Stop::Failed)?;
        let single = Single::open(path, Shape::Stream, guard)?;
        match &single {
            Single::File(file) => guard.add_rejects(file.path()),
            Single::Direct(_) if path == "-" => guard.give_stdout_to_rejects(),
            Single::Direct(_) => {}
        }
        Ok(Rejects(Some(Packer::new(single, form.packing)?)))
    }

    pub(in crate::cli) fn writer(&mut self) -> Option<&mut dyn Write> {
        self.0.as_mut().map(|out| out as _)
    }

    /// An empty file is kept too, or the rejects of an earlier run would pass for this one's.
    pub(in crate::cli) fn settle(self, summary: &Summary) -> io::Result<()> {
        match self.0.map(Packer::finish).transpose()? {
            Some(Single::Direct(direct)) => direct.finish(),
            Some(Single::File(file)) if summary.bad > 0 || summary.read_error.is_none() => {
                file.keep()
            }
            _ => Ok(()),
        }
    }
}
