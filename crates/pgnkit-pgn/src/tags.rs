//! The tag section: the seven tags in their order, then the rest by name.

use pgnkit_core::{Game, Variant};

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

pub(crate) fn write(game: &Game<'_>, out: &mut Vec<u8>) {
    let fen = game.tags().known("FEN").map(|_| game.start().fen());
    let mut roster = ROSTER;
    let mut rest = Vec::with_capacity(game.tags().iter().len());
    for (name, value) in game.tags().iter() {
        match roster.iter_mut().find(|(known, _)| *known == name) {
            Some(_) if value.trim_ascii().is_empty() => {}
            Some(tag) => tag.1 = value,
            None => rest.push((name, value)),
        }
    }
    roster[6].1 = game.result().as_str();

    // What pgnkit inferred is spelt out, since other readers would not infer it.
    if let Some(fen) = &fen {
        set(&mut rest, "FEN", fen);
        set(&mut rest, "SetUp", "1");
    }
    if game.variant() != Variant::Standard {
        set(&mut rest, "Variant", game.variant().name());
    }
    rest.sort_unstable_by_key(|&(name, _)| name);
    for (name, value) in roster.into_iter().chain(rest) {
        write_tag(name, value, out);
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
    let mut rest = value.as_bytes();
    while let Some(at) = memchr::memchr3(b'"', b'\\', b'\t', rest) {
        out.extend_from_slice(&rest[..at]);
        match rest[at] {
            b'\t' => out.push(b' '),
            special => out.extend_from_slice(&[b'\\', special]),
        }
        rest = &rest[at + 1..];
    }
    out.extend_from_slice(rest);
    out.extend_from_slice(b"\"]\n");
}
