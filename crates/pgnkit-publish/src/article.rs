//! The parts of a book, as a medium is given them.

use std::fmt;

use pgnkit_book::{Heading, IndexPart, Item, Language, Player, standings::Table, tag_text::join};

/// A heading and what stands under it. `A` is what the medium has made of its diagrams.
pub struct Article<A> {
    /// What links call it.
    pub place: Place,
    /// How many headings it stands under.
    pub depth: u8,
    /// A game's number, in a book of several.
    pub number: Option<usize>,
    /// Its heading.
    pub title: String,
    /// The lines under the heading.
    pub details: Vec<String>,
    /// Who played, as far as that is known.
    pub players: Vec<Player>,
    /// The rest.
    pub content: Content<A>,
    /// A puzzle's solution, in a medium that can hide it here.
    pub solution: Option<Box<Article<A>>>,
    /// The way from a puzzle to its solution or back, and what to call it.
    pub link: Option<(Place, String)>,
}

/// What stands under a heading.
pub enum Content<A> {
    /// Nothing: it begins a chapter.
    Chapter,
    /// A game, a puzzle or a solution.
    Text(Vec<Item>, A),
    /// Standings.
    Table(Table),
    /// The index.
    Index(Vec<IndexPart>),
}

/// Something that a link can lead to. It prints as a name that suits an id, a file and a bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A chapter, standings or the index, by a number that no other has.
    Part(usize),
    /// A game or a puzzle, by its number.
    Game(usize),
    /// A game's number, and that of one of its branches.
    Branch(usize, usize),
    /// The solution of the puzzle with this number.
    Solution(usize),
}

/// A line of the contents.
pub struct Listing {
    /// Where it leads.
    pub place: Place,
    /// How many lines it stands under.
    pub depth: u8,
    /// A game's number, in a book of several.
    pub number: Option<usize>,
    /// What it is called.
    pub name: String,
    /// Where and when a game was played, unless the whole book says so.
    pub occasion: String,
    /// A game's result, or nothing.
    pub result: &'static str,
}

impl<A> Article<A> {
    pub(crate) fn new(place: Place, title: String, content: Content<A>) -> Article<A> {
        Article {
            place,
            depth: 0,
            number: None,
            title,
            details: Vec::new(),
            players: Vec::new(),
            content,
            solution: None,
            link: None,
        }
    }

    pub(crate) fn of_game(
        number: usize,
        heading: Heading,
        content: Content<A>,
        words: &Language,
    ) -> Article<A> {
        let names = join(" – ", heading.players.iter().map(|it| &*it.name));
        // The players are given with their strengths, or by their colours if they are the title.
        let players = Vec::from_iter(heading.players.iter().map(|it| match &heading.name {
            Some(_) => join(" ", [&*it.name, &it.strength]),
            None if it.strength.is_empty() => String::new(),
            None => format!("{}: {}", words.side(it.side), it.strength),
        }));
        let separator = if heading.name.is_some() {
            " – "
        } else {
            " · "
        };
        let players = join(separator, players.iter().map(String::as_str));
        let title = heading.name.unwrap_or(names);
        let mut details = vec![players, heading.occasion, heading.opening];
        details.retain(|line| !line.is_empty());
        Article {
            details,
            players: heading.players,
            ..Article::new(Place::Game(number), title, content)
        }
    }

    pub(crate) fn listing(&self) -> Listing {
        Listing {
            place: self.place,
            depth: self.depth,
            number: self.number,
            name: self.title.clone(),
            occasion: String::new(),
            result: "",
        }
    }
}

impl Place {
    /// A branch of the game that is here.
    pub fn branch(self, branch: usize) -> Place {
        match self {
            Place::Game(game) => Place::Branch(game, branch),
            other => other,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Part(number) => write!(f, "part{number}"),
            Place::Game(number) => write!(f, "game{number}"),
            Place::Branch(game, branch) => write!(f, "game{game}_{branch}"),
            Place::Solution(number) => write!(f, "solution{number}"),
        }
    }
}

/// In one line, without the result.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.number {
            write!(f, "{number}. ")?;
        }
        f.write_str(&join(", ", [&*self.name, &self.occasion]))
    }
}
