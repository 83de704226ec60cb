//! What stands before and after the games: the page or the fragment, its styles and its script.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use pgnkit_book::Edition;
use pgnkit_core::shakmaty::{Color, Role};
use pgnkit_publish::{Plate, well_formed, xhtml};
use serde_json::{Value, json};

use crate::Page;

const STYLES: &str = include_str!("../generated/viewer.css");
const SCRIPT: &str = include_str!("../generated/viewer.js");
/// Laying out a long book that the viewer is about to hide would take as long again as reading it.
const WHILE_LOADING: &str = "document.documentElement.className='loading';\
    addEventListener('DOMContentLoaded',()=>document.documentElement.className='')";
const FONTS: [&[u8]; 2] = [
    include_bytes!("../fonts/Figurines-Regular.woff2"),
    include_bytes!("../fonts/Figurines-Bold.woff2"),
];

impl Page {
    /// The template can only write whole elements, so those that hold the games are opened by hand.
    pub(crate) fn start(&self, title: &str, contents: Markup) -> String {
        let edition = &self.edition;
        let styles = html! { style { (PreEscaped(STYLES.trim_end())) } };
        // Another fragment on the page may define the font that draws letters as pieces.
        let class = match edition.speller.figurines_are_letters {
            true => "book figurines",
            false => "book",
        };
        let language = edition.prose_language.code();
        // The order of the keys would depend on serde_json's features, and so on the build.
        let mut words = words(edition);
        words.sort_all_objects();
        let start = html! {
            @if self.is_fragment {
                // A shadow tree neither takes nor gives styles, and cannot define a font.
                (PreEscaped("<div data-pgnkit><template shadowrootmode=\"open\">"))
                (styles)
            } @else {
                (DOCTYPE) (PreEscaped("<html lang=\"")) (language) (PreEscaped("\">"))
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width,initial-scale=1";
                    title { (title) }
                    @if let Some(author) = edition.author() { meta name="author" content=(author); }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(font_faces(edition))) }
                    (styles)
                    script { (PreEscaped(WHILE_LOADING)) }
                }
                (PreEscaped("<body data-pgnkit>"))
            }
            (PreEscaped("<div class=\"")) (class) (PreEscaped("\" lang=\"")) (language)
            (PreEscaped("\" data-words=\"")) (words.to_string()) (PreEscaped("\">"))
            @if edition.is_titled() {
                header.title {
                    @if let Some(logo) = &edition.logo {
                        img src=(address("image/png", &Plate::of_logo(logo, 320).png)) alt="";
                    }
                    h1 { (title) }
                    @if let Some(author) = edition.author() { p { (author) } }
                }
            }
            (contents)
            (PreEscaped("<div class=\"articles\">\n"))
        };
        well_formed(&start.0).into()
    }

    pub(crate) fn end(&self, contents: Markup) -> String {
        let end = html! {
            (PreEscaped("</div>")) (contents) (PreEscaped("</div>"))
            @if self.is_fragment {
                (PreEscaped("</template>")) style { (PreEscaped(font_faces(&self.edition))) }
            }
            script { (PreEscaped(SCRIPT.trim_end())) }
            (PreEscaped(if self.is_fragment { "</div>\n" } else { "</body></html>\n" }))
        };
        well_formed(&end.0).into()
    }
}

fn font_faces(edition: &Edition) -> String {
    let [regular, bold] = FONTS.map(|font| address("font/woff2", font));
    xhtml::font_faces(edition, [&regular, &bold])
}

fn address(media_type: &str, file: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(file))
}

/// What the viewer itself says.
pub(crate) fn words(edition: &Edition) -> Value {
    let words = &edition.words;
    let letters =
        Role::ALL.map(|role| (role.char().to_string(), edition.speller.letter(role).into()));
    json!({
        "white": words.side(Color::White),
        "black": words.side(Color::Black),
        "whiteToMove": words.to_move(Color::White),
        "blackToMove": words.to_move(Color::Black),
        "start": words.start_position,
        "back": words.previous_move,
        "forward": words.next_move,
        "end": words.last_move_of_line,
        "flip": words.flip_board,
        "previousGame": words.previous_game,
        "nextGame": words.next_game,
        "search": words.search,
        "evaluation": words.evaluation,
        "solutions": words.solutions,
        "decimalMark": words.decimal_mark,
        "letters": serde_json::Map::from_iter(letters),
    })
}

/// `<pgn-game>` takes JSON and loads no WebAssembly, so it is given what the core knows.
#[test]
fn codegen_facts_of_the_element() {
    use pgnkit_core::{Host, Nag, Sign};

    let edition = pgnkit_publish::Options::default()
        .edition(&Host::default())
        .unwrap();
    let signs = (1..=u8::MAX).filter_map(|number| {
        let around = match Nag(number).sign() {
            Sign::Verdict(sign) => json!(["", sign]),
            Sign::Before(sign) => json!([format!("{sign}\u{A0}"), ""]),
            Sign::After(sign) => json!(["", format!("\u{A0}{sign}")]),
            _ => return None,
        };
        Some((number.to_string(), around))
    });
    let (words, signs) = (words(&edition), Value::Object(signs.collect()));
    expect_test::expect_file!["../../pgnkit-web/package/src/generated/facts.ts"].assert_eq(
        &format!(
            "// Generated by `cargo xtask codegen`.\n\nexport const WORDS = {words};\n\n\
         /** What stands before and after a move, for each NAG that has a sign. */\n\
         export const SIGNS: Record<number, [string, string]> = {signs};\n"
        ),
    );
}
