//! Writes the zip file of an e-book or a document, and passes each member on when it is whole.

use std::{
    borrow::Cow,
    io::{self, Cursor, Read, Seek, SeekFrom, Write},
    mem,
    sync::mpsc::{self, Receiver, Sender},
};

use zip::{CompressionMethod, System, ZipWriter, write::SimpleFileOptions};

/// What an XML file begins with.
pub const XML_DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// A zip file that is being written.
pub struct Package {
    zip: ZipWriter<Tail>,
    finished: Receiver<Vec<u8>>,
}

/// The part of the file that may still change. A member's size must stand in front of it, or some
/// e-readers refuse the book, so the writer has to seek back that far.
struct Tail {
    start: u64,
    bytes: Cursor<Vec<u8>>,
    finished: Sender<Vec<u8>>,
}

impl Default for Package {
    fn default() -> Package {
        let (sender, finished) = mpsc::channel();
        let mut zip = ZipWriter::new(Tail {
            start: 0,
            bytes: Cursor::default(),
            finished: sender,
        });
        zip.set_flush_on_finish_file(true);
        Package { zip, finished }
    }
}

impl Package {
    /// Adds a member as it is, such as a picture.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn store(&mut self, name: &str, bytes: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        self.add(name, options, bytes, out)
    }

    /// Adds a compressed member.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn pack(&mut self, name: &str, text: impl Read, out: &mut dyn Write) -> io::Result<()> {
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
        self.add(name, options.compression_level(Some(3)), text, out)
    }

    /// Adds an XML file, given its root element.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn pack_xml(&mut self, name: &str, root: &str, out: &mut dyn Write) -> io::Result<()> {
        let root = well_formed(root);
        self.pack(name, XML_DECLARATION.as_bytes().chain(root.as_bytes()), out)
    }

    /// Ends the file.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn close(self, out: &mut dyn Write) -> io::Result<()> {
        self.zip.finish()?.flush()?;
        (self.finished.try_iter()).try_for_each(|bytes| out.write_all(&bytes))
    }

    fn add(
        &mut self,
        name: &str,
        options: SimpleFileOptions,
        mut content: impl Read,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        // The same bytes on every system.
        self.zip.start_file(name, options.system(System::Unix))?;
        io::copy(&mut content, &mut self.zip)?;
        (self.finished.try_iter()).try_for_each(|bytes| out.write_all(&bytes))
    }
}

impl Read for Tail {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = mem::take(&mut self.bytes).into_inner();
        self.start += bytes.len() as u64;
        self.finished.send(bytes).map_err(io::Error::other)
    }
}

impl Seek for Tail {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = match to {
            SeekFrom::Start(at) => SeekFrom::Start(
                at.checked_sub(self.start)
                    .ok_or(io::ErrorKind::NotSeekable)?,
            ),
            relative => relative,
        };
        Ok(self.start + self.bytes.seek(to)?)
    }
}

/// Markup with a space for each character that XML has no way to write.
pub fn well_formed(markup: &str) -> Cow<'_, str> {
    let is_illegal = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    if markup.contains(is_illegal) {
        markup.replace(is_illegal, " ").into()
    } else {
        markup.into()
    }
}
