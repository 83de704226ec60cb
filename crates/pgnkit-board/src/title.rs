//! The heading that `--title` puts on every picture.

use crate::{Align, Artist, Label, Stamp, rect::Rect};

const MOST_LINES: usize = 2;

/// A heading, broken into lines.
pub(crate) struct Title {
    lines: Vec<Label>,
    leading: i32,
    is_rtl: bool,
}

impl Title {
    /// Sets the title in `font`, or smaller if that saves a line. What two lines cannot hold is cut.
    pub(crate) fn new(artist: &Artist, width: i32, font: i32) -> Option<Self> {
        let text = artist.options.title.as_deref()?;
        let wrap =
            |size: i32, width: i32| artist.chain(true).wrap(text, width as f32 / size as f32);
        let tries = [(100, 1), (85, 1), (85, 2), (72, 2), (60, 2)];
        let sizes = tries.map(|(percent, lines)| ((font * percent / 100).max(1), lines));
        let fitting = sizes
            .iter()
            .find(|&&(size, lines)| wrap(size, width).lines.len() <= lines);
        let &(size, lines) = fitting.unwrap_or(&sizes[sizes.len() - 1]);
        // The narrowest measure that needs no more lines makes them about equally long.
        let evened = (11..20).map(|twentieths| wrap(size, width * twentieths / 20));
        let is_whole = |lines: &[String]| lines.join(" ") == wrap(size, width).lines.join(" ");
        let mut wrapped = (evened.filter(|_| lines > 1))
            .find(|even| even.lines.len() <= lines && is_whole(&even.lines))
            .unwrap_or_else(|| wrap(size, width));
        if wrapped.lines.len() > MOST_LINES {
            let rest = wrapped.lines.split_off(MOST_LINES - 1).join(" ");
            let cut = artist.chain(true).fit(&rest, width as f32 / size as f32);
            wrapped.lines.push(cut.text);
        }
        let label = |line| Label::new(line, size, artist.trim.text).bold();
        (!wrapped.lines.is_empty()).then(|| Self {
            lines: wrapped.lines.into_iter().map(label).collect(),
            leading: size * 13 / 10,
            is_rtl: wrapped.is_rtl,
        })
    }

    pub(crate) fn height(&self) -> i32 {
        self.lines.len() as i32 * self.leading
    }

    /// The lines, in the middle of the area's height. A title that reads from the right starts there.
    pub(crate) fn stamps(self, area: Rect, align: Align) -> impl Iterator<Item = Stamp> {
        let (x, align) = match align {
            Align::Center => (area.x + area.width / 2, align),
            _ if self.is_rtl => (area.right(), Align::Right),
            _ => (area.x, Align::Left),
        };
        let top = area.y + (area.height - self.height()) / 2;
        (self.lines.into_iter().zip(0..)).map(move |(label, row)| {
            label
                .aligned(align)
                .within(x, top + row * self.leading, self.leading)
        })
    }
}
