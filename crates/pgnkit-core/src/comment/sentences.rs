//! Parts a comment into the stretches by which two copies of it are compared.
//!
//! Programs wrap comments, join neighbours and part paragraphs, so whole comments would differ.

use std::iter;

use super::parts::Comment;

impl<'a> Comment<'a> {
    /// Its sentences and commands, each with the space after it, so that they add up to the text.
    pub(crate) fn sentences(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.as_str();
        iter::from_fn(move || {
            let sentence;
            (sentence, rest) = rest.split_at(first_sentence_len(rest));
            (!sentence.is_empty()).then_some(sentence)
        })
    }

    /// Its words, single-spaced and without the braces that an export leaves out.
    pub(crate) fn wording(self) -> String {
        let bare = self.as_str().replace(['{', '}'], "");
        Vec::from_iter(bare.split_whitespace()).join(" ")
    }
}

fn first_sentence_len(text: &str) -> usize {
    let mut rest = text;
    while let Some(end) = rest.find(char::is_whitespace) {
        let (word, after) = rest.split_at(end);
        rest = after.trim_start();
        let line_ends = after[..after.len() - rest.len()].matches('\n').count();
        if ends_sentence(word) || line_ends > 1 || rest.starts_with("[%") {
            return text.len() - rest.len();
        }
    }
    text.len()
}

/// `12.`, `Mr.` and `Nf3!` do not.
fn ends_sentence(word: &str) -> bool {
    let is_word = word.len() > "Mr.".len() && word.starts_with(char::is_alphabetic);
    let is_exclaimed = word.ends_with(['!', '?']) && !word.contains(char::is_numeric);
    word.ends_with(']') || is_word && (word.ends_with('.') || is_exclaimed)
}
