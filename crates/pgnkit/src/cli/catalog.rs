//! Which format writes what, even if this build leaves it out.

use crate::{FORMATS, FormatEntry};

/// pgnkit's formats that are neither in this build nor stood in for by one of the program's own.
/// Each is a feature that has the name of its crate.
pub(super) fn left_out(formats: &[FormatEntry]) -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../Cargo.toml").lines();
    let features = lines.filter_map(|line| line.split_once(" = [\"dep:pgnkit-"));
    features.filter_map(|(name, rest)| {
        let is_built = FORMATS
            .iter()
            .chain(formats.iter())
            .any(|format| format.name == name);
        (rest.starts_with(name) && !is_built).then_some(name)
    })
}

/// The format whose files have this extension.
pub(super) fn writer_of(extension: &str, formats: &[FormatEntry]) -> Option<&'static str> {
    let built = formats
        .iter()
        .find(|format| format.extensions.contains(&extension));
    (built.map(|format| format.name)).or_else(|| left_out(formats).find(|name| *name == extension))
}
