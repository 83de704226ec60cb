//! Reads the files of games inside a zip archive, in its order.

use std::{
    fs::File,
    io::{self, Read, Seek},
    iter,
    path::Path,
    sync::Arc,
};

use self_cell::{MutBorrow, self_cell};
use zip::{
    CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipReadOptions,
    read::{Config, OwnedZipFileEntry, ZipFile},
    result::{ZipError, ZipResult},
    unstable::read::ZipIterable,
};

use super::{
    damage::{Decoding, damaged, unsupported},
    notes::Notes,
    unpack::{self, Contents, starts_zip},
};
use crate::{
    Input, ReadError,
    cli::{
        packing::{GAME_EXTENSIONS, inner_extension},
        progress::{Progress, Watched},
        report::counted,
    },
};

pub(super) type Inputs<'a> = Box<dyn Iterator<Item = Result<Input<'a>, ReadError>> + Send + 'a>;

const IN_PARTS: &str = "one part of a zip archive that is split over several files";

type Archive = Watched<Arc<File>>;
type Member<'a> = ZipFile<'a, Archive>;

self_cell!(
    /// A member together with what it borrows.
    struct OpenMember {
        owner: (OwnedZipFileEntry, MutBorrow<Archive>),
        #[not_covariant]
        dependent: Member,
    }
);

impl Read for OpenMember {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, member| member.read(buffer))
    }
}

/// The last part of a split archive, and one that unpacks itself, are known only by their ends.
pub(super) fn is_zip(mut file: &File, is_named_so: bool) -> io::Result<bool> {
    let is_zip = starts_zip(&start(file)?)
        || (is_named_so && entries(file).err().as_ref().is_none_or(is_in_parts));
    file.rewind()?;
    Ok(is_zip)
}

pub(super) fn open<'a>(
    name: &str,
    file: File,
    progress: &Progress,
    notes: &Notes,
) -> io::Result<Inputs<'a>> {
    let is_first_part = start(&file)?.starts_with(b"PK\x07\x08");
    let entries = entries(&file).map_err(|error| match is_first_part {
        true => unsupported(IN_PARTS),
        false => explained(error),
    })?;
    let members = with_games(name, entries, notes);
    if members.is_empty() {
        // Given the signature alone, the reader explains this as it does any input with no game.
        let signature = Input::new(name, &b"PK\x03\x04"[..]);
        return Ok(Box::new(iter::once(Ok(signature))));
    }
    let (file, progress) = (Arc::new(file), progress.clone());
    Ok(Box::new(members.into_iter().map(
        move |(name, entry)| match open_member(entry, progress.watch(Arc::clone(&file))) {
            Ok(text) => Ok(Input::new(name, text)),
            Err(cause) => Err(ReadError::new(&name, cause)),
        },
    )))
}

fn start(mut file: &File) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(8).read_to_end(&mut start)?;
    Ok(start)
}

/// `ZipArchive` would keep only one of two members with the same name.
fn entries(file: &File) -> ZipResult<Vec<OwnedZipFileEntry>> {
    let mut archive = ZipIterable::try_new(file, Config::default())?;
    archive.files()?.map(|entry| Ok(entry?.into())).collect()
}

/// Where there are PGN files, only they are read: a table beside them is an event's standings, or
/// the same games again.
fn with_games(
    archive: &str,
    entries: Vec<OwnedZipFileEntry>,
    notes: &Notes,
) -> Vec<(String, OwnedZipFileEntry)> {
    let mut members = Vec::from_iter(entries.into_iter().filter_map(|entry| {
        let lossy = || String::from_utf8_lossy(entry.name_raw());
        let name = entry.name().unwrap_or_else(|_| lossy()).into_owned();
        let kind = inner_extension(Path::new(&name))?;
        let may_hold_games = kind == "zip" || GAME_EXTENSIONS.contains(&&*kind);
        let is_real = entry.is_file() && !is_from_macos(&name);
        (may_hold_games && is_real).then_some((kind, name, entry))
    }));
    let has_pgn = members.iter().any(|(kind, ..)| kind == "pgn");
    let is_passed = |kind: &str| kind == "zip" || (has_pgn && kind != "pgn");
    let passed = Vec::from_iter(members.extract_if(.., |(kind, ..)| is_passed(kind)));
    if let Some((_, example, _)) = passed.first() {
        let files = counted(passed.len() as u64, "file", "files");
        notes.add(format!(
            "passed over {files} in {archive} that may hold games, such as {example}\nto read those, unpack the archive and name them"
        ));
    }
    let named = members
        .into_iter()
        .map(|(_, name, entry)| (format!("{archive}/{name}"), entry));
    named.collect()
}

/// macOS adds a file of its own for each real one, under much the same name.
fn is_from_macos(name: &str) -> bool {
    let mut parts = name.rsplit(['/', '\\']);
    parts.next().is_some_and(|file| file.starts_with("._")) || parts.any(|part| part == "__MACOSX")
}

fn open_member(entry: OwnedZipFileEntry, archive: Archive) -> io::Result<Box<dyn Read + Send>> {
    match entry.compression() {
        _ if entry.encrypted() => return Err(unsupported("encrypted with a password")),
        CompressionMethod::LZMA => return Err(unsupported("packed with LZMA")),
        CompressionMethod::PPMD => return Err(unsupported("packed with PPMd")),
        CompressionMethod::XZ => return Err(unsupported("packed with xz")),
        method if !SUPPORTED_COMPRESSION_METHODS.contains(&method) => {
            return Err(unsupported("packed by one of zip's rare methods"));
        }
        _ => {}
    }
    let member = OpenMember::try_new((entry, MutBorrow::new(archive)), |(entry, archive)| {
        (entry.as_ref()).with_reader(archive.borrow_mut(), ZipReadOptions::new())
    });
    match unpack::open(Decoding(member.map_err(explained)?), 1)? {
        Contents::Text(text) => Ok(text),
        Contents::Zip(_) => Err(unsupported("a zip archive inside another")),
    }
}

/// The library says this in several ways, and only in words.
fn is_in_parts(error: &ZipError) -> bool {
    error.to_string().to_lowercase().contains("multi-disk")
}

fn explained(error: ZipError) -> io::Error {
    match error {
        _ if is_in_parts(&error) => unsupported(IN_PARTS),
        ZipError::InvalidArchive(_) | ZipError::Io(_) => damaged(error),
        _ => unsupported(format_args!("a rare kind of zip archive ({error})")),
    }
}
