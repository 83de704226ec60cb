//! What all the games of a book share: the checked options, and what follows from them.

use pgnkit_core::{Asks, Game, Host, Letters, UsageError, shakmaty::Color};

use crate::{BookOptions, Language, Layout, Logo, chapters::Chapters, notation::Speller};

const FEWEST_IN_CONTENTS: usize = 5;

/// A book's options, language and notation.
pub struct Edition {
    /// As they were given.
    pub options: BookOptions,
    /// The kind of book.
    pub layout: Layout,
    /// How moves are written.
    pub speller: Speller,
    /// The words that pgnkit itself prints.
    pub words: Language,
    /// The language that the games' comments are taken to be in.
    pub prose_language: Letters,
    /// The picture that goes with the title.
    pub logo: Option<Logo>,
    pub(crate) chapters: Option<Chapters>,
    pub(crate) is_replayed: bool,
}

impl Edition {
    /// Reads the logo and the language.
    ///
    /// # Errors
    ///
    /// If an option does not suit the layout, or the logo cannot be read.
    pub fn new(options: BookOptions, layout: Layout, host: &Host) -> Result<Edition, UsageError> {
        options.check(layout)?;
        let words = Language::of(options.lang.unwrap_or_default());
        Ok(Edition {
            layout,
            speller: Speller::new(&options, layout, &words),
            words,
            prose_language: options.lang.or(options.letters).unwrap_or_default(),
            logo: (options.logo.as_deref().map(|path| Logo::read(path, host))).transpose()?,
            chapters: options.chapters.as_deref().map(Chapters::new).transpose()?,
            is_replayed: false,
            options,
        })
    }

    /// The same, for a reader who steps through the games: each text has its stops.
    pub fn replayed(self) -> Edition {
        Edition {
            is_replayed: true,
            ..self
        }
    }

    /// Whether texts have their stops.
    pub fn is_replayed(&self) -> bool {
        self.is_replayed
    }

    /// What a book is called if nothing gives it a name.
    pub fn untitled(&self) -> &str {
        match self.layout {
            Layout::Puzzles => &self.words.chess_puzzles,
            _ => &self.words.games,
        }
    }

    /// Whether a book of so many games or branches has a table of contents.
    pub fn lists(&self, count: usize) -> bool {
        count >= FEWEST_IN_CONTENTS && !self.options.no_contents && !self.options.no_games
    }

    /// The user's title.
    pub fn title(&self) -> Option<&str> {
        given(&self.options.title)
    }

    /// The author or club.
    pub fn author(&self) -> Option<&str> {
        given(&self.options.author)
    }

    /// Whether the user gave anything for a title page.
    pub fn is_titled(&self) -> bool {
        self.title().or(self.author()).is_some() || self.logo.is_some()
    }

    /// Who is at the bottom of a game's diagrams.
    pub fn bottom(&self, game: &Game<'_>) -> Color {
        (self.options.side).bottom(|name| game.tags().get(name), Color::White)
    }

    /// The tags that the options name.
    pub fn named_tags(&self) -> Vec<&str> {
        let chapters = self.chapters.iter().filter_map(|it| it.0.tag());
        Vec::from_iter(chapters.chain(self.options.label.iter().flat_map(|label| label.tags())))
    }

    /// What the options need of the run.
    pub fn asks(&self) -> Asks<'_> {
        let mut asks = Asks::default();
        asks.standings = self.options.crosstable;
        asks
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref()
        .map(str::trim)
        .filter(|text| !text.is_empty())
}
