//! Opens a pipe only when it is first read, so that nothing waits for a pipe that is not needed.

use std::{
    io::{self, Read},
    sync::mpsc::{self, Receiver, Sender},
};

use super::unpack::{Contents, Stream};

type Open = Box<dyn FnOnce() -> io::Result<Contents> + Send>;

/// The pipe's text. It is empty if the pipe turns out to hold a zip, which is handed back instead.
pub(super) struct Pipe {
    open: Option<(Open, Sender<Stream>)>,
    text: Stream,
}

impl Pipe {
    pub(super) fn new(
        open: impl FnOnce() -> io::Result<Contents> + Send + 'static,
    ) -> (Pipe, Receiver<Stream>) {
        let (sender, zip) = mpsc::channel();
        let pipe = Pipe {
            open: Some((Box::new(open), sender)),
            text: Box::new(io::empty()),
        };
        (pipe, zip)
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some((open, zip)) = self.open.take() {
            match open()? {
                Contents::Text(text) => self.text = text,
                Contents::Zip(archive) => drop(zip.send(archive)),
            }
        }
        self.text.read(buffer)
    }
}
