//! Breaks a comment into the lines and pages of a panel.

use std::{mem, time::Duration};

use pgnkit_text::{Chain, Wrapped, sentences};

/// An unhurried reader, who glances at the board too, takes this long over a letter or space...
const LETTER_TIME: Duration = Duration::from_millis(55);
/// ...and over one of the characters in which Chinese, Japanese and Korean say more.
const WIDE_LETTER_TIME: Duration = Duration::from_millis(160);
/// The time to find the text.
const GLANCE: Duration = Duration::from_millis(700);

/// The measures of a panel, which all follow from its font size.
#[derive(Clone, Copy)]
pub(crate) struct PanelType {
    pub(crate) font: i32,
}

impl PanelType {
    pub(crate) fn leading(self) -> i32 {
        self.font * 27 / 20
    }

    pub(crate) fn padding(self) -> i32 {
        self.font * 2 / 3
    }

    pub(crate) fn heading(self) -> i32 {
        self.font * 8 / 5
    }

    /// From the panel's top to that of its text.
    pub(crate) fn text_top(self) -> i32 {
        self.padding() + self.heading() + self.font / 3
    }

    /// The height above and below the text.
    pub(crate) fn around_text(self) -> i32 {
        self.text_top() + self.font / 2
    }

    /// The height of a panel whose text is this tall.
    pub(crate) fn height(self, text: i32) -> i32 {
        match text {
            0 => self.heading() + 2 * self.padding(),
            _ => text + self.around_text(),
        }
    }
}

/// As much of a comment as a panel shows at once.
#[derive(Clone, Default)]
pub(crate) struct Page {
    pub(crate) font: i32,
    pub(crate) lines: Vec<PageLine>,
    pub(crate) height: i32,
}

#[derive(Clone)]
pub(crate) struct PageLine {
    pub(crate) text: String,
    /// From the top of the page's text.
    pub(crate) top: i32,
    pub(crate) is_rtl: bool,
}

impl Page {
    pub(crate) fn reading_time(&self) -> Duration {
        let letters = self
            .lines
            .iter()
            .flat_map(|line| line.text.chars().chain([' ']));
        let time = |letter| {
            if letter >= '\u{2E80}' {
                WIDE_LETTER_TIME
            } else {
                LETTER_TIME
            }
        };
        letters.map(time).sum::<Duration>() + GLANCE * u32::from(!self.lines.is_empty())
    }

    /// Where a new paragraph would start.
    fn next_top(&self) -> i32 {
        self.height
            + if self.lines.is_empty() {
                0
            } else {
                self.font * 2 / 5
            }
    }
}

/// The room that text has on each page.
#[derive(Clone, Copy)]
pub(crate) struct Pager<'a> {
    pub(crate) chain: &'a Chain,
    pub(crate) font: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Pager<'_> {
    /// At least one page, which may be empty. A page ends with a sentence wherever one is short
    /// enough for a page.
    pub(crate) fn pages(&self, paragraphs: &[String]) -> Vec<Page> {
        let mut pages = Vec::new();
        let mut page = self.blank();
        for paragraph in paragraphs {
            let whole = self.wrap(paragraph);
            if self.fits(&page, &whole) {
                self.add(whole, &mut page, &mut pages);
                continue;
            }
            let mut held = String::new();
            for sentence in sentences(paragraph) {
                if !self.fits(&page, &self.wrap(&(held.clone() + sentence))) {
                    self.add(self.wrap(&mem::take(&mut held)), &mut page, &mut pages);
                    self.turn(&mut page, &mut pages);
                }
                held += sentence;
            }
            self.add(self.wrap(&held), &mut page, &mut pages);
        }
        pages.push(page);
        pages
    }

    /// The text on one page, however tall.
    pub(crate) fn unbroken(&self, paragraphs: &[String]) -> Page {
        let endless = Self {
            height: i32::MAX,
            ..*self
        };
        endless.pages(paragraphs).swap_remove(0)
    }

    fn blank(&self) -> Page {
        Page {
            font: self.font,
            ..Page::default()
        }
    }

    fn leading(&self) -> i32 {
        PanelType { font: self.font }.leading().max(1)
    }

    fn wrap(&self, text: &str) -> Wrapped {
        self.chain.wrap(text, self.width as f32 / self.font as f32)
    }

    fn fits(&self, page: &Page, text: &Wrapped) -> bool {
        text.lines.len() as i32 <= (self.height - page.next_top()) / self.leading()
    }

    fn turn(&self, page: &mut Page, pages: &mut Vec<Page>) {
        if !page.lines.is_empty() {
            pages.push(mem::replace(page, self.blank()));
        }
    }

    /// Adds lines as a paragraph. Too many for a page are shared out evenly, so that the last page
    /// is not left with a word or two.
    fn add(&self, Wrapped { lines, is_rtl }: Wrapped, page: &mut Page, pages: &mut Vec<Page>) {
        let room = (self.height / self.leading()).max(1) as usize;
        let share = lines.len().div_ceil(lines.len().div_ceil(room).max(1));
        let mut top = page.next_top();
        for (number, text) in lines.into_iter().enumerate() {
            if number > 0 && number % share == 0 {
                self.turn(page, pages);
                top = 0;
            }
            page.lines.push(PageLine { text, top, is_rtl });
            top += self.leading();
            page.height = top;
        }
    }
}
