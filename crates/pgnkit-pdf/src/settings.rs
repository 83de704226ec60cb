//! What all the games of a run share: the checked options, and what follows from them.

use hypher::Lang;
use pgnkit_core::{Game, Host, Letters, UsageError, shakmaty::Color};

use crate::{
    chapters::Chapters, language::Language, logo::Logo, notation::Speller, options::Options,
    paper::Frame, paragraph::Align,
};

pub(crate) struct Settings {
    pub(crate) options: Options,
    pub(crate) frame: Frame,
    pub(crate) speller: Speller,
    /// The words that pgnkit itself prints.
    pub(crate) words: Language,
    /// The language that the games' comments are taken to be in.
    pub(crate) prose_language: Letters,
    pub(crate) justified: Align,
    pub(crate) logo: Option<Logo>,
    pub(crate) chapters: Option<Chapters>,
}

impl Settings {
    pub(crate) fn new(options: Options, host: &Host) -> Result<Settings, UsageError> {
        options.check()?;
        let prose_language = options.lang.or(options.letters).unwrap_or_default();
        let patterns = prose_language
            .code()
            .as_bytes()
            .try_into()
            .ok()
            .and_then(Lang::from_iso);
        Ok(Settings {
            frame: Frame::new(options.paper, options.two_up),
            speller: Speller::new(&options),
            words: Language::of(options.lang.unwrap_or_default()),
            prose_language,
            justified: Align::Justified(patterns.expect("every language has patterns for hyphens")),
            logo: (options.logo.as_deref().map(|path| Logo::read(path, host))).transpose()?,
            chapters: options.chapters.as_deref().map(Chapters::new).transpose()?,
            options,
        })
    }

    pub(crate) fn title(&self) -> Option<&str> {
        given(&self.options.title)
    }

    pub(crate) fn author(&self) -> Option<&str> {
        given(&self.options.author)
    }

    /// Who is at the bottom of a game's diagrams.
    pub(crate) fn bottom(&self, game: &Game<'_>) -> Color {
        (self.options.side).bottom(|name| game.tags().get(name), Color::White)
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
}
