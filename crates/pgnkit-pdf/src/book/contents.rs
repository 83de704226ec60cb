//! A book's title and its table of contents, each line a link to its game.

use crate::{
    canvas::{Canvas, Ink, Page, Place, Rect},
    facts::Titles,
    paper::Frame,
    setter::{Setter, Style},
};

const ROW: f32 = 16.5;
const TITLE_HEIGHT: f32 = 4.0 * ROW;

/// The pages that go before the games, whose places are counted from the first page after these.
pub(super) fn pages(
    frame: &Frame,
    setter: &mut Setter,
    title: Option<&str>,
    games: &[(Titles, Place)],
) -> Vec<Page> {
    let body = frame.body();
    let (rows, title_rows) = ((body.height / ROW) as usize, (TITLE_HEIGHT / ROW) as usize);
    let mut pages = vec![Page::default(); (title_rows + games.len()).div_ceil(rows)];
    let offset = pages.len() as u32;
    pages[0].bookmarks.push("Contents".into());
    heading(setter, &mut pages[0].canvas, body, title);
    for (index, (titles, place)) in games.iter().enumerate() {
        let (page, row) = ((title_rows + index) / rows, (title_rows + index) % rows);
        let area = Rect {
            y: body.y + row as f32 * ROW,
            height: ROW,
            ..body
        };
        let to = Place {
            page: place.page + offset,
            ..*place
        };
        let occasion = if title.is_some() {
            String::new()
        } else {
            titles.occasion()
        };
        line(
            setter,
            &mut pages[page].canvas,
            area,
            index + 1,
            titles,
            &occasion,
            to,
        );
    }
    pages
}

fn heading(setter: &mut Setter, canvas: &mut Canvas, body: Rect, title: Option<&str>) {
    let text = title.unwrap_or("Contents");
    let size = if text.len() > 45 { 17.0 } else { 24.0 };
    canvas.text(
        body.x,
        body.y + 24.0,
        setter.clipped(text, Style::bold(size), body.width),
    );
    canvas.rule(body.x, body.y + 37.0, body.width, 0.0, 1.0);
    if title.is_some() {
        canvas.text(
            body.x,
            body.y + 56.0,
            setter.label("Contents", Style::italic(11.0)),
        );
    }
}

fn line(
    setter: &mut Setter,
    canvas: &mut Canvas,
    area: Rect,
    number: usize,
    titles: &Titles,
    occasion: &str,
    to: Place,
) {
    let (style, baseline) = (Style::regular(10.0), area.y + 11.5);
    let (left, right) = (
        area.x + 32.0,
        area.right() - if titles.result.is_empty() { 32.0 } else { 72.0 },
    );
    canvas.text_ending(
        left - 10.0,
        baseline,
        setter.shrunk(&number.to_string(), style.muted(), 22.0),
    );
    let name = setter.clipped(&titles.name, style, right - left);
    let after_name = left + name.width() + 8.0;
    canvas.text(left, baseline, name);
    if right - after_name > 40.0 {
        canvas.text(
            after_name,
            baseline,
            setter.clipped(occasion, Style::italic(9.0).muted(), right - after_name),
        );
    }
    canvas.text_centred(
        area.right() - 50.0,
        baseline,
        setter.label(titles.result, style),
    );
    canvas.text_ending(
        area.right(),
        baseline,
        setter.label(&(to.page + 1).to_string(), style),
    );
    canvas.add(
        area.x,
        area.bottom(),
        Ink::Rule {
            dx: area.width,
            dy: 0.0,
            weight: 0.3,
            grey: 0.8,
        },
    );
    canvas.add(
        area.x,
        area.y,
        Ink::Link {
            width: area.width,
            height: area.height,
            to,
        },
    );
}
