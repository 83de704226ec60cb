//! Makes a game into a task and its solution.
//!
//! Names, comments and arrows could all give an answer away, so they wait for the solution.

use pgnkit_core::{Game, Letters, Passage, Plies, Refusal, shakmaty::Move};

use crate::{
    Captions, Edition, Figure, Paragraph, Solutions, Text, Titles,
    movetext::Movetext,
    notation,
    prose::{self, Prose},
    tag_text::{self, join},
    task::{self, Promise},
};

/// A position to solve.
pub struct Puzzle<'g> {
    /// The position.
    pub figure: Figure,
    /// Who moves, to what end, and after which move. It may be empty.
    pub goal: String,
    /// What the author says of the task, if that is asked for.
    pub comment: Paragraph,
    /// The answer, unless it is to be left out.
    pub solution: Option<Solution<'g>>,
}

/// The answer to a puzzle.
pub struct Solution<'g> {
    /// Where the position is from, its label, and what the moves leave unsaid.
    pub source: String,
    /// The moves from there.
    pub text: Text<'g>,
}

impl<'g> Puzzle<'g> {
    /// The game from the position that the options pick, or from each that passes `--at`.
    ///
    /// # Errors
    ///
    /// Refuses a game that has no such position, or in which none is a puzzle.
    pub fn all(edition: &'g Edition, game: &'g Game<'g>) -> Result<Vec<Puzzle<'g>>, Refusal> {
        let options = &edition.options;
        let plies =
            (options.at.among(options.position.chosen())).unwrap_or_else(|| Plies::up_to(0));
        let chosen = options.at.narrow(&plies, game)?.of(game);
        let (mut puzzles, mut refusal) = (Vec::new(), Refusal::TooShort);
        for ply in (0..=game.plies()).filter(|&ply| chosen.contains(ply)) {
            match Puzzle::at(edition, game, ply) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(reason) => refusal = reason,
            }
        }
        if puzzles.is_empty() {
            Err(refusal)
        } else {
            Ok(puzzles)
        }
    }

    fn at(edition: &'g Edition, game: &'g Game<'g>, ply: u32) -> Result<Puzzle<'g>, Refusal> {
        let Edition { options, words, .. } = edition;
        let position = game.position_at(ply).ok_or(Refusal::TooShort)?;
        task::check(game, ply, &position)?;
        // The solver sits on the side to move, wherever the study's author sat.
        let tag = |name: &str| game.tags().get(name).filter(|_| name != "Orientation");
        let mut figure = Figure::new(&position, options.side.bottom(tag, position.turn()), words);
        let last = game.last_move_at(ply);
        let last = last.as_ref().and_then(|last| last.main_line().next());
        let touched = last.map(|last| [last.played().and_then(Move::from), last.destination()]);
        figure.diagram.last_move = touched.into_iter().flatten().flatten().collect();

        let has_captions = options.captions != Some(Captions::None);
        let mate = has_captions
            .then(|| task::mate(game, ply, &position))
            .flatten();
        let after = last.filter(|_| has_captions || task::allows_en_passant(&position));
        let goal = [
            has_captions.then(|| words.to_move(position.turn()).to_owned()),
            mate.as_ref().map(|mate| mate_in(edition, mate)),
            after.map(|last| task::after(edition, last, &position)),
        ];
        let goal = join(" · ", goal.iter().flatten().map(String::as_str));
        let has_comment = options.captions == Some(Captions::Comment)
            && options.solutions != Some(Solutions::Only);
        Ok(Puzzle {
            figure,
            goal,
            comment: if has_comment {
                comment(edition, game, ply)
            } else {
                Paragraph::default()
            },
            solution: (options.solutions != Some(Solutions::None))
                .then(|| solution(edition, game, ply, mate.as_ref())),
        })
    }
}

fn mate_in(Edition { words, .. }: &Edition, mate: &Promise) -> String {
    (words.plural(&words.mate_in, mate.moves.into())).with(&[&mate.moves])
}

/// What the moves do not say: a quicker mate, the moves that an EPD's `am` warns of, or that there
/// is nothing to say.
fn remarks(edition: &Edition, game: &Game<'_>, ply: u32, mate: Option<&Promise>) -> String {
    let Edition { speller, words, .. } = edition;
    let quicker = mate.and_then(|mate| {
        let key = speller.numbered(mate.quicker.as_ref()?.main_line().next()?);
        Some(format!("{}: {key}.", mate_in(edition, mate)))
    });
    let avoided = game.tags().known("am").filter(|_| ply == 0).map(|moves| {
        let number = notation::number(game.start().move_number(), game.start().turn());
        let spell = |san| number.clone() + &speller.translate(san, Letters::ENGLISH);
        words
            .avoid
            .with(&[&Vec::from_iter(moves.split_whitespace().map(spell)).join(", ")])
    });
    let none = (ply == game.plies()).then(|| words.no_moves.clone());
    join(
        " ",
        [quicker, avoided.or(none)]
            .iter()
            .flatten()
            .map(String::as_str),
    )
}

/// The comment on the position, as one paragraph.
fn comment(edition: &Edition, game: &Game<'_>, ply: u32) -> Paragraph {
    let step = (ply.checked_sub(1)).and_then(|index| game.main_line().nth(index as usize));
    let passages = match step {
        Some(step) => prose::passages(step.comments()),
        None => prose::passages(game.comments()),
    };
    let (prose, mut paragraph) = (Prose::new(edition, game), Paragraph::default());
    for passage in passages {
        if let Passage::Paragraph(spans) = passage {
            prose.write(&mut paragraph, &spans);
        }
    }
    paragraph.is_comment = true;
    paragraph
}

fn solution<'g>(
    edition: &'g Edition,
    game: &'g Game<'g>,
    ply: u32,
    mate: Option<&Promise>,
) -> Solution<'g> {
    let words = &edition.words;
    let titles = Titles::of(game, words);
    let occasion = tag_text::occasion(game.tags(), &titles.collection, words);
    let label = edition.options.label.as_ref().map(|label| label.fill(game));
    let source = join(
        " · ",
        [
            &*join(", ", [&*titles.name, &occasion]),
            &label.unwrap_or_default(),
        ],
    );
    let source = join(". ", [&*source, &remarks(edition, game, ply, mate)]);
    let mut replay = game.replay();
    (0..ply).for_each(|_| _ = replay.advance());
    let mut text = Movetext::new(edition, game, replay.position());
    if ply == 0 {
        text.introduction();
    }
    text.main_line(replay);
    Solution {
        source,
        text: text.finish(),
    }
}
