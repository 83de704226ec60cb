//! Finds the rows that a game counts in, and from whose side.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    hash::{BuildHasher, RandomState},
};

use pgnkit_core::{
    Game, Host, Pieces, Plies, Refusal, Tags, UsageError,
    names::{self, Subject},
    shakmaty::{ByColor, Color, EnPassantMode},
};
use pgnkit_fields::{Field, GameValues, PositionField, RowBuffers, Rows, Value};

use crate::{
    by::By,
    column::{Column, Figure},
    counts::Counts,
    options::StatsOptions,
    table::{END, Label, Table},
};

#[derive(Debug)]
pub(crate) struct Counter {
    by: Vec<By>,
    /// The positions to look at, if any option is about positions.
    rows: Option<Rows>,
    sides: Sides,
    /// The fields that give `accuracy`, if it is a column.
    accuracy: Option<ByColor<Field>>,
    hasher: RandomState,
}

#[derive(Debug)]
enum Sides {
    Both,
    Of(Subject),
    White,
}

/// What a worker writes labels into.
#[derive(Debug, Default)]
pub struct Buffers {
    row: RowBuffers,
    label: String,
    key: String,
}

impl Counter {
    pub(crate) fn new(
        options: &StatsOptions,
        columns: &[Column],
        host: &Host,
    ) -> Result<Counter, UsageError> {
        let plies = options.at.among(options.plies.chosen());
        let mut of_position = options.by.iter().filter_map(By::position_field).peekable();
        let has_rows = plies.is_some() || of_position.peek().is_some();
        let is_next = |field| matches!(field, PositionField::Next | PositionField::NextUci);
        if plies.is_none() && of_position.any(is_next) {
            return Err(UsageError(
                "--by next needs a position to count the moves from\nadd --ply 0, or --ply match with --position or --repertoire".into(),
            ));
        }
        let accuracy = (columns.contains(&Column::Figure(Figure::Accuracy))).then(|| {
            "whiteaccuracy"
                .parse()
                .ok()
                .zip("blackaccuracy".parse().ok())
        });
        Ok(Counter {
            by: options.by.clone(),
            rows: has_rows.then(|| Rows {
                plies: plies.unwrap_or_else(Plies::last),
                at: options.at.clone(),
                variations: false,
            }),
            sides: match &host.subject {
                _ if options.by.contains(&By::Player) => Sides::Both,
                Some(subject) => Sides::Of(subject.clone()),
                None => Sides::White,
            },
            accuracy: (accuracy.flatten()).map(|(white, black)| ByColor { white, black }),
            hasher: RandomState::new(),
        })
    }

    pub(crate) fn by(&self) -> &[By] {
        &self.by
    }

    pub(crate) fn named_tags(&self) -> Vec<&str> {
        let by = self.by.iter().filter_map(|by| by.field()?.tag());
        by.chain(self.rows.iter().flat_map(|rows| rows.at.tags()))
            .collect()
    }

    /// Whose wins and losses the rows give.
    pub(crate) fn whose(&self) -> String {
        match &self.sides {
            Sides::Both => "each player".into(),
            Sides::Of(subject) => subject.player.to_string(),
            Sides::White => "White".into(),
        }
    }

    pub(crate) fn count(
        &self,
        game: &Game<'_>,
        buffers: &mut Buffers,
        out: &mut Pieces<'_, Table>,
    ) -> Result<(), Refusal> {
        let Some(rows) = &self.rows else {
            self.add(game, [&[][..]].into_iter(), buffers, out);
            return Ok(());
        };
        // A game counts once in a row, however many of its positions give that row.
        let mut found = BTreeSet::new();
        let walked = rows.walk(game, |row| {
            let fields = self.by.iter().filter_map(By::position_field);
            found.insert(Vec::from_iter(fields.map(|field| {
                let value = row.get(field, EnPassantMode::Legal, &mut buffers.row);
                value.into_text().unwrap_or_default().into_owned()
            })));
        });
        walked.report(out)?;
        self.add(game, found.iter().map(Vec::as_slice), buffers, out);
        Ok(())
    }

    /// `positions` has the values of the fields of a position, for each row.
    fn add<'p>(
        &self,
        game: &Game<'_>,
        positions: impl Iterator<Item = &'p [String]> + Clone,
        Buffers { label, key, .. }: &mut Buffers,
        out: &mut Pieces<'_, Table>,
    ) {
        let values = GameValues::of(game);
        let is_player = |side: &&Color| game.bye().is_none_or(|player| player == **side);
        for &side in self.sides(game, out).iter().filter(is_player) {
            let accuracy = self.accuracy.as_ref().map(|of| values.get(&of[side]));
            let counts = match accuracy {
                Some(Value::Float(percent)) => Counts::of(game, side, Some(percent)),
                _ => Counts::of(game, side, None),
            };
            for mut of_position in positions.clone().map(<[String]>::iter) {
                label.clear();
                key.clear();
                for by in &self.by {
                    let value = match by.field() {
                        _ if by.position_field().is_some() => of_position.next().map(Cow::from),
                        Some(field) => known(&values, field),
                        None => game.tags().player(side).map(Cow::from),
                    };
                    push_value(by, &value.unwrap_or_default(), label, key);
                }
                let hash = self.hasher.hash_one(&*key);
                out.piece().add(
                    Label {
                        text: label,
                        key,
                        hash,
                    },
                    counts,
                );
            }
        }
    }

    fn sides(&self, game: &Game<'_>, out: &mut Pieces<'_, Table>) -> &'static [Color] {
        let side = match &self.sides {
            Sides::Both => return &Color::ALL,
            Sides::White => Some(Color::White),
            Sides::Of(subject) => subject.side_in(game.tags()),
        };
        let side = side.unwrap_or_else(|| {
            out.warn(
                format!(
                    "\"{}\" fits both players or neither, so the game counts for White",
                    self.whose()
                ),
                "type more of the name, or count with --by player",
            );
            Color::White
        });
        side.fold_wb(&[Color::White], &[Color::Black])
    }
}

/// A rating goes by its meaning, and a tag that only says "unknown" is as good as none.
fn known<'a>(values: &GameValues<'a>, field: &Field) -> Option<Cow<'a, str>> {
    match values.get(field).into_text()? {
        Cow::Borrowed(text) => Tags::known_value(text).map(Cow::Borrowed),
        worked_out => Some(worked_out),
    }
}

fn push_value(by: &By, value: &str, label: &mut String, key: &mut String) {
    let value = match value.contains(END) {
        true => Cow::from(value.replace(END, " ")),
        false => Cow::from(value),
    };
    label.push_str(&value);
    label.push(END);
    if by.is_person() {
        key.push_str(&names::key(&value));
    } else {
        key.push_str(&value);
    }
    key.push(END);
}
