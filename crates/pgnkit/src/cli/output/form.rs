//! What an output's name says is in the file, and whether that would be true.

use std::path::{Path, is_separator};

use clap::Command;
use mime_guess::mime::{APPLICATION_OCTET_STREAM, JSON, Mime, TEXT, TEXT_PLAIN, XML};

use crate::{
    Conversion, FormatEntry, Host, Shape,
    cli::{
        catalog,
        packing::{GAME_EXTENSIONS, Packing, inner_extension},
    },
};

/// Kinds of file that the table of media types lacks, or calls mere bytes.
const OTHER_KINDS: &[&str] = &[
    "2cbh", "arrow", "avro", "br", "cbh", "cbv", "ctg", "db", "dmg", "duckdb", "exe", "feather",
    "h5", "ipynb", "iso", "lz", "lz4", "lzma", "npy", "npz", "orc", "pkl", "psd", "si4", "si5",
    "sqlite", "sqlite3", "tbz2", "txz", "zst", "zstd",
];
/// Words that end the name of a file of games more often than of what that table has in mind.
const MERE_WORDS: &[&str] = &["book", "master", "raw", "run"];

#[derive(Default)]
pub(in crate::cli) struct Form {
    /// In lower case; `csv` for `a.csv.gz`.
    pub(in crate::cli) extension: Option<String>,
    pub(super) packing: Option<Packing>,
}

impl Form {
    pub(in crate::cli) fn of(path: Option<&Path>) -> Form {
        let Some(path) = path.filter(|path| !is_folder(path)) else {
            return Form::default();
        };
        Form {
            // In `{Round}.{White}`, what follows the dot is part of a template.
            extension: inner_extension(path).filter(|end| !end.contains('}')),
            packing: Packing::split(path).1,
        }
    }

    /// Refuses a name that would lie about what this converter writes.
    pub(in crate::cli) fn suits(
        &self,
        converter: &dyn Conversion,
        format: &FormatEntry,
        formats: &[FormatEntry],
        host: &Host,
    ) -> Result<(), String> {
        let (name, written) = (format.name, converter.output_extension());
        let is_text = match media_type(written) {
            Some(media) => is_text(&media),
            None => converter.output_shape() == Shape::Stream,
        };
        let rename = format!("name the output .{written}");
        if let Some(packing) = self.packing.filter(|_| !is_text) {
            let packed = packing.extension();
            return Err(format!(
                "{name} does not write .{packed} files: only text is packed\n{rename}"
            ));
        }
        let Some(typed) = self.extension.as_deref().filter(|typed| *typed != written) else {
            return Ok(());
        };
        let refusal = format!("{name} does not write .{typed} files\n{rename}");
        if format.extensions.contains(&typed) {
            match extension_by_default(format, host).is_none_or(|meant| meant == written) {
                true => Ok(()),
                false => Err(format!(
                    "with these options, {name} writes .{written} files, not .{typed}\n{rename}, or let the name choose the form"
                )),
            }
        } else if let Some(other) = catalog::writer_of(typed, formats) {
            Err(format!("{refusal}, or run `pgnkit {other}`"))
        } else if !names_a_kind(typed, is_text) {
            Ok(())
        } else if is_text {
            Err(format!(
                "{refusal}, or pack it as .{written}.gz or .{written}.zst"
            ))
        } else {
            Err(refusal)
        }
    }

    /// The same for `--duplicates`, and for `--rejects`, which writes games as the input has them.
    pub(super) fn suits_games_aside(&self, games: &str) -> Result<(), String> {
        match self.extension.as_deref() {
            Some(typed) if games == "duplicates" && typed != "pgn" && names_a_kind(typed, true) => {
                Err(format!(
                    "--duplicates does not write .{typed} files\nname it .pgn"
                ))
            }
            Some(typed) if !GAME_EXTENSIONS.contains(&typed) && names_a_kind(typed, true) => {
                Err(format!(
                    "--rejects does not write .{typed} files\ngive it the extension of the input, such as .pgn"
                ))
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(is_separator) || path.is_dir()
}

/// What the format writes under this name when no option says otherwise. It tells two names for
/// one form, such as `.ndjson` and `.jsonl`, from two forms.
fn extension_by_default(format: &FormatEntry, host: &Host) -> Option<&'static str> {
    let no_options = (format.add_options)(Command::new(format.name)).try_get_matches_from([""]);
    let converter = (format.build)(&no_options.ok()?, host).ok()?;
    Some(converter.output_extension())
}

/// Whether an extension promises some kind of file other than plain text, where that is on offer.
fn names_a_kind(extension: &str, is_text: bool) -> bool {
    OTHER_KINDS.contains(&extension)
        || media_type(extension).is_some_and(|media| !(is_text && media == TEXT_PLAIN))
}

fn media_type(extension: &str) -> Option<Mime> {
    let media = mime_guess::from_ext(extension).first()?;
    (media != APPLICATION_OCTET_STREAM && !MERE_WORDS.contains(&extension)).then_some(media)
}

fn is_text(media: &Mime) -> bool {
    media.type_() == TEXT
        || media.subtype() == JSON
        || media.subtype() == "x-chess-pgn"
        || media.suffix() == Some(XML)
}
