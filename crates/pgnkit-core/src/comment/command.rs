//! Reads the value of one `[%command]`.

use super::{
    grammar::{self, Rule},
    habits::has_two_parts,
    marks,
    setting::Setting,
    values::{Eval, Score, Value, read_pawns, read_time, read_whole},
};

/// Centipawns from here on are codes for mates and, in ChessBase, for tablebase wins.
const FIRST_CODE: u32 = 30_000;
/// PyChess takes the moves to mate off this.
const MATE_CODE: u32 = 32_767;

/// `None` if the command is unknown or malformed.
pub(super) fn read(command: &str, setting: impl Setting) -> Option<Value> {
    let tokens = grammar::parse(Rule::known_command, command)?;
    let Some(first) = tokens.peek() else {
        return marks::read(tokens);
    };
    let written = first.as_str();
    let score = match first.as_rule() {
        Rule::clock => {
            let lacks_seconds = has_two_parts(written) && setting.habits().clocks_lack_seconds;
            let unit = if lacks_seconds { 60 } else { 1 };
            return Some(Value::Clock(read_time(written)? * unit));
        }
        Rule::elapsed => return read_time(written).map(Value::Elapsed),
        Rule::pawns => read_pawns(written)?,
        Rule::pychess_pawns => match read_pawns(written)? {
            Score::Centipawns(code) if code.unsigned_abs() >= FIRST_CODE => {
                let moves = MATE_CODE
                    .checked_sub(code.unsigned_abs())
                    .filter(|&moves| moves > 0)?;
                Score::Mate(moves as i32 * code.signum())
            }
            score => score,
        },
        Rule::mate | Rule::lettered_mate => Score::Mate(read_whole(&written.replace('M', ""))?),
        Rule::centipawns => {
            let number = read_whole(written).filter(|number| number.unsigned_abs() < FIRST_CODE)?;
            match setting.habits().centipawns_are_movers {
                true => setting.for_white(Score::Centipawns(number)),
                false => Score::Centipawns(number),
            }
        }
        _ => return marks::read(tokens),
    };
    let depth = tokens.last().filter(|last| last.as_rule() == Rule::depth);
    let depth = depth.map(|depth| depth.as_str().parse()).transpose().ok()?;
    Some(Value::Eval(Eval { score, depth }))
}

/// The arrows and highlights of a command, if that is what it holds.
pub(super) fn read_marks(command: &str) -> Option<Value> {
    marks::read(grammar::parse(Rule::known_command, command)?)
}

#[cfg(test)]
mod tests {
    use shakmaty::Color;

    use super::*;
    use crate::comment::{plain, setting::Habits};

    /// Every habit is on, so a shortcut that overlooked one would differ.
    const UNUSUAL: (Color, Habits) = (
        Color::Black,
        Habits {
            centipawns_are_movers: true,
            clocks_lack_seconds: true,
            reports: None,
        },
    );

    #[test]
    fn the_shortcut_reads_what_the_grammar_reads() {
        let pieces = ["", "0", "59", ":07", ":", ".", "-", "#", ",", "e", "é"];
        let mut taken = 0;
        for name in ["clk", "emt", "eval"] {
            for choice in 0..pieces.len().pow(4) {
                let piece = |place| pieces[choice / pieces.len().pow(place) % pieces.len()];
                let command = format!("[%{name} {}]", [0, 1, 2, 3].map(piece).concat());
                if let Some((value, rest)) = plain::leading(&command) {
                    assert_eq!(
                        (Some(value), ""),
                        (read(&command, UNUSUAL), rest),
                        "{command}"
                    );
                    taken += 1;
                }
            }
        }
        assert!(taken > 300, "{taken}");
    }
}
