//! Makes file names from a game's number and tags. No tag can steer a name out of its folder.

use std::{
    fmt::Write,
    path::{MAIN_SEPARATOR, Path, is_separator},
};

use crate::{GameName, printable};

/// Keeps a name with a few tags in it under the 255 bytes that file systems allow.
const MAX_VALUE_BYTES: usize = 48;

pub(in crate::cli) struct Template {
    parts: Vec<Part>,
    /// With its dot.
    extension: String,
}

#[derive(PartialEq)]
enum Part {
    Text(String),
    Number,
    /// Padded, so that a folder lists its games in order.
    PaddedNumber,
    Ply,
    Tag(String),
    /// `-White-Black`, or the chapter of a study, where the game has them.
    Title,
}

impl Template {
    /// `None` for a plain file name.
    pub(super) fn new(path: &Path, is_folder: bool, usual_extension: &str) -> Option<Template> {
        let mut text = path.to_string_lossy().into_owned();
        let typed = path
            .extension()
            .and_then(|end| end.to_str())
            .filter(|end| !is_folder && !end.contains('}'));
        if let Some(typed) = typed {
            text.truncate(text.len() - typed.len() - 1);
        } else if is_folder && !text.ends_with(is_separator) {
            text.push(MAIN_SEPARATOR);
        }
        let mut parts = parse(&text);
        if is_folder {
            parts.extend([Part::PaddedNumber, Part::Title]);
        }
        (parts.len() > 1).then(|| Template {
            parts,
            extension: format!(".{}", typed.unwrap_or(usual_extension)),
        })
    }

    /// Whether the number starts every name, so that none needs remembering.
    pub(super) fn is_always_unique(&self) -> bool {
        self.parts.contains(&Part::PaddedNumber)
    }

    pub(super) fn fill(&self, game: &GameName, suffix: &str) -> String {
        let tag = |name: &str| {
            game.tags
                .iter()
                .find(|(tag, _)| tag == name)
                .and_then(|(_, value)| safe(value))
        };
        let mut name = String::new();
        for part in &self.parts {
            match part {
                Part::Text(text) => name += text,
                Part::Number => name += &game.number.to_string(),
                Part::PaddedNumber => name += &format!("{:04}", game.number),
                Part::Ply => name += &game.ply.map_or("chosen".to_owned(), |ply| ply.to_string()),
                Part::Tag(wanted) => name += tag(wanted).as_deref().unwrap_or("unknown"),
                Part::Title => {
                    let players = [tag("White"), tag("Black")];
                    let chapter = tag("ChapterName").filter(|_| players == [None, None]);
                    for word in players.into_iter().chain([chapter]).flatten() {
                        name.extend(["-", &word]);
                    }
                }
            }
        }
        if let Some(ply) = game.ply.filter(|_| !self.parts.contains(&Part::Ply)) {
            write!(name, "-ply{ply:03}").ok();
        }
        name + suffix + &self.extension
    }
}

/// Text and `{names}` in turn, with text at both ends.
fn parse(mut text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut literal = String::new();
    while let Some((before, after)) = text.split_once('{') {
        literal += before;
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let Some((name, rest)) = after.split_once('}').filter(|(name, _)| is_name(name)) else {
            literal.push('{');
            text = after;
            continue;
        };
        parts.push(Part::Text(std::mem::take(&mut literal)));
        parts.push(match name {
            "n" => Part::Number,
            "ply" => Part::Ply,
            tag => Part::Tag(tag.to_owned()),
        });
        text = rest;
    }
    parts.push(Part::Text(literal + text));
    parts
}

/// A tag's value as part of a name on any system; `None` if nothing of it is left.
fn safe(value: &str) -> Option<String> {
    let options = sanitize_filename::Options {
        windows: true,
        truncate: false,
        replacement: "_",
    };
    // A leading dot would hide the file, and a leading dash would read as an option.
    let is_edge = |c: char| c.is_whitespace() || matches!(c, '.' | '-' | '?' | '_');
    let value =
        printable(value[..value.floor_char_boundary(MAX_VALUE_BYTES)].trim_matches(is_edge));
    (!value.is_empty()).then(|| sanitize_filename::sanitize_with_options(value, options))
}
