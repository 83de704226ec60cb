//! The tag section: the seven tags in their order, then the rest by name.

use super::{ExportedTags, lines::may_be_control};
use crate::{Game, Variant};

/// Each with the value that says "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

pub(super) fn write(game: &Game<'_>, wanted: &ExportedTags, out: &mut Vec<u8>) {
    let fen = game.tags().known("FEN").map(|_| game.start().fen());
    let mut roster = ROSTER;
    let mut rest = Vec::with_capacity(game.tags().iter().len());
    for (name, value) in game.tags().iter() {
        match roster.iter_mut().find(|(known, _)| *known == name) {
            Some(_) if value.chars().all(|c| c == ' ' || c.is_control()) => {}
            Some(tag) => tag.1 = value,
            None if wanted.include(name) => rest.push((name, value)),
            None => {}
        }
    }
    roster[6].1 = game.result().as_str();

    // What pgnkit inferred is spelt out, since other readers would not infer it.
    if let Some(fen) = &fen {
        set(&mut rest, "FEN", fen);
        set(&mut rest, "SetUp", "1");
    }
    if game.variant() != Variant::Standard {
        let typed = game.tags().get("Variant").unwrap_or("");
        set(&mut rest, "Variant", game.variant().exported_name(typed));
    }
    rest.sort_unstable_by_key(|&(name, _)| name);
    let roster = if *wanted == ExportedTags::None {
        &[][..]
    } else {
        &roster
    };
    for (name, value) in roster.iter().chain(&rest) {
        write_tag(name, value, out);
    }
    if roster.len() + rest.len() > 0 {
        out.push(b'\n');
    }
}

fn set<'a>(tags: &mut Vec<(&'a str, &'a str)>, name: &'a str, value: &'a str) {
    tags.retain(|&(other, _)| other != name);
    tags.push((name, value));
}

#[inline]
fn write_tag(name: &str, value: &str, out: &mut Vec<u8>) {
    out.push(b'[');
    out.extend_from_slice(name.as_bytes());
    out.extend_from_slice(b" \"");
    let is_odd = |byte| may_be_control(byte) | (byte == b'"') | (byte == b'\\');
    if value
        .bytes()
        .fold(false, |found, byte| found | is_odd(byte))
    {
        let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
        out.extend_from_slice(escaped.replace(char::is_control, " ").as_bytes());
    } else {
        out.extend_from_slice(value.as_bytes());
    }
    out.extend_from_slice(b"\"]\n");
}
