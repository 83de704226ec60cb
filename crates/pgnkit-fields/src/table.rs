//! The one table of fields. Parsing, help and the manual all come from it.

/// A field that is the same for every position of a game. [`FIELDS`] says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the table has the meanings")]
pub enum GameField {
    Number,
    File,
    Result,
    Variant,
    Date,
    Year,
    Speed,
    MinElo,
    MaxElo,
    MeanElo,
    Band,
    Plies,
    Ending,
    Eco,
    Opening,
    StartFen,
    Moves,
    UciMoves,
    Evals,
    WhiteAccuracy,
    BlackAccuracy,
    WhiteLoss,
    BlackLoss,
}

/// A field of one position. [`FIELDS`] says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the table has the meanings")]
pub enum PositionField {
    Ply,
    Fen,
    San,
    Uci,
    Next,
    NextUci,
    Line,
    Signs,
    Clock,
    Elapsed,
    Eval,
    Mate,
    Depth,
    Loss,
    Judgement,
    Comment,
    Turn,
    Material,
    Board,
}

impl PositionField {
    /// Whether its value depends on the moves before the one that led to the position.
    pub fn looks_back(self) -> bool {
        use PositionField::{Elapsed, Judgement, Line, Loss};
        matches!(self, Line | Elapsed | Loss | Judgement)
    }
}

/// What a field describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The whole game.
    Game(GameField),
    /// One position, with the moves that lead to it and from it.
    Position(PositionField),
}

/// The type of a field's values. Any value may also be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number.
    Integer,
    /// A number with a fraction: seconds to the millisecond, or percent to one decimal.
    Float,
    /// Text.
    Text,
    /// 64 squares.
    Board,
}

/// One row of the table of fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldInfo {
    /// The name that users type.
    pub name: &'static str,
    /// What it describes.
    pub source: Source,
    /// The type of its values.
    pub kind: Kind,
    /// What it holds, in Markdown.
    pub meaning: &'static str,
}

/// Every field: those of a game, then those of a position.
#[rustfmt::skip]
pub const FIELDS: &[FieldInfo] = {
    use {GameField as G, Kind::*, PositionField as P};
    &[
        game("game", G::Number, Integer, "its number in the input, from 1"),
        game("file", G::File, Text, "the name of its file, as you gave it"),
        game("result", G::Result, Text, "`1-0`, `0-1`, `1/2-1/2` or `*`"),
        game("variant", G::Variant, Text, "`standard`, or a variant as JSON names it"),
        game("date", G::Date, Text, "`2024-03-09`, `2024-03` or `2024`, from `Date`, else `UTCDate`"),
        game("year", G::Year, Integer, "the year of `date`"),
        game("speed", G::Speed, Text, "by base seconds + 40 × increment: `ultrabullet` under 30, `bullet` under 180, `blitz` under 480, `rapid` under 1500, `classical` under 21600, else `correspondence`"),
        game("minelo", G::MinElo, Integer, "the lower rating, if both are known"),
        game("maxelo", G::MaxElo, Integer, "the higher rating, if both are known"),
        game("meanelo", G::MeanElo, Integer, "the mean of the two ratings, rounded down"),
        game("band", G::Band, Integer, "that rounded down to 200, such as `1800`"),
        game("plies", G::Plies, Integer, "the half-moves of the main line"),
        game("ending", G::Ending, Text, "the first that holds in the final position: `checkmate`, `stalemate`, `insufficient`, `repetition` (it stood three times), `fifty`"),
        game("eco", G::Eco, Text, "the code of the last position of the main line that Lichess's table names"),
        game("opening", G::Opening, Text, "the name of that position"),
        game("startfen", G::StartFen, Text, "the start position"),
        game("moves", G::Moves, Text, "the main line, with spaces between the moves and no numbers"),
        game("ucimoves", G::UciMoves, Text, "the same in UCI notation"),
        game("evals", G::Evals, Integer, "how many moves of the main line have an evaluation"),
        game("whiteaccuracy", G::WhiteAccuracy, Float, "White's accuracy in percent, as Lichess works it out, if every move has an evaluation"),
        game("blackaccuracy", G::BlackAccuracy, Float, "the same for Black"),
        game("whiteloss", G::WhiteLoss, Integer, "the centipawns that White lost on an average move, if every move has an evaluation"),
        game("blackloss", G::BlackLoss, Integer, "the same for Black"),
        position("ply", P::Ply, Integer, "the half-moves played"),
        position("fen", P::Fen, Text, "the position"),
        position("san", P::San, Text, "the move that led here"),
        position("uci", P::Uci, Text, "the same in UCI notation"),
        position("next", P::Next, Text, "the move played from here"),
        position("nextuci", P::NextUci, Text, "the same in UCI notation"),
        position("line", P::Line, Text, "the numbered moves that led here: `1.e4 c5 2.Nf3`"),
        position("signs", P::Signs, Text, "the signs of the move that led here, such as `?!` or `?? −+`"),
        position("clock", P::Clock, Float, "the seconds left to the player who just moved"),
        position("elapsed", P::Elapsed, Float, "the seconds that the move took, as its comment says, or else by the clocks and `TimeControl`"),
        position("eval", P::Eval, Integer, "centipawns, from White's side"),
        position("mate", P::Mate, Integer, "moves to mate, from White's side"),
        position("depth", P::Depth, Integer, "the depth of that evaluation"),
        position("loss", P::Loss, Integer, "the centipawns that the move lost, by the evaluations before and after it"),
        position("judgement", P::Judgement, Text, "`inaccuracy`, `mistake` or `blunder`, by the same two"),
        position("comment", P::Comment, Text, "the move's comments on one line, without commands and markup; at ply 0, the game's"),
        position("turn", P::Turn, Text, "`w` or `b`"),
        position("material", P::Material, Text, "such as `KRPPvKRP`: White first, in the order KQRBNP"),
        position("board", P::Board, Board, "64 squares from a1 to h8: letters and dots in CSV; as numbers, 1 to 6 for White's PNBRQK, negative for Black's and 0 for none"),
    ]
};

const fn game(name: &'static str, of: GameField, kind: Kind, meaning: &'static str) -> FieldInfo {
    FieldInfo {
        name,
        source: Source::Game(of),
        kind,
        meaning,
    }
}

const fn position(
    name: &'static str,
    of: PositionField,
    kind: Kind,
    meaning: &'static str,
) -> FieldInfo {
    FieldInfo {
        name,
        source: Source::Position(of),
        kind,
        meaning,
    }
}
