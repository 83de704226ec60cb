//! The EPD line of a position.

use std::collections::BTreeMap;

use pgnkit_core::Game;
use pgnkit_fields::Row;

use crate::csv::push_number;

pub(crate) fn write(row: &Row<'_>, fen: &[u8], game: &Game<'_>, out: &mut Vec<u8>) {
    out.extend_from_slice(without_counters(fen));
    if row.ply() == 0 && game.operations().next().is_some() {
        return write_own_operations(game, out);
    }
    out.extend_from_slice(b" fmvn ");
    push_number(row.position().move_number(), out);
    out.extend_from_slice(b"; hmvc ");
    push_number(row.position().halfmove_clock(), out);
    out.extend_from_slice(b"; id \"game ");
    push_number(game.number(), out);
    out.extend_from_slice(b" ply ");
    push_number(row.ply(), out);
    out.extend_from_slice(b"\";");
    if let Some(next) = row.next_step() {
        out.extend_from_slice(b" sm ");
        next.san().append_ascii_to(out);
        out.push(b';');
    }
}

/// The standard wants each opcode once, and in ASCII order.
fn write_own_operations(game: &Game<'_>, out: &mut Vec<u8>) {
    let start = game.start();
    let mut operations = BTreeMap::from([
        ("fmvn", format!("fmvn {};", start.move_number())),
        ("hmvc", format!("hmvc {};", start.halfmove_clock())),
    ]);
    for own in game.operations() {
        (operations.entry(own.opcode())).or_insert_with(|| own.to_string());
    }
    (operations.entry("id")).or_insert_with(|| format!("id \"game {} ply 0\";", game.number()));
    for operation in operations.values() {
        out.push(b' ');
        out.extend_from_slice(operation.as_bytes());
    }
}

fn without_counters(fen: &[u8]) -> &[u8] {
    fen.rsplitn(3, |&byte| byte == b' ').nth(2).unwrap_or(fen)
}
