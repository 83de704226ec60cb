//! Where a line of chess prose may end, and where it may not.

/// Whether two words are a move number and its move.
pub(crate) fn belong_together(first: &str, second: &str) -> bool {
    is_move_number(first) && is_like_a_move(second)
}

/// Where Unicode lets a line end inside a word, less the places that would split `O-O` or `e2-e4`.
pub(crate) fn seams(word: &str) -> impl Iterator<Item = usize> {
    let is_ideographic = |c: char| c >= '\u{2E80}';
    let is_syllable = |chars: &mut dyn Iterator<Item = char>| {
        chars.take(3).filter(|c| c.is_alphabetic()).count() == 3
    };
    let places = unicode_linebreak::linebreaks(word).map(|(at, _)| at);
    places.filter(move |&at| {
        let (before, after) = word.split_at(at);
        !after.is_empty()
            && (before.ends_with(is_ideographic)
                || after.starts_with(is_ideographic)
                || is_syllable(&mut before.chars().rev().skip(1))
                    && is_syllable(&mut after.chars()))
    })
}

fn is_move_number(word: &str) -> bool {
    let is_dot = |c| matches!(c, '.' | '…');
    word.ends_with(is_dot)
        && word
            .trim_start_matches(['(', '['])
            .chars()
            .all(|c| c.is_ascii_digit() || is_dot(c))
}

fn is_like_a_move(word: &str) -> bool {
    word.starts_with(['.', '…'])
        || word.starts_with("O-O")
        || word.contains(|c: char| c.is_ascii_digit())
}
