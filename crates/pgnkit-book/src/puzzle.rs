//! Makes a game into a task and its solution.
//!
//! Names, comments and arrows could all give an answer away, so they wait for the solution.

use pgnkit_core::{
    Game, Passage, Plies, Position, Refusal,
    shakmaty::{Board, san::Suffix},
};

use crate::{
    Captions, Edition, Figure, Paragraph, Solutions, Text, Titles,
    movetext::Movetext,
    prose::{self, Prose},
    tag_text::{self, join},
};

/// A position to solve.
pub struct Puzzle<'g> {
    /// The position.
    pub figure: Figure,
    /// Who moves, and to what end. It is empty if there are to be no captions.
    pub goal: String,
    /// What the author says of the task, if that is asked for.
    pub comment: Paragraph,
    /// The answer, unless it is to be left out.
    pub solution: Option<Solution<'g>>,
}

/// The answer to a puzzle.
pub struct Solution<'g> {
    /// Where the position is from.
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
        if ply == 0 && (!game.is_set_up() || is_initial_array(&position)) {
            return Err(Refusal::Unsuitable {
                message: "the initial position is no puzzle".into(),
                help: "pick a position from each game with --ply or --move, such as --ply last-3"
                    .into(),
            });
        }
        // The solver sits on the side to move, wherever the study's author sat.
        let tag = |name: &str| game.tags().get(name).filter(|_| name != "Orientation");
        let figure = Figure::new(&position, options.side.bottom(tag, position.turn()), words);
        let mut goal = String::new();
        if options.captions != Some(Captions::None) {
            let mate = mate_in(game, ply)
                .map(|moves| words.plural(&words.mate_in, moves.into()).with(&[&moves]));
            goal = join(
                " · ",
                [words.to_move(position.turn()), &mate.unwrap_or_default()],
            );
        }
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
                .then(|| solution(edition, game, ply)),
        })
    }
}

/// How many moves the solver makes, if the last of them mates.
fn mate_in(game: &Game<'_>, ply: u32) -> Option<u32> {
    let plies = game.plies() - ply;
    let is_mate = game.main_line().last()?.san().suffix == Some(Suffix::Checkmate);
    (is_mate && plies % 2 == 1).then_some(plies.div_ceil(2))
}

/// Whether nothing has moved yet, in whatever order the pieces stand on their back ranks.
fn is_initial_array(position: &Position) -> bool {
    let (board, initial) = (position.board(), Board::new());
    (board.white(), board.black(), board.pawns())
        == (initial.white(), initial.black(), initial.pawns())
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

fn solution<'g>(edition: &'g Edition, game: &'g Game<'g>, ply: u32) -> Solution<'g> {
    let words = &edition.words;
    let titles = Titles::of(game, words);
    let occasion = tag_text::occasion(game.tags(), &titles.collection, words);
    let mut source = join(", ", [&*titles.name, &occasion]);
    if ply == game.plies() {
        source = format!("{source}. {}", words.no_moves);
    }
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
