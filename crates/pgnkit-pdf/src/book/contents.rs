//! The lines of a table of contents. Each refers to its section, whose page is filled in later.

use pgnkit_book::Section;

use crate::{
    block::{self, Block, FIRM},
    canvas::Canvas,
    frame::Frame,
    label::Style,
    paragraph::{Align, Paragraph},
    shaper::Shaper,
};

const TEXT: Style = Style::regular(9.5);
const HEADING: Style = Style::bold(10.0);
const LEADING: f32 = 12.0;
const NUMBER_WIDTH: f32 = 20.0;
const PAGE_WIDTH: f32 = 22.0;
const RESULT_WIDTH: f32 = 26.0;
/// More games than this would bury the chapters, which are then listed alone.
const MOST_GAMES_UNDER_CHAPTERS: usize = 300;
const MOST_IN_ONE_COLUMN: usize = 36;
const MOST_LINES: usize = 4;

pub(super) struct Contents<'a> {
    sections: &'a [Section],
    /// Whether the lines run across the page, as those of a short list do.
    is_wide: bool,
    width: f32,
    lists_games: bool,
    /// Whether the games are from different events, so that each must name its own.
    names_occasions: bool,
}

impl<'a> Contents<'a> {
    pub(super) fn new(
        sections: &'a [Section],
        frame: &Frame,
        has_shared_title: bool,
    ) -> Contents<'a> {
        let games = sections
            .iter()
            .filter(|it| matches!(it, Section::Game { .. }))
            .count();
        let has_chapters = sections.iter().any(|it| matches!(it, Section::Chapter(_)));
        let lists_games = !has_chapters || games <= MOST_GAMES_UNDER_CHAPTERS;
        let is_wide = sections.len() - if lists_games { 0 } else { games } <= MOST_IN_ONE_COLUMN;
        Contents {
            sections,
            is_wide,
            width: if is_wide {
                frame.body().width
            } else {
                frame.column_width()
            },
            lists_games,
            names_occasions: !has_shared_title && !has_chapters,
        }
    }

    /// The blocks for the section with this index.
    pub(super) fn blocks(&self, shaper: &mut Shaper, index: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        match &self.sections[index] {
            Section::Chapter(title) | Section::Standings(title) | Section::Index(title) => {
                let has_games = matches!(self.sections.get(index + 1), Some(Section::Game { .. }));
                blocks = self.entry(shaper, Paragraph::of(title, HEADING), 0.0, "", index);
                blocks[0].gap = if self.lists_games { 9.0 } else { 2.0 };
                if has_games && self.lists_games {
                    block::hold_together(&mut blocks);
                }
            }
            _ if !self.lists_games => {}
            Section::Game { number, titles } => {
                let mut name = &*titles.name;
                // A study's chapters often begin alike. What they share is said once, above them.
                if let Some(group) = self.group(index) {
                    name = &name[group.len() + 2..];
                    if index.checked_sub(1).and_then(|before| self.group(before)) != Some(group) {
                        let lines = Paragraph::of(group, Style::italic(10.0)).set(
                            shaper,
                            self.width,
                            Align::Left,
                        );
                        blocks.extend(block::lines(lines, 0.0, LEADING));
                        block::hold_together(&mut blocks);
                        blocks.iter_mut().take(1).for_each(|first| first.gap = 8.0);
                    }
                }
                let mut text = Paragraph::default();
                match name.split_once(" – ").filter(|_| titles.is_of_players) {
                    Some((white, black)) => {
                        text.name(&format!("{white} –"), TEXT);
                        text.name(black, TEXT);
                    }
                    None => text.prose(name, TEXT),
                }
                if self.names_occasions {
                    text.prose(&titles.occasion(), Style::italic(8.5).muted());
                }
                let mut entry = self.entry(shaper, text, NUMBER_WIDTH, titles.result, index);
                let number = shaper.shrunk(
                    &number.to_string(),
                    Style::regular(8.5).muted(),
                    NUMBER_WIDTH - 5.0,
                );
                let rest = std::mem::take(&mut entry[0].canvas);
                entry[0]
                    .canvas
                    .text_ending(NUMBER_WIDTH - 5.0, block::baseline(LEADING), number);
                entry[0].canvas.place(0.0, 0.0, rest);
                blocks.extend(entry);
            }
            Section::Branch {
                depth,
                label,
                moves,
            } => {
                let mut text = Paragraph::default();
                text.notation(&format!("{label})"), Style::bold(TEXT.size));
                moves.iter().for_each(|it| text.notation(it, TEXT));
                blocks = self.entry(
                    shaper,
                    text,
                    NUMBER_WIDTH + 7.0 * f32::from(*depth),
                    "",
                    index,
                );
            }
        }
        for block in blocks.iter_mut().filter(|_| self.is_wide) {
            (block.is_wide, block.gap) = (true, block.gap * 2.0);
        }
        blocks
    }

    /// The words up to a colon with which a game's name and a neighbour's both begin.
    fn group(&self, index: usize) -> Option<&'a str> {
        let start = |index: usize| match self.sections.get(index)? {
            Section::Game { titles, .. } => Some(titles.name.split_once(": ")?.0),
            _ => None,
        };
        start(index).filter(|&own| {
            start(index.wrapping_sub(1)) == Some(own) || start(index + 1) == Some(own)
        })
    }

    /// Text that wraps, and a last line that leads to the result and the page number.
    fn entry(
        &self,
        shaper: &mut Shaper,
        text: Paragraph,
        indent: f32,
        result: &str,
        anchor: usize,
    ) -> Vec<Block> {
        let right = self.width - PAGE_WIDTH - if result.is_empty() { 0.0 } else { RESULT_WIDTH };
        let mut lines = text.set(shaper, right - indent, Align::Left);
        if lines.len() > MOST_LINES {
            // The end is kept, since that is where long names differ.
            lines.drain(1..lines.len() + 2 - MOST_LINES);
            lines.insert(1, Canvas::default());
            lines[1].text(0.0, 0.0, shaper.label("…", TEXT));
        }
        lines.resize_with(lines.len().max(1), Canvas::default);
        let mut blocks: Vec<Block> = block::lines(lines, indent, LEADING).collect();
        blocks.iter_mut().for_each(|block| block.hold = FIRM);
        blocks[0].gap = 1.5;
        if let Some(last) = blocks.last_mut() {
            let (leader, baseline) = (
                last.canvas.text_end().max(indent) + 4.0,
                block::baseline(LEADING),
            );
            if right - leader > 6.0 {
                last.canvas
                    .faint_rule(leader, baseline, right - leader, 0.0);
            }
            last.canvas.text_centred(
                right + RESULT_WIDTH / 2.0 + 2.0,
                baseline,
                shaper.label(result, TEXT),
            );
            (last.hold, last.refers_to) = (0.0, Some(anchor as u32));
        }
        blocks
    }
}
