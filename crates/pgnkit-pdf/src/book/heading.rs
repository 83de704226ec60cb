//! The headings of games and chapters, and a book's own.

use std::ops::Range;

use pgnkit_book::{Heading, Player};

use crate::{
    block::{self, Block, FIRM},
    canvas::{Canvas, Rect},
    figure::side_mark,
    label::Style,
    paragraph::{Align, Paragraph},
    settings::Settings,
    shaper::Shaper,
};

const GAME_GAP: f32 = 17.0;
const NAME: Style = Style::bold(11.0);
const SMALLEST_NAME: f32 = 7.0;
const NAME_LEADING: f32 = 14.0;
const DETAILS: Style = Style::italic(9.0);
const RULE_HEIGHT: f32 = 4.5;
/// The room beside a game's name for its number.
const NUMBER_WIDTH: f32 = 24.0;
const MARK_WIDTH: f32 = 11.0;
/// The sizes of headings across the page.
pub(super) const CHAPTER: f32 = 17.0;
pub(super) const SUBHEADING: f32 = 13.0;

/// A rule, the game's name or its players, and what else its tags say. The range is of the blocks
/// that give the occasion.
pub(super) fn of_game(
    settings: &Settings,
    shaper: &mut Shaper,
    heading: &Heading,
) -> (Vec<Block>, Range<usize>) {
    let width = settings.frame.column_width();
    let mut canvas = Canvas::default();
    canvas.rule(0.0, 0.5, width, 0.0, 0.9);
    let mut blocks = vec![Block {
        gap: GAME_GAP,
        is_anchor: true,
        ..Block::new(canvas, RULE_HEIGHT, FIRM)
    }];
    let mut style = NAME;
    if let Some(name) = &heading.name {
        let name = Paragraph::of(name, NAME).set(shaper, width - NUMBER_WIDTH, Align::Left);
        blocks.extend(block::lines(name, 0.0, NAME_LEADING));
        style = Style::regular(10.0);
    }
    for it in &heading.players {
        blocks.extend(player(shaper, it, style, width - NUMBER_WIDTH));
    }
    let [occasion, _] = [&heading.occasion, &heading.opening].map(|line| {
        let (start, lines) = (
            blocks.len(),
            Paragraph::of(line, DETAILS).set(shaper, width, Align::Left),
        );
        blocks.extend(block::lines(lines, 0.0, 11.5));
        start..blocks.len()
    });
    blocks.push(Block::new(Canvas::default(), 2.0, FIRM));
    (blocks, occasion)
}

/// Puts a game's number into the first block of its heading.
pub(super) fn add_number(
    settings: &Settings,
    shaper: &mut Shaper,
    rule: &mut Block,
    number: usize,
) {
    let label = shaper.shrunk(
        &number.to_string(),
        Style::regular(NAME.size).muted(),
        NUMBER_WIDTH - 3.0,
    );
    let (x, baseline) = (settings.frame.column_width(), block::baseline(NAME_LEADING));
    rule.canvas.text_ending(x, RULE_HEIGHT + baseline, label);
}

/// A line with the player's colour, name, title and rating. The name shrinks rather than break.
fn player(
    shaper: &mut Shaper,
    Player {
        side,
        name,
        strength,
    }: &Player,
    style: Style,
    width: f32,
) -> Vec<Block> {
    let room = width - MARK_WIDTH;
    let beside = Style::regular(9.5);
    let mut text = Paragraph::default();
    let taken = if strength.is_empty() {
        0.0
    } else {
        shaper.label(strength, beside).width() + 5.0
    };
    let size = shaper.shrunk(name, style, room - taken).size;
    if size >= SMALLEST_NAME {
        text.notation(name, style.sized(size));
    } else {
        text.prose(name, style.sized(SMALLEST_NAME + 1.0));
    }
    text.prose(strength, beside);
    let mut blocks: Vec<Block> = block::lines(
        text.set(shaper, room, Align::Left),
        MARK_WIDTH,
        NAME_LEADING,
    )
    .collect();
    if let Some(first) = blocks.first_mut() {
        let square = Rect {
            x: 0.3,
            y: block::baseline(NAME_LEADING) - 6.5,
            width: 6.2,
            height: 6.2,
        };
        side_mark(&mut first.canvas, square, *side);
    }
    blocks
}

/// A heading across both columns.
pub(super) fn of_chapter(
    settings: &Settings,
    shaper: &mut Shaper,
    title: &str,
    below: &str,
    size: f32,
) -> Block {
    let width = settings.frame.body().width;
    let mut block = Block {
        gap: size * 1.5,
        is_wide: true,
        is_anchor: true,
        hold: FIRM,
        ..Block::default()
    };
    add_centred(shaper, &mut block, title, Style::bold(size), width);
    add_centred(shaper, &mut block, below, Style::italic(11.0), width);
    block
}

/// The logo, the title and the author, for the top of a page or, larger, for a page of their own.
pub(super) fn of_book(settings: &Settings, shaper: &mut Shaper, title: &str, scale: f32) -> Block {
    let width = settings.frame.body().width;
    let mut block = Block {
        is_wide: true,
        ..Block::default()
    };
    if let Some(logo) = &settings.edition.logo {
        let size = logo.size_within(width * 0.45, 48.0 * scale * scale);
        block.canvas.logo((width - size[0]) / 2.0, 0.0, size);
        block.height = size[1] + 8.0 * scale * scale;
    }
    let size = if title.len() > 45 { 17.0 } else { 22.0 };
    add_centred(shaper, &mut block, title, Style::bold(size * scale), width);
    if let Some(author) = settings.edition.author() {
        block.height += 3.0 * scale.powi(4);
        add_centred(
            shaper,
            &mut block,
            author,
            Style::italic(12.0 * scale),
            width,
        );
    }
    block
}

fn add_centred(shaper: &mut Shaper, block: &mut Block, text: &str, style: Style, width: f32) {
    const MOST_CHARACTERS: usize = 300;
    let leading = style.size * 1.25;
    let text = match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => &format!("{}…", &text[..end]),
        None => text,
    };
    for line in Paragraph::of(text, style).set(shaper, width, Align::Centre) {
        block
            .canvas
            .place(0.0, block.height + block::baseline(leading), line);
        block.height += leading;
    }
}
