//! Spells moves, annotation glyphs and results as they are printed.

use std::borrow::Cow;

use pgnkit_core::{
    Emphasis, GameResult, Letters, Nag, Step,
    shakmaty::{Color, Move, Piece, Role, san::San},
};

use crate::{BookOptions, Joint, Kind, Language, Layout, Notation, Paragraph, Run};

/// Writes moves in the notation and the letters that were asked for.
pub struct Speller {
    notation: Notation,
    letters: Letters,
    castling_letter: String,
    /// The Laws allow no opinions on a score sheet.
    prints_verdicts: bool,
    /// Whether figurines only stand in for SAN's letters, which searching and copying should find.
    pub figurines_are_letters: bool,
}

impl Speller {
    pub(crate) fn new(options: &BookOptions, layout: Layout, words: &Language) -> Speller {
        let letters = (options.letters).or(options.lang.filter(|&lang| lang != Letters::ENGLISH));
        let figurines_are_letters = (layout.is_book() || layout == Layout::Review)
            && options.notation.is_none()
            && letters.is_none();
        let usual = if figurines_are_letters {
            Notation::Figurine
        } else {
            Notation::San
        };
        Speller {
            notation: options.notation.unwrap_or(usual),
            letters: letters.unwrap_or_default(),
            castling_letter: match options.notation {
                Some(Notation::San) => "O".into(),
                Some(Notation::Fide) => "0".into(),
                _ => words.castling_letter.clone(),
            },
            prints_verdicts: layout != Layout::Sheet,
            figurines_are_letters,
        }
    }

    /// A move with its check mark and any `!` or `?`.
    pub fn spell(&self, step: Step<'_>) -> String {
        let verdict = step
            .nags()
            .find_map(Nag::verdict)
            .filter(|_| self.prints_verdicts);
        self.spell_with(step, verdict.unwrap_or_default())
    }

    /// The same, with another verdict or none.
    pub fn spell_with(&self, step: Step<'_>, verdict: &str) -> String {
        let mut text = self.translate(&self.english(step), Letters::ENGLISH);
        text.extend(step.san().suffix.map(|suffix| suffix.char()));
        text.push_str(verdict);
        if self.notation == Notation::Fide && step.played().is_some_and(Move::is_en_passant) {
            text.push_str(" e.p.");
        }
        text
    }

    /// A move that is written in a language's letters or in figurines, with the pieces as printed.
    pub(crate) fn translate(&self, written: &str, from: Letters) -> String {
        if written.starts_with(['O', '0']) {
            return written
                .replace(['O', '0'], &self.castling_letter)
                .replace(['–', '—'], "-");
        }
        match self.notation {
            Notation::Figurine => from.respell(written, |role| figurine(role.of(Color::White))),
            _ => from.respell(written, |role| self.letters.letter(role)),
        }
    }

    /// Printed notation as it is searched and copied: with letters for figurines that stand for them.
    pub fn copied<'t>(&self, printed: &'t str) -> Cow<'t, str> {
        if !self.figurines_are_letters || printed.is_ascii() {
            return printed.into();
        }
        let characters = printed.split_inclusive(|_| true);
        characters.map(|it| letter_of(it).unwrap_or(it)).collect()
    }

    /// The same for any run of a paragraph.
    pub fn copied_run<'t>(&self, run: &Run<&'t str>) -> Cow<'t, str> {
        match run.kind {
            Kind::Words => run.text.into(),
            _ => self.copied(run.text),
        }
    }

    /// A piece's letter. A pawn has none.
    pub fn letter(&self, role: Role) -> &'static str {
        match role {
            Role::Pawn => "",
            _ => self.letters.letter(role),
        }
    }

    /// A move with its number, such as `12.Nf3` or `12...Nf6`.
    pub fn numbered(&self, step: Step<'_>) -> String {
        number(step.move_number(), step.side()) + &self.spell(step)
    }

    /// A move among others: Black's has its number only if it is the first.
    pub fn in_line(&self, step: Step<'_>, is_first: bool) -> String {
        if is_first || step.side().is_white() {
            self.numbered(step)
        } else {
            self.spell(step)
        }
    }

    /// Adds a move with all its signs to a paragraph.
    pub(crate) fn write(
        &self,
        paragraph: &mut Paragraph,
        step: Step<'_>,
        is_first: bool,
        stop: usize,
        emphasis: Emphasis,
    ) {
        let signs = step.signs();
        for sign in signs.before() {
            paragraph.push(sign, Kind::Sign, emphasis);
            paragraph.join(Joint::Tie);
        }
        paragraph.push(&self.in_line(step, is_first), Kind::Move(stop), emphasis);
        for sign in signs.after() {
            paragraph.join(Joint::Tie);
            paragraph.push(sign, Kind::Sign, emphasis);
        }
        for nag in signs.unknown() {
            paragraph.join(Joint::Tie);
            paragraph.push(&nag.to_string(), Kind::Notation, Emphasis::Plain);
        }
    }

    fn english(&self, step: Step<'_>) -> String {
        let san = step.san().san;
        match (self.notation, san, step.played().and_then(Move::from)) {
            (Notation::Fide, ..) => san.to_string().replace('O', "0").replace('=', ""),
            (
                Notation::Long,
                San::Normal {
                    role,
                    capture,
                    to,
                    promotion,
                    ..
                },
                Some(from),
            ) => {
                let piece = if role == Role::Pawn {
                    String::new()
                } else {
                    role.upper_char().into()
                };
                let promotion = promotion
                    .map(|role| format!("={}", role.upper_char()))
                    .unwrap_or_default();
                format!(
                    "{piece}{from}{}{to}{promotion}",
                    if capture { 'x' } else { '-' }
                )
            }
            _ => san.to_string(),
        }
    }
}

/// Such as `12.` or `12...`.
pub fn number(number: u32, side: Color) -> String {
    format!("{number}{}", side.fold_wb(".", "..."))
}

pub(crate) fn figurine(piece: Piece) -> char {
    let figurines = piece.color.fold_wb(
        ['♙', '♘', '♗', '♖', '♕', '♔'],
        ['♟', '♞', '♝', '♜', '♛', '♚'],
    );
    figurines[piece.role as usize - Role::Pawn as usize]
}

/// The letter that SAN has in place of a figurine.
pub fn letter_of(text: &str) -> Option<&'static str> {
    let is_shown =
        |role: &Role| *role != Role::Pawn && text.chars().eq([figurine(role.of(Color::White))]);
    Role::ALL
        .into_iter()
        .find(is_shown)
        .map(|role| Letters::ENGLISH.letter(role))
}

/// A result as it is printed, if there is one.
pub fn result(result: GameResult) -> Option<&'static str> {
    match result {
        GameResult::WhiteWins => Some("1–0"),
        GameResult::BlackWins => Some("0–1"),
        GameResult::Draw => Some("½–½"),
        GameResult::Unknown => None,
    }
}
