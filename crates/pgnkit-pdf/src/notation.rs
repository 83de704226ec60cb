//! Spells moves, annotation glyphs and results as they are printed.

use pgnkit_core::{
    GameResult, Letters, Position, Step,
    shakmaty::{Color, Move, Piece, Role, san::San},
};

use crate::{
    label::Style,
    options::{Layout, Notation, Options},
    paragraph::Paragraph,
};

pub(crate) struct Speller {
    notation: Notation,
    letters: Letters,
    /// The Laws allow no opinions on a score sheet.
    prints_verdicts: bool,
    /// Whether figurines only stand in for SAN's letters, which searching and copying should find.
    pub(crate) figurines_are_letters: bool,
}

/// Where and how a numeric annotation glyph is printed.
pub(crate) enum Nag {
    /// Part of the move, as in `e4!`.
    Verdict(&'static str),
    Before(&'static str),
    After(&'static str),
    Diagram,
    Nothing,
    /// It has no sign, and is printed as its number.
    Other,
}

impl Speller {
    pub(crate) fn new(options: &Options) -> Speller {
        let letters = (options.letters).or(options.lang.filter(|&lang| lang != Letters::ENGLISH));
        let figurines_are_letters =
            options.layout.is_book() && options.notation.is_none() && letters.is_none();
        let usual = if figurines_are_letters {
            Notation::Figurine
        } else {
            Notation::San
        };
        Speller {
            notation: options.notation.unwrap_or(usual),
            letters: letters.unwrap_or_default(),
            prints_verdicts: options.layout != Layout::Sheet,
            figurines_are_letters,
        }
    }

    /// A move with its check mark and any `!` or `?`.
    pub(crate) fn spell(&self, step: Step<'_>) -> String {
        let mut text = String::new();
        for character in self.english(step).chars() {
            match Piece::from_char(character).filter(|piece| piece.color.is_white()) {
                Some(piece) if self.notation == Notation::Figurine => text.push(figurine(piece)),
                Some(piece) => text.push_str(self.letters.letter(piece.role)),
                None => text.push(character),
            }
        }
        text.extend(step.san().suffix.map(|suffix| suffix.char()));
        if self.prints_verdicts {
            text.extend(
                step.nags()
                    .map(|nag| nag.0)
                    .find_map(|nag| Nag::of(nag).verdict()),
            );
        }
        if self.notation == Notation::Fide && step.played().is_some_and(Move::is_en_passant) {
            text.push_str(" e.p.");
        }
        text
    }

    /// A move with its number, such as `12.Nf3` or `12...Nf6`.
    pub(crate) fn numbered(&self, before: &Position, step: Step<'_>) -> String {
        format!(
            "{}{}{}",
            before.move_number(),
            before.turn().fold_wb(".", "..."),
            self.spell(step)
        )
    }

    /// A move among others: Black's has its number only if it is the first.
    pub(crate) fn in_line(&self, before: &Position, step: Step<'_>, is_first: bool) -> String {
        if is_first || before.turn().is_white() {
            self.numbered(before, step)
        } else {
            self.spell(step)
        }
    }

    /// Adds a move with all its signs to a paragraph.
    pub(crate) fn write(
        &self,
        paragraph: &mut Paragraph,
        step: Step<'_>,
        before: &Position,
        is_first: bool,
        style: Style,
    ) {
        for nag in step.nags().map(|nag| nag.0) {
            if let Nag::Before(sign) = Nag::of(nag) {
                paragraph.notation(sign, style.signs());
                paragraph.tie();
            }
        }
        paragraph.notation(&self.in_line(before, step, is_first), style);
        // The first verdict is spelled with the move.
        let mut is_first_verdict = true;
        for nag in step.nags().map(|nag| nag.0) {
            let (sign, style) = match Nag::of(nag) {
                Nag::Verdict(_) if std::mem::take(&mut is_first_verdict) => continue,
                Nag::Verdict(sign) => (sign.to_owned(), style),
                Nag::After(sign) => (sign.to_owned(), style.signs()),
                Nag::Other => (format!("${nag}"), Style::regular(style.size)),
                Nag::Before(_) | Nag::Diagram | Nag::Nothing => continue,
            };
            paragraph.tie();
            paragraph.notation(&sign, style);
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

impl Nag {
    pub(crate) fn of(number: u8) -> Nag {
        match number {
            0 => Nag::Nothing,
            1..=6 => Nag::Verdict(["!", "?", "!!", "??", "!?", "?!"][usize::from(number) - 1]),
            9 => Nag::Verdict("??"),
            7 | 8 => Nag::After("□"),
            10..=12 => Nag::After("="),
            13..=19 => Nag::After(["∞", "⩲", "⩱", "±", "∓", "+−", "−+"][usize::from(number) - 13]),
            20 => Nag::After("+−"),
            21 => Nag::After("−+"),
            22 | 23 => Nag::After("⨀"),
            24..=29 | 238 => Nag::After("○"),
            30..=35 => Nag::After("⟳"),
            36..=39 => Nag::After("↑"),
            40 | 41 => Nag::After("→"),
            42..=47 => Nag::After("=∞"),
            130..=135 => Nag::After("⇆"),
            136..=139 => Nag::After("⊕"),
            140..=145 => Nag::Before(["∆", "∇", "⌓", "≤", "=", "RR"][usize::from(number) - 140]),
            146 => Nag::After("N"),
            201 | 220 | 221 => Nag::Diagram,
            239..=245 => Nag::After(["⇔", "⇗", "⊞", "⟫", "⟪", "×", "⊥"][usize::from(number) - 239]),
            _ => Nag::Other,
        }
    }

    pub(crate) fn verdict(self) -> Option<&'static str> {
        match self {
            Nag::Verdict(sign) => Some(sign),
            _ => None,
        }
    }
}

pub(crate) fn figurine(piece: Piece) -> char {
    let figurines = piece.color.fold_wb(
        ['♙', '♘', '♗', '♖', '♕', '♔'],
        ['♟', '♞', '♝', '♜', '♛', '♚'],
    );
    figurines[piece.role as usize - Role::Pawn as usize]
}

/// The letter that SAN has in place of a figurine.
pub(crate) fn letter_of(text: &str) -> Option<&'static str> {
    let is_shown =
        |role: &Role| *role != Role::Pawn && text.chars().eq([figurine(role.of(Color::White))]);
    Role::ALL
        .into_iter()
        .find(is_shown)
        .map(|role| Letters::ENGLISH.letter(role))
}

pub(crate) fn result(result: GameResult) -> Option<&'static str> {
    match result {
        GameResult::WhiteWins => Some("1–0"),
        GameResult::BlackWins => Some("0–1"),
        GameResult::Draw => Some("½–½"),
        GameResult::Unknown => None,
    }
}
