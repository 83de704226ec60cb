//! The trait that every output format implements.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use crate::{Game, Mistake, Plies, event::Standings};

/// Turns games into one output format.
///
/// The work has two halves. [`render`](Self::render) makes pieces from games, on every core and in
/// no particular order. Then, for each output file, one thread calls [`begin`](Self::begin),
/// [`append`](Self::append) for each piece in input order, and [`finish`](Self::finish).
///
/// Where one piece ends and the next begins must not show in the output.
pub trait Converter: Sync {
    /// A worker's buffers and caches, kept from game to game.
    type Scratch: Default;
    /// What `render` makes: bytes for text, laid-out pages for a PDF.
    type Piece: Piece;
    /// What one output file remembers between pieces.
    type Document: Default;

    /// How games map to files.
    fn shape(&self) -> Shape;

    /// The extension of a file that pgnkit names itself, without the dot.
    fn extension(&self) -> &'static str;

    /// Whether these options read any input. With no input, only `begin` and `finish` are called.
    fn needs(&self) -> Needs {
        Needs::Games
    }

    /// The tags that its options name. One that no game has is reported, as it may be misspelt.
    fn named_tags(&self) -> Vec<&str> {
        Vec::new()
    }

    /// What its options need of the run, beyond games to render.
    fn asks(&self) -> Asks<'_> {
        Asks::default()
    }

    /// Adds one game to the piece being filled, which may already hold the games before it.
    ///
    /// # Errors
    ///
    /// Refuses a game that gives nothing, and does so before adding anything.
    fn render(
        &self,
        game: &Game<'_>,
        scratch: &mut Self::Scratch,
        out: &mut Pieces<'_, Self::Piece>,
    ) -> Result<(), Refusal>;

    /// Writes what comes before the first piece.
    fn begin(&self, _document: &mut Self::Document, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// Takes the next piece. It is cleared and reused afterwards, so this may drain it.
    fn append(
        &self,
        document: &mut Self::Document,
        piece: &mut Self::Piece,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// Writes what comes after the last piece.
    fn finish(&self, _document: Self::Document, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// What a run calls to [`finish`](Self::finish). It gives warnings about the file as a whole.
    fn conclude(&self, document: Self::Document, out: &mut dyn Write) -> io::Result<Vec<String>> {
        self.finish(document, out).map(|()| Vec::new())
    }
}

/// A [`Converter`] that turns each game into bytes, whatever came before it.
pub trait WriteGame: Sync {
    /// The extension of a file that pgnkit names itself, without the dot.
    const EXTENSION: &'static str = "txt";

    /// Appends the game's bytes.
    ///
    /// # Errors
    ///
    /// Refuses a game that gives nothing. What was appended of it is dropped.
    fn write(&self, game: &Game<'_>, out: &mut Vec<u8>) -> Result<(), Refusal>;
}

impl<W: WriteGame> Converter for W {
    type Scratch = ();
    type Piece = Vec<u8>;
    type Document = ();

    fn shape(&self) -> Shape {
        Shape::Stream
    }

    fn extension(&self) -> &'static str {
        W::EXTENSION
    }

    fn render(
        &self,
        game: &Game<'_>,
        (): &mut (),
        out: &mut Pieces<'_, Vec<u8>>,
    ) -> Result<(), Refusal> {
        let len = out.piece.len();
        self.write(game, out.piece)
            .inspect_err(|_| out.piece.truncate(len))
    }

    fn append(&self, (): &mut (), piece: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(piece)
    }
}

/// How a format's games map to files. Any shape can also be written as a file for each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Text that holds any number of games, even none. It goes to standard output by default.
    Stream,
    /// A file that holds one game or more, such as a PDF.
    Document,
    /// A file that holds exactly one game, such as a GIF.
    Picture,
}

/// Whether a conversion reads input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// The named files, or else standard input.
    Games,
    /// The named files, and none at all will do.
    NamedFilesOnly,
    /// No input at all.
    Nothing,
}

/// What a format's options need of the run. The default is nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Asks<'a> {
    /// Each game is cut down to these plies, before duplicates are looked for.
    pub stretch: Option<&'a Plies>,
    /// The games are made into one whole, so a file for each game is a mistake.
    pub joins_games: bool,
    /// All the input is counted first, chosen or not, for [`Pieces::standings`].
    pub standings: bool,
}

/// Rendered output on its way from a worker to the file.
pub trait Piece: Default + Send {
    /// Whether there is nothing to hand on.
    fn is_empty(&self) -> bool;
    /// Empties the piece, keeping its memory for reuse.
    fn clear(&mut self);
}

impl<T: Send> Piece for Vec<T> {
    fn is_empty(&self) -> bool {
        Vec::is_empty(self)
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }
}

/// Why a converter made nothing of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has none of the chosen positions. Such games are counted, not reported.
    TooShort,
    /// None of its positions passes the tests of `--at`. Such games are counted too.
    NonePasses,
    /// The game has no evaluations. Such games are counted too.
    Unevaluated,
    /// The game does not suit the format. It is reported as an error.
    Unsuitable {
        /// The cause, in a player's words.
        message: String,
        /// What to do about it.
        help: String,
    },
}

impl From<Mistake> for Refusal {
    fn from(Mistake { message, help }: Mistake) -> Refusal {
        Refusal::Unsuitable { message, help }
    }
}

/// Where [`Converter::render`] puts its work.
pub struct Pieces<'a, P> {
    piece: &'a mut P,
    hand_on: &'a mut HandOn<'a, P>,
    remarks: Remarks,
    stop: Option<&'a AtomicBool>,
    standings: Option<&'a Arc<Standings>>,
}

/// Takes a piece's contents, the ply of the next picture if the piece ends one, and what has been
/// said of the game so far.
type HandOn<'a, P> = dyn FnMut(&mut P, Option<u32>, &Remarks) + 'a;

/// What a converter said of a game that it rendered.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Remarks {
    /// It lacks some of the chosen positions.
    pub is_too_short: bool,
    /// What may not be as the user meant.
    pub warnings: Vec<Mistake>,
}

impl<'a, P: Piece> Pieces<'a, P> {
    /// For a program that runs converters: one game's place to be rendered into.
    pub fn new(piece: &'a mut P, hand_on: &'a mut HandOn<'a, P>) -> Self {
        Pieces {
            piece,
            hand_on,
            remarks: Remarks::default(),
            stop: None,
            standings: None,
        }
    }

    /// The same, for a run that is stopped by setting this.
    #[must_use]
    pub fn until(self, stop: &'a AtomicBool) -> Self {
        let stop = Some(stop);
        Pieces { stop, ..self }
    }

    /// The same, for a game of the event that has these standings.
    #[must_use]
    pub fn of_event(self, standings: Option<&'a Arc<Standings>>) -> Self {
        Pieces { standings, ..self }
    }

    /// The standings of the game's event, if they were [asked for](Asks::standings).
    pub fn standings(&self) -> Option<Arc<Standings>> {
        self.standings.cloned()
    }

    /// Whether nothing more will be written, so that slow work can be left undone.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
    }

    /// What was said of the game.
    pub fn into_remarks(self) -> Remarks {
        self.remarks
    }

    /// The piece being filled.
    #[inline]
    pub fn piece(&mut self) -> &mut P {
        self.piece
    }

    /// Hands the piece on now and starts an empty one, so that a long game need not pile up in
    /// memory. It waits while the writer is behind.
    pub fn flush(&mut self) {
        if !self.piece.is_empty() {
            (self.hand_on)(self.piece, None, &self.remarks);
            self.piece.clear();
        }
    }

    /// For a [`Shape::Picture`] that makes several files of one game: ends the file so far, if
    /// there is one, and starts the file of the position at this ply.
    pub fn start_position(&mut self, ply: u32) {
        (self.hand_on)(self.piece, Some(ply), &self.remarks);
        self.piece.clear();
    }

    /// Counts this game as too short for some of the chosen positions, though it has others.
    pub fn count_as_too_short(&mut self) {
        self.remarks.is_too_short = true;
    }

    /// Reports a warning about this game, with what to do about it.
    pub fn warn(&mut self, message: impl Into<String>, help: impl Into<String>) {
        self.remarks.warnings.push(Mistake::new(message, help));
    }
}
