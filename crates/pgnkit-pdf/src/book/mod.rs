//! The book: games running on in two columns, each under a heading.

mod contents;

use std::mem;

use pgnkit_core::{Game, shakmaty::Color};

use crate::{
    Entry, Pdf,
    canvas::{Canvas, Page},
    columns::{self, Block},
    facts::{self, Titles},
    movetext::Movetext,
    paper::Frame,
    paragraph::{Align, Paragraph},
    setter::{Setter, Style},
};

const FEWEST_GAMES_WITH_CONTENTS: usize = 5;
const GAME_GAP: f32 = 18.0;
const NAME_LEADING: f32 = 14.5;
const RULE_HEIGHT: f32 = 5.0;
/// The room beside a game's name for its number.
const NUMBER_WIDTH: f32 = 24.0;

pub(crate) fn entry(pdf: &Pdf, setter: &mut Setter, game: &Game<'_>) -> Entry {
    let titles = Titles::of(game);
    let heading = heading(setter, game, &titles, columns::width(&pdf.frame));
    let text = Movetext::new(pdf, setter, game, heading, 0.0).set(0, game.start().clone());
    Entry {
        titles,
        text,
        ..Entry::default()
    }
}

/// The book's title and pages.
pub(crate) fn bind(
    frame: &Frame,
    setter: &mut Setter,
    mut entries: Vec<Entry>,
) -> (String, Vec<Page>) {
    let count = entries.len();
    let shared_title = facts::shared_title(entries.iter().map(|entry| &entry.titles));
    let mut blocks = Vec::with_capacity(entries.iter().map(|entry| entry.text.len()).sum());
    for (index, entry) in entries.iter_mut().enumerate() {
        if count > 1 {
            let number = setter.shrunk(
                &(index + 1).to_string(),
                Style::regular(11.5).muted(),
                NUMBER_WIDTH - 3.0,
            );
            let baseline = RULE_HEIGHT + columns::baseline(NAME_LEADING);
            entry.text[0]
                .canvas
                .text_ending(columns::width(frame), baseline, number);
        }
        blocks.extend(mem::take(&mut entry.text));
    }
    let (body, places) = columns::pour(blocks, frame);
    let games: Vec<_> = entries
        .into_iter()
        .map(|entry| entry.titles)
        .zip(places)
        .collect();

    let mut pages = Vec::new();
    if count >= FEWEST_GAMES_WITH_CONTENTS {
        pages = contents::pages(frame, setter, shared_title.as_deref(), &games);
    }
    for (index, mut page) in body.into_iter().enumerate() {
        let [before, through] =
            [index, index + 1].map(|end| games.partition_point(|(_, at)| (at.page as usize) < end));
        page.bookmarks = games[before..through]
            .iter()
            .map(|(titles, _)| titles.bookmark())
            .collect();
        // The head names the game at the top of the page.
        let starts_page = games
            .get(before)
            .is_some_and(|(_, at)| before < through && at.y <= frame.body().y + 0.1);
        let (titles, _) = &games[if starts_page {
            before
        } else {
            before.saturating_sub(1)
        }];
        if index > 0 || !pages.is_empty() {
            frame.running_head(setter, &mut page.canvas, &titles.name, &titles.occasion());
        }
        pages.push(page);
    }
    for (index, page) in pages.iter_mut().enumerate() {
        frame.page_number(setter, &mut page.canvas, index);
    }
    (
        shared_title.unwrap_or_else(|| format!("{count} games")),
        pages,
    )
}

/// A rule, the game's name, and what else its tags say.
fn heading(setter: &mut Setter, game: &Game<'_>, titles: &Titles, width: f32) -> Vec<Block> {
    let mut canvas = Canvas::default();
    canvas.rule(0.0, 0.5, width, 0.0, 1.0);
    let mut blocks = vec![Block {
        canvas,
        height: RULE_HEIGHT,
        gap: GAME_GAP,
        is_anchor: true,
        keeps_next: true,
    }];
    let name = Paragraph::of(&titles.name, Style::bold(11.5)).set(
        setter,
        width - NUMBER_WIDTH,
        Align::Left,
    );
    blocks.extend(columns::paragraph(name, 0.0, NAME_LEADING));
    for line in details(game, titles) {
        let lines = Paragraph::of(&line, Style::italic(9.0)).set(setter, width, Align::Left);
        blocks.extend(columns::paragraph(lines, 0.0, 11.5));
    }
    blocks.iter_mut().for_each(|block| block.keeps_next = true);
    blocks.push(Block {
        height: 2.0,
        keeps_next: true,
        ..Block::default()
    });
    blocks
}

fn details(game: &Game<'_>, titles: &Titles) -> [String; 3] {
    let tags = game.tags();
    let players = facts::players(tags);
    let [white, black] = Color::ALL.map(|side| {
        facts::join(
            " ",
            [
                facts::tag_of(tags, side, "Title"),
                facts::rating(tags, side),
            ],
        )
    });
    let strength = match (&*white, &*black) {
        ("", "") => String::new(),
        (only, "") => format!("White: {only}"),
        ("", only) => format!("Black: {only}"),
        _ => format!("{white} – {black}"),
    };
    let annotator = facts::tag(tags, "Annotator");
    // Lichess names an annotator by the address of a profile.
    let annotator = annotator
        .split_once("/@/")
        .map_or(annotator, |(_, name)| name);
    let notes = if annotator.is_empty() {
        String::new()
    } else {
        format!("Notes: {annotator}")
    };
    [
        if titles.name.contains(&players) {
            String::new()
        } else {
            players
        },
        facts::occasion(tags, &titles.collection),
        facts::join(" · ", [&*strength, &facts::opening(game), &notes]),
    ]
}
