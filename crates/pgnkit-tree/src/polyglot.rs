//! Writes a Polyglot opening book: entries of 16 bytes, sorted by their position's key.

use std::{
    cmp::Reverse,
    io::{self, Write},
};

use pgnkit_core::shakmaty::Move;

use crate::graph::{Edge, Played};

/// Six bits for the target, six for the origin, and the promotion from 1 for a knight. Castling is
/// the king taking its rook, as shakmaty has it too.
pub(crate) fn code(played: Move) -> u16 {
    let promotion = played.promotion().map_or(0, |role| role as u16 - 1);
    promotion << 12 | played.from().map_or(0, u16::from) << 6 | u16::from(played.to())
}

/// A move's weight is its half points, scaled down with the others of its position if one would
/// not fit. A move that scored nothing is left out.
pub(crate) fn write(edges: &[Edge], out: &mut impl Write) -> io::Result<()> {
    let mut weighed = Vec::new();
    for moves in edges.chunk_by(|one, other| one.from == other.from) {
        weighed.clear();
        weighed.extend(moves.iter().filter_map(|edge| match edge.played {
            Played::Coded(code, side) => Some((edge.results.record(side).half_points(), code)),
            Played::San(_) => None,
        }));
        weighed.retain(|&(weight, _)| weight > 0);
        weighed.sort_unstable_by_key(|&(weight, code)| (Reverse(weight), code));
        let most = u64::from(u16::MAX);
        let heaviest = weighed.first().map_or(0, |&(weight, _)| weight).max(most);
        for &(weight, code) in &weighed {
            let weight = (weight * most).div_ceil(heaviest) as u16;
            let entry =
                u128::from(moves[0].from) << 64 | u128::from(code) << 48 | u128::from(weight) << 32;
            out.write_all(&entry.to_be_bytes())?;
        }
    }
    Ok(())
}

#[test]
fn weights_are_scaled_to_fit_and_none_is_lost() {
    let edges = [(1, 3_000_000), (2, 1_000_000), (3, 1)].map(|(code, white)| Edge {
        from: 0,
        to: 0,
        played: Played::Coded(code, pgnkit_core::shakmaty::Color::White),
        results: crate::Results {
            games: white,
            white,
            draws: 0,
            black: 0,
        },
    });
    let mut book = Vec::new();
    write(&edges, &mut book).unwrap();
    let weights = book
        .chunks(16)
        .map(|entry| u16::from_be_bytes([entry[10], entry[11]]));
    assert_eq!(Vec::from_iter(weights), [65535, 21845, 1]);
}
