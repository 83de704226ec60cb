//! Gathers everything that a game's sheets say.

use pgnkit_book::{DiagramPlan, Figure, notation};
use pgnkit_core::{Game, Turn};

use super::{
    foot::{Captioned, Ending},
    grid::Cell,
    heading::Heading,
};
use crate::settings::Settings;

#[derive(Default)]
pub(super) struct Record {
    pub(super) heading: Heading,
    /// The number of the first row, which is 1 for a blank sheet.
    pub(super) first_move: Option<u32>,
    /// Two for each row, so a game that Black begins has a dash first.
    pub(super) cells: Vec<Cell>,
    pub(super) start: Option<Captioned>,
    /// The diagrams of the moves. The foot holds one; more get pages of their own.
    pub(super) figures: Vec<Captioned>,
    pub(super) ending: Ending,
}

impl Record {
    pub(super) fn of(settings: &Settings, game: &Game<'_>) -> Record {
        let Settings {
            options, edition, ..
        } = settings;
        let (speller, words) = (&edition.speller, &edition.words);
        let (position, bottom) = (game.start(), settings.edition.bottom(game));
        let diagrams = DiagramPlan::new(edition, game);
        let mut record = Record {
            heading: Heading::of(game, words),
            first_move: Some(position.move_number()),
            ..Record::default()
        };
        if diagrams.shows_start(game) {
            let figure = Figure::new(position, bottom, words).marked(&game.commands());
            record.start = Some((words.start_position.clone(), figure));
        }
        if position.turn().is_black() {
            record.cells.push(Cell {
                text: "…".into(),
                clock: None,
            });
        }
        if options.blank {
            return record;
        }
        let mut replay = game.replay();
        while let Some(Turn { step, after, .. }) = replay.advance() {
            let commands = step.commands();
            record.cells.push(Cell {
                text: speller.spell(step),
                clock: commands.clock,
            });

            if diagrams.shows(step, &commands, true) {
                let is_last = step.ply() == game.plies()
                    && !game.is_cut_short()
                    && !game.is_analysis_at(step.ply());
                let caption = if is_last {
                    &words.final_position_after
                } else {
                    &words.position_after
                };
                let caption = caption.with(&[&speller.numbered(step)]);
                let figure = Figure::new(after, bottom, words).marked(&commands);
                record.figures.push((caption, figure));
            }
        }
        if let Some(result) = notation::result(game.result()) {
            let how = game.tags().known("Termination");
            let how = how.filter(|how| !how.eq_ignore_ascii_case("normal"));
            record.ending = Ending::Result(result, how.unwrap_or("").into());
        }
        record
    }
}
