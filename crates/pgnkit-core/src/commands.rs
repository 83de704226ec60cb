//! Reads the `[%name operands]` commands inside comments. No other code looks at them.

use std::{borrow::Cow, time::Duration};

use shakmaty::Square;

/// A command that pgnkit understands. Any other, or a malformed one, stays in the comment's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `[%clk 0:02:59.5]`: the time left.
    Clock(Duration),
    /// `[%emt 0:00:04]`: the time spent on the move.
    Elapsed(Duration),
    /// `[%eval 0.25,20]` or `[%eval #-3]`.
    Eval(Eval),
    /// `[%cal Ge2e4,Rd1h5]`.
    Arrows(Vec<Arrow>),
    /// `[%csl Yd5]`.
    Highlights(Vec<Highlight>),
}

/// An engine's verdict on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eval {
    /// From White's side.
    pub score: Score,
    /// How deep the engine searched, in plies.
    pub depth: Option<u32>,
}

/// An advantage: positive for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Moves to mate.
    Mate(i32),
}

/// An arrow drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Its tail.
    pub from: Square,
    /// Its head.
    pub to: Square,
    /// Its colour.
    pub color: MarkColor,
}

/// A marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// The square.
    pub square: Square,
    /// Its colour.
    pub color: MarkColor,
}

/// The colour of an arrow or highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkColor {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}

/// What the comments on one move say, with the commands taken out of the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commands<'a> {
    /// What is left of each comment, trimmed. Those with nothing left are dropped.
    pub text: Vec<Cow<'a, str>>,
    /// The mover's time left.
    pub clock: Option<Duration>,
    /// The time spent on the move.
    pub elapsed: Option<Duration>,
    /// The evaluation after the move.
    pub eval: Option<Eval>,
    /// Arrows to draw after the move.
    pub arrows: Vec<Arrow>,
    /// Squares to mark after the move.
    pub highlights: Vec<Highlight>,
}

impl<'a> Commands<'a> {
    #[inline]
    pub(crate) fn read(comments: impl Iterator<Item = &'a str>) -> Commands<'a> {
        Commands::read_those(comments, |_| true)
    }

    /// Before the first move a clock or evaluation has no move to belong to, so it stays text.
    pub(crate) fn read_marks(comments: impl Iterator<Item = &'a str>) -> Commands<'a> {
        Commands::read_those(comments, |command| {
            matches!(command, Command::Arrows(_) | Command::Highlights(_))
        })
    }

    #[inline]
    fn read_those(
        comments: impl Iterator<Item = &'a str>,
        is_wanted: impl Fn(&Command) -> bool,
    ) -> Commands<'a> {
        let mut commands = Commands::default();
        for comment in comments {
            let text = text_without(comment, |found| is_wanted(&found) && commands.take(found));
            if !text.is_empty() {
                commands.text.push(text);
            }
        }
        commands
    }

    /// A second, different value for the same field is refused, and so stays in the text.
    #[inline]
    fn take(&mut self, command: Command) -> bool {
        match command {
            Command::Clock(time) => return *self.clock.get_or_insert(time) == time,
            Command::Elapsed(time) => return *self.elapsed.get_or_insert(time) == time,
            Command::Eval(eval) => return *self.eval.get_or_insert(eval) == eval,
            Command::Arrows(arrows) => self.arrows.extend(arrows),
            Command::Highlights(highlights) => self.highlights.extend(highlights),
        }
        true
    }
}

/// A comment's trimmed text, less the commands for which `remove` says so.
///
/// ```
/// use pgnkit_core::{Command, text_without};
///
/// let is_clock = |command| matches!(command, Command::Clock(_));
/// assert_eq!(text_without("Quick [%clk 0:00:07] and good.", is_clock), "Quick and good.");
/// ```
#[inline]
pub fn text_without(comment: &str, mut remove: impl FnMut(Command) -> bool) -> Cow<'_, str> {
    let mut text = Cow::Borrowed("");
    let (mut kept_from, mut searched) = (0, 0);
    while let Some(open) = find_bracket(comment, searched) {
        searched = open + 1;
        if let Some((command, rest)) = read_command(&comment[searched..])
            && remove(command)
        {
            append(&mut text, &comment[kept_from..open]);
            searched = comment.len() - rest.len();
            kept_from = searched;
        }
    }
    append(&mut text, &comment[kept_from..]);
    text
}

#[inline]
fn find_bracket(comment: &str, from: usize) -> Option<usize> {
    match &comment.as_bytes()[from..] {
        [] => None,
        [b'[', ..] => Some(from),
        rest => memchr::memchr(b'[', rest).map(|at| from + at),
    }
}

#[inline]
fn append<'a>(text: &mut Cow<'a, str>, more: &'a str) {
    let more = more.trim();
    if more.is_empty() {
        return;
    }
    if text.is_empty() {
        *text = Cow::Borrowed(more);
    } else {
        text.to_mut().extend([" ", more]);
    }
}

/// Reads what follows a `[`, and returns the text after the `]` too.
#[inline]
fn read_command(text: &str) -> Option<(Command, &str)> {
    let text = text.strip_prefix('%')?;
    let close = text.bytes().position(|byte| matches!(byte, b']' | b'['))?;
    let (inside, rest) = (&text[..close], text[close..].strip_prefix(']')?);
    let (name, operands) = inside.split_at(inside.find(char::is_whitespace)?);
    let operands = operands.trim();
    let command = match name {
        "clk" => Command::Clock(read_time(operands)?),
        "emt" => Command::Elapsed(read_time(operands)?),
        "eval" => Command::Eval(read_eval(operands)?),
        "cal" => Command::Arrows(read_marks(operands, |color, squares| {
            let (from, to) = squares.split_at_checked(2)?;
            let (from, to) = (from.parse().ok()?, to.parse().ok()?);
            Some(Arrow { from, to, color })
        })?),
        "csl" => Command::Highlights(read_marks(operands, |color, square| {
            let square = square.parse().ok()?;
            Some(Highlight { square, color })
        })?),
        _ => return None,
    };
    Some((command, rest))
}

/// `h:mm:ss`, `m:ss` or `s`, with any fraction of a second kept to the millisecond.
#[inline]
fn read_time(text: &str) -> Option<Duration> {
    let (mut seconds, mut field, mut colons) = (0u64, None, 0);
    let mut milliseconds = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'0'..=b'9' => {
                let so_far = field.unwrap_or(0u32).checked_mul(10)?;
                field = Some(so_far.checked_add((byte - b'0').into())?);
            }
            b':' if colons < 2 => {
                seconds = (seconds + u64::from(field.take()?)) * 60;
                colons += 1;
            }
            b'.' => {
                milliseconds = read_thousandths(&text[at + 1..])?;
                break;
            }
            _ => return None,
        }
    }
    Some(Duration::new(
        seconds + u64::from(field?),
        milliseconds * 1_000_000,
    ))
}

fn read_thousandths(digits: &str) -> Option<u32> {
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| {
        let places = digits.bytes().zip([100, 10, 1]);
        places
            .map(|(digit, place)| u32::from(digit - b'0') * place)
            .sum()
    })
}

fn read_eval(operands: &str) -> Option<Eval> {
    let (score, depth) = match operands.split_once(',') {
        Some((score, depth)) => (score.trim(), Some(depth.trim().parse().ok()?)),
        None => (operands, None),
    };
    // A word processor may have made the minus a dash.
    let score = match score.is_ascii() {
        true => Cow::Borrowed(score),
        false => Cow::Owned(score.replace(['–', '−'], "-")),
    };
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok()?),
        None => {
            let centipawns = (score.parse::<f64>().ok()? * 100.0).round();
            let fits = centipawns.abs() <= f64::from(i32::MAX);
            Score::Centipawns(fits.then_some(centipawns as i32)?)
        }
    };
    Some(Eval { score, depth })
}

fn read_marks<T>(operands: &str, mark: impl Fn(MarkColor, &str) -> Option<T>) -> Option<Vec<T>> {
    let items = operands.split(|c: char| c == ',' || c.is_whitespace());
    items
        .filter(|item| !item.is_empty())
        .map(|item| {
            let (color, squares) = item.split_at_checked(1)?;
            let color = match color {
                "G" => MarkColor::Green,
                "R" => MarkColor::Red,
                "Y" => MarkColor::Yellow,
                "B" => MarkColor::Blue,
                _ => return None,
            };
            mark(color, squares)
        })
        .collect()
}
