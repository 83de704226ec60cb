//! The EPD line of a position.

use pgnkit_fields::Row;

use crate::csv::push_number;

pub(crate) fn write(row: &Row<'_>, fen: &[u8], game: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(without_counters(fen));
    out.extend_from_slice(b" fmvn ");
    push_number(row.position().move_number(), out);
    out.extend_from_slice(b"; hmvc ");
    push_number(row.position().halfmove_clock(), out);
    out.extend_from_slice(b"; id \"game ");
    push_number(game, out);
    out.extend_from_slice(b" ply ");
    push_number(row.ply(), out);
    out.extend_from_slice(b"\";");
    if let Some(next) = row.next_step() {
        out.extend_from_slice(b" sm ");
        next.san().append_ascii_to(out);
        out.push(b';');
    }
}

fn without_counters(fen: &[u8]) -> &[u8] {
    fen.rsplitn(3, |&byte| byte == b' ').nth(2).unwrap_or(fen)
}
