//! Answers the usual wrong command lines with the command that was meant.

use std::{borrow::Cow, ffi::OsString, path::Path};

use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};

use super::catalog;
use crate::FormatEntry;

/// `None` where clap's own message is the best there is.
pub(super) fn explain(
    error: &clap::Error,
    words: &[OsString],
    formats: &[FormatEntry],
) -> Option<String> {
    let words = Vec::from_iter(words.iter().skip(1).map(|word| word.to_string_lossy()));
    let (first, rest) = words.split_first()?;
    if first == "check" || formats.iter().any(|format| format.name == first) {
        let option = error.get(ContextKind::InvalidArg)?.to_string();
        (error.kind() == ErrorKind::UnknownArgument)
            .then(|| wrong_option(&option, first, rest, formats))?
    } else {
        wrong_format(first, rest, formats)
    }
}

/// An optional value needs its `=`. After a space, as in `--dedupe moves`, it would name a file.
pub(super) fn detached_value(format: &Command, words: &[OsString]) -> Option<String> {
    words.windows(2).find_map(|pair| {
        let (option, value) = (pair[0].to_str()?, pair[1].to_str()?);
        let long = option.strip_prefix("--")?;
        let arg = format
            .get_arguments()
            .find(|arg| arg.get_long() == Some(long))?;
        let is_choice = arg
            .get_possible_values()
            .iter()
            .any(|it| it.matches(value, false));
        (arg.is_require_equals_set() && is_choice && !Path::new(value).exists()).then(|| {
            format!("there is no file named {value}\nfor the option, write {option}={value}")
        })
    })
}

fn wrong_format(word: &str, rest: &[Cow<'_, str>], formats: &[FormatEntry]) -> Option<String> {
    let extension = word.to_lowercase();
    let Some(format) = catalog::writer_of(&extension, formats) else {
        let meant = shown(["check", word], rest);
        return (Path::new(word).is_file())
            .then(|| format!("the format comes before the files\nfor example, run {meant}"));
    };
    let flag = format!("--{extension}");
    let entry = formats.iter().find(|entry| entry.name == format);
    let names_output = |word: &Cow<'_, str>| word.starts_with("-o") || word.starts_with("--output");
    let meant = if entry.is_some_and(|entry| has_option(entry, &flag)) {
        shown([format, &flag], rest)
    } else if entry.is_none_or(|entry| entry.extensions[0] == extension)
        || rest.iter().any(names_output)
    {
        shown([format], rest)
    } else {
        shown([format, "-o", &format!("games.{extension}")], rest)
    };
    Some(format!(
        "there is no format named {word}; {} writes .{extension} files\nrun {meant}",
        format
    ))
}

fn wrong_option(
    option: &str,
    format: &str,
    rest: &[Cow<'_, str>],
    formats: &[FormatEntry],
) -> Option<String> {
    let help = if option == "--unique" {
        let mended = rest.iter().map(|word| match word == option {
            true => Cow::from("--dedupe"),
            false => word.clone(),
        });
        let command = shown([format], &Vec::from_iter(mended));
        format!("to drop duplicate games, run {command}")
    } else {
        let owners = formats.iter().filter(|other| has_option(other, option));
        let owners = Vec::from_iter(owners.map(|other| format!("`pgnkit {}`", other.name)));
        let owners = (!owners.is_empty()).then(|| owners.join(" and "))?;
        format!("it belongs to {owners}; `pgnkit {format} --help` lists those there are")
    };
    Some(format!("{format} has no option {option}\n{help}"))
}

fn has_option(format: &FormatEntry, option: &str) -> bool {
    let command = (format.add_options)(Command::new(format.name));
    let mut longs = command.get_arguments().filter_map(|arg| arg.get_long());
    longs.any(|long| option.strip_prefix("--") == Some(long))
}

/// A command as it would be typed.
fn shown<const N: usize>(start: [&str; N], rest: &[Cow<'_, str>]) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,=/:%".contains(c);
    let words = start.into_iter().chain(rest.iter().map(AsRef::as_ref));
    let words = words.map(|word| match word.chars().all(is_plain) {
        true => format!(" {word}"),
        false => format!(" {word:?}"),
    });
    format!("`pgnkit{}`", String::from_iter(words))
}
