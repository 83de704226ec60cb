//! The options of `pgnkit json`.

/// How to lay the JSON out, and what to put in each move.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct JsonOptions {
    /// Write one game a line, with no array around them; so does -o NAME.jsonl
    #[arg(long, conflicts_with = "pretty")]
    pub lines: bool,

    /// Indent the output
    #[arg(long)]
    pub pretty: bool,

    /// Keep only these fields of a move; all adds those from color on, as chess.js has them, and each game's number
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub fields: Vec<Field>,

    /// Leave the moves out, so that each game is only its tags, start and result
    #[arg(long)]
    pub no_moves: bool,

    /// Print the JSON Schema of the output instead of converting
    #[arg(long)]
    pub schema: bool,
}

/// A field of a move. The schema describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "camelCase")]
#[allow(missing_docs, reason = "a line for each would flood --help")]
pub enum Field {
    Ply,
    San,
    Uci,
    Fen,
    Nags,
    CommentsBefore,
    Comments,
    Clock,
    Elapsed,
    Eval,
    Arrows,
    Highlights,
    Variations,
    Color,
    From,
    To,
    Piece,
    Captured,
    Promotion,
    All,
}

/// A set of fields, and how they are laid out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fields {
    set: u32,
    pub(crate) is_compact: bool,
}

impl Fields {
    pub(crate) fn new(listed: &[Field], is_compact: bool) -> Fields {
        let before = |field| (1 << field as u32) - 1;
        let set = match listed {
            [] => before(Field::Color),
            _ if listed.contains(&Field::All) => u32::MAX,
            _ => listed.iter().fold(0, |set, &field| set | 1 << field as u32),
        };
        Fields { set, is_compact }
    }

    #[inline]
    pub(crate) fn has(self, field: Field) -> bool {
        self.set & 1 << field as u32 != 0
    }

    /// The value, or an empty one, which is left out, if the field is not wanted.
    #[inline]
    pub(crate) fn pick<T: Default>(self, field: Field, value: impl FnOnce() -> T) -> T {
        if self.has(field) {
            value()
        } else {
            T::default()
        }
    }
}
