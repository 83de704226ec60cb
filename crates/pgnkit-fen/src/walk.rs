//! Replays one game and writes a row for each chosen position, in the order of the PGN text.

use pgnkit_core::{
    ChosenPlies, FenWriter, Game, Line, Pieces, Position, Refusal,
    shakmaty::{EnPassantMode, uci::UciMove},
};

use crate::{
    Fen, csv,
    row::{self, Row, Style},
    unique::Rows,
};

/// A piece this large is handed on in mid-game, so that one endless game cannot fill the memory.
const FLUSH_BYTES: usize = 4 << 20;

pub(crate) struct Walk<'w, 'p> {
    format: &'w Fen,
    game: &'w Game<'w>,
    fens: &'w mut FenWriter,
    out: &'w mut Pieces<'p, Rows>,
    cells: Vec<csv::Cell>,
    has_written: bool,
}

impl<'w, 'p> Walk<'w, 'p> {
    pub(crate) fn new(
        format: &'w Fen,
        game: &'w Game<'w>,
        fens: &'w mut FenWriter,
        out: &'w mut Pieces<'p, Rows>,
    ) -> Self {
        let cells = match &format.style {
            Style::Csv(columns) => csv::cells(columns, game),
            Style::Fen | Style::Epd => Vec::new(),
        };
        Walk {
            format,
            game,
            fens,
            out,
            cells,
            has_written: false,
        }
    }

    pub(crate) fn game(mut self) -> Result<(), Refusal> {
        let (start, line) = (self.game.start(), self.game.main_line());
        let chosen = self.format.plies.of(self.game);
        if chosen.contains(0) {
            self.write(&Row {
                position: start,
                led_here: None,
                rest: &line,
            });
        }
        self.line(start.clone(), line, &chosen);
        if !self.has_written {
            return Err(Refusal::TooShort);
        }
        if chosen.is_too_short() {
            self.out.count_as_too_short();
        }
        Ok(())
    }

    fn line(&mut self, mut position: Position, mut line: Line<'_>, chosen: &ChosenPlies) {
        let last_needed = if self.format.variations {
            u32::MAX
        } else {
            chosen.last().unwrap_or(0)
        };
        while let Some(step) = line.next().filter(|step| step.ply() <= last_needed) {
            let branches = self.format.variations && step.variations().next().is_some();
            let before = branches.then(|| position.clone());
            let uci = if self.cells.is_empty() {
                UciMove::Null
            } else {
                position.uci(step)
            };
            position.play(step);
            if chosen.contains(step.ply()) {
                self.write(&Row {
                    position: &position,
                    led_here: Some((step, uci)),
                    rest: &line,
                });
            }
            if let Some(before) = before {
                for variation in step.variations() {
                    let end = variation.clone().last().map_or(0, |last| last.ply());
                    let chosen = self.format.plies.of_line(self.game.start(), end);
                    self.line(before.clone(), variation, &chosen);
                }
            }
        }
    }

    #[inline]
    fn write(&mut self, row: &Row<'_>) {
        let rows = self.out.piece();
        let mut fen = self.fens.write(row.position, self.format.en_passant);
        match self.format.style {
            Style::Fen => rows.text.extend_from_slice(fen),
            Style::Epd => row::write_epd(row, fen, self.game.number(), &mut rows.text),
            Style::Csv(_) => csv::write(&self.cells, row, fen, &mut rows.text),
        }
        rows.text.push(b'\n');
        if self.format.unique {
            // An en passant square that allows no capture does not make a new position.
            if self.format.en_passant != EnPassantMode::Legal {
                fen = self.fens.write(row.position, EnPassantMode::Legal);
            }
            rows.identify_last(row::without_counters(fen));
        }
        self.has_written = true;
        if rows.text.len() > FLUSH_BYTES {
            self.out.flush();
        }
    }
}
