//! A file that the system removes when this process ends, however it ends, unless it has been
//! given a name to keep.

use std::{fs::File, io, path::Path};

pub(super) use system::Fleeting;
use tempfile::Builder;

#[cfg(target_os = "linux")]
mod system {
    use std::{os::fd::AsRawFd, path::PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::*;

    /// It has no name but that of its descriptor.
    pub(crate) struct Fleeting(PathBuf);

    impl Fleeting {
        pub(crate) fn create(folder: &Path, _: &Builder) -> Option<(File, Fleeting)> {
            let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
            let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
            let name = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
            name.is_symlink().then_some((file, Fleeting(name)))
        }

        pub(crate) fn link(&self, _: &File, path: &Path) -> io::Result<()> {
            Ok(linkat(CWD, &self.0, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{fs, io::Seek, os::windows::fs::OpenOptionsExt, path::PathBuf};

    use super::*;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

    /// It has a name, which goes when the file is closed.
    pub(crate) struct Fleeting(PathBuf);

    impl Fleeting {
        pub(crate) fn create(folder: &Path, names: &Builder) -> Option<(File, Fleeting)> {
            let mut options = File::options();
            options.read(true).write(true).create_new(true);
            options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
            let made = names.make_in(folder, |name| options.open(name)).ok()?;
            let (file, mut name) = made.into_parts();
            name.disable_cleanup(true);
            Some((file, Fleeting(name.to_path_buf())))
        }

        pub(crate) fn link(&self, mut file: &File, path: &Path) -> io::Result<()> {
            // A memory stick, and many a shared folder, has no links.
            fs::hard_link(&self.0, path).or_else(|_| {
                file.rewind()?;
                let copied = io::copy(&mut file, &mut File::create_new(path)?);
                copied
                    .map(drop)
                    .inspect_err(|_| drop(fs::remove_file(path)))
            })
        }
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    use super::*;

    /// This system has no such file.
    pub(crate) enum Fleeting {}

    impl Fleeting {
        pub(crate) fn create(_: &Path, _: &Builder) -> Option<(File, Fleeting)> {
            None
        }

        pub(crate) fn link(&self, _: &File, _: &Path) -> io::Result<()> {
            match *self {}
        }
    }
}
