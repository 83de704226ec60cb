//! Takes movetext apart, a word or comment at a time.
//!
//! This is the shortcut past the grammar: spaces, `12.`, `12...`, `$12`, `?!`, a variation's brackets,
//! a standard result, a comment with no brace inside and whatever shakmaty reads as SAN cost no parse.
//! The grammar's `word` rule reads all the rest, and a test holds the two together.

use std::{iter, slice};

use memchr::{memchr_iter, memchr2, memchr3};
use shakmaty::san::{San, SanPlus};

use super::spelling::Spelling;
use crate::{
    GameResult, Nag,
    grammar::{Rule, parse},
    move_number::MoveNumber,
    result::Marker,
};

#[derive(Debug)]
pub(super) enum Word<'a> {
    Number(u32),
    /// A move in ordinary SAN. If it is no legal one, [`Words::again`] gives its spelling.
    San(San),
    Move(Box<Spelling<'a>>),
    /// The text between its braces.
    Comment(&'a str),
    /// The text after its `;`.
    LineComment(&'a str),
    /// A comment that is never closed.
    OpenComment,
    Nag(Nag),
    /// A `$` with a number above 255.
    NagTooHigh,
    VariationStart,
    VariationEnd,
    Result(GameResult),
    /// It may be a sign or castling instead, which [`Words::again`] gives.
    Forfeit(GameResult),
    /// A code fence or `[/pgn]`.
    Wrapper,
    /// Nothing that the game needs, such as `e.p.`.
    Blank,
    StrayBrace,
    Unknown,
}

impl Word<'_> {
    pub(super) fn is_move(&self) -> bool {
        matches!(self, Word::San(_) | Word::Move(_))
    }

    /// Whether the moves would be the same without it.
    pub(super) fn is_remark(&self) -> bool {
        use Word::{Blank, Comment, LineComment, Nag};
        matches!(self, Comment(_) | LineComment(_) | Nag(_) | Blank)
    }
}

/// The words of some passages.
#[derive(Clone)]
pub(super) struct Words<'a, 'p> {
    passages: slice::Iter<'p, &'a str>,
    passage: &'a str,
    /// Where the last word starts and ends in `passage`.
    start: usize,
    end: usize,
}

/// Takes the commonest words as they are found. Each method says whether it has dealt with its word.
pub(super) trait Listener<'a> {
    fn number(&mut self, _number: u32) -> bool {
        false
    }

    fn san(&mut self, _san: San) -> bool {
        false
    }

    fn comment(&mut self, _text: &'a str) -> bool {
        false
    }
}

impl Listener<'_> for () {}

impl<'a> Iterator for Words<'a, '_> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.next_after(&mut ())
    }
}

impl<'a, 'p> Words<'a, 'p> {
    pub(super) fn new(passages: &'p [&'a str]) -> Words<'a, 'p> {
        Words {
            passages: passages.iter(),
            passage: "",
            start: 0,
            end: 0,
        }
    }

    /// The next word that the listener does not take. Sparing the others their time as a `Word`
    /// makes a game a fifth faster to read.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn next_after(&mut self, listener: &mut impl Listener<'a>) -> Option<Word<'a>> {
        let mut rest = &self.passage.as_bytes()[self.end..];
        let plain = loop {
            let text = |from_end: usize| &self.passage[self.passage.len() - from_end..];
            match rest {
                [b' ' | b'\n', after @ ..] => rest = after,
                [] => {
                    self.end = self.passage.len();
                    self.passage = self.passages.next()?;
                    rest = self.passage.as_bytes();
                }
                [b'{', after @ ..] => match memchr2(b'{', b'}', after) {
                    Some(len) if after[len] == b'}' => match &text(after.len())[..len] {
                        comment if listener.comment(comment) => {
                            rest = after_space(&after[len + 1..])
                        }
                        comment => break Some((Word::Comment(comment), &after[len + 1..])),
                    },
                    _ => break None,
                },
                [b'1'..=b'9', ..] => match plain_number(rest) {
                    Some((number, after)) if listener.number(number) => rest = after_space(after),
                    other => break other.map(|(number, after)| (Word::Number(number), after)),
                },
                _ => match plain_san(rest) {
                    Some((san, after)) if listener.san(san) => rest = after_space(after),
                    other => break other.map(|(san, after)| (Word::San(san), after)),
                },
            }
        };
        self.start = self.passage.len() - rest.len();
        let Some((word, after)) = plain.or_else(|| plain_mark(rest)) else {
            return Some(self.by_rule(Rule::word));
        };
        self.end = self.passage.len() - after.len();
        Some(word)
    }

    /// The last word, as it was written.
    pub(super) fn written(&self) -> &'a str {
        &self.passage[self.start..self.end]
    }

    /// Reads the last word again, as a move in any spelling or as a sign.
    pub(super) fn again(&mut self) -> Word<'a> {
        self.by_rule(Rule::move_or_sign)
    }

    /// The last word as a move number, with the dots that stand apart from it.
    pub(super) fn number(&self) -> Option<MoveNumber> {
        let token = parse(Rule::word, &self.passage[self.start..]).next()?;
        (token.as_rule() == Rule::move_number).then(|| MoveNumber::of(token))
    }

    /// The next word that is not only a remark, as the grammar spells it.
    pub(super) fn next_in_play(&mut self) -> Option<Word<'a>> {
        loop {
            let word = match self.next()? {
                Word::San(_) | Word::Forfeit(_) => self.again(),
                word => word,
            };
            if !word.is_remark() {
                return Some(word);
            }
        }
    }

    /// The words in play that go on with the current line, as far as so many in all lines.
    pub(super) fn rest_of_line(&self, reach: usize) -> impl Iterator<Item = Word<'a>> {
        let (mut words, mut depth) = (self.clone(), 0usize);
        let in_play = iter::from_fn(move || words.next_in_play()).take(reach);
        let in_line = move |word: Word<'a>| {
            match word {
                Word::VariationStart => depth += 1,
                Word::VariationEnd => depth = depth.checked_sub(1)?,
                Word::Result(_) if depth == 0 => return None,
                _ => {}
            }
            Some((depth == 0).then_some(word))
        };
        in_play.map_while(in_line).flatten()
    }

    /// Gives `keep` the comments that come next, and returns the first word that is something else.
    pub(super) fn after_comments(&mut self, mut keep: impl FnMut(&'a str)) -> Option<&'a str> {
        loop {
            match self.next()? {
                Word::Comment(text) | Word::LineComment(text) => keep(text),
                Word::Blank | Word::Wrapper => {}
                _ => return Some(self.written()),
            }
        }
    }

    #[inline(never)]
    fn by_rule(&mut self, rule: Rule) -> Word<'a> {
        let mut tokens = parse(rule, &self.passage[self.start..]);
        let token = tokens.next().expect("any text starts with a word");
        let (text, mut len) = (token.as_str(), token.as_str().len());
        let word = match token.as_rule() {
            Rule::variation_start => Some(Word::VariationStart),
            Rule::variation_end => Some(Word::VariationEnd),
            Rule::move_number => Some(Word::Number(MoveNumber::of(token).number)),
            Rule::nag => {
                let number = token.into_inner().as_str().parse();
                Some(number.map_or(Word::NagTooHigh, |number| Word::Nag(Nag(number))))
            }
            Rule::r#move => Spelling::of(token).map(|spelling| {
                len = spelling.text.len();
                Word::Move(Box::new(spelling))
            }),
            Rule::verdict | Rule::sign => Nag::leading(text).map(|(nag, sign_len)| {
                len = sign_len;
                Word::Nag(nag)
            }),
            Rule::simple_comment | Rule::comment => Some(Word::Comment(&text[1..len - 1])),
            Rule::line_comment => Some(Word::LineComment(&text[1..])),
            Rule::open_comment => Some(Word::OpenComment),
            Rule::wrapper => Some(Word::Wrapper),
            Rule::blank => Some(Word::Blank),
            Rule::stray_brace => Some(Word::StrayBrace),
            rule => Some(match Marker::of(rule) {
                Some(Marker::Played(result)) => Word::Result(result),
                Some(Marker::Forfeit(result)) => Word::Forfeit(result),
                None => Word::Unknown,
            }),
        };
        self.end = self.start + len;
        word.unwrap_or_else(|| self.by_rule(Rule::any_word))
    }
}

/// Whether a game may end in this text. It reads no words, but looks for what every result and fence
/// has, and clocks and moves seldom have.
pub(super) fn may_hold_an_end(text: &[u8]) -> bool {
    let byte = |at: usize| text.get(at).copied().unwrap_or(b' ');
    let is_in_score = |at: usize| {
        let [a, b, c, d] = [-2, -1, 1, 2].map(|step| byte(at.wrapping_add_signed(step)));
        let follows_digit = if b > b' ' { b } else { a }.is_ascii_digit();
        follows_digit && (c <= b' ' || c <= b'1' && !d.is_ascii_digit())
    };
    // Clocks and castling are too many to stop at, so one loop with no branch sees every three bytes.
    let (mut has_sign, mut may_have_score) = (false, false);
    let from = |at: usize| text.get(at..).unwrap_or_default();
    for ((&b, &c), &d) in text.iter().zip(from(1)).zip(from(2)) {
        // A clock has two digits after each colon. All but ASCII comes after the tilde.
        has_sign |= (b == b':') & ((c ^ b'0').max(d ^ b'0') > 9) | (b >= b'~');
        may_have_score |= (b == b'-') & (c <= b'1');
    }
    has_sign
        || may_have_score && memchr_iter(b'-', text).any(is_in_score)
        || memchr3(b'*', b'`', b'/', text).is_some()
        || matches!(text, [.., b':' | b'-', _] | [.., b'!'..=u8::MAX])
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn after_space(text: &[u8]) -> &[u8] {
    &text[usize::from(text.first() == Some(&b' '))..]
}

/// A number of one to three digits.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn digits(text: &[u8]) -> Option<(u32, &[u8])> {
    let digit = |at: usize| char::from(*text.get(at)?).to_digit(10);
    Some(match (digit(0)?, digit(1)) {
        (first, None) => (first, &text[1..]),
        (first, Some(second)) => match digit(2) {
            None => (10 * first + second, &text[2..]),
            Some(third) => (100 * first + 10 * second + third, &text[3..]),
        },
    })
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn plain_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (number, rest) = digits(text)?;
    let rest = (rest.strip_prefix(b"...")).or_else(|| rest.strip_prefix(b"."))?;
    (rest.first() != Some(&b':')).then_some((number, rest))
}

#[inline(never)]
fn plain_mark(text: &[u8]) -> Option<(Word<'static>, &[u8])> {
    match text {
        [b'(', after @ ..] => Some((Word::VariationStart, after)),
        [b')', after @ ..] => Some((Word::VariationEnd, after)),
        [b'!' | b'?', after @ ..] => {
            let len = 1 + usize::from(matches!(after, [b'!' | b'?', ..]));
            let nag = Nag::from_sign(str::from_utf8(&text[..len]).ok()?)?;
            Some((Word::Nag(nag), &text[len..]))
        }
        [b'$', after @ ..] => match digits(after)? {
            (_, [b'0'..=b'9', ..]) => None,
            (number, after) => Some((Word::Nag(Nag(number.try_into().ok()?)), after)),
        },
        _ => GameResult::ALL.into_iter().find_map(|result| {
            let after = text.strip_prefix(result.as_str().as_bytes())?;
            matches!(after, [] | [b'\n', ..]).then_some((Word::Result(result), after))
        }),
    }
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn plain_san(text: &[u8]) -> Option<(San, &[u8])> {
    let (SanPlus { san, .. }, len) = SanPlus::from_ascii_prefix(text).ok()?;
    let next = text.get(len).unwrap_or(&b' ');
    let ends_here = matches!(next, b' ' | b'\n' | b'!' | b'?' | b')' | b'{');
    (ends_here && san != San::Null).then(|| (san, &text[len..]))
}

#[cfg(test)]
mod tests {
    use pgnkit_lab::{Games, Style};

    use super::*;
    use crate::{Letters, Position};

    const MARKS: [&str; 9] = ["$", "(", ")", "!", "?", "?!", "!?", "??", "!!!"];

    /// What a word does to a position, in terms that do not depend on how it was read.
    fn effect(word: &Word<'_>, position: &Position) -> Option<String> {
        Some(match word {
            Word::San(san) => format!("{:?}", Some(position.resolve(*san)?)),
            Word::Move(it) => format!("{:?}", it.resolve(position, Letters::ENGLISH).ok()?),
            word => format!("{word:?}"),
        })
    }

    #[test]
    fn the_shortcut_reads_a_word_as_the_grammar_does() {
        let (mut games, mut compared) = (Games::new(5), 0);
        for _ in 0..60 {
            let sample = games.game(Style::Plain);
            let mut position = Position::default();
            for (ply, (san, fen)) in sample.sans.iter().zip(&sample.fens).enumerate() {
                let number = format!("{}...", ply * 7 + 1);
                let mark = format!("{}{} e4", MARKS[ply % MARKS.len()], ply * 3);
                let result = GameResult::ALL[ply % 4].as_str();
                let texts = [san, &number, &mark, result, "{a remark} e4"];
                for text in texts
                    .map(|text| [text.to_owned(), games.mangle(text)])
                    .as_flattened()
                {
                    let passages = [text.as_str()];
                    let mut words = Words::new(&passages);
                    let Some(quick) = words.next().and_then(|word| effect(&word, &position)) else {
                        continue;
                    };
                    let careful = effect(&words.by_rule(Rule::word), &position);
                    assert_eq!(careful, Some(quick), "{text}");
                    compared += 1;
                }
                position = fen.parse().unwrap();
            }
        }
        assert!(compared > 30_000, "{compared}");
    }
}
