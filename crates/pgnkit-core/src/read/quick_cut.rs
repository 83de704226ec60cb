//! Finds a place between two games without parsing the text before it.
//!
//! This is the shortcut that keeps the serial share of the work small. It may miss places, and the
//! cutter then asks the grammar. A test holds the places that it finds to the grammar's.

use memchr::{memchr_iter, memrchr, memrchr_iter, memrchr2};

use crate::{
    GameResult,
    grammar::{Rule, parse},
};

/// A tag that starts a line, after one that ends in a result, if no comment is open there. It is the
/// first from this offset on, or else the last before it.
pub(super) fn near(text: &str, offset: usize) -> Option<usize> {
    let (before, after) = text.as_bytes().split_at(offset.min(text.len()));
    let later = memchr_iter(b'[', after).map(|at| before.len() + at);
    let cut = later.chain(memrchr_iter(b'[', before)).find_map(|at| {
        let line = line_start(text, at).filter(|&line| ends_with_result(&text[..line]))?;
        parse(Rule::lone_tag, &text[at..]).next().map(|_| line)
    })?;
    open_brace(&text[..cut]).is_none().then_some(cut)
}

/// The start of the line, if only its indentation lies between that and the offset.
pub(super) fn line_start(text: &str, offset: usize) -> Option<usize> {
    let before = text[..offset].trim_end_matches(' ');
    before.ends_with('\n').then_some(before.len())
}

/// A `{` with no `}` after it. Where there is none, no comment is open at the end of the text.
pub(super) fn open_brace(text: &str) -> Option<usize> {
    memrchr2(b'{', b'}', text.as_bytes()).filter(|&at| text.as_bytes()[at] == b'{')
}

/// A line that may be a tag or a remark among tags does not count.
fn ends_with_result(text: &str) -> bool {
    let text = text.trim_ascii_end();
    let line = text[memrchr(b'\n', text.as_bytes()).map_or(0, |at| at + 1)..].trim_ascii_start();
    let last_word = line.split_ascii_whitespace().next_back();
    let after_comments = line.rsplit('}').next();
    line.starts_with(|c: char| c.is_ascii_graphic() && !matches!(c, '[' | '%'))
        && last_word.is_some_and(|last| GameResult::read(last).is_some())
        && !line.contains(';')
        && !after_comments.is_some_and(|tail| tail.contains(['[', '%']))
}

#[cfg(test)]
mod tests {
    use pgnkit_lab::{Games, Style};

    use crate::{Letters, read::entries::Entries};

    #[test]
    fn the_grammar_starts_a_game_wherever_the_shortcut_cuts() {
        let (mut games, mut cuts) = (Games::new(7), 0);
        for _ in 0..300 {
            let mut text = String::new();
            for style in [Style::Plain, Style::Annotated, Style::Clocks, Style::Plain] {
                let sound = games.game(style).text;
                // The end of a game is what the shortcut looks at.
                let (start, end) = sound.split_at(sound.floor_char_boundary(sound.len() - 30));
                text += &(games.mangle(start) + &games.mangle(end) + "\n");
            }
            let starts = Vec::from_iter(Entries::find(&text, Letters::ENGLISH, true).boundaries());
            for cut in (0..text.len())
                .step_by(500)
                .filter_map(|at| super::near(&text, at))
            {
                let tag = cut + text[cut..].find('[').unwrap();
                assert!(starts.contains(&tag), "at {cut} in {text:?}");
                cuts += 1;
            }
        }
        assert!(cuts > 1000, "{cuts}");
    }
}
