//! A game as plain numbers and text, to wait in a file and come back exactly as it was.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use shakmaty::{
    EnPassantMode, Move, Role, Square,
    san::{San, SanPlus, Suffix},
};

use super::{
    Detour, Game,
    tree::{Id, Node, Note, NoteKind, Tree},
};
use crate::{Anchors, GameResult, Nag, Origin, Position, Tags, Variant, tags::Tag};

/// It is no stored format: only the program that packed a game may unpack it.
#[doc(hidden)]
#[derive(Serialize, Deserialize)]
pub struct PackedGame<'a> {
    origin: (&'a str, u64, u64, Option<u32>, u64),
    tags: Vec<(&'a str, &'a str)>,
    result: &'a str,
    variant: u8,
    /// `None` for the variant's usual one.
    start: Option<String>,
    /// Each with its ply and its three links.
    nodes: Vec<(PackedMove, u32, [Id; 3])>,
    notes: Vec<(PackedNote<'a>, Id)>,
    opening_comments: Vec<&'a str>,
    is_standardized: bool,
    detour: Option<(u32, u32, usize)>,
    breaks_off: bool,
    lead_in: Option<(String, PackedMove)>,
    position_line: Option<&'a str>,
}

#[derive(Serialize, Deserialize)]
enum PackedNote<'a> {
    CommentBefore(&'a str),
    Comment(&'a str),
    Nag(u8),
    Variation(Id),
}

impl<'a> PackedGame<'a> {
    pub fn of(game: &'a Game<'_>) -> PackedGame<'a> {
        // Every field is named, so that a new one cannot be forgotten.
        let Game {
            origin,
            tags,
            result,
            variant,
            tree,
            detour,
            breaks_off,
            lead_in,
            position_line,
            habits: _,
        } = game;
        let Tree {
            start,
            nodes,
            notes,
            opening_comments,
            is_standardized,
            end: _,
            plies: _,
            index: _,
        } = tree;
        let Origin {
            file,
            number,
            number_in_file,
            anchors,
        } = origin;
        // `NONE` becomes 0, which takes one byte.
        let link = |id: Id| id.wrapping_add(1);
        let node = |node: &Node| {
            let links = [node.next, node.first_note, node.last_note].map(link);
            (pack_move(node.played, node.san), node.ply, links)
        };
        let note = |note: &'a Note<'_>| {
            let kind = match &note.kind {
                NoteKind::CommentBefore(text) => PackedNote::CommentBefore(text),
                NoteKind::Comment(text) => PackedNote::Comment(text),
                NoteKind::Nag(nag) => PackedNote::Nag(nag.0),
                NoteKind::Variation(first) => PackedNote::Variation(*first),
            };
            (kind, link(note.next))
        };
        PackedGame {
            origin: (
                file,
                *number,
                *number_in_file,
                anchors.matched_ply,
                anchors.seed,
            ),
            tags: tags.iter().collect(),
            result: result.as_str(),
            variant: Variant::ALL
                .iter()
                .take_while(|other| *other != variant)
                .count() as u8,
            start: (game.is_set_up()).then(|| start.to_fen(EnPassantMode::Always).to_string()),
            nodes: nodes.iter().map(node).collect(),
            notes: notes.iter().map(note).collect(),
            opening_comments: opening_comments.iter().map(|text| &**text).collect(),
            is_standardized: *is_standardized,
            breaks_off: *breaks_off,
            lead_in: lead_in.as_deref().map(|(before, played)| {
                let (san, suffix) = (San::Null, None);
                (
                    before.fen(),
                    pack_move(Some(*played), SanPlus { san, suffix }),
                )
            }),
            detour: detour.map(|it| (it.played, it.branch, it.introduction)),
            position_line: position_line.as_deref(),
        }
    }

    pub fn unpack(self) -> Game<'a> {
        let variant = Variant::ALL[usize::from(self.variant)];
        let start = self.start.map_or(Ok(Position::initial(variant)), |fen| {
            Position::from_fen(&fen, variant)
        });
        let mut tree = Tree::new(&start.expect("it was written from a position"));
        let link = |id: Id| id.wrapping_sub(1);
        tree.nodes
            .extend(self.nodes.into_iter().map(|(packed, ply, links)| {
                let ((played, san), [next, first_note, last_note]) =
                    (unpack_move(packed), links.map(link));
                Node {
                    played,
                    san,
                    ply,
                    next,
                    first_note,
                    last_note,
                }
            }));
        tree.notes
            .extend(self.notes.into_iter().map(|(kind, next)| Note {
                kind: match kind {
                    PackedNote::CommentBefore(text) => NoteKind::CommentBefore(text.into()),
                    PackedNote::Comment(text) => NoteKind::Comment(text.into()),
                    PackedNote::Nag(nag) => NoteKind::Nag(Nag(nag)),
                    PackedNote::Variation(first) => NoteKind::Variation(first),
                },
                next: link(next),
            }));
        tree.opening_comments
            .extend(self.opening_comments.into_iter().map(Cow::from));
        tree.is_standardized = self.is_standardized;
        let mut next = 0;
        while let Some(node) = tree.nodes.get(next as usize) {
            tree.end.advance(node.played);
            (tree.plies, next) = (tree.plies + 1, node.next);
        }

        let tag = |(name, value): (&'a str, &'a str)| Tag {
            name: name.into(),
            value: value.into(),
            written: "",
        };
        let tags = Tags(self.tags.into_iter().map(tag).collect());
        let result = GameResult::read(self.result).unwrap_or(GameResult::Unknown);
        let (file, number, number_in_file, matched_ply, seed) = self.origin;
        Game {
            origin: Origin {
                file: file.into(),
                number,
                number_in_file,
                anchors: Anchors { matched_ply, seed },
            },
            position_line: self.position_line.map(Cow::from),
            detour: (self.detour).map(|(played, branch, introduction)| Detour {
                played,
                branch,
                introduction,
            }),
            lead_in: self.lead_in.and_then(|(fen, packed)| {
                Some(Box::new((
                    Position::from_fen(&fen, variant).ok()?,
                    unpack_move(packed).0?,
                )))
            }),
            breaks_off: self.breaks_off,
            ..Game::new(tags, variant, tree, result)
        }
    }
}

/// The kind of move, its two squares, its three roles, and how SAN spells it.
type PackedMove = [u8; 5];

fn pack_move(played: Option<Move>, SanPlus { san, suffix }: SanPlus) -> PackedMove {
    let Some(played) = played else {
        return [0; 5];
    };
    let kind = match played {
        Move::Normal { .. } => 1,
        Move::EnPassant { .. } => 2,
        Move::Castle { .. } => 3,
        Move::Put { .. } => 4,
    };
    let [capture, promotion] =
        [played.capture(), played.promotion()].map(|role| role.map_or(0, u8::from));
    let spelling = match san {
        San::Normal { file, rank, .. } => u8::from(file.is_some()) | u8::from(rank.is_some()) << 1,
        _ => 0,
    };
    let suffix = suffix.map_or(0, |suffix| 1 + u8::from(suffix == Suffix::Checkmate));
    [
        kind << 4 | u8::from(played.role()),
        played.from().map_or(0, u8::from),
        played.to().into(),
        capture << 4 | promotion,
        spelling << 4 | suffix,
    ]
}

fn unpack_move([first, from, to, roles, last]: PackedMove) -> (Option<Move>, SanPlus) {
    let [role, capture, promotion] =
        [first & 15, roles >> 4, roles & 15].map(|role| Role::try_from(role).ok());
    let (role, [from, to]) = (
        role.unwrap_or(Role::Pawn),
        [from, to].map(|at| Square::new(at.into())),
    );
    let played = match first >> 4 {
        0 => None,
        1 => Some(Move::Normal {
            role,
            from,
            capture,
            to,
            promotion,
        }),
        2 => Some(Move::EnPassant { from, to }),
        3 => Some(Move::Castle {
            king: from,
            rook: to,
        }),
        _ => Some(Move::Put { role, to }),
    };
    let san = match played {
        None => San::Null,
        Some(Move::Put { .. }) => San::Put { role, to },
        Some(played) => played.castling_side().map_or(
            San::Normal {
                role,
                file: (last & 0x10 != 0).then(|| from.file()),
                rank: (last & 0x20 != 0).then(|| from.rank()),
                capture: capture.is_some(),
                to,
                promotion,
            },
            San::Castle,
        ),
    };
    let suffix = [None, Some(Suffix::Check), Some(Suffix::Checkmate)][usize::from(last & 15)];
    (played, SanPlus { san, suffix })
}
