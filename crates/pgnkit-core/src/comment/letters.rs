//! Finds which language's piece letters a game's comments use.
//!
//! The moves of PGN are in English, but an annotator's own may not be, and `Rg1` is a rook's move in
//! English and a king's in French.

use crate::{
    Comment, CommentPart, Game, Letters, Line,
    notation::{Mention, find},
};

/// So many moves settle the question.
const SAMPLE: usize = 24;

impl Letters {
    /// The letters of the moves in a game's comments: English or `own`, whichever explains more of
    /// them, unless a third language explains more still.
    pub fn of_comments(game: &Game<'_>, own: Letters) -> Option<Letters> {
        let mut moves = Vec::new();
        game.comments()
            .for_each(|comment| gather(comment, &mut moves));
        gather_from_line(game.main_line(), &mut moves);
        let explained = |letters: Letters| {
            moves
                .iter()
                .filter(|it| letters.leading_piece(it).is_some())
                .count()
        };
        let most = Letters::all().map(explained).max()?;
        [Letters::ENGLISH, own]
            .into_iter()
            .find(|&letters| explained(letters) == most)
    }
}

fn gather_from_line<'g>(line: Line<'g>, moves: &mut Vec<&'g str>) {
    for step in line.filter(|step| step.is_annotated()) {
        step.comments_before()
            .chain(step.comments())
            .for_each(|comment| gather(comment, moves));
        step.variations()
            .for_each(|line| gather_from_line(line, moves));
    }
}

fn gather<'g>(comment: &'g str, moves: &mut Vec<&'g str>) {
    // Only a word with a capital and a digit can be a piece's move.
    let may_move = |word: &&str| {
        word.contains(char::is_uppercase) && word.contains(|c: char| c.is_ascii_digit())
    };
    if moves.len() >= SAMPLE || !may_move(&comment) {
        return;
    }
    let prose = Comment::new(comment).parts().filter_map(|part| match part {
        CommentPart::Text(text) => Some(text),
        _ => None,
    });
    for word in prose.flat_map(str::split_whitespace).filter(may_move) {
        let found = find(word).filter(|(_, mention)| matches!(mention, Mention::Move { .. }));
        moves.extend(
            found
                .map(|(range, _)| &word[range])
                .filter(|it| it.starts_with(char::is_uppercase)),
        );
    }
}
