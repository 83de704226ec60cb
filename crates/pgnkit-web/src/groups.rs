//! The files of `convertEach` with `groupBy`, which are handed over once all are whole.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use pgnkit::{GameFiles, GameName, fields::Field, pipeline::GroupFiles};

pub(crate) struct Groups {
    fields: Vec<Field>,
    by_values: BTreeMap<Vec<(String, String)>, usize>,
    /// Each is named after its first game.
    files: Vec<(GameName, Vec<u8>)>,
    current: usize,
}

impl Groups {
    pub(crate) fn by(fields: Vec<Field>) -> Groups {
        Groups {
            fields,
            by_values: BTreeMap::new(),
            files: Vec::new(),
            current: 0,
        }
    }

    pub(crate) fn hand_to(self, out: &mut dyn GameFiles) -> io::Result<()> {
        for (name, bytes) in self.files {
            out.start(&name)?;
            out.write_all(&bytes)?;
            out.end()?;
        }
        Ok(())
    }
}

impl GroupFiles for Groups {
    fn fields(&self) -> Vec<Field> {
        self.fields.clone()
    }

    fn file_of(&mut self, game: &GameName) -> io::Result<usize> {
        let file = self
            .by_values
            .entry(game.fields.clone())
            .or_insert_with(|| {
                self.files.push((game.clone(), Vec::new()));
                self.files.len() - 1
            });
        Ok(*file)
    }

    fn turn_to(&mut self, file: usize) {
        self.current = file;
    }
}

impl Write for Groups {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.files[self.current].1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
