//! A file's text, decoded just as the reader decodes it.

use pgnkit::core::read::{Decoder, Encoding, transcoded};
use wasm_bindgen::prelude::*;

/// Gives the text, and then the name of its older encoding, if it has one.
///
/// # Errors
///
/// If the label names no encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], label: Option<String>) -> Result<Vec<String>, JsError> {
    let named = label.map(|label| {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        encoding.ok_or_else(|| JsError::new(&format!("there is no encoding named {label}")))
    });
    let named = named.transpose()?;
    let (mut decoder, mut text) = (Decoder::guessing(transcoded(bytes, named)), String::new());
    while decoder.read_into(&mut text).transpose()?.is_none() {}
    let encoding = named.or(decoder.guess).map(|taken| taken.name().to_owned());
    Ok([text].into_iter().chain(encoding).collect())
}
