//! Copies parts of one tree into another that is growing.

use super::{
    Grower,
    tree::{Id, NoteKind, Tree},
};

pub(super) fn copy_opening_comments<'a>(tree: &Tree<'a>, grower: &mut Grower<'a>) {
    for text in &tree.opening_comments {
        grower.note(NoteKind::Comment(text.clone()));
    }
}

/// Copies a line and its variations, as far as a ply.
pub(super) fn copy_line<'a>(tree: &Tree<'a>, first: Id, last_ply: u32, grower: &mut Grower<'a>) {
    let is_kept = |&id: &Id| tree.nodes[id as usize].ply <= last_ply;
    for id in tree.line(first).take_while(is_kept) {
        copy_move(tree, id, Some(last_ply), grower);
    }
}

/// Copies a move and its notes, with its variations as far as a ply, or with none.
pub(super) fn copy_move<'a>(
    tree: &Tree<'a>,
    id: Id,
    last_ply: Option<u32>,
    grower: &mut Grower<'a>,
) {
    let node = &tree.nodes[id as usize];
    for note in tree.notes_of(node) {
        if let NoteKind::CommentBefore(text) = note {
            grower.note(NoteKind::Comment(text.clone()));
        }
    }
    grower.play_named(node.played, node.san.san);
    for note in tree.notes_of(node) {
        match (note, last_ply) {
            (NoteKind::Comment(_) | NoteKind::Nag(_), _) => grower.note(note.clone()),
            (&NoteKind::Variation(first), Some(last_ply)) => {
                grower.start_variation("");
                copy_line(tree, first, last_ply, grower);
                grower.end_variation();
            }
            _ => {}
        }
    }
}
