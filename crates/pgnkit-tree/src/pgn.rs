//! Writes each tree as a game. The text goes out as it is made, since a `Game` of the whole tree
//! would take more memory than its counts.

use std::io::{self, Write};

use pgnkit_core::{GameBuilder, GameResult, Settings, Tags, shakmaty::Color};

use crate::{
    forest::{Forest, Sequel},
    graph::{Results, Start},
};

const MAX_COLUMNS: usize = 79;

/// What is still to be written. A stack of these takes the place of recursion.
enum Task {
    /// The moves of a position, after so many plies: the first, the others as variations, and
    /// then what follows the first.
    Position(std::ops::Range<usize>, usize),
    Variation(usize, usize),
    Close,
}

/// Returns a warning if a tree is too large to read back.
pub(crate) fn write(forest: &Forest, out: &mut impl Write) -> io::Result<Option<String>> {
    let mut largest = 0;
    for start in &forest.starts {
        write_tags(start, out)?;
        let mut text = Text {
            out,
            column: 0,
            bytes: 0,
        };
        text.word(&comment(start.results))?;
        let mut tasks = vec![Task::Position(forest.moves(start.key), 0)];
        while let Some(task) = tasks.pop() {
            let (edge, ply, others, opening) = match task {
                Task::Position(mut moves, ply) => match moves.next() {
                    Some(first) => (first, ply, moves, ""),
                    None => continue,
                },
                Task::Variation(edge, ply) => {
                    tasks.push(Task::Close);
                    (edge, ply, 0..0, "(")
                }
                Task::Close => {
                    text.close()?;
                    continue;
                }
            };
            // After a comment, Black's move has its number too.
            let ((number, is_white), counted) = (start.number_of(ply), &forest.edges[edge]);
            let dots = if is_white { "." } else { "..." };
            text.word(&format!("{opening}{number}{dots} {}", counted.san()))?;
            text.word(&comment(counted.results))?;
            match forest.sequel(start, edge) {
                Sequel::Moves(moves) => tasks.push(Task::Position(moves, ply + 1)),
                Sequel::Transposes(way) => {
                    let way = if way.is_empty() { "the start" } else { &way };
                    let words = format!("{{Transposes to {way}.}}");
                    words.split(' ').try_for_each(|word| text.word(word))?;
                }
            }
            tasks.extend(others.rev().map(|edge| Task::Variation(edge, ply)));
        }
        text.word("*")?;
        largest = text.bytes.max(largest);
        out.write_all(b"\n\n")?;
    }
    Ok((largest > Settings::default().max_game_size).then(|| {
        let size = largest.div_ceil(1 << 20);
        format!("a tree of {size} MiB is too large to read back without --max-game-size; --min-games or --ply makes it smaller")
    }))
}

/// The core knows which tags a start needs.
fn write_tags(start: &Start, out: &mut impl Write) -> io::Result<()> {
    let tags = Tags::new([("Event", "Opening tree")]).map_err(io::Error::other)?;
    let (variant, fen) = (Some(start.variant), start.position.fen());
    let game = GameBuilder::starting_at(tags, variant, Some(&fen)).map_err(io::Error::other)?;
    let text = game.finish(GameResult::Unknown).to_string();
    out.write_all(text.trim_end().trim_end_matches('*').as_bytes())
}

fn comment(results: Results) -> String {
    let games = results.games;
    let plural = if games == 1 { "" } else { "s" };
    match results.record(Color::White).score() {
        Some(score) => format!(
            "{{{games} game{plural}, {}%}}",
            (100.0 * score).round() as u8
        ),
        None => format!("{{{games} game{plural}}}"),
    }
}

struct Text<'o, W> {
    out: &'o mut W,
    column: usize,
    bytes: usize,
}

impl<W: Write> Text<'_, W> {
    fn word(&mut self, word: &str) -> io::Result<()> {
        let gap = if self.column == 0 { "" } else { " " };
        self.put(gap, word)
    }

    fn close(&mut self) -> io::Result<()> {
        self.put("", ")")
    }

    fn put(&mut self, gap: &str, word: &str) -> io::Result<()> {
        self.column += gap.len() + word.len();
        let gap = if self.column > MAX_COLUMNS {
            self.column = word.len();
            "\n"
        } else {
            gap
        };
        self.bytes += gap.len() + word.len();
        self.out.write_all(gap.as_bytes())?;
        self.out.write_all(word.as_bytes())
    }
}
