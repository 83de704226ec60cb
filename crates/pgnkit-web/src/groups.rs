//! The files of `convertEach` with `groupBy`, in the order of their first games.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use pgnkit::{GameFiles, GameName, fields::Field, pipeline::GroupFiles};

pub(crate) struct Groups<F> {
    fields: Vec<Field>,
    by_values: BTreeMap<Vec<(String, String)>, usize>,
    files: F,
}

impl<F> Groups<F> {
    pub(crate) fn by(fields: Vec<Field>, files: F) -> Self {
        Groups {
            fields,
            by_values: BTreeMap::new(),
            files,
        }
    }
}

impl<F: GameFiles> GroupFiles for Groups<F> {
    fn group_of(&mut self, game: &GameName) -> io::Result<Vec<u8>> {
        let next = self.by_values.len();
        let group = self.by_values.entry(game.fields.clone()).or_insert(next);
        Ok(group.to_be_bytes().to_vec())
    }
}

impl<F: GameFiles> GameFiles for Groups<F> {
    fn fields(&self) -> Vec<Field> {
        self.fields.clone()
    }

    fn start(&mut self, game: &GameName) -> io::Result<()> {
        self.files.start(game)
    }

    fn end(&mut self) -> io::Result<()> {
        self.files.end()
    }
}

impl<F: Write> Write for Groups<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.files.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.files.flush()
    }
}
