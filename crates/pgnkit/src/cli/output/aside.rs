//! The files of `--rejects` and `--duplicates`, for games that are set aside.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{form::Form, packer::Packer, single::Single};
use crate::{ConvertError, Shape, UsageError, cli::guard::Guard};

pub(in crate::cli) struct Aside(Packer<Single>);

impl Aside {
    /// For the `games` that an option of that name asks for. No other output can take the name.
    pub(in crate::cli) fn open(
        games: &'static str,
        path: &Path,
        guard: &mut Guard,
    ) -> Result<Aside, ConvertError> {
        let form = Form::of(Some(path));
        form.suits_games_aside(games).map_err(UsageError)?;
        let single = Single::open(path, Shape::Stream, guard)?;
        match &single {
            Single::File(file) => guard.set_aside(games, file.path()),
            Single::Direct(_) if path == "-" => guard.set_aside(games, path),
            Single::Direct(_) => {}
        }
        Ok(Aside(Packer::new(single, form.packing)?))
    }

    pub(in crate::cli) fn writer(&mut self) -> &mut dyn Write {
        &mut self.0
    }

    pub(in crate::cli) fn settle(self, is_kept: bool) -> io::Result<()> {
        match self.0.finish()? {
            Single::Direct(direct) => direct.finish(),
            Single::File(file) if is_kept => file.keep(),
            Single::File(_) => Ok(()),
        }
    }
}
