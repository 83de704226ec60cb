//! Fills lines of movetext with words.

use memchr::{memchr_iter, memrchr_iter};

const MAX_COLUMNS: usize = 79;

/// Each word is written with a space after it. The space before a word that turns out not to fit
/// becomes a line break.
pub(super) struct Lines<'o> {
    out: &'o mut Vec<u8>,
    line_start: usize,
    word_start: usize,
    /// Whether the next word continues the last, as it does after a `(`.
    is_joined: bool,
    /// Whether each byte so far is a column. Only a comment can end that.
    pub(super) is_ascii: bool,
}

impl<'o> Lines<'o> {
    pub(super) fn new(out: &'o mut Vec<u8>) -> Lines<'o> {
        Lines {
            line_start: out.len(),
            word_start: out.len(),
            is_joined: false,
            is_ascii: true,
            out,
        }
    }

    #[inline]
    pub(super) fn word(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        if !std::mem::take(&mut self.is_joined) {
            self.word_start = self.out.len();
        }
        write(self.out);
        if self.out.len() - self.line_start > MAX_COLUMNS {
            self.wrap();
        }
        self.out.push(b' ');
    }

    /// Starts a word that the next one continues.
    #[inline]
    pub(super) fn open(&mut self, bracket: u8) {
        self.word(|out| out.push(bracket));
        self.out.pop();
        self.is_joined = true;
    }

    /// Adds to the last word, or starts a word where that one already fills its line.
    #[inline]
    pub(super) fn close(&mut self, bracket: u8) {
        let len = self.out.len();
        if len > self.line_start && len - self.word_start <= MAX_COLUMNS {
            self.out.pop();
            self.is_joined = true;
        }
        self.word(|out| out.push(bracket));
    }

    /// Writes single-spaced words, as many at once as the line has room for.
    pub(super) fn words(&mut self, mut text: &[u8]) {
        // Some readers skip a line that starts with `%`, even inside a comment.
        let is_break = |text: &[u8], at| text.get(at + 1).is_some_and(|&next| next != b'%');
        loop {
            let fitting = |room: usize| {
                let start = &text[..text.len().min(room + 1)];
                memrchr_iter(b' ', start).find(|&at| is_break(text, at))
            };
            let room = MAX_COLUMNS.saturating_sub(self.columns());
            // Bytes may be too many for the room while their characters are not.
            let next_line = || fitting(MAX_COLUMNS).filter(|_| self.is_ascii && !self.is_joined);
            let first_word = || memchr_iter(b' ', text).find(|&at| is_break(text, at));
            let Some(end) = fitting(room).or_else(next_line).or_else(first_word) else {
                return self.word(|out| out.extend_from_slice(text));
            };
            self.word(|out| out.extend_from_slice(&text[..end]));
            text = &text[end + 1..];
        }
    }

    pub(super) fn finish(self) {
        self.out.pop();
    }

    fn wrap(&mut self) {
        if self.word_start > self.line_start && self.columns() > MAX_COLUMNS {
            self.out[self.word_start - 1] = b'\n';
            self.line_start = self.word_start;
        }
    }

    fn columns(&self) -> usize {
        let line = &self.out[self.line_start..];
        match self.is_ascii {
            true => line.len(),
            false => line.iter().filter(|&&byte| byte & 0xc0 != 0x80).count(),
        }
    }
}

/// Whether the byte is a control character, or starts as those from U+0080 to U+009F do.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn may_be_control(byte: u8) -> bool {
    (byte < b' ') | (byte == 0x7f) | (byte == 0xc2)
}
