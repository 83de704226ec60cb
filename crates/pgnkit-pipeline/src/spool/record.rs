//! A game as the bytes that wait in the spool.

use pgnkit_core::PackedGame;

use crate::{
    ledger::{Item, Rules, Written},
    stage::Items,
};

/// A diagnostic shows no more of a game than this.
const SHOWN_BYTES: usize = 320;

pub(super) fn pack(item: &Item<'_>, rules: Rules) -> Vec<u8> {
    let mut written = item.written;
    if !rules.keeps_rejects {
        let start = &written.text[..written.text.floor_char_boundary(SHOWN_BYTES)];
        written.text = start.split('\n').next().unwrap_or_default();
    }
    let bytes = Vec::with_capacity(2 * item.written.text.len().min(1 << 16));
    postcard::to_extend(&(written, PackedGame::of(&item.game)), bytes).expect("a list takes all")
}

pub(super) fn unpack(record: &[u8]) -> Item<'_> {
    let (written, game): (Written<'_>, PackedGame<'_>) =
        postcard::from_bytes(record).expect("only `pack` makes records");
    Item::new(game.unpack(), written)
}

/// A batch of games from the spool.
#[derive(Default)]
pub(crate) struct Records {
    pub(super) bytes: Vec<u8>,
    /// Where each ends, and whether it starts a group.
    pub(super) ends: Vec<(usize, bool)>,
}

impl Records {
    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn items(&self) -> Items<'_> {
        let (mut ends, mut start) = (self.ends.iter(), 0);
        Box::new(move |_| {
            let &(end, starts_group) = ends.next()?;
            let item = unpack(&self.bytes[std::mem::replace(&mut start, end)..end]);
            Some(Item {
                starts_group,
                ..item
            })
        })
    }
}
