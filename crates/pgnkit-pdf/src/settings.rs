//! What all the games of a run share: the checked options, and what follows from them.

use hypher::Lang;
use pgnkit_book::Edition;
use pgnkit_core::{Host, UsageError};

use crate::{frame::Frame, options::Options, paragraph::Align};

pub(crate) struct Settings {
    pub(crate) options: Options,
    pub(crate) edition: Edition,
    pub(crate) frame: Frame,
    pub(crate) justified: Align,
}

impl Settings {
    pub(crate) fn new(options: Options, host: &Host) -> Result<Settings, UsageError> {
        options.check()?;
        let edition = Edition::new(options.book.clone(), options.layout, host)?;
        let code = edition.prose_language.code().as_bytes();
        let patterns = code.try_into().ok().and_then(Lang::from_iso);
        Ok(Settings {
            frame: Frame::new(&options, edition.is_titled())?,
            edition,
            justified: Align::Justified(patterns.expect("every language has patterns for hyphens")),
            options,
        })
    }
}
