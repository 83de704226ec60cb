//! Writes a game's tree as an opening book has it.
//!
//! Where lines part they are listed, labelled A, B, B1, B1a, and then each gets a section. The main
//! line comes last. A sideline of a move or two, or a short way to mate, stays a note.

use pgnkit_core::{Emphasis, Game, Line, Replay, Step, Turn, shakmaty::san::Suffix};

use crate::{
    Branch, Choice, Item, Kind, Paragraph, Section,
    movetext::{Movetext, Notes},
};

/// In half-moves.
const LONGEST_NOTE: usize = 2;
const LONGEST_MATING_NOTE: usize = 8;
/// Below this many forks a label could not be read, and variations are notes again.
const DEEPEST: u8 = 12;
/// A heading repeats at most this many of the half-moves that lead to it.
const LONGEST_PATH: usize = 60;
const LONGEST_IN_INDEX: usize = 5;

struct Walk<'t, 'a> {
    text: &'t mut Movetext<'a>,
    branches: Vec<Section>,
    /// The moves from the start, as the main line would print them, each with its stop.
    path: Vec<(String, usize)>,
}

/// Returns the branches in order.
pub(crate) fn write<'a>(text: &mut Movetext<'a>, game: &'a Game<'a>) -> Vec<Section> {
    let mut walk = Walk {
        text,
        branches: Vec::new(),
        path: Vec::new(),
    };
    walk.trunk(game.replay(), "", 0);
    walk.text.write_result();
    walk.branches
}

impl<'a> Walk<'_, 'a> {
    /// Writes a line up to its first fork, and then the branches.
    fn trunk(&mut self, mut replay: Replay<'a>, label: &str, depth: u8) {
        while let Some(step) = replay.rest().next() {
            if depth < DEEPEST && is_fork(step) {
                return self.fork(replay, label, depth);
            }
            let Some(turn) = replay.advance() else { return };
            self.text.step(turn);
            self.text.end_if_last(turn);
            self.follow(step);
            self.text.notes(turn, Notes::All);
        }
    }

    fn fork(&mut self, main: Replay<'a>, label: &str, depth: u8) {
        let (mut choices, from) = (Vec::new(), self.text.at);
        gather_alternatives(&main, &mut choices);
        for sideline in choices.extract_if(.., |replay| !is_branch(replay.rest())) {
            self.text.variation(sideline, from, true);
        }
        choices.push(main);
        let (trunk, count) = (self.path.len(), choices.len());
        let was_in_branch = self.text.diagrams.is_in_branch;
        // Which branch each choice is becomes known only once those before it are written.
        self.text.flow.end_moves();
        let (place, mut listed) = (self.text.flow.items.len(), Vec::new());
        self.text.flow.add(Item::Fork(Vec::new()));
        for (index, mut replay) in choices.into_iter().enumerate() {
            let label = format!("{label}{}", ordinal(index, depth));
            self.branches.push(Section::Branch {
                depth,
                label: label.clone(),
                moves: self.first_moves(replay.rest()),
            });
            let turn = replay.advance().expect("no line is empty");
            listed.push(Choice {
                label: format!("{label})"),
                first_move: self.text.edition.speller.numbered(turn.step),
                branch: self.branches.len(),
            });

            self.path.truncate(trunk);
            (self.text.at, self.text.is_alternative) = (from, index + 1 < count);
            self.text.diagrams.is_in_branch = was_in_branch || self.text.is_alternative;
            self.text.reach(Some(turn.step), turn.after);
            let heading = self.heading(&label, turn, depth);
            self.text.flow.add(Item::Branch(Box::new(heading)));
            self.follow(turn.step);
            self.text.comments_before(turn.step);
            self.text.notes(turn, Notes::Comments);
            self.text.is_interrupted = true;
            self.trunk(replay, &label, depth + 1);
        }
        self.text.flow.items[place] = Item::Fork(listed);
    }

    fn first_moves(&self, line: Line<'_>) -> Vec<String> {
        let steps = line.take(LONGEST_IN_INDEX).enumerate();
        let steps = steps.take_while(|&(index, step)| index == 0 || !is_fork(step));
        let speller = &self.text.edition.speller;
        steps
            .map(|(index, step)| speller.in_line(step, index == 0))
            .collect()
    }

    /// The label and the move that begins the branch, and under them the whole line so far.
    fn heading(&self, label: &str, turn: Turn<'_, '_>, depth: u8) -> Branch {
        let (text, step) = (&*self.text, turn.step);
        let (mut title, mut path) = (Paragraph::default(), Paragraph::default());
        let speller = &text.edition.speller;
        title.push(&format!("{label})"), Kind::Notation, Emphasis::Bold);
        speller.write(&mut title, step, true, text.at, Emphasis::Bold);
        if !self.path.is_empty() {
            let mut skipped = self.path.len().saturating_sub(LONGEST_PATH);
            // What is shown begins with a move that has its number.
            skipped += usize::from(skipped > 0 && step.side().is_black());
            if skipped > 0 {
                path.push("…", Kind::Notation, Emphasis::Plain);
            }
            let last = (speller.in_line(step, false), text.at);
            for (spelled, stop) in self.path[skipped..].iter().chain([&last]) {
                path.push(spelled, Kind::Move(*stop), Emphasis::Plain);
            }
        }
        let figure = || text.figure_of(turn.after).marked(&step.commands());
        Branch {
            number: self.branches.len(),
            depth,
            title,
            path,
            figure: text.diagrams.shows_any().then(figure),
        }
    }

    fn follow(&mut self, step: Step<'_>) {
        let speller = &self.text.edition.speller;
        let spelled = speller.in_line(step, self.path.is_empty());
        self.path.push((spelled, self.text.at));
    }
}

/// The alternatives to a line's next move, with those that are nested at their own start.
fn gather_alternatives<'g>(line: &Replay<'g>, choices: &mut Vec<Replay<'g>>) {
    let mut line = line.clone();
    for variation in line.advance().into_iter().flat_map(Turn::variations) {
        choices.push(variation.clone());
        gather_alternatives(&variation, choices);
    }
}

fn is_fork(step: Step<'_>) -> bool {
    step.variations().any(is_branch)
}

/// Whether a variation deserves a section.
fn is_branch(line: Line<'_>) -> bool {
    let mates = |step: Step<'_>| step.san().suffix == Some(Suffix::Checkmate);
    let longest = match line.clone().take(LONGEST_MATING_NOTE).any(mates) {
        true => LONGEST_MATING_NOTE,
        false => LONGEST_NOTE,
    };
    let mut steps = line.enumerate();
    steps.any(|(index, step)| index == longest || step.variations().next().is_some())
}

/// Capitals, then digits and small letters by turns, so that no two labels are alike.
fn ordinal(index: usize, depth: u8) -> String {
    let first = match depth {
        0 => b'A',
        _ if depth % 2 == 1 => return (index + 1).to_string(),
        _ => b'a',
    };
    let before = (index / 26)
        .checked_sub(1)
        .map(|index| ordinal(index, depth));
    format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(first + (index % 26) as u8)
    )
}
