//! The commands that are timed. Spaces part their arguments.

/// Those that the peer also does.
pub(crate) const MAIN: &[&str] = &["check", "fen --ply 1..", "json --lines", "pgn"];

pub(crate) const WIDE: &[&str] = &[
    "check --where WhiteElo>=2800",
    "check --player nobody",
    "check --sample 1%",
    "check --where eco=B90..B99",
    "check --where ending=checkmate",
    "pgn --position d4,d5,c4",
    "pgn --material KRP*vKRP*",
    "pgn --dedupe",
    "pgn --name-openings",
    "pgn --each-line",
    "pgn --ply ..16 --merge",
    "pgn --strip clocks,evals",
    "fen",
    "fen --ply 1.. --epd",
    "fen --ply 1.. --csv",
    "fen --ply 1.. --columns fen,eval,clock,next,WhiteElo",
    "fen --ply 1.. --unique",
    "fen --ply random:4",
    "json --pretty",
    "json --lines --fields all",
    "parquet -o -",
    "parquet --ply 1.. -o -",
];

/// Each other kind of input: its name, and the command that makes it from the PGN.
pub(crate) const INPUTS: &[(&str, &str)] = &[
    ("games.pgn.zst", "pgn"),
    ("games.pgn.gz", "pgn"),
    ("games.jsonl", "json"),
    ("games.csv", "fen --columns White,Black,Date,Result,moves"),
    ("positions.epd", "fen --ply random:8"),
];

/// Each with the name that it writes to.
pub(crate) const PICTURES: &[(&str, &str)] = &[
    ("gif", "out/"),
    ("image", "out/"),
    ("pdf", "out.pdf"),
    ("pdf --layout book", "out.pdf"),
];

pub(crate) const WIDE_PICTURES: &[(&str, &str)] = &[
    ("gif --slide", "out/"),
    ("gif --comments --canvas 1080x1080", "out/"),
    ("video --ply ..10", "out/"),
    ("pdf --layout repertoire", "out.pdf"),
];

/// How many games a picture job is given.
pub(crate) const PICTURE_GAMES: u32 = 50;
