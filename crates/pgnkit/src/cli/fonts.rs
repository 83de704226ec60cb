//! Finds an installed font for a character that the built-in fonts lack.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use fontdb::{Database, FaceInfo, ID, Style};
use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

use crate::core::FontFile;

struct Installed {
    database: Database,
    /// Best first. The order depends only on the fonts, so the same fonts give the same output.
    faces: Vec<ID>,
    loaded: Mutex<HashMap<ID, Arc<[u8]>>>,
}

static INSTALLED: LazyLock<Installed> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_plain = face.style == Style::Normal && !face.monospaced && !name.contains("Mono");
        // Of the regional faces that share Han characters, the simplified Chinese has the most users.
        let is_chinese = ["CJKsc", "YaHei", "PingFangSC"]
            .iter()
            .any(|face| name.contains(face));
        let rank = (
            !name.contains("Sans"),
            !name.starts_with("Noto"),
            !is_chinese,
        );
        (
            !is_plain,
            face.weight.0.abs_diff(400),
            rank,
            name,
            face.index,
        )
    });
    Installed {
        faces: faces.iter().map(|face| face.id).collect(),
        database,
        loaded: Mutex::default(),
    }
});

pub(super) fn system_font(character: char) -> Option<FontFile> {
    let Installed {
        database,
        faces,
        loaded,
    } = &*INSTALLED;
    let draws_it = |&&id: &&ID| {
        database.with_face_data(id, |bytes, index| has_outline(bytes, index, character))
    };
    let id = *faces.iter().find(|id| draws_it(id) == Some(true))?;
    let mut loaded = loaded.lock().unwrap_or_else(PoisonError::into_inner);
    database.with_face_data(id, |bytes, index| FontFile {
        bytes: Arc::clone(loaded.entry(id).or_insert_with(|| bytes.into())),
        index,
    })
}

/// Colour emoji fonts have the character, but nothing to draw it with in one ink.
fn has_outline(bytes: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        let is_colour = font.colr().is_ok() || font.sbix().is_ok();
        let glyph = font.charmap().map(character);
        !is_colour && glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}
