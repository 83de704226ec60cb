//! Where Unifont's bitmaps come from: they are built in, unless the npm package lends them.

use std::sync::{Mutex, PoisonError};

#[cfg(not(all(target_family = "wasm", feature = "lent-unifont")))]
pub(crate) fn load(code_point: u32) -> Vec<u8> {
    use unifont_bitmap::Unifont;

    /// Unifont unpacks its pages on first use, so reading it needs a lock.
    static UNIFONT: Mutex<Option<Box<Unifont>>> = Mutex::new(None);
    let mut unifont = UNIFONT.lock().unwrap_or_else(PoisonError::into_inner);
    let unifont = unifont.get_or_insert_with(|| Box::new(Unifont::open()));
    unifont.load_bitmap(code_point).get_bytes().to_vec()
}

#[cfg(all(target_family = "wasm", feature = "lent-unifont"))]
pub use lent::*;

#[cfg(all(target_family = "wasm", feature = "lent-unifont"))]
mod lent {
    use super::{Mutex, PoisonError};

    type Lender = Box<dyn Fn(u32) -> Option<Vec<u8>> + Send>;

    static LENDER: Mutex<Option<Lender>> = Mutex::new(None);

    /// Says who gives a code point's sixteen rows of pixels. One that it lacks is left blank.
    pub fn lend_unifont(lender: impl Fn(u32) -> Option<Vec<u8>> + Send + 'static) {
        *LENDER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(lender));
    }

    pub(crate) fn load(code_point: u32) -> Vec<u8> {
        let lender = LENDER.lock().unwrap_or_else(PoisonError::into_inner);
        let lent = lender.as_ref().and_then(|lender| lender(code_point));
        lent.unwrap_or_else(|| vec![0; 16])
    }
}
