//! One position with the moves around it, and its EPD line.

use pgnkit_core::{Line, Position, Step, shakmaty::uci::UciMove};

use crate::Column;

#[derive(Debug)]
pub(crate) enum Style {
    Fen,
    Epd,
    Csv(Vec<Column>),
}

pub(crate) struct Row<'r> {
    pub(crate) position: &'r Position,
    pub(crate) led_here: Option<(Step<'r>, UciMove)>,
    /// The moves played from here.
    pub(crate) rest: &'r Line<'r>,
}

impl<'r> Row<'r> {
    pub(crate) fn ply(&self) -> u32 {
        self.led_here.map_or(0, |(step, _)| step.ply())
    }

    pub(crate) fn next(&self) -> Option<Step<'r>> {
        self.rest.clone().next()
    }
}

pub(crate) fn without_counters(fen: &[u8]) -> &[u8] {
    fen.rsplitn(3, |&byte| byte == b' ').nth(2).unwrap_or(fen)
}

#[inline]
pub(crate) fn push_number(number: impl itoa::Integer, out: &mut Vec<u8>) {
    // Byte by byte beats a call to `memcpy` for numbers this short.
    out.extend(itoa::Buffer::new().format(number).bytes());
}

pub(crate) fn write_epd(row: &Row<'_>, fen: &[u8], game: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(without_counters(fen));
    out.extend_from_slice(b" fmvn ");
    push_number(row.position.move_number(), out);
    out.extend_from_slice(b"; hmvc ");
    push_number(row.position.halfmove_clock(), out);
    out.extend_from_slice(b"; id \"game ");
    push_number(game, out);
    out.extend_from_slice(b" ply ");
    push_number(row.ply(), out);
    out.extend_from_slice(b"\";");
    if let Some(next) = row.next() {
        out.extend_from_slice(b" sm ");
        next.san().append_ascii_to(out);
        out.push(b';');
    }
}
