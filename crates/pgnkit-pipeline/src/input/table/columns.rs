//! Works out what each column holds: by `--map`, by its heading, and by the cells below it.

use std::collections::{HashMap, HashSet};

use pgnkit_core::{
    Date, Game, NoDate, Origin, Position, Tags,
    read::{Findings, Place, Settings, UnreadGame},
};

use super::{
    cells,
    headings::{ColumnName, key, meaning, tag_name},
    row::Row,
};

/// Each costs every row some time, even a row that ends before it.
pub(super) const MAX_COLUMNS: usize = 2000;
/// pgnkit's own columns that only say again what another does, where there is one.
const ECHOES: [&str; 5] = ["fen", "FEN", "ucimoves", "result", "date"];
/// So many cells of a column are tried as moves.
const TRIED_CELLS: usize = 8;

/// What the columns hold, as far as it is known: `Moves` or a tag.
pub(super) struct Columns<'a> {
    header: &'a Row<'a>,
    sample: &'a [Row<'a>],
    names: Vec<Option<String>>,
    /// Each heading's meaning and rank.
    meanings: Vec<Option<(&'static str, usize)>>,
}

impl<'a> Columns<'a> {
    /// Also gives the entries of the map that fit no column.
    pub(super) fn new<'m>(
        header: &'a Row<'a>,
        sample: &'a [Row<'a>],
        map: &'m [ColumnName],
    ) -> (Columns<'a>, Vec<&'m str>) {
        let headings = header.cells().iter().take(MAX_COLUMNS);
        let mut columns = Columns {
            header,
            sample,
            names: vec![None; headings.len()],
            meanings: headings.map(|cell| meaning(cell)).collect(),
        };
        let unused = map.iter().filter(|entry| !columns.name_by_map(entry));
        let unused = unused.map(|entry| &*entry.heading).collect();
        columns.name_by_headings();
        columns.name_by_sides();
        (columns, unused)
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|it| it.as_deref() == Some(name))
    }

    /// What `--map` can call a column.
    pub(super) fn heading(&self, at: usize) -> String {
        let heading = Some(self.header.cell(at)).filter(|it| !key(it).is_empty());
        heading.map_or_else(|| unnamed(at), |it| it.replace([',', '"'], " "))
    }

    /// Whether a row would have moves, a position or a player.
    pub(super) fn give_games(&self) -> bool {
        (["Moves", "FEN", "White", "Black"].iter()).any(|name| self.find(name).is_some())
    }

    /// Whether no further row could change what the columns are taken to hold.
    pub(super) fn are_settled(&self) -> bool {
        let (moves, first) = (self.find("Moves"), self.games().next());
        let is_settled = |at: usize| match self.meanings[at] {
            Some(("Moves" | "FEN", _)) => {
                self.names[at].is_some() && first.is_some_and(|row| !row.cell(at).is_empty())
            }
            Some(("White" | "Black", rank)) => rank == 0,
            _ => (self.names[at].is_some() || moves.is_some()) && !self.header.cell(at).is_empty(),
        };
        self.find("Date").is_none() && (0..self.names.len()).all(is_settled)
    }

    /// How many headings are known.
    pub(super) fn known(&self) -> usize {
        let both = self.names.iter().zip(&self.meanings);
        both.filter(|(name, meaning)| name.is_some() || meaning.is_some())
            .count()
    }

    /// A column of no known meaning that holds a game's moves, where no other does.
    pub(super) fn with_stray_moves(&self) -> Option<usize> {
        let is_movetext = |cell: &str, game: Game<'_>| game.plies() > 1 || cell.starts_with("1.");
        let mut unknown = (0..self.names.len()).filter(|&at| self.names[at].is_none());
        (self.find("Moves").is_none())
            .then(|| unknown.find(|&at| self.has_moves(at, is_movetext)))?
    }

    /// A name for each column, no two alike, or none for a column that is not needed.
    pub(super) fn finish(mut self) -> Vec<Option<String>> {
        let is_echo = |at: usize| {
            let is_taken = self.meanings[at].is_some_and(|(tag, _)| self.find(tag).is_some());
            self.names[at].is_none() && ECHOES.contains(&self.header.cell(at)) && is_taken
        };
        let mut unneeded =
            HashSet::<usize>::from_iter((0..self.names.len()).filter(|&at| is_echo(at)));
        unneeded.extend(self.find("FEN").filter(|&at| self.is_where_moves_end(at)));
        // Another column may count the moves, under that name.
        if let Some(moves) = self.find("Moves") {
            self.names[moves] = None;
        }
        let known = self.names.iter().flatten().map(|name| name.to_lowercase());
        let mut taken = HashSet::<String>::from_iter(known);
        Vec::from_iter((0..self.names.len()).map(|at| {
            let name = self.names[at].take().unwrap_or_else(|| {
                let mut name = tag_name(self.header.cell(at)).unwrap_or_else(|| unnamed(at));
                while !taken.insert(name.to_lowercase()) {
                    name += &format!("_{}", at + 1);
                }
                name
            });
            (!unneeded.contains(&at)).then_some(name)
        }))
    }

    fn name_by_map(&mut self, entry: &ColumnName) -> bool {
        let is_meant = |&at: &usize| {
            let headings = [self.header.cell(at).to_owned(), unnamed(at)];
            self.names[at].is_none() && headings.iter().any(|it| key(it) == key(&entry.heading))
        };
        let at = (0..self.names.len()).find(is_meant);
        at.is_some_and(|at| self.give(at, &entry.holds))
    }

    fn give(&mut self, at: usize, name: &str) -> bool {
        let is_free = self.names[at].is_none() && self.find(name).is_none();
        if is_free {
            self.names[at] = Some(name.to_owned());
        }
        is_free
    }

    fn name_by_headings(&mut self) {
        let known = (self.meanings.iter().enumerate()).filter_map(|(at, it)| Some((at, (*it)?)));
        let mut known = Vec::from_iter(known.filter(|(_, (tag, _))| !tag.starts_with('*')));
        // The moves come last, as they are tried from the position. Of `date` and `Date`, the tag wins.
        known.sort_by_key(|&(at, (tag, rank))| (tag == "Moves", rank, self.header.cell(at) != tag));
        for needs_proof in [true, false] {
            for &(at, (tag, rank)) in &known {
                let is_doubted =
                    || tag == "Moves" && needs_proof && !self.has_moves(at, |_, _| true);
                if self.find(tag).is_none() && self.fits(at, tag, rank) && !is_doubted() {
                    self.give(at, tag);
                }
            }
        }
    }

    /// Some tables count the moves under `Moves`, and `Data` or `Sort` may well be English.
    fn fits(&self, at: usize, tag: &str, rank: usize) -> bool {
        let mut cells = self.cells(at).peekable();
        match tag {
            _ if cells.peek().is_none() => true,
            "Moves" => !cells.all(cells::is_number),
            "White" | "Black" if rank > 0 => !cells.all(cells::is_number),
            "Date" if rank > 0 => cells.any(|cell| Date::read(cell) != Err(NoDate::Unreadable)),
            _ => true,
        }
    }

    /// A heading that stands twice is once for each player. One rating is the name's before it, and
    /// so are the titles that Chess-Results puts in front of a name, under no heading.
    fn name_by_sides(&mut self) {
        let mut places = HashMap::<_, Vec<usize>>::new();
        for (at, meaning) in self.meanings.iter().enumerate() {
            if let Some((tag, rank)) = meaning.filter(|_| self.names[at].is_none()) {
                places
                    .entry((tag.strip_prefix('*'), rank))
                    .or_default()
                    .push(at);
            }
        }
        let mut places = Vec::from_iter(places);
        places.sort();
        for ((fact, _), places) in places {
            let mut sides = ["White", "Black"].map(|side| (self.find(side), side));
            sides.sort_by_key(|&(at, _)| at);
            let has_players = sides[0].0.is_some();
            match (fact, &places[..]) {
                (Some(fact), &[first, second]) if has_players || fact.is_empty() => {
                    self.give(first, &format!("{}{fact}", sides[0].1));
                    self.give(second, &format!("{}{fact}", sides[1].1));
                }
                // After both names, `Rating` may be a puzzle's.
                (Some("Elo"), &[at]) if has_players => {
                    let is_vague = key(self.header.cell(at)) == "rating";
                    let owners = &sides[..2 - usize::from(is_vague)];
                    if let Some((_, side)) = owners.iter().find(|it| it.0 == at.checked_sub(1)) {
                        self.give(at, &format!("{side}Elo"));
                    }
                }
                _ => {}
            }
        }
        for side in ["White", "Black"] {
            let is_title = |cell: &str| cell.chars().count() <= 4 && !cells::is_number(cell);
            if let Some(at) = self.find(side).and_then(|at| at.checked_sub(1))
                && self.header.cell(at).is_empty()
                && self.games().all(|row| is_title(row.cell(at)))
            {
                self.give(at, &format!("{side}Title"));
            }
        }
    }

    /// The sample without its titles and footers.
    fn games(&self) -> impl Iterator<Item = &'a Row<'a>> + use<'a> {
        let is_narrow = self.names.len() < 3;
        (self.sample.iter()).filter(move |row| is_narrow || row.filled().nth(1).is_some())
    }

    fn cells(&self, at: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        (self.games().map(move |row| row.cell(at))).filter(|cell| !cell.is_empty())
    }

    /// Whether a cell near the top is a whole game, or starts with legal moves that pass the test.
    fn has_moves(&self, at: usize, passes: impl Fn(&str, Game<'_>) -> bool) -> bool {
        let rows = self.games().filter(|row| !row.cell(at).is_empty());
        rows.take(TRIED_CELLS).any(|row| {
            let moves = cells::movetext(row.cell(at).into());
            let is_played_from = |fen| {
                self.play(row, fen, &moves)
                    .is_some_and(|it| passes(&moves, it))
            };
            (moves.starts_with('[') && moves.contains("\"]"))
                || [self.find("FEN"), None].into_iter().any(is_played_from)
        })
    }

    /// A table of results has the final position, and so has pgnkit's `fen`.
    fn is_where_moves_end(&self, fen: usize) -> bool {
        let board = |fen: &str| fen.split(' ').next().map(str::to_owned);
        let moves = self.find("Moves");
        let mut rows =
            (self.games()).filter(|row| !row.cell(fen).is_empty() && !row.cell(moves).is_empty());
        rows.next().is_some_and(|row| {
            let moves = cells::movetext(row.cell(moves).into());
            let end = self
                .play(row, None, &moves)
                .and_then(|game| game.position_at(game.plies()));
            let given = board(row.cell(fen));
            given != board(&Position::default().fen())
                && end.is_some_and(|end| board(&end.fen()) == given)
        })
    }

    /// The game as far as it is legal, if that is a move or more.
    fn play<'t>(&self, row: &Row<'_>, fen: Option<usize>, moves: &'t str) -> Option<Game<'t>> {
        let tags = [
            ("FEN", row.cell(fen)),
            ("Variant", row.cell(self.find("Variant"))),
        ];
        let settings = Settings {
            salvage: true,
            ..Settings::default()
        };
        let game = UnreadGame::from_parts(moves, Tags::new(tags).ok()?, moves);
        let findings = &mut Findings::new("", moves, Place::START);
        (game.read(Origin::default(), &settings, findings).game).filter(|game| game.plies() > 0)
    }
}

fn unnamed(at: usize) -> String {
    format!("Column{}", at + 1)
}
