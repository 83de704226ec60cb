//! The JavaScript end of a run, as the readers and writers that the pipeline wants.

use std::io::{self, Read, Write};

use pgnkit::{GameFiles, GameName};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Supplies a run's input and takes its output. `package/src/port.ts` implements it.
    pub type Port;

    /// It calls the user's `onProgress`, whose exception must not unwind through Rust.
    #[wasm_bindgen(method, catch, js_name = read)]
    fn fill(port: &Port, buffer: &mut [u8]) -> Result<usize, JsValue>;

    #[wasm_bindgen(method, catch, js_name = write)]
    fn keep(port: &Port, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = startFile)]
    fn start_file(port: &Port, game: f64, ply: Option<u32>, tags: &str);

    #[wasm_bindgen(method, js_name = givenFile)]
    pub(crate) fn given_file(port: &Port, name: &str) -> Option<Vec<u8>>;

    /// There is none until Unifont has been loaded.
    #[wasm_bindgen(method)]
    pub(crate) fn bitmap(port: &Port, code_point: u32) -> Option<Vec<u8>>;
}

impl Read for &Port {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill(buffer)
            .map_err(|_| io::Error::other("the caller stopped"))
    }
}

impl Write for &Port {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.keep(bytes).map_err(|_| io::ErrorKind::OutOfMemory)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl GameFiles for &Port {
    fn start(&mut self, game: &GameName) -> io::Result<()> {
        let tags = serde_json::to_string(&game.tags)?;
        self.start_file(game.number as f64, game.ply, &tags);
        Ok(())
    }

    fn end(&mut self) -> io::Result<()> {
        Ok(())
    }
}
