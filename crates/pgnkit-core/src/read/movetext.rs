//! Reads a game's moves, comments and variations into its tree.

use shakmaty::{Move, san::San};

use super::{
    braces, explain,
    fault::{Fault, MAX_FAULTS},
    numbering::Numbering,
    readings,
    spelling::{Miss, Spelling},
    unread::UnreadGame,
    words::{Listener, Word, Words},
};
use crate::{
    GameResult, Letters, Mistake, Position,
    game::{Grower, MAX_DEPTH, NoteKind, Tree},
    result::Marker,
};

/// After so many faults in one game, no more time is spent on what a move may have meant.
const FEW_FAULTS: usize = 8;

/// What was read.
pub(super) struct Moves<'a> {
    pub(super) tree: Tree<'a>,
    pub(super) marker: Option<(Marker, &'a str)>,
    pub(super) faults: Vec<Fault<'a>>,
    /// The first word of the prose after the marker.
    pub(super) afterword: Option<&'a str>,
    /// An error cost the end of the main line.
    pub(super) is_cut: bool,
}

impl Moves<'_> {
    pub(super) fn has_error(&self) -> bool {
        self.faults.iter().any(Fault::is_error)
    }
}

/// An error costs the rest of its line and, without `salvages`, the rest of the game.
pub(super) fn read<'a>(
    game: &UnreadGame<'a>,
    start: &Position,
    letters: Letters,
    salvages: bool,
) -> Moves<'a> {
    let mut reader = Reader {
        game,
        letters,
        salvages,
        words: Words::new(&game.passages),
        tree: Grower::new(start),
        numbering: Numbering::new(),
        has_jumped: false,
        suspect: None,
        marker: None,
        is_wrapped_up: false,
        faults: Vec::new(),
    };
    for text in game.comments.iter().filter(|text| !text.is_empty()) {
        reader.tree.note(NoteKind::Comment(text.clone()));
    }
    let mut is_cut = false;
    while let Err(fault) = reader.lines() {
        reader.report_error(*fault);
        is_cut = !reader.cut_line();
        if is_cut {
            break;
        }
    }
    // Comments after the marker stay with the game.
    let afterword = (reader.words).after_comments(|text| reader.tree.comment(text));
    Moves {
        tree: reader.tree.finish(),
        marker: reader.marker,
        faults: reader.faults,
        afterword,
        is_cut,
    }
}

type Read<'a, T = ()> = Result<T, Box<Fault<'a>>>;

struct Reader<'a, 'r> {
    game: &'r UnreadGame<'a>,
    letters: Letters,
    salvages: bool,
    words: Words<'a, 'r>,
    tree: Grower<'a>,
    numbering: Numbering,
    has_jumped: bool,
    /// The last comment, if it may have swallowed moves.
    suspect: Option<&'a str>,
    marker: Option<(Marker, &'a str)>,
    is_wrapped_up: bool,
    faults: Vec<Fault<'a>>,
}

/// Deals with the words that need no judgement.
struct Routine<'a, 'r> {
    takes_san: bool,
    tree: &'r mut Grower<'a>,
    numbering: &'r Numbering,
    suspect: &'r mut Option<&'a str>,
}

impl<'a> Listener<'a> for Routine<'a, '_> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn number(&mut self, number: u32) -> bool {
        self.numbering.is_due(number, self.tree.position())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn san(&mut self, san: San) -> bool {
        self.takes_san && self.tree.play_san(san)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn comment(&mut self, text: &'a str) -> bool {
        *self.suspect = None;
        self.tree.comment(text);
        true
    }
}

impl<'a> Reader<'a, '_> {
    /// Reads up to the marker, the end of the text, or an error.
    fn lines(&mut self) -> Read<'a> {
        while self.marker.is_none() && !self.is_wrapped_up {
            let mut routine = Routine {
                takes_san: self.letters.is_english() && !self.tree.is_adrift(),
                tree: &mut self.tree,
                numbering: &self.numbering,
                suspect: &mut self.suspect,
            };
            match self.words.next_after(&mut routine) {
                Some(word) => self.rare_word(word)?,
                None => break,
            }
        }
        let never_closed = |at| error(explain::misplaced(&Word::VariationStart), at);
        self.tree.open_variation().map_or(Ok(()), never_closed)
    }

    #[inline(never)]
    fn rare_word(&mut self, word: Word<'a>) -> Read<'a> {
        let written = self.words.written();
        match word {
            Word::Blank => {}
            Word::Number(number) => self.undue_number(number)?,
            Word::Comment(text) => {
                self.judge_brace(text)?;
                self.tree.comment(text);
            }
            Word::LineComment(text) => self.tree.comment(text),
            Word::Nag(nag) => self.tree.note(NoteKind::Nag(nag)),
            Word::Result(_) | Word::Wrapper if self.tree.depth() > 0 => {}
            Word::Wrapper => self.is_wrapped_up = true,
            Word::Result(result) => self.marker = Some((Marker::Played(result), written)),
            Word::Forfeit(result) if self.is_forfeit(result) => {
                self.marker = Some((Marker::Forfeit(result), written));
            }
            Word::San(_) | Word::Forfeit(_) => {
                let word = self.words.again();
                self.rare_word(word)?;
            }
            Word::Move(_) if self.tree.is_adrift() => {
                let opening = self.tree.open_variation().unwrap_or(written);
                return error(explain::misplaced(&word), opening);
            }
            Word::Move(spelling) => {
                let played = spelling.resolve(self.tree.position(), self.letters);
                let played = played.or_else(|miss| self.bad_move(&spelling, miss).map(Some))?;
                self.tree.play(played);
            }
            Word::VariationStart => {
                self.tree.start_variation(written);
                self.numbering.start_variation();
                if self.tree.depth() > MAX_DEPTH {
                    return error(explain::too_deep(), written);
                }
            }
            Word::VariationEnd if self.tree.end_variation() => self.numbering.end_variation(),
            Word::OpenComment => return error(explain::misplaced(&word), &written[..1]),
            Word::VariationEnd | Word::StrayBrace | Word::NagTooHigh => {
                return error(explain::misplaced(&word), written);
            }
            Word::Unknown => {
                let is_last = self.words.clone().next().is_none();
                let position = self.tree.position();
                return error(explain::bad_word(written, is_last, position), written);
            }
        }
        Ok(())
    }

    /// The error, or the move that salvages the game.
    #[cold]
    fn bad_move(&mut self, spelling: &Spelling<'_>, miss: Miss<'_>) -> Read<'a, Move> {
        let (position, letters) = (self.tree.position(), self.letters);
        let reading = (self.faults.len() < FEW_FAULTS)
            .then(|| readings::only_playable(&miss, position, &self.words, letters))
            .flatten();
        let mut mistake = explain::bad_move(spelling, miss, position, letters);
        if let Some(reading) = reading {
            mistake.help = explain::only_reading_help(reading, position);
        }
        let fault = mistake.error_at(self.words.written());
        let Some(reading) = reading.filter(|_| self.salvages) else {
            return Err(fault.into());
        };
        self.report_error(fault);
        Ok(reading)
    }

    /// It ends the game if nothing is played after it, and the tag agrees or it can be nothing else.
    fn is_forfeit(&self, result: GameResult) -> bool {
        let tagged = self.game.tags.get("Result").and_then(Marker::read);
        let mut ahead = self.words.clone();
        let has_other_meaning = matches!(ahead.again(), Word::Move(_) | Word::Nag(_))
            && ahead.written() == self.words.written();
        let is_agreed = match tagged {
            Some(Marker::Played(tagged)) => {
                tagged == result && result != GameResult::Unknown && !self.tree.has_moves()
            }
            tagged => tagged == Some(Marker::Forfeit(result)),
        };
        let next = self.words.clone().next_in_play();
        let is_last = matches!(next, None | Some(Word::Unknown | Word::Wrapper));
        self.tree.depth() == 0 && (is_agreed || !has_other_meaning) && is_last
    }

    /// A number that is the game's first, or not the one that is due.
    fn undue_number(&mut self, number: u32) -> Read<'a> {
        let (written, position) = (self.words.written(), self.tree.position());
        let next = self.words.clone().find(|word| !word.is_remark());
        if !next.is_some_and(|word| word.is_move()) {
            return Ok(());
        }
        if !self.numbering.allows(number, position, 0) {
            if !std::mem::replace(&mut self.has_jumped, true) {
                let mistake = explain::jump(number, self.numbering.due(position, 0));
                self.faults.push(mistake.warning_at(written));
            }
        } else if self.numbering.has_started() {
            return Ok(());
        }
        self.numbering.follow(number, position);
        match self.tree.has_moves() {
            true => Ok(()),
            false => self.first_number(number),
        }
    }

    fn first_number(&mut self, number: u32) -> Read<'a> {
        let (written, tags) = (self.words.written(), &self.game.tags);
        // Moves after a stray result look like a game of their own, but for their numbers.
        if number != 1 && tags.0.is_empty() && self.game.follows_a_game {
            let help = "if these moves continue the game above, delete the result before them";
            let mistake = Mistake::new("a game without tags starts here, but not at move 1", help);
            self.faults.push(mistake.warning_at(written));
        }
        let position = self.tree.position();
        let numbered_side = || self.words.number()?.side;
        if tags.find_known("FEN").is_none() || numbered_side() != Some(!position.turn()) {
            return Ok(());
        }
        // Some programs put one dot before Black's moves too. That is clear, unless White could
        // play the move.
        let next = self.words.clone().next_in_play();
        let suits_white = match (next, position.after_null_move()) {
            (Some(Word::Move(next)), Some(passed)) => next.resolve(&passed, self.letters).is_ok(),
            _ => false,
        };
        match position.turn().is_white() || suits_white {
            true => error(explain::wrong_side(position.turn()), written),
            false => Ok(()),
        }
    }

    #[cold]
    fn judge_brace(&mut self, text: &'a str) -> Read<'a> {
        let Some(brace) = text.find('{').filter(|_| self.faults.len() < MAX_FAULTS) else {
            return Ok(());
        };
        let position = self.tree.position();
        let (fault, is_cleared) =
            braces::judge(text, brace, &self.words, &self.numbering, position);
        if fault.is_error() {
            return Err(fault.into());
        }
        self.suspect = (!is_cleared).then(|| self.words.written());
        self.faults.push(fault);
        Ok(())
    }

    /// The moves after a comment that swallowed others look bad, but the comment is the cause.
    fn report_error(&mut self, mut fault: Fault<'a>) {
        if let Some(comment) = self.suspect.take() {
            (self.faults).retain(|fault| fault.span.as_ptr() < comment.as_ptr());
            fault = braces::runs_on(comment);
        }
        if self.faults.len() < MAX_FAULTS || !self.faults.iter().any(Fault::is_error) {
            self.faults.push(fault);
        }
    }

    /// Passes over the rest of the line that has an error. Returns whether reading goes on.
    fn cut_line(&mut self) -> bool {
        let (mut depth, level) = (self.tree.depth(), self.tree.depth());
        if level > 0 {
            self.tree.mark_cut();
        }
        while let Some(word) = self.words.next() {
            match word {
                Word::VariationStart => depth += 1,
                Word::VariationEnd if self.salvages && level > 0 && depth == level => {
                    self.numbering.end_variation();
                    return self.tree.end_variation();
                }
                Word::VariationEnd => depth = depth.saturating_sub(1),
                Word::Result(result) if depth == 0 => {
                    self.marker = Some((Marker::Played(result), self.words.written()));
                    break;
                }
                Word::Wrapper if depth == 0 => break,
                _ => {}
            }
        }
        while self.tree.end_variation() {}
        self.tree.mark_cut();
        false
    }
}

#[cold]
fn error<'a>(mistake: Mistake, span: &'a str) -> Read<'a> {
    Err(Box::new(mistake.error_at(span)))
}
