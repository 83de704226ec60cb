//! Knows a file that is not text by its first bytes.

use infer::MatcherType;

use crate::Mistake;

/// What a file is, if it is not text.
pub(super) fn kind(head: &[u8], file: &str) -> Option<Mistake> {
    const EXPORT: &str = "open it in the program that made it, and export the games as PGN";
    const UTF16: &str = "looks like UTF-16 without a byte order mark";
    const COPY: &str = "copy the games into a plain text file";
    let extension = (file.rsplit_once('.')).map_or(String::new(), |(_, end)| end.to_lowercase());
    let is_control = |byte: &&u8| **byte < b'\t';
    let controls = head.iter().take(64).filter(is_control).count();
    let after_padding = &head[head.iter().take_while(|&&byte| byte == 0).count()..];
    if after_padding.starts_with(b"[Event ") {
        return None;
    }
    // Some marks, such as a bitmap's `BM`, could start a sentence too.
    let known = infer::get(head).filter(|kind| {
        let is_document = matches!(kind.extension(), "pdf" | "rtf" | "ps");
        kind.matcher_type() != MatcherType::Text
            && (is_document || head.iter().any(|byte| is_control(&byte)))
    });
    if known.is_none()
        && controls < 4
        && head.first().is_none_or(|byte| !is_control(&byte))
        && head.get(1) != Some(&0)
    {
        return None;
    }
    let (what, help) = match (known, head, &*extension) {
        (None, [b' '..=b'~', 0, b'\t'..=b'~', 0, ..], _) => {
            (UTF16.into(), "try --encoding utf-16le")
        }
        (None, [0, b' '..=b'~', 0, b'\t'..=b'~', ..], _) => {
            (UTF16.into(), "try --encoding utf-16be")
        }
        (_, [0, 0, b',' | b'$', 0, ..], _)
        | (.., "cbh" | "cbv" | "cbg" | "cba" | "cbf" | "cbone" | "2cbh") => {
            ("looks like a ChessBase database".into(), EXPORT)
        }
        (.., "si3" | "si4" | "si5" | "sg4" | "sg5" | "sn4") => {
            ("looks like a Scid database".into(), EXPORT)
        }
        (Some(kind), ..) => {
            let name = kind.extension().to_ascii_uppercase();
            match (kind.matcher_type(), kind.extension()) {
                (MatcherType::Doc | MatcherType::Book, _) | (_, "pdf" | "rtf" | "ps") => {
                    (format!("is a formatted document ({name})"), COPY)
                }
                (MatcherType::Image | MatcherType::Video, _) => (
                    format!("is a picture ({name})"),
                    "name the file that has the moves as text",
                ),
                (MatcherType::Archive, _) => (
                    format!("is an archive or database ({name})"),
                    "unpack it, and name the file with the games",
                ),
                _ => (format!("is binary data ({name})"), EXPORT),
            }
        }
        _ => (
            "is binary data".into(),
            "if it is a database, export its games as PGN; if an archive, unpack it",
        ),
    };
    Some(Mistake::new(format!("this is not PGN: it {what}"), help))
}
