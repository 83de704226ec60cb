//! Reads the `.pgn` files inside a zip archive, in its order.

use std::{
    fs::File,
    io::{self, Read},
    iter,
    sync::Arc,
};

use self_cell::{MutBorrow, self_cell};
use zip::{ZipArchive, read::ZipFile, result::ZipError};

use super::archive::{Opened, Unpacked, damaged};
use crate::{Input, ReadError, cli::progress::Progress};

type Member<'a> = ZipFile<'a, Arc<File>>;

self_cell!(
    /// A member together with the archive that it borrows.
    struct OpenMember {
        owner: MutBorrow<ZipArchive<Arc<File>>>,
        #[not_covariant]
        dependent: Member,
    }
);

struct MemberReader<'a> {
    member: OpenMember,
    progress: Option<&'a Progress>,
    /// Packed bytes for each unpacked one.
    ratio: f64,
}

impl Read for MemberReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self
            .member
            .with_dependent_mut(|_, member| member.read(buffer))?;
        if let Some(progress) = self.progress {
            progress.advance((len as f64 * self.ratio) as u64);
        }
        Ok(len)
    }
}

pub(super) fn open<'a>(
    name: &str,
    file: File,
    progress: Option<&'a Progress>,
) -> io::Result<Opened<'a>> {
    let archive = ZipArchive::new(Arc::new(file)).map_err(explained)?;
    let members: Vec<(usize, String)> = (0..archive.len())
        .filter_map(|index| Some((index, archive.name_for_index(index)?.ok()?.into_owned())))
        // macOS adds a file of its own beside each real one.
        .filter(|(_, member)| {
            member.to_lowercase().ends_with(".pgn") && !member.starts_with("__MACOSX/")
        })
        .map(|(index, member)| (index, format!("{name}/{member}")))
        .collect();
    if members.is_empty() {
        // Given the signature alone, the reader explains this as it does any input with no game.
        return Ok(Box::new(iter::once(Ok(Input::new(
            name,
            &b"PK\x03\x04"[..],
        )))));
    }
    Ok(Box::new(members.into_iter().map(move |(index, name)| {
        let member = OpenMember::try_new(MutBorrow::new(archive.clone()), |archive| {
            archive.borrow_mut().by_index(index)
        })
        .map_err(|error| ReadError::new(&name, explained(error)))?;
        let ratio = member.with_dependent(|_, member| {
            member.compressed_size() as f64 / member.size().max(1) as f64
        });
        Ok(Input::new(
            name,
            Unpacked(MemberReader {
                member,
                progress,
                ratio,
            }),
        ))
    })))
}

fn explained(error: ZipError) -> io::Error {
    match error {
        ZipError::InvalidArchive(_) | ZipError::Io(_) => damaged(error),
        _ => io::Error::other(format!("{error}\nunpack it with another program")),
    }
}
