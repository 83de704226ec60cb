//! Finds a balance of material in a game's main line.

use std::{fmt, str::FromStr};

use pgnkit_core::{
    Game,
    shakmaty::{Move, Role},
};
use pgnkit_fields::Material;

/// Material to look for, parsed from text such as `KRP*vKRP+`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaterialPattern {
    typed: String,
    sides: [Side; 2],
}

/// The fewest and the most pieces of each kind, in the order of `Material::ORDER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Side {
    fewest: [u8; 6],
    most: [u8; 6],
}

impl MaterialPattern {
    /// The first ply at which the main line has any of these, and keeps it for a move or ends.
    /// That passes over the middle of an exchange.
    pub(super) fn first_ply(patterns: &[MaterialPattern], game: &Game<'_>) -> Option<u32> {
        let most_pieces = patterns.iter().map(MaterialPattern::most_pieces).max()?;
        let can_gain_pieces = game.start().pockets().is_some();
        if game.end().board().occupied().count() > most_pieces && !can_gain_pieces {
            return None;
        }
        let (mut replay, mut material) = (game.replay(), Material::of(game.start().board()));
        let lasts = |before, after| patterns.iter().any(|it| it.fits_both(before, after));
        let mut was_wanted = lasts(material, material);
        while let Some((step, position)) = replay.step() {
            let changes = |m: Move| m.is_capture() || m.is_promotion() || m.from().is_none();
            if !was_wanted && !step.played().is_some_and(changes) {
                continue;
            }
            if position.board().occupied().count() > most_pieces {
                was_wanted = false;
                continue;
            }
            let before = std::mem::replace(&mut material, Material::of(position.board()));
            if was_wanted && lasts(before, material) {
                return Some(step.ply() - 1);
            }
            was_wanted = lasts(material, material);
        }
        was_wanted.then(|| game.plies())
    }

    /// Whether both fit, with the same colour on the same side of the `v`.
    #[inline]
    fn fits_both(&self, first: Material, second: Material) -> bool {
        let fit = |white: &Side, black: &Side| {
            [first, second]
                .iter()
                .all(|Material(counts)| white.fits(counts.white) && black.fits(counts.black))
        };
        let [one, other] = &self.sides;
        fit(one, other) || fit(other, one)
    }

    fn most_pieces(&self) -> usize {
        let counts = self.sides.iter().flat_map(|side| side.most);
        counts.map(usize::from).sum()
    }
}

impl Side {
    #[inline]
    fn fits(&self, counts: [u8; 6]) -> bool {
        (0..6).all(|kind| self.fewest[kind] <= counts[kind] && counts[kind] <= self.most[kind])
    }

    fn read(text: &str) -> Option<Side> {
        let (mut fewest, mut most) = ([0u8; 6], [0u8; 6]);
        let mut letters = text.trim().chars().peekable();
        while let Some(letter) = letters.next() {
            let role = Role::from_char(letter)?;
            let kind = Material::ORDER.iter().position(|&kind| kind == role)?;
            let repeat = letters.next_if(|sign| matches!(sign, '*' | '+'));
            fewest[kind] = fewest[kind].saturating_add(u8::from(repeat != Some('*')));
            most[kind] = most[kind].saturating_add(if repeat.is_some() { 64 } else { 1 });
        }
        // The king goes without saying.
        most[0] = most[0].max(1);
        Some(Side { fewest, most })
    }
}

impl FromStr for MaterialPattern {
    type Err = String;

    fn from_str(typed: &str) -> Result<MaterialPattern, String> {
        let read = || {
            let (one, other) = typed.split_once(['v', 'V'])?;
            Some([Side::read(one)?, Side::read(other)?])
        };
        let sides = read().ok_or(
            "write each side's pieces in the letters KQRBNP with a v between, as in KRPvKR; after \
             a letter, * is any number and + at least one",
        )?;
        Ok(MaterialPattern {
            typed: typed.to_owned(),
            sides,
        })
    }
}

impl fmt::Display for MaterialPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
