//! Fills lines of movetext with words.

pub(super) const MAX_COLUMNS: usize = 79;

/// Each word is written with a space after it. The space before a word that turns out not to fit
/// becomes a line break.
pub(super) struct Lines<'o> {
    out: &'o mut Vec<u8>,
    line_start: usize,
    word_start: usize,
    /// Whether the next word continues the last, as it does after a `(`.
    is_joined: bool,
}

impl<'o> Lines<'o> {
    pub(super) fn new(out: &'o mut Vec<u8>) -> Lines<'o> {
        Lines {
            line_start: out.len(),
            word_start: out.len(),
            is_joined: false,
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

    /// Keeps the next word on the line of the last.
    pub(super) fn forbid_break(&mut self) {
        self.is_joined = true;
    }

    pub(super) fn end_line(&mut self) {
        self.out.pop();
        self.out.push(b'\n');
        self.line_start = self.out.len();
    }

    pub(super) fn finish(self) {
        self.out.pop();
    }

    fn wrap(&mut self) {
        let line = &self.out[self.line_start..];
        let columns = || line.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        if self.word_start > self.line_start && (line.is_ascii() || columns() > MAX_COLUMNS) {
            self.out[self.word_start - 1] = b'\n';
            self.line_start = self.word_start;
        }
    }
}

/// Whether the byte is a control character, or starts as those from U+0080 to U+009F do.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn may_be_control(byte: u8) -> bool {
    (byte < b' ') | (byte == 0x7f) | (byte == 0xc2)
}
