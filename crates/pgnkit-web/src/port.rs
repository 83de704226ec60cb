//! The JavaScript end of a run, as the readers and writers that the pipeline wants.

use std::{
    cell::RefCell,
    io::{self, Read, Write},
};

use pgnkit::{GameFiles, GameName};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Supplies a run's input and takes its output. `package/src/port.ts` implements it.
    pub type Port;

    /// It calls the user's `onProgress`, whose exception must not unwind through Rust.
    #[wasm_bindgen(method, catch)]
    fn read(port: &Port, buffer: &mut [u8]) -> Result<usize, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn write(port: &Port, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = startFile)]
    fn start_file(port: &Port, game: f64, ply: Option<u32>, tags: &str);

    #[wasm_bindgen(method, getter)]
    fn font(port: &Port) -> Vec<u8>;
}

thread_local! {
    // `Host` holds plain function pointers, which can reach the port only through a static.
    static PORT: RefCell<Option<Port>> = const { RefCell::new(None) };
}

impl Port {
    /// Makes this the [`Current`] port for as long as `work` runs.
    pub(crate) fn serve<T>(self, work: impl FnOnce() -> T) -> T {
        PORT.set(Some(self));
        let result = work();
        PORT.set(None);
        result
    }
}

/// The port of the run in progress.
pub(crate) struct Current;

impl Current {
    pub(crate) fn font() -> Vec<u8> {
        Current::with(Port::font)
    }

    fn with<T>(call: impl FnOnce(&Port) -> T) -> T {
        PORT.with_borrow(|port| call(port.as_ref().expect("a run is in progress")))
    }
}

impl Read for Current {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Current::with(|port| port.read(buffer)).map_err(|_| io::Error::other("the caller stopped"))
    }
}

impl Write for Current {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Current::with(|port| port.write(bytes)).map_err(|_| io::ErrorKind::OutOfMemory)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl GameFiles for Current {
    fn start(&mut self, game: &GameName) -> io::Result<()> {
        let tags = serde_json::to_string(&game.tags)?;
        Current::with(|port| port.start_file(game.number as f64, game.ply, &tags));
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        Ok(())
    }
}
