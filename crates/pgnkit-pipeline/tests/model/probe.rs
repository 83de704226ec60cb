//! A format that shows all that it is given, and refuses or doubts some games.

use std::io::{self, Write};

use pgnkit_core::{Asks, Converter, Game, Pieces, Plies, Refusal, Shape, event::Standings};

use crate::case::Case;

pub(crate) const DOUBT: &str = "the game is doubtful";

pub(crate) struct Probe {
    pub(crate) stretch: Option<Plies>,
    plies: Plies,
    refuses: bool,
    has_standings: bool,
}

impl Probe {
    pub(crate) fn of(case: &Case) -> Probe {
        let plies = |name| case.values(name).next().map(|plies| plies.parse().unwrap());
        Probe {
            stretch: plies("stretch"),
            plies: plies("ply").unwrap_or_else(Plies::last),
            refuses: case.refuses,
            has_standings: case.has("standings"),
        }
    }

    /// The game's text, and whether it is doubted.
    pub(crate) fn show(&self, game: &Game<'_>) -> Result<(String, bool), Refusal> {
        let mark = game.tags().get("Mark").filter(|_| self.refuses);
        if mark == Some("unsuitable") {
            return Err(pgnkit_core::Mistake::new("the game is unsuitable", "").into());
        }
        let ply = self.plies.of(game).first().ok_or(Refusal::TooShort)?;
        let (number, matched) = (game.number(), game.origin().anchors.matched_ply);
        let (tags, end) = (Vec::from_iter(game.tags().iter()), game.end().fen());
        let (pgn, detour) = (game.to_string(), game.detour());
        let moves = pgn.split_once("\n\n").unwrap().1;
        let text = format!("{number} {ply} {matched:?} {detour:?} {tags:?} {end} {moves}");
        Ok((text, mark == Some("doubtful")))
    }
}

/// Each player's half points.
pub(crate) fn table(standings: Option<&Standings>) -> String {
    let rows = standings.iter().flat_map(|standings| &standings.rows);
    String::from_iter(rows.map(|row| format!("{} {};", row.player.name, row.record.half_points())))
}

impl Converter for Probe {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        "txt"
    }

    fn asks(&self) -> Asks<'_> {
        let mut asks = Asks::default();
        asks.stretch = self.stretch.as_ref();
        asks.standings = self.has_standings;
        asks
    }

    fn render(
        &self,
        game: &Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let (text, is_doubted) = self.show(game)?;
        if is_doubted {
            out.warn(DOUBT, "");
        }
        let (start, rest) = text.as_bytes().split_at(2);
        out.piece().extend(start);
        if game.number().is_multiple_of(5) {
            out.flush();
        }
        out.piece().extend(rest);
        let table = table(out.standings().as_deref());
        out.piece().extend(table.bytes());
        Ok(())
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}
