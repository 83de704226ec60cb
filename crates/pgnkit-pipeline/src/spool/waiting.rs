//! Takes games in, and gives them out again in their new order.

use std::{io, iter};

use super::{
    copies,
    record::{Records, pack},
    runs::Spool,
};
use crate::{
    choose::{Dedupe, Hash, KeptGames, Particulars, SortKey, hash_of_moves},
    journal::Journal,
    ledger::Item,
    output::{GameName, GroupFiles},
    plan::Plan,
};

/// A game that a worker has made ready for the spool.
pub(crate) struct Entry {
    record: Vec<u8>,
    filing: Filing,
}

enum Filing {
    Sorted(Vec<u8>),
    WithCopies(Hash, Particulars),
    Grouped(GameName),
}

impl Entry {
    /// For `--dedupe` and `--sort`.
    pub(crate) fn ordered(item: &Item<'_>, plan: &Plan) -> Entry {
        let (game, record) = (&item.game, pack(item, plan.rules));
        let filing = match plan.dedupe {
            Some(Dedupe::Game) => Filing::WithCopies(hash_of_moves(game), Particulars::of(game)),
            _ => Filing::Sorted(SortKey::bytes(&plan.sort, game)),
        };
        Entry { record, filing }
    }

    pub(crate) fn grouped(item: &Item<'_>, plan: &Plan) -> Entry {
        Entry {
            record: pack(item, plan.rules),
            filing: Filing::Grouped(GameName::of(&item.game, None, &plan.naming_fields)),
        }
    }
}

pub(crate) struct Waiting<'g> {
    spool: Spool,
    kept: Option<KeptGames>,
    groups: Option<&'g mut dyn GroupFiles>,
}

impl<'g> Waiting<'g> {
    pub(crate) fn new(plan: &Plan, groups: Option<&'g mut dyn GroupFiles>) -> Self {
        Waiting {
            spool: Spool::new(plan.room.clone()),
            kept: None,
            groups,
        }
    }

    /// Entries come in the order of the run so far.
    pub(crate) fn add(&mut self, Entry { record, filing }: Entry) -> io::Result<()> {
        let key = match (filing, &mut self.groups) {
            (Filing::Sorted(key), _) => key,
            (Filing::WithCopies(moves, game), _) => {
                let kept = self.kept.get_or_insert_default();
                kept.place_of(moves, game).to_be_bytes().to_vec()
            }
            (Filing::Grouped(game), Some(groups)) => groups.group_of(&game)?,
            (Filing::Grouped(_), None) => unreachable!("only a run with groups makes such entries"),
        };
        self.spool.add(&key, &record)
    }

    /// The games in their new order, in batches of about so many bytes.
    pub(crate) fn finish(
        mut self,
        plan: &Plan,
        journal: &mut Journal<'_>,
        batch_bytes: usize,
    ) -> io::Result<impl Iterator<Item = io::Result<Records>> + Send + use<>> {
        if self.kept.take().is_some() {
            self.spool = copies::join(self.spool, plan, journal)?;
        }
        let (mut sorted, is_grouped) = (self.spool.sorted()?, self.groups.is_some());
        let mut last_key = None;
        let mut next_batch = move || {
            let mut records = Records::default();
            while records.size() < batch_bytes
                && let Some(key) = sorted.pop(&mut records.bytes)?
            {
                let starts_group = is_grouped && last_key.as_ref() != Some(&key);
                records.ends.push((records.size(), starts_group));
                last_key = Some(key);
            }
            Ok((records.size() > 0).then_some(records))
        };
        Ok(iter::from_fn(move || next_batch().transpose()))
    }
}
