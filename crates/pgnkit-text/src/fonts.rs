//! The fonts that come from outside the program: the user's and the system's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::font::Blob;

use crate::{Chain, Face};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type Finder = dyn Fn(char) -> Option<(Bytes, u32)> + Send + Sync;

/// The user's font and the way to the system's. The default has neither.
#[derive(Clone, Default)]
pub struct Fonts {
    pub(crate) user: Option<Face>,
    system: Option<Arc<System>>,
}

struct System {
    find: Box<Finder>,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    by_character: HashMap<char, Option<Face>>,
    faces: Vec<Face>,
}

/// The file is not a TrueType or OpenType font with outlines.
#[derive(Debug)]
pub struct NotAFont;

impl std::fmt::Display for NotAFont {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("not a TrueType or OpenType font with outlines")
    }
}

impl std::error::Error for NotAFont {}

impl Fonts {
    /// Takes the bytes of the user's font, and a callback that gives a font file and an index in
    /// it for a character. The callback is asked once for each character that no other font has.
    ///
    /// # Errors
    ///
    /// If the user's font cannot be read.
    pub fn new(
        user: Option<Vec<u8>>,
        system: impl Fn(char) -> Option<(Bytes, u32)> + Send + Sync + 'static,
    ) -> Result<Fonts, NotAFont> {
        let user = user
            .map(|bytes| Face::parse(bytes.into(), 0).ok_or(NotAFont))
            .transpose()?;
        let system = System {
            find: Box::new(system),
            found: Mutex::default(),
        };
        Ok(Fonts {
            user,
            system: Some(Arc::new(system)),
        })
    }

    /// A style of text: these built-in faces in order, after the user's and before the system's.
    pub fn chain(&self, built_in: impl IntoIterator<Item = Face>) -> Chain {
        Chain::new(
            self.clone(),
            self.user.iter().cloned().chain(built_in).collect(),
        )
    }

    pub(crate) fn system_face(&self, character: char) -> Option<Face> {
        let system = self.system.as_ref()?;
        let mut found = system.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.by_character.get(&character) {
            return known.clone();
        }
        let face = (system.find)(character)
            .and_then(|(bytes, index)| Face::parse(Blob::Shared(bytes), index))
            .filter(|face| face.has(character))
            .map(|face| found.shared(face));
        found.by_character.insert(character, face.clone());
        face
    }
}

impl Found {
    /// Keeps one copy of each font, however many characters led to it.
    fn shared(&mut self, face: Face) -> Face {
        let known = self.faces.iter().find(|known| **known == face).cloned();
        known.unwrap_or_else(|| {
            self.faces.push(face.clone());
            face
        })
    }
}
