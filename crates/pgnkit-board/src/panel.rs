//! The panel of `--comments`: the move with its number and signs, and what is said about it.

use pgnkit_core::Letters;
use pgnkit_text::legible;

use crate::{
    Align, Artist, Label, Moment, Rgb, Stamp,
    badge::Badge,
    pages::{Page, Pager, PanelType},
    rect::Rect,
    wording,
};

/// No still has room for more of a comment than this, so no more is measured.
const MOST_BYTES: usize = 12_000;

/// The panel of one game.
pub(crate) struct Panel<'a> {
    pub(crate) artist: &'a Artist,
    pub(crate) area: Rect,
    pub(crate) measures: PanelType,
    /// The letters of the moves in the comments, if those are to be respelt.
    pub(crate) written_in: Option<Letters>,
}

impl Panel<'_> {
    /// How tall a moment's comment would be on one page.
    pub(crate) fn text_height(&self, moment: &Moment<'_>) -> i32 {
        self.pager()
            .unbroken(&opening(self.paragraphs(moment)).0)
            .height
    }

    /// A moment's comment, as the pages that an animation turns.
    pub(crate) fn pages(&self, moment: &Moment<'_>) -> Vec<Page> {
        self.pager().pages(&self.paragraphs(moment))
    }

    /// A moment's comment on one page, in smaller type if need be, and whether it was cut even so.
    pub(crate) fn single_page(&self, moment: &Moment<'_>) -> (Page, bool) {
        let ((paragraphs, is_cut), pager) = (opening(self.paragraphs(moment)), self.pager());
        let set = |percent: i32| {
            let font = (pager.font * percent / 100).max(1);
            Pager { font, ..pager }.unbroken(&paragraphs)
        };
        let mut pages = [100, 90, 80, 70].into_iter().map(set);
        if let Some(page) = pages.find(|page| page.height <= pager.height && !is_cut) {
            return (page, false);
        }
        let mut page = set(70);
        let leading = PanelType { font: page.font }.leading();
        page.lines.retain(|line| line.top + leading <= pager.height);
        if let Some(last) = page.lines.last_mut() {
            let room = pager.width as f32 / page.font as f32;
            while pager.chain.shape(&format!("{} …", last.text)).width > room
                && !last.text.is_empty()
            {
                let shorter =
                    last.text
                        .rfind(' ')
                        .or(last.text.char_indices().last().map(|end| end.0));
                last.text.truncate(shorter.unwrap_or(0));
            }
            last.text.push_str(" …");
        }
        (page, true)
    }

    /// `count` is the page's number, from 1, and how many there are.
    pub(crate) fn draw(
        &self,
        moment: &Moment<'_>,
        page: &Page,
        count: (usize, usize),
        out: &mut Vec<Stamp>,
    ) {
        let (area, measures, trim) = (self.area, self.measures, &self.artist.trim);
        let (left, right) = (
            area.x + self.measures.padding(),
            area.right() - self.measures.padding(),
        );
        let (top, height, font) = (
            area.y + measures.padding(),
            measures.heading(),
            measures.font,
        );

        let mut room = right - left;
        if count.1 > 1 {
            let label = Label::new(format!("{}/{}", count.0, count.1), font * 4 / 5, trim.muted);
            room -= self.artist.width(&label) as i32 + font / 2;
            out.push(label.aligned(Align::Right).within(right, top, height));
        }
        let (ground, ink) = match Badge::of_verdict(moment) {
            Some(verdict) => (verdict.color, Rgb::WHITE),
            None => (trim.chip, trim.text),
        };
        let mut heading = Label::new("", font, ink).bold();
        let width = self.artist.fit(
            &mut heading,
            &wording::heading(moment, self.artist),
            room - font,
        );
        out.push(Rect::new(left, top, width + font / 2 * 2, height).rounded(height / 5, ground));
        out.push(heading.within(left + font / 2, top, height));

        let leading = PanelType { font: page.font }.leading();
        out.extend(page.lines.iter().map(|line| {
            let (x, align) = if line.is_rtl {
                (right, Align::Right)
            } else {
                (left, Align::Left)
            };
            let label = Label::new(line.text.clone(), page.font, trim.text).aligned(align);
            label.within(x, area.y + measures.text_top() + line.top, leading)
        }));
    }

    fn paragraphs(&self, moment: &Moment<'_>) -> Vec<String> {
        let mut paragraphs = moment.paragraphs();
        if let Some(from) = self.written_in {
            for text in &mut paragraphs {
                *text = wording::respelt(text, from, self.artist.letters);
            }
        }
        paragraphs
    }

    fn pager(&self) -> Pager<'_> {
        Pager {
            chain: self.artist.chain(false),
            font: self.measures.font,
            width: self.area.width - 2 * self.measures.padding(),
            height: (self.area.height - self.measures.around_text()).max(0),
        }
    }
}

/// The start of a comment, and whether there is more.
fn opening(paragraphs: Vec<String>) -> (Vec<String>, bool) {
    let mut paragraphs = Vec::from_iter(paragraphs.iter().map(|text| legible(text).into_owned()));
    let is_cut = paragraphs.iter().map(String::len).sum::<usize>() > MOST_BYTES;
    let mut left = MOST_BYTES;
    paragraphs.retain_mut(|paragraph| {
        paragraph.truncate(paragraph.floor_char_boundary(left));
        left -= paragraph.len();
        !paragraph.is_empty()
    });
    (paragraphs, is_cut)
}
