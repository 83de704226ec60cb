//! Makes a checked game of an unread one, and reports its faults.

use std::borrow::Cow;

use super::{
    explain,
    fault::{Fault, Findings},
    movetext::{self, Moves},
    outcome,
    settings::Settings,
    unread::UnreadGame,
    words::{Word, Words},
};
use crate::{
    Date, Game, GameLabel, GameResult, Letters, Mistake, Origin, Position, Severity, Tags,
    grammar::lies_in, start::Start,
};

/// What became of one game.
pub struct Reading<'a> {
    /// The game if it is good, or what was salvaged of it.
    pub game: Option<Game<'a>>,
    /// Whether it has an error.
    pub is_bad: bool,
}

impl<'a> UnreadGame<'a> {
    /// Plays its moves, and reports its faults.
    pub fn read(
        mut self,
        origin: Origin<'a>,
        settings: &Settings,
        findings: &mut Findings<'_>,
    ) -> Reading<'a> {
        self.follows_a_game = origin.number_in_file > 1;
        let (mut faults, mut afterword, mut game) = (std::mem::take(&mut self.faults), None, None);
        if self.text.len() > settings.max_game_size {
            faults = vec![explain::too_long("game", settings.max_game_size).error_at(self.text)];
        } else if !faults.iter().any(Fault::is_error) {
            (game, afterword) = self.play(settings, &mut faults).unzip();
        }
        let is_bad = (faults.iter()).any(|fault| findings.is_strict || fault.is_error());
        if !faults.is_empty() {
            let label = GameLabel::new(&origin, game.as_ref().map_or(&self.tags, Game::tags));
            faults.sort_by_key(|fault| fault.span.as_ptr());
            for mut fault in faults {
                if !lies_in(self.text, fault.span) {
                    fault.span = self.text;
                }
                findings.report(fault, Some(label.clone()));
            }
        }
        if let Some(afterword) = afterword.unwrap_or_else(|| self.afterword()) {
            let mut fault = self.skipped(afterword, explain::prose);
            fault.lost.take_if(|_| is_bad);
            findings.report(fault, None);
        }
        if let Some(game) = &mut game {
            game.origin = origin;
            game.position_line = self.position_line.map(Cow::Borrowed);
        }
        let game = game.filter(|_| !is_bad || settings.salvage);
        Reading { game, is_bad }
    }

    /// The game, which takes the tags, and its afterword. `None` if it has no start position.
    fn play(
        &mut self,
        settings: &Settings,
        faults: &mut Vec<Fault<'a>>,
    ) -> Option<(Game<'a>, Option<&'a str>)> {
        let first_mover = || {
            let mut words = Words::new(&self.passages);
            matches!(words.next_in_play()?, Word::Number(_)).then(|| words.number()?.side)?
        };
        let start = Start::of(&self.tags, first_mover)
            .map_err(|(written, mistake)| faults.push(mistake.error_at(written)))
            .ok()?;
        let mut moves = self.moves(&start.position, settings);

        let is_diagram = start.is_diagram();
        if let (Some(doubt), Some(fen)) = (start.doubt, self.tags.find("FEN")) {
            if is_diagram && moves.has_error() {
                let help = "correct the FEN: no move can be played from it";
                moves.faults = vec![Mistake::new(doubt.message, help).error_at(fen.written)];
            } else {
                faults.push(doubt.warning_at(fen.written));
            }
        }
        faults.extend(odd_date(&self.tags).filter(|_| !self.is_date_excused));
        let result = outcome::settle(&self.tags, moves.marker, moves.tree.end.winner(), faults);
        let mut breaks_off = false;
        let is_unended = || moves.marker.is_none() && !moves.tree.end.is_over();
        if let Some(severity) = self.if_cut.filter(|_| is_unended() && !moves.has_error()) {
            let is_due = severity == Severity::Error && moves.tree.plies > 0;
            if is_due || result != GameResult::Unknown {
                faults.push(explain::cut_short(result, self.text, is_due));
                breaks_off = true;
            }
        }
        if moves.is_cut {
            self.tags.update("PlyCount", moves.tree.plies.to_string());
        }
        faults.append(&mut moves.faults);
        let tags = std::mem::take(&mut self.tags);
        let mut game = Game::new(tags, start.variant, moves.tree, result);
        game.breaks_off = breaks_off;
        Some((game, moves.afterword))
    }

    /// A file may hold games in both languages, but one game is never read in two.
    fn moves(&self, start: &Position, settings: &Settings) -> Moves<'a> {
        let read = |letters| movetext::read(self, start, letters, settings.salvage);
        let mut moves = read(settings.letters);
        if !moves.has_error() {
            return moves;
        }
        if settings.letters != Letters::ENGLISH {
            let english = read(Letters::ENGLISH);
            if !english.has_error() || english.tree.nodes.len() > moves.tree.nodes.len() {
                return english;
            }
        }
        if let Some(fault) = moves.faults.iter_mut().find(|fault| fault.is_error())
            && fault.span.contains(char::is_uppercase)
            && let Some(other) = (Letters::all().skip(1)).find(|&other| !read(other).has_error())
        {
            fault.mistake.help = explain::foreign_letters_help(other);
        }
        moves
    }
}

pub(super) fn odd_date<'a>(tags: &Tags<'a>) -> Option<Fault<'a>> {
    let tag = tags.find("Date")?;
    let why = Date::read(&tag.value).err()?;
    Some(explain::no_date(&tag.value, why).warning_at(tag.written))
}
