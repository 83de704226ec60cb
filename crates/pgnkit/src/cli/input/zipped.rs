//! Reads the files of games inside a zip archive, in its order.

use std::{
    fs::File,
    io::{self, Read, Seek},
    iter,
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
};

use pgnkit_core::printable;
use self_cell::{MutBorrow, self_cell};
use zip::{
    CompressionMethod, SUPPORTED_COMPRESSION_METHODS, ZipReadOptions,
    read::{Config, OwnedZipFileEntry, ZipFile},
    result::{ZipError, ZipResult},
    unstable::read::ZipIterable,
};

use super::{
    damage::{Decoding, damaged, unsupported},
    unpack::{self, Contents, Stream, starts_zip},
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

pub(super) fn only(input: Input<'_>) -> Inputs<'_> {
    Box::new(iter::once(Ok(input)))
}

pub(super) fn or_failed<'a>(name: &str, inputs: io::Result<Inputs<'a>>) -> Inputs<'a> {
    inputs.unwrap_or_else(|cause| Box::new(iter::once(Err(ReadError::new(name, cause)))))
}

const IN_PARTS: &str = "one part of a zip archive that is split over several files";

/// A zip that holds itself has no end.
const MAX_DEPTH: usize = 4;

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

/// The members that have games or, for a workbook, its sheet. The outermost zip has a `depth` of 1.
pub(super) fn open<'a>(
    name: &str,
    file: File,
    progress: Progress,
    depth: usize,
) -> io::Result<Inputs<'a>> {
    let zip = Zip {
        name: name.to_owned(),
        file: Arc::new(file),
        progress,
        depth,
    };
    zip.inputs()
}

/// A zip's index is at its end, so one that cannot seek has to be stored first.
pub(super) fn stored<'a>(name: &str, mut archive: Stream, depth: usize) -> io::Result<Inputs<'a>> {
    if depth > MAX_DEPTH {
        return Err(unsupported("packed too many times over"));
    }
    let mut file = tempfile::tempfile()?;
    io::copy(&mut archive, &mut file)?;
    open(name, file, Progress::new(None, false), depth)
}

#[derive(Clone)]
struct Zip {
    name: String,
    file: Arc<File>,
    progress: Progress,
    depth: usize,
}

impl Zip {
    fn inputs<'a>(self) -> io::Result<Inputs<'a>> {
        let is_first_part = start(&self.file)?.starts_with(b"PK\x07\x08");
        let entries = entries(&self.file).map_err(|error| match is_first_part {
            true => unsupported(IN_PARTS),
            false => explained(error),
        })?;
        let members = Vec::from_iter(entries.into_iter().filter_map(|entry| {
            let lossy = || String::from_utf8_lossy(entry.name_raw());
            let name = entry.name().unwrap_or_else(|_| lossy()).into_owned();
            (entry.is_file() && !is_from_macos(&name)).then_some((name, entry))
        }));
        let has = |part: &str| members.iter().any(|(name, _)| name == part);
        if has("xl/workbook.xml") || (has("mimetype") && has("content.xml")) {
            (&*self.file).rewind()?;
            let workbook = Input::workbook(self.name, self.progress.watch(self.file));
            return Ok(only(workbook));
        }
        let (count, zip, (skip, skipped)) = (members.len(), self.clone(), mpsc::channel());
        let inputs = members.into_iter().flat_map(move |(name, entry)| {
            let name = format!("{}/{name}", zip.name);
            or_failed(&name, zip.member(&name, entry, count == 1, skip.clone()))
        });
        let last =
            iter::once_with(move || self.finish(skipped.try_iter().collect(), count).map(Ok));
        Ok(Box::new(inputs.chain(last.flatten())))
    }

    /// A fault is reported in a member whose name promises games. Any other may hold anything.
    fn member<'a>(
        &self,
        name: &str,
        entry: OwnedZipFileEntry,
        is_alone: bool,
        skipped: Sender<String>,
    ) -> io::Result<Inputs<'a>> {
        let kind = inner_extension(Path::new(name)).unwrap_or_default();
        let is_zip = matches!(&*kind, "zip" | "xlsx" | "ods");
        let may_have_games = is_zip || GAME_EXTENSIONS.contains(&&*kind);
        let must_have_games =
            matches!(&*kind, "pgn" | "epd" | "fen") || (is_alone && may_have_games);
        let skipped_name = name.to_owned();
        let skip = move || _ = skipped.send(skipped_name);
        let input = match open_member(entry, self.progress.watch(Arc::clone(&self.file))) {
            Ok(Contents::Text(text)) => Input::new(name, text),
            Ok(Contents::Zip(book)) if is_zip && kind != "zip" => Input::workbook(name, book),
            Ok(Contents::Zip(inner)) if may_have_games => {
                return stored(name, inner, self.depth + 1);
            }
            Err(cause) if may_have_games => return Err(cause),
            Ok(Contents::Zip(_)) | Err(_) => {
                skip();
                return Ok(Box::new(iter::empty()));
            }
        };
        Ok(only(match must_have_games {
            true => input,
            false => input.unless_gameless(skip),
        }))
    }

    /// Says which members gave no game. If none of the outermost zip's did, that is an error.
    fn finish<'a>(self, skipped: Vec<String>, members: usize) -> Option<Input<'a>> {
        if skipped.len() == members && self.depth == 1 {
            // Given the signature alone, the reader explains this as it does any input with no game.
            return Some(Input::new(self.name, &b"PK\x03\x04"[..]));
        }
        let example = &skipped.first()?[self.name.len() + 1..];
        Some(Input::note(format!(
            "passed over {} in {} where no game was found, such as {}\nto learn why, unpack the archive and name that file",
            counted(skipped.len() as u64, "file", "files"),
            printable(&self.name),
            printable(example),
        )))
    }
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

/// macOS adds a file of its own for each real one, under much the same name.
fn is_from_macos(name: &str) -> bool {
    let mut parts = name.rsplit(['/', '\\']);
    parts.next().is_some_and(|file| file.starts_with("._")) || parts.any(|part| part == "__MACOSX")
}

fn open_member(entry: OwnedZipFileEntry, archive: Archive) -> io::Result<Contents> {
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
    unpack::open(Decoding(member.map_err(explained)?), 1)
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
