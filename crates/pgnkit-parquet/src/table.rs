//! Turns games into Arrow batches.

use std::{mem, sync::Arc};

use arrow_array::{BooleanArray, RecordBatch};
use arrow_schema::{ArrowError, Schema, SchemaRef};
use arrow_select::filter::filter_record_batch;
use pgnkit_core::{Game, Piece, Pieces, Plies, Refusal, UsageError, shakmaty::EnPassantMode};
use pgnkit_fields::{Field, GameValues, Kind, RowBuffers, Rows, Seen, Source};

use crate::{
    column::{Column, data_type},
    options::TableOptions,
};

const GAME_COLUMNS: &str = "game Event Site White Black WhiteElo BlackElo date result speed eco opening plies ending moves";
const POSITION_COLUMNS: &str = "game ply san fen";

/// A piece this large is handed on in mid-game, so that one endless game cannot fill the memory.
const FLUSH_BYTES: usize = 2 << 20;

/// The rows and columns of a table. A converter calls [`render`](Self::render) on every core, and
/// then [`batch`](Self::batch) in order.
#[derive(Debug)]
pub struct Table {
    rows: Rows,
    columns: Vec<Field>,
    /// Whether the user named the columns.
    is_named: bool,
    schema: SchemaRef,
    en_passant: EnPassantMode,
    unique: bool,
}

/// Rows on their way to becoming a batch.
#[derive(Default)]
pub struct TablePiece {
    columns: Vec<Column>,
    /// About how many bytes each row takes.
    pub(crate) sizes: Vec<usize>,
    bytes: usize,
    /// The bytes of text in each column of the last batch.
    last_text: Vec<usize>,
    /// With `--unique`, each row's position.
    hashes: Vec<u128>,
}

impl Table {
    /// Checks the options.
    pub fn new(options: TableOptions) -> Result<Table, UsageError> {
        let plies = options
            .at
            .among(options.plies.chosen())
            .or(options.variations.then(Plies::all));
        let usual = if plies.is_some() {
            POSITION_COLUMNS
        } else {
            GAME_COLUMNS
        };
        let is_named = !options.columns.is_empty();
        let columns = match options.columns {
            columns if columns.is_empty() => usual.split(' ').flat_map(str::parse).collect(),
            columns => columns,
        };
        if let Some(at) = (0..columns.len()).find(|&at| columns[..at].contains(&columns[at])) {
            let name = &columns[at];
            return Err(UsageError(format!(
                "--columns has {name} twice, and each needs a name of its own"
            )));
        }
        let typed = columns.iter().map(|column| {
            arrow_schema::Field::new(
                column.name(),
                data_type(column.kind()),
                column.kind() != Kind::Board,
            )
        });
        Ok(Table {
            rows: Rows {
                plies: plies.unwrap_or_else(Plies::last),
                at: options.at,
                variations: options.variations,
            },
            schema: Arc::new(Schema::new(Vec::from_iter(typed))),
            columns,
            is_named,
            en_passant: options.en_passant.into(),
            unique: options.unique,
        })
    }

    /// The names and types of the columns.
    pub fn schema(&self) -> SchemaRef {
        Arc::clone(&self.schema)
    }

    /// The tags that the user named.
    pub fn tags(&self) -> Vec<&str> {
        let named = self.columns.iter().filter(|_| self.is_named);
        named
            .filter_map(Field::tag)
            .chain(self.rows.at.tags())
            .collect()
    }

    /// Adds a game's rows to the piece being filled.
    pub fn render(
        &self,
        game: &Game<'_>,
        buffers: &mut RowBuffers,
        out: &mut Pieces<'_, TablePiece>,
    ) -> Result<(), Refusal> {
        let values = GameValues::of(game);
        let of_game = Vec::from_iter(
            self.columns
                .iter()
                .map(|column| (column.source(), values.get(column))),
        );
        let walked = self.rows.walk(game, |row| {
            let piece = out.piece();
            if piece.columns.is_empty() {
                piece.start(&self.columns);
            }
            let mut size = 0;
            for (column, (source, value)) in piece.columns.iter_mut().zip(&of_game) {
                size += match *source {
                    Some(Source::Position(field)) => {
                        column.push(&row.get(field, self.en_passant, buffers))
                    }
                    _ => column.push(value),
                };
            }
            piece.sizes.push(size);
            piece.bytes += size;
            if self.unique {
                piece.hashes.push(Seen::hash(row.position()));
            }
            if piece.bytes > FLUSH_BYTES {
                out.flush();
            }
        });
        walked.report(out)
    }

    /// Makes a piece's columns a batch, with no copy unless `--unique` drops some rows.
    pub fn batch(
        &self,
        piece: &mut TablePiece,
        seen: &mut Seen,
    ) -> Result<RecordBatch, ArrowError> {
        piece.last_text = Vec::from_iter(piece.columns.iter().map(Column::text_bytes));
        let columns = mem::take(&mut piece.columns)
            .into_iter()
            .map(Column::finish);
        let batch = RecordBatch::try_new(self.schema(), columns.collect())?;
        if !self.unique {
            return Ok(batch);
        }
        let are_new = Vec::from_iter(piece.hashes.iter().map(|&hash| seen.insert(hash)));
        let mut kept = are_new.iter();
        piece.sizes.retain(|_| kept.next() == Some(&true));
        filter_record_batch(&batch, &BooleanArray::from(are_new))
    }
}

impl TablePiece {
    /// Its last batch is the best guess at the size of its next. Sizes that are powers of two let
    /// the allocator reuse its memory.
    #[cold]
    fn start(&mut self, fields: &[Field]) {
        self.last_text.resize(fields.len(), 0);
        let rows = self.sizes.capacity();
        let column = |(field, text): (&Field, &usize)| {
            Column::new(field.kind(), rows, text.next_power_of_two())
        };
        self.columns
            .extend(fields.iter().zip(&self.last_text).map(column));
    }
}

impl Piece for TablePiece {
    fn is_empty(&self) -> bool {
        self.sizes.is_empty()
    }

    fn clear(&mut self) {
        self.columns.clear();
        self.sizes.clear();
        self.hashes.clear();
        self.bytes = 0;
    }
}
