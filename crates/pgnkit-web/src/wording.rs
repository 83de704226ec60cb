//! What the core knows about showing a game to people, for programs that lay games out themselves.
//! `package/src/wording.ts` documents each function.

use pgnkit::core::{Comment, Nag, Position, Signs, Tags, Variant, names, shakmaty::fen::Fen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn signed(text: &str, nags: &[u8]) -> String {
    Signs::of(nags.iter().copied().map(Nag)).around(text)
}

#[wasm_bindgen]
pub fn paragraphs(comments: Vec<String>) -> Vec<String> {
    Comment::paragraphs_of(comments.iter().map(String::as_str))
}

#[wasm_bindgen]
pub fn known(value: &str) -> Option<String> {
    Tags::known_value(value).map(str::to_owned)
}

#[wasm_bindgen]
pub fn mentions(typed: &str, text: &str) -> bool {
    let text = names::fold(text);
    (names::fold(typed).split_whitespace()).all(|word| text.contains(word))
}

/// The move number, which is negative when Black is to move.
#[wasm_bindgen]
pub fn turn(fen: &str) -> Result<f64, JsError> {
    let setup = fen.parse::<Fen>()?.into_setup();
    Ok(f64::from(setup.fullmoves.get()) * setup.turn.fold_wb(1.0, -1.0))
}

#[wasm_bindgen(js_name = isUsualStart)]
pub fn is_usual_start(fen: &str) -> bool {
    Position::initial(Variant::Standard).fen() == fen
}

#[wasm_bindgen(js_name = matchesName)]
pub fn matches_name(typed: &str, name: &str) -> bool {
    names::Player::new(typed).matches(name)
}
