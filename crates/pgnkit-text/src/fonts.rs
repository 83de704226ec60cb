//! The fonts that come from outside the program: the user's and the system's.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use harfrust::font::Blob;
use pgnkit_core::{FontFile, Host, UsageError};

use crate::Face;

/// The user's font and the way to the system's. The default has neither.
#[derive(Clone, Default)]
pub struct Fonts {
    pub(crate) user: Option<Face>,
    host: Host,
    found: Arc<Mutex<Found>>,
}

/// The system's answers so far.
#[derive(Default)]
struct Found {
    by_character: HashMap<char, Option<Face>>,
    faces: Vec<Face>,
}

impl Fonts {
    /// Reads the font that `--font` names, if any. The host is asked for a system font later, once
    /// for each character that no other font has.
    ///
    /// # Errors
    ///
    /// If the user's font cannot be read.
    pub fn new(user: Option<&Path>, host: &Host) -> Result<Fonts, UsageError> {
        let read = |path: &Path| {
            let name = path.display();
            let bytes = (host.read_file)(path)
                .map_err(|error| format!("cannot read the font {name}: {error}"))?;
            Face::parse(bytes.into(), 0).ok_or(format!(
                "{name} is not a TrueType or OpenType font with outlines"
            ))
        };
        let user = user.map(read).transpose().map_err(UsageError)?;
        Ok(Fonts {
            user,
            host: host.clone(),
            found: Arc::default(),
        })
    }

    pub(crate) fn system_face(&self, character: char) -> Option<Face> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.by_character.get(&character) {
            return known.clone();
        }
        let face = (self.host.system_font)(character)
            .and_then(|FontFile { bytes, index }| Face::parse(Blob::Shared(Arc::new(bytes)), index))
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
