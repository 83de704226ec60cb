//! Any bytes are read without a panic, the same however they are cut, and export to PGN that
//! reads back without an error and exports unchanged. As a table or as JSON they cause no panic.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pgnkit_core::{
    Origin, Settings, Severity,
    read::{Cutter, Entry, transcoded},
};
use pgnkit_pipeline::{ReadOptions, Reader};

fn export(bytes: &[u8], settings: Settings, batch_bytes: usize) -> (String, Vec<(Severity, String)>) {
    let (mut out, mut faults) = (String::new(), Vec::new());
    for batch in Cutter::guessing("input", transcoded(bytes, None), settings, batch_bytes) {
        let batch = batch.expect("memory can be read");
        let mut findings = batch.portion.findings();
        for entry in batch.entries() {
            match entry {
                Entry::Skipped(fault) => findings.report(fault, None),
                Entry::Game(unread) => {
                    let game = unread.read(Origin::default(), &settings, &mut findings).game;
                    out.extend(game.map(|game| format!("{game}\n")));
                }
            }
        }
        faults.extend((findings.diagnostics.iter()).map(|at| (at.severity, at.to_string())));
    }
    (out, faults)
}

fuzz_target!(|bytes: &[u8]| {
    thread_local!(static OPTIONS: ReadOptions = ReadOptions::default());
    let settings = Settings {
        salvage: bytes.len().is_multiple_of(2),
        ..Settings::default()
    };
    let whole = export(bytes, settings, usize::MAX);
    assert_eq!(export(bytes, settings, 1), whole);
    let (again, faults) = export(whole.0.as_bytes(), settings, usize::MAX);
    assert_eq!(again, whole.0);
    assert!(faults.iter().all(|fault| fault.0 == Severity::Warning));

    let name = ["a.csv", "a.json"][bytes.len() % 2];
    OPTIONS.with(|options| Reader::with_options(name, bytes, options).for_each(drop));
});
