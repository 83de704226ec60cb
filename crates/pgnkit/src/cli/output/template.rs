//! Makes file names from a game's number, tags and fields. No value can steer a name out of its
//! folder.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use clap_lex::OsStrExt;

use super::form::{Form, is_folder};
use crate::{
    GameName, Tags,
    cli::packing::Packing,
    core::printable,
    fields::{Field, placeholders},
};

/// Longer values make names that nobody can read.
const MAX_VALUE_BYTES: usize = 48;
/// File systems allow 255, and this leaves room for `.partial`.
const MAX_NAME_BYTES: usize = 240;

#[derive(Default)]
pub(in crate::cli) struct Template {
    /// The start of the path that is a folder already, where braces mean nothing.
    base: PathBuf,
    folders: Vec<Vec<Part>>,
    stem: Vec<Part>,
    /// With its dot.
    extension: OsString,
}

#[derive(PartialEq)]
enum Part {
    Text(OsString),
    Number,
    /// Padded, so that a folder lists its games in order.
    PaddedNumber,
    Ply,
    Field(Field),
    /// `-White-Black`, or the chapter of a study, where the game has them.
    Title,
}

/// A part, filled in for one game.
enum Word {
    Fixed(OsString),
    /// Text from the game, which has yet to be made safe and cut.
    Value(String),
}

impl Template {
    /// `None` for a plain file name.
    pub(super) fn new(
        path: &Path,
        form: &Form,
        usual_extension: &str,
    ) -> Result<Option<Template>, String> {
        let base = path.ancestors().find(|start| start.is_dir());
        let base = base.unwrap_or(Path::new(""));
        let mut folders = path.strip_prefix(base).unwrap_or(path);
        let (mut stem, mut extension) = (
            vec![Part::PaddedNumber, Part::Title],
            usual_extension.as_ref(),
        );
        if !is_folder(path) {
            folders = folders.parent().unwrap_or(folders);
            let name = Packing::split(path).0;
            stem = match (name.file_stem(), name.extension()) {
                (Some(start), Some(typed)) if form.extension.is_some() => {
                    extension = typed;
                    parse(start)?
                }
                _ => parse(name.as_os_str())?,
            };
        }
        let packed = form.packing.and(path.extension());
        let extensions = [Some(OsStr::new("")), Some(extension), packed];
        let template = Template {
            base: base.to_owned(),
            folders: folders.iter().map(parse).collect::<Result<_, _>>()?,
            stem,
            extension: Vec::from_iter(extensions.into_iter().flatten()).join(".".as_ref()),
        };
        let varies = template.parts().any(|part| !matches!(part, Part::Text(_)));
        Ok(varies.then_some(template))
    }

    /// Whether the number starts every name, so that no two games can want the same.
    pub(super) fn starts_with_number(&self) -> bool {
        self.stem.first() == Some(&Part::PaddedNumber)
    }

    pub(super) fn existing_folder(&self) -> &Path {
        match self.base == Path::new("") {
            true => Path::new("."),
            false => &self.base,
        }
    }

    /// The tags and fields that were named.
    pub(super) fn fields(&self) -> Vec<Field> {
        let fields = self.parts().filter_map(|part| match part {
            Part::Field(field) => Some(field.clone()),
            _ => None,
        });
        fields.collect()
    }

    /// What tells two groups apart, even where their names would come out alike.
    pub(super) fn values(&self, game: &GameName) -> String {
        let is_numbered = self
            .parts()
            .any(|it| matches!(it, Part::Number | Part::PaddedNumber));
        let known = game
            .fields
            .iter()
            .filter_map(|(name, value)| Some((name, Tags::known_value(value)?)));
        format!(
            "{:?} {:?}",
            is_numbered.then_some(game.number),
            Vec::from_iter(known)
        )
    }

    /// A name without its extension, in lower case as some file systems see it.
    pub(super) fn folded(&self, name: &Path) -> String {
        let (name, extension) = (name.to_string_lossy(), self.extension.to_string_lossy());
        name.strip_suffix(&*extension)
            .unwrap_or(&name)
            .to_lowercase()
    }

    pub(super) fn fill(&self, game: &GameName, suffix: &str) -> PathBuf {
        let words = |parts: &[Part]| Vec::from_iter(parts.iter().flat_map(|part| part.words(game)));
        let mut name = words(&self.stem);
        if let Some(ply) = game
            .ply
            .filter(|_| self.parts().all(|part| *part != Part::Ply))
        {
            name.push(Word::Fixed(format!("-ply{ply:03}").into()));
        }
        name.extend([suffix.into(), self.extension.clone()].map(Word::Fixed));
        let mut path = self.base.clone();
        path.extend(self.folders.iter().map(|folder| fitted(&words(folder))));
        path.join(fitted(&name))
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.folders.iter().flatten().chain(&self.stem)
    }
}

impl Part {
    fn words(&self, game: &GameName) -> Vec<Word> {
        let fixed = |text: String| vec![Word::Fixed(text.into())];
        let value = |name: &str| {
            let mut values = game.fields.iter().chain(&game.tags);
            trimmed(&values.find(|(own, _)| own == name)?.1)
        };
        match self {
            Part::Text(text) => vec![Word::Fixed(text.clone())],
            Part::Number => fixed(game.number.to_string()),
            Part::PaddedNumber => fixed(format!("{:04}", game.number)),
            Part::Ply => fixed(game.ply.map_or("chosen".to_owned(), |ply| ply.to_string())),
            Part::Field(field) => vec![Word::Value(
                value(field.name()).unwrap_or("unknown".to_owned()),
            )],
            Part::Title => {
                let players = [value("White"), value("Black")];
                let chapter = value("ChapterName").filter(|_| players == [None, None]);
                let values = players.into_iter().chain([chapter]).flatten();
                values
                    .flat_map(|value| [Word::Fixed("-".into()), Word::Value(value)])
                    .collect()
            }
        }
    }
}

/// Text and `{names}` in turn.
fn parse(mut text: &OsStr) -> Result<Vec<Part>, String> {
    let (mut parts, readable) = (Vec::new(), text.to_string_lossy());
    for placeholder in placeholders(&readable) {
        let (before, rest) = text.split_once(placeholder).expect("it was found there");
        parts.push(Part::Text(before.to_owned()));
        parts.push(match placeholder.trim_matches(['{', '}']) {
            "n" => Part::Number,
            "ply" => Part::Ply,
            name => Part::Field(Field::of_game(name)?),
        });
        text = rest;
    }
    parts.push(Part::Text(text.to_owned()));
    Ok(parts)
}

/// One name of a path, with its longest values cut until it fits.
fn fitted(words: &[Word]) -> OsString {
    let with_values_of = |bytes: usize| {
        let texts = words.iter().map(|word| match word {
            Word::Fixed(text) => text.clone(),
            Word::Value(value) => safe(value, bytes).into(),
        });
        OsString::from_iter(texts)
    };
    // Four bytes hold any character, so no value is cut to nothing.
    let mut names = (4..=MAX_VALUE_BYTES).rev().map(with_values_of);
    let fitting = names.find(|name| name.len() <= MAX_NAME_BYTES);
    let name = fitting.unwrap_or_else(|| with_values_of(4));
    let has_value = words.iter().any(|word| matches!(word, Word::Value(_)));
    match has_value && is_reserved(&name.to_string_lossy()) {
        true => OsString::from_iter(["_".into(), name]),
        false => name,
    }
}

/// Whether Windows keeps a name for a device, as it does whatever follows a dot.
fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end();
    let stem = stem.to_ascii_uppercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit() || "¹²³".contains(last));
    matches!(&*stem, "AUX" | "CON" | "CONIN$" | "CONOUT$" | "NUL" | "PRN")
        || matches!(port, Some("COM" | "LPT"))
}

/// `None` if nothing of a value is left. A leading dot would hide the file, and a leading dash
/// would read as an option.
fn trimmed(value: &str) -> Option<String> {
    let is_edge = |c: char| c.is_whitespace() || matches!(c, '.' | '-' | '?' | '_');
    let value = value.trim_matches(is_edge);
    (!value.is_empty()).then(|| value.to_owned())
}

/// The start of a value, as part of a name on any system.
fn safe(value: &str, bytes: usize) -> String {
    let options = sanitize_filename::Options {
        windows: false,
        truncate: false,
        replacement: "_",
    };
    let value = printable(&value[..value.floor_char_boundary(bytes)]);
    let start = value[..value.floor_char_boundary(bytes)].trim_end_matches(['.', ' ']);
    sanitize_filename::sanitize_with_options(start, options)
}
