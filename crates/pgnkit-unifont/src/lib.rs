//! Unifont is nearly a megabyte that few pictures need, so the npm package loads it apart, and
//! lends its bitmaps to the modules that draw.

use std::cell::RefCell;

use unifont_bitmap::Unifont;
use wasm_bindgen::prelude::*;

/// A code point's sixteen rows of pixels.
#[wasm_bindgen]
pub fn bitmap(code_point: u32) -> Vec<u8> {
    thread_local!(static UNIFONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open())));
    UNIFONT.with_borrow_mut(|unifont| unifont.load_bitmap(code_point).get_bytes().to_vec())
}
