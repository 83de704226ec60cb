//! Any bytes are read without a panic, the same however they are cut, and export to PGN that
//! reads back without a fault and exports unchanged.

#![no_main]

use std::io::{self, Write};

use libfuzzer_sys::fuzz_target;
use pgnkit_core::{
    Conversion, Destination, Diagnostic, GameFiles, GameName, Input, Job, ReadOptions, Severity,
};
use pgnkit_pgn::PgnExport;

/// Asking for a file each makes the pipeline cut after every game.
struct Joined(Vec<u8>);

impl Write for Joined {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl GameFiles for Joined {
    fn start(&mut self, _: &GameName) -> io::Result<()> {
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn export(bytes: &[u8], cuts_every_game: bool) -> (String, Vec<(Severity, u64, u64)>) {
    thread_local!(static OPTIONS: ReadOptions = ReadOptions::default());
    let (mut out, mut faults) = (Joined(Vec::new()), Vec::new());
    let summary = OPTIONS.with(|options| {
        PgnExport::default().run(Job {
            inputs: Box::new([Ok(Input::new("input", bytes))].into_iter()),
            options,
            threads: 1,
            destination: match cuts_every_game {
                true => Destination::PerGame(&mut out),
                false => Destination::Single(&mut out),
            },
            on_diagnostic: &mut |at: Diagnostic| faults.push((at.severity, at.line, at.column)),
        })
    });
    summary.expect("memory takes any output");
    (String::from_utf8(out.0).expect("output is UTF-8"), faults)
}

fuzz_target!(|bytes: &[u8]| {
    let whole = export(bytes, false);
    assert_eq!(export(bytes, true), whole);
    let (again, faults) = export(whole.0.as_bytes(), false);
    assert_eq!(again, whole.0);
    assert!(faults.iter().all(|fault| fault.0 == Severity::Warning));
});
