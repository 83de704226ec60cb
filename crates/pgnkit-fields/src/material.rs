//! How many pieces of each kind each side has.

use pgnkit_core::shakmaty::{Board, ByColor, Color, Role};

/// For each side, the number of pieces of each kind in [`Material::ORDER`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material(pub ByColor<[u8; 6]>);

impl Material {
    /// The order in which material is written: KQRBNP.
    pub const ORDER: [Role; 6] = [
        Role::King,
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
        Role::Pawn,
    ];

    /// What stands on a board.
    #[inline]
    pub fn of(board: &Board) -> Material {
        let count =
            |side: Color| Material::ORDER.map(|role| board.by_piece(role.of(side)).count() as u8);
        Material(ByColor::new_with(count))
    }

    /// Appends `KRPPvKRP`.
    pub fn append_ascii_to(self, out: &mut Vec<u8>) {
        for (counts, end) in [(self.0.white, "v"), (self.0.black, "")] {
            for (role, count) in Material::ORDER.into_iter().zip(counts) {
                out.resize(out.len() + usize::from(count), role.upper_char() as u8);
            }
            out.extend(end.bytes());
        }
    }
}
