//! What the peer writes for each job.

use std::ops::Range;

use pgn_reader::RawTag;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, fen::Fen, san::SanPlus};

/// Hears of each part of a game in turn, and appends its output.
pub(crate) trait Job {
    fn begin_game(&mut self, _out: &mut Vec<u8>) {}
    fn tag(&mut self, _name: &[u8], _value: RawTag<'_>, _out: &mut Vec<u8>) {}
    fn begin_moves(&mut self, _out: &mut Vec<u8>) {}
    fn play(&mut self, position: &mut Chess, played: Move, out: &mut Vec<u8>);
    fn nag(&mut self, _nag: u8, _out: &mut Vec<u8>) {}
    fn comment(&mut self, _text: &[u8], _out: &mut Vec<u8>) {}
    fn end_game(&mut self, _out: &mut Vec<u8>) {}
}

fn put(out: &mut Vec<u8>, parts: &[&[u8]]) {
    parts.iter().for_each(|part| out.extend_from_slice(part));
}

fn put_number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

pub(crate) struct Check;

impl Job for Check {
    fn play(&mut self, position: &mut Chess, played: Move, _: &mut Vec<u8>) {
        position.play_unchecked(played);
    }
}

pub(crate) struct Fens;

impl Job for Fens {
    fn play(&mut self, position: &mut Chess, played: Move, out: &mut Vec<u8>) {
        position.play_unchecked(played);
        Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(out);
        out.push(b'\n');
    }
}

/// A line for each game, with its tags and each move's ply, SAN, UCI, FEN, NAGs and comments.
#[derive(Default)]
pub(crate) struct Json {
    ply: u32,
    nags: Vec<u8>,
    comments: Vec<u8>,
}

/// Every item is written with a comma after it, which the closing bracket replaces.
fn close(out: &mut Vec<u8>, bracket: u8) {
    out.pop_if(|last| *last == b',');
    put(out, &[&[bracket, b',']]);
}

fn put_string(out: &mut Vec<u8>, text: &[u8]) {
    out.push(b'"');
    for part in text.split_inclusive(|&byte| matches!(byte, b'"' | b'\\' | ..b' ')) {
        match part.split_last() {
            Some((&quoted @ (b'"' | b'\\'), before)) => put(out, &[before, &[b'\\', quoted]]),
            Some((..b' ', before)) => put(out, &[before, b" "]),
            _ => put(out, &[part]),
        }
    }
    put(out, &[b"\","]);
}

impl Json {
    fn end_move(&mut self, out: &mut Vec<u8>) {
        for (name, items) in [
            (&b"\"nags\":["[..], &mut self.nags),
            (b"\"comments\":[", &mut self.comments),
        ] {
            if !items.is_empty() && self.ply > 0 {
                put(out, &[name, items]);
                close(out, b']');
            }
            items.clear();
        }
        if self.ply > 0 {
            close(out, b'}');
        }
    }
}

impl Job for Json {
    fn begin_game(&mut self, out: &mut Vec<u8>) {
        self.ply = 0;
        put(out, &[b"{\"tags\":{"]);
    }

    fn tag(&mut self, name: &[u8], value: RawTag<'_>, out: &mut Vec<u8>) {
        put(out, &[b"\"", name, b"\":"]);
        put_string(out, &value.decode());
    }

    fn begin_moves(&mut self, out: &mut Vec<u8>) {
        close(out, b'}');
        put(out, &[b"\"moves\":["]);
    }

    fn play(&mut self, position: &mut Chess, played: Move, out: &mut Vec<u8>) {
        self.end_move(out);
        self.ply += 1;
        put(out, &[b"{\"ply\":"]);
        put_number(out, self.ply);
        put(out, &[b",\"san\":\""]);
        SanPlus::from_move_and_play_unchecked(position, played).append_ascii_to(out);
        put(out, &[b"\",\"uci\":\""]);
        played.to_uci(CastlingMode::Standard).append_ascii_to(out);
        put(out, &[b"\",\"fen\":\""]);
        Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(out);
        put(out, &[b"\","]);
    }

    fn nag(&mut self, nag: u8, _: &mut Vec<u8>) {
        put_number(&mut self.nags, nag);
        self.nags.push(b',');
    }

    fn comment(&mut self, text: &[u8], _: &mut Vec<u8>) {
        put_string(&mut self.comments, text);
    }

    fn end_game(&mut self, out: &mut Vec<u8>) {
        self.end_move(out);
        close(out, b']');
        out.pop();
        put(out, &[b"}\n"]);
    }
}

/// The export format: the seven tags first and the rest by name, canonical SAN, and filled lines.
#[derive(Default)]
pub(crate) struct Pgn {
    /// The tags' lines, and each one's place in the roster and in that text.
    tag_lines: Vec<u8>,
    tags: Vec<(usize, Range<usize>)>,
    result: Vec<u8>,
    column: usize,
    numbers_black: bool,
}

const ROSTER: [&[u8]; 7] = [
    b"Event", b"Site", b"Date", b"Round", b"White", b"Black", b"Result",
];

impl Pgn {
    fn word(&mut self, out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
        let start = out.len();
        write(out);
        out.push(b' ');
        self.column += out.len() - start;
        if self.column > 80 {
            out[start - 1] = b'\n';
            self.column = out.len() - start;
        }
    }
}

impl Job for Pgn {
    fn begin_game(&mut self, _: &mut Vec<u8>) {
        self.tag_lines.clear();
        self.tags.clear();
        b"*"[..].clone_into(&mut self.result);
    }

    fn tag(&mut self, name: &[u8], RawTag(value): RawTag<'_>, _: &mut Vec<u8>) {
        let start = self.tag_lines.len();
        put(&mut self.tag_lines, &[b"[", name, b" \"", value, b"\"]\n"]);
        let place = ROSTER.iter().position(|known| *known == name);
        self.tags
            .push((place.unwrap_or(ROSTER.len()), start..self.tag_lines.len()));
        if name == b"Result" {
            value.clone_into(&mut self.result);
        }
    }

    fn begin_moves(&mut self, out: &mut Vec<u8>) {
        let lines = &self.tag_lines;
        self.tags
            .sort_unstable_by_key(|(place, line)| (*place, &lines[line.clone()]));
        self.tags
            .iter()
            .for_each(|(_, line)| put(out, &[&lines[line.clone()]]));
        out.push(b'\n');
        (self.column, self.numbers_black) = (0, true);
    }

    fn play(&mut self, position: &mut Chess, played: Move, out: &mut Vec<u8>) {
        if std::mem::take(&mut self.numbers_black) || position.turn().is_white() {
            self.word(out, |out| {
                put_number(out, position.fullmoves().get());
                put(out, &[position.turn().fold_wb(".", "...").as_bytes()]);
            });
        }
        let san = SanPlus::from_move_and_play_unchecked(position, played);
        self.word(out, |out| san.append_ascii_to(out));
    }

    fn nag(&mut self, nag: u8, out: &mut Vec<u8>) {
        self.word(out, |out| {
            out.push(b'$');
            put_number(out, nag);
        });
        self.numbers_black = true;
    }

    fn comment(&mut self, text: &[u8], out: &mut Vec<u8>) {
        let words = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        for word in [&b"{"[..]].into_iter().chain(words).chain([&b"}"[..]]) {
            self.word(out, |out| put(out, &[word]));
        }
        self.numbers_black = true;
    }

    fn end_game(&mut self, out: &mut Vec<u8>) {
        let result = std::mem::take(&mut self.result);
        self.word(out, |out| put(out, &[&result]));
        self.result = result;
        out.pop();
        put(out, &[b"\n\n"]);
    }
}
