//! The shortcut past the grammar: `[%clk 0:03:00]`, `[%emt 0:00:02]` and `[%eval 0.17]`, spelt
//! just so, which is nearly every comment in a server's dump.

use std::time::Duration;

use super::values::{Eval, Score, Value, read_pawns, read_time, read_whole};

/// The value of the plain command that the text starts with, and the text after it and a space.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn leading(text: &str) -> Option<(Value, &str)> {
    let (value, len) = match text.as_bytes().first_chunk()? {
        b"[%clk " => time(&text[6..]).map(|(time, len)| (Value::Clock(time), len))?,
        b"[%emt " => time(&text[6..]).map(|(time, len)| (Value::Elapsed(time), len))?,
        b"[%eval" => eval(&text[6..])?,
        _ => return None,
    };
    let rest = &text[6 + len + 1..];
    Some((value, rest.strip_prefix(' ').unwrap_or(rest)))
}

/// With the length of the text before `]`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn time(text: &str) -> Option<(Duration, usize)> {
    if let Some(&[h, b':', m, m1, b':', s, s1, b']']) = text.as_bytes().first_chunk() {
        let digits @ [h, m, m1, s, s1] = [h, m, m1, s, s1].map(|d| u64::from(d.wrapping_sub(b'0')));
        let time = Duration::from_secs(h * 3600 + m * 600 + m1 * 60 + s * 10 + s1);
        return digits.iter().all(|&digit| digit < 10).then_some((time, 7));
    }
    let written = &text[..text.bytes().position(|byte| byte == b']')?];
    // What `1:30` means depends on the game.
    let has_hours = written.bytes().filter(|&byte| byte == b':').count() == 2;
    Some((read_time(written).filter(|_| has_hours)?, written.len()))
}

fn eval(text: &str) -> Option<(Value, usize)> {
    let is_plain = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'#');
    let len = 1 + text.strip_prefix(' ')?.bytes().take_while(is_plain).count();
    let written = text[len..].starts_with(']').then(|| &text[1..len])?;
    let score = match written.strip_prefix('#') {
        Some(moves) => Score::Mate(read_whole(moves)?),
        None => read_pawns(written)?,
    };
    Some((Value::Eval(Eval { score, depth: None }), len))
}
