//! Reads a game's moves, comments and variations into its tree.

use shakmaty::{
    Role,
    san::{San, SanPlus},
};

use super::{
    explain,
    fault::Fault,
    grammar::{Rule, parse},
    split::RawGame,
    tree::TreeBuilder,
    word::{self, Word},
};
use crate::{
    Letters, Position,
    arena::{NoteKind, Tree},
};

const MAX_DEPTH: usize = 256;

/// The tree up to the first fault, and that fault.
pub(super) fn read<'a>(
    raw: &RawGame<'a>,
    start: &Position,
    letters: Letters,
) -> (Tree<'a>, Option<Fault<'a>>) {
    let mut reader = Reader {
        tree: TreeBuilder::new(start),
        letters,
        is_english: letters == Letters::ENGLISH,
        raw,
        last_comment: "",
    };
    let fault = reader.game().err();
    (reader.tree.finish(), fault.map(|fault| *fault))
}

type Read<'a> = Result<(), Box<Fault<'a>>>;

struct Reader<'a, 'r> {
    tree: TreeBuilder<'a>,
    letters: Letters,
    is_english: bool,
    raw: &'r RawGame<'a>,
    last_comment: &'a str,
}

impl<'a> Reader<'a, '_> {
    fn game(&mut self) -> Read<'a> {
        let raw = self.raw;
        for comments in &raw.preface {
            self.movetext(comments)?;
        }
        self.movetext(raw.movetext)?;
        if let Some(brace) = raw.open_brace {
            return Err(Box::new(Fault::error(
                brace,
                "this comment is never closed",
                "put a } where the comment ends",
            )));
        }
        if let Some(opening) = self.tree.open_variation() {
            return Err(Box::new(Fault::error(
                opening,
                "this variation is never closed",
                "put a ) after the variation's last move",
            )));
        }
        match raw.afterword {
            "" => Ok(()),
            comments => self.movetext(comments),
        }
    }

    fn movetext(&mut self, text: &'a str) -> Read<'a> {
        let mut read_to = 0;
        for (rule, span) in parse(Rule::movetext, text) {
            if rule == Rule::passage {
                read_to = span.end;
                self.passage(&text[span])?;
            }
        }
        self.passage(&text[read_to..])
    }

    /// Reads words up to the comment that ends the passage, if one does.
    #[inline]
    fn passage(&mut self, passage: &'a str) -> Read<'a> {
        let mut rest = passage.as_bytes();
        loop {
            rest = after_move_number(rest.trim_ascii_start()).trim_ascii_start();
            let at = passage.len() - rest.len();
            let len = match rest {
                [] => return Ok(()),
                [b'{', .., b'}'] => {
                    self.last_comment = &passage[at..];
                    self.comment(&passage[at + 1..passage.len() - 1]);
                    return Ok(());
                }
                [b';', ..] => {
                    self.comment(&passage[at + 1..]);
                    return Ok(());
                }
                [b'%', ..] if passage[..at].ends_with('\n') => return Ok(()),
                _ => match self.ordinary_move(rest) {
                    Some(len) => len,
                    None => self.odd_word(&passage[at..])?,
                },
            };
            rest = &rest[len..];
        }
    }

    #[inline(always)]
    fn comment(&mut self, text: &'a str) {
        let text = text.trim_ascii();
        if !text.is_empty() {
            self.tree.note(NoteKind::Comment(text));
        }
    }

    /// Plays the next word if shakmaty reads it as a legal move, and returns its length.
    #[inline]
    fn ordinary_move(&mut self, text: &[u8]) -> Option<usize> {
        let (SanPlus { san, .. }, len) = SanPlus::from_ascii_prefix(text).ok()?;
        let (is_plain_pawn_move, unrivalled) = match san {
            San::Normal {
                role: Role::Pawn,
                promotion,
                ..
            } => (promotion.is_none() && text[0] != b'P', true),
            San::Normal { file, rank, .. } => (false, file.is_none() && rank.is_none()),
            _ => (false, true),
        };
        let ends_here = matches!(
            text.get(len),
            None | Some(b' ' | b'\n' | b'!' | b'?' | b')' | b'{')
        );
        if !ends_here || !(self.is_english || is_plain_pawn_move) || self.tree.is_adrift() {
            return None;
        }
        let played = self.tree.position().resolve(san)?;
        self.tree.play(Some(played), unrivalled);
        Some(len)
    }

    #[inline(never)]
    fn odd_word(&mut self, text: &'a str) -> Result<usize, Box<Fault<'a>>> {
        let (word, len) = word::read(text);
        match word {
            Word::Filler => {}
            Word::Marker if self.tree.depth() > 0 => {}
            Word::Nag(nag) => self.tree.note(NoteKind::Nag(nag)),
            Word::NagTooHigh => {
                return Err(Box::new(Fault::error(
                    &text[..len],
                    "there is no annotation with so high a number",
                    "delete it, or write a number from $0 to $255",
                )));
            }
            Word::VariationStart if self.tree.depth() == MAX_DEPTH => {
                return Err(Box::new(Fault::error(
                    &text[..len],
                    format!("variations are nested more than {MAX_DEPTH} deep"),
                    "look for a missing ), or make the deepest lines a game of their own",
                )));
            }
            Word::VariationStart => self.tree.start_variation(&text[..len]),
            Word::VariationEnd if self.tree.end_variation() => {}
            Word::VariationEnd => {
                return Err(Box::new(self.or_nested_braces(Fault::error(
                    &text[..len],
                    "this ) closes no variation",
                    "delete it, or put a ( where the variation starts",
                ))));
            }
            Word::Move(_) if self.tree.is_adrift() => {
                return Err(Box::new(Fault::error(
                    self.tree.open_variation().unwrap_or(text),
                    "this variation has no move to replace",
                    "put it after the move that it is an alternative to",
                )));
            }
            Word::Move(spelling) => {
                let position = self.tree.position();
                let played = spelling.resolve(position, self.letters).map_err(|miss| {
                    let fault = explain::bad_move(&spelling, miss, position, self.letters);
                    self.or_nested_braces(fault)
                })?;
                self.tree.play(played, false);
            }
            Word::Marker | Word::Unknown => {
                let fault = explain::bad_word(&text[..len], self.raw, self.tree.position());
                return Err(Box::new(self.or_nested_braces(fault)));
            }
        }
        Ok(len)
    }

    /// The words after an inner comment's `}` look like bad moves, but the braces are the cause.
    fn or_nested_braces(&self, fault: Fault<'a>) -> Fault<'a> {
        explain::nested_braces(self.last_comment, self.raw.movetext).unwrap_or(fault)
    }
}

/// Skips `12.` or `12...`. Other spellings of a move number are the grammar's.
#[inline]
fn after_move_number(text: &[u8]) -> &[u8] {
    let [b'1'..=b'9', rest @ ..] = text else {
        return text;
    };
    let mut rest = rest;
    while let [b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    match rest {
        [b'.', b'.', b'.', after @ ..] | [b'.', after @ ..] => after,
        _ => text,
    }
}
