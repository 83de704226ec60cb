//! Makes a game into a task and its solution.

use pgnkit_core::{
    Game, Position, Refusal,
    shakmaty::{Board, san::Suffix},
};

use super::page::{self, Task};
use crate::{
    block::{self, Block},
    canvas::Canvas,
    figure::Figure,
    galley::{Galley, LEADING},
    label::Style,
    movetext::Movetext,
    options::{Captions, Solutions},
    paragraph::{Align, Paragraph},
    prose,
    settings::Settings,
    shaper::Shaper,
    tag_text,
    titles::Titles,
};

/// The margin of a solution, in which its number hangs.
pub(super) const NUMBER_WIDTH: f32 = 24.0;

pub(crate) struct Puzzle {
    pub(super) task: Task,
    pub(super) solution: Vec<Block>,
    /// Whether the comment was too long to stand above the diagram in full.
    pub(crate) is_cut: bool,
}

impl Puzzle {
    pub(crate) fn set(
        settings: &Settings,
        shaper: &mut Shaper,
        game: &Game<'_>,
    ) -> Result<Puzzle, Refusal> {
        let Settings { options, words, .. } = settings;
        let ply = options
            .position
            .chosen()
            .map_or(Some(0), |plies| plies.of(game).first());
        let (ply, position) =
            (ply.and_then(|ply| Some((ply, game.position_at(ply)?)))).ok_or(Refusal::TooShort)?;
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
        let mut task = Task {
            figure,
            goal: String::new(),
            comment: Vec::new(),
        };
        let mut is_cut = false;
        if options.captions != Some(Captions::None) {
            let mate = mate_in(game, ply)
                .map(|moves| words.plural(&words.mate_in, moves.into()).with(&[&moves]));
            task.goal = tag_text::join(
                " · ",
                [words.to_move(position.turn()), &mate.unwrap_or_default()],
            );
        }
        if options.captions == Some(Captions::Comment) && options.solutions != Some(Solutions::Only)
        {
            let passages = match ply
                .checked_sub(1)
                .and_then(|index| game.main_line().nth(index as usize))
            {
                Some(step) => prose::passages(step.comments()),
                None => prose::passages(game.comments()),
            };
            (task.comment, is_cut) = page::comment(settings, shaper, game, &passages);
        }
        let solution = match options.solutions {
            Some(Solutions::None) => Vec::new(),
            _ => solution(Galley::new(settings, shaper, NUMBER_WIDTH), game, ply),
        };
        Ok(Puzzle {
            task,
            solution,
            is_cut,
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

/// Where the position is from, and then the moves.
fn solution<'a>(mut galley: Galley<'a>, game: &'a Game<'a>, ply: u32) -> Vec<Block> {
    let words = &galley.settings.words;
    let titles = Titles::of(game, words);
    let occasion = tag_text::occasion(game.tags(), &titles.collection, words);
    let mut source = tag_text::join(", ", [&*titles.name, &occasion]);
    if ply == game.plies() {
        source = format!("{source}. {}", words.no_moves);
    }
    let width = galley.width() - NUMBER_WIDTH;
    let mut lines =
        Paragraph::of(&source, Style::italic(9.0)).set(galley.shaper, width, Align::Left);
    lines.resize_with(lines.len().max(1), Canvas::default);
    galley.heading(block::lines(lines, NUMBER_WIDTH, LEADING).collect());
    galley.blocks[0].gap = 9.0;

    let mut text = Movetext::new(galley, game);
    if ply == 0 {
        text.introduction();
    }
    let mut replay = game.replay();
    (0..ply).for_each(|_| _ = replay.advance());
    text.main_line(replay);
    text.galley.finish()
}
