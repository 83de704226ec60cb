//! The index: the games of each player and each opening, and a key to the signs that are used.

use std::collections::{BTreeMap, BTreeSet};

use pgnkit_core::{Emphasis, Game, Nag, Sign, names, shakmaty::Color};
use pgnkit_fields::Opening;

use crate::{
    Item, Joint, Kind, Language, Paragraph, Text,
    tag_text::{self, join, tag},
};

/// What the index takes from one game.
pub struct Keywords {
    /// White, then Black.
    players: [String; 2],
    opening: String,
    signs: BTreeSet<String>,
}

/// Gathers the keywords of a book's games. Without `--index` they have none.
#[derive(Default)]
pub struct Index {
    players: Terms,
    openings: Terms,
    signs: BTreeSet<String>,
}

/// By what it is sorted by, each term as it was first spelt, and the numbers of its games.
#[derive(Default)]
struct Terms(BTreeMap<String, (String, Vec<(usize, Emphasis)>)>);

/// One of the index's lists.
pub struct IndexPart {
    /// Its heading.
    pub title: String,
    /// How to read it, or nothing.
    pub note: String,
    /// A paragraph for each term.
    pub lines: Vec<Paragraph>,
}

impl Keywords {
    pub(crate) fn of(game: &Game<'_>, text: &Text<'_>) -> Keywords {
        let tags = game.tags();
        // The tag is in the book's language, and the heading shows it.
        let opening = match (tag(tags, "Opening"), Opening::of(game)) {
            ("", Some(named)) => named.name.into(),
            ("", None) => tag(tags, "ECO").into(),
            (name, _) => join(": ", [name, tag(tags, "Variation")]),
        };
        let mut signs = BTreeSet::new();
        gather_signs(&text.items, &mut signs);
        Keywords {
            players: Color::ALL.map(|side| match game.bye() {
                Some(real) if real != side => String::new(),
                _ => tag_text::player(tags, side),
            }),
            opening,
            signs,
        }
    }
}

fn gather_signs(items: &[Item], signs: &mut BTreeSet<String>) {
    for item in items {
        let paragraph = match item {
            Item::Paragraph(paragraph) => paragraph,
            Item::Branch(branch) => &branch.title,
            Item::Variation(items) => {
                gather_signs(items, signs);
                continue;
            }
            Item::Figure(..) | Item::Fork(_) => continue,
        };
        for run in paragraph.runs() {
            match run.kind {
                Kind::Sign => _ = signs.insert(run.text.into()),
                Kind::Move(_) | Kind::Notation => {
                    let verdict = run.text.matches(['!', '?']).collect::<String>();
                    signs.insert(verdict);
                }
                Kind::Words | Kind::Reference(_) => {}
            }
        }
    }
}

impl Index {
    /// Takes in the game with this number.
    pub fn add(&mut self, number: usize, keywords: Option<&Keywords>) {
        let Some(keywords) = keywords else { return };
        let [white, black] = &keywords.players;
        self.players.add(white, (number, Emphasis::Bold));
        self.players.add(black, (number, Emphasis::Plain));
        self.openings
            .add(&keywords.opening, (number, Emphasis::Plain));
        self.signs.extend(keywords.signs.iter().cloned());
    }

    /// The lists that have anything in them.
    pub fn parts(mut self, words: &Language) -> Vec<IndexPart> {
        let used = printed_signs().filter(|(sign, _)| self.signs.remove(*sign));
        let key = used.map(|(sign, kind)| {
            let mut line = Paragraph::default();
            line.push(sign, kind, Emphasis::Bold);
            line.push(&words.meanings[sign], Kind::Words, Emphasis::Plain);
            line
        });
        let parts = [
            (
                &words.players,
                &*words.games_by_number,
                self.players.lines(),
            ),
            (&words.openings, "", self.openings.lines()),
            (&words.signs, "", key.collect()),
        ];
        let parts = parts.into_iter().filter(|(.., lines)| !lines.is_empty());
        Vec::from_iter(parts.map(|(title, note, lines)| IndexPart {
            title: title.clone(),
            note: note.into(),
            lines,
        }))
    }
}

impl Terms {
    fn add(&mut self, term: &str, game: (usize, Emphasis)) {
        if !term.is_empty() {
            let entry = self.0.entry(names::key(term));
            entry
                .or_insert_with(|| (term.into(), Vec::new()))
                .1
                .push(game);
        }
    }

    fn lines(self) -> Vec<Paragraph> {
        let line = |(term, games): (String, Vec<(usize, Emphasis)>)| {
            let mut line = Paragraph::default();
            line.push(&term, Kind::Words, Emphasis::Plain);
            for (number, emphasis) in games {
                line.join(Joint::Glue);
                line.push(",", Kind::Words, Emphasis::Plain);
                line.push(&number.to_string(), Kind::Reference(number), emphasis);
            }
            line
        };
        self.0.into_values().map(line).collect()
    }
}

/// In the order of their numbers, some more than once.
fn printed_signs() -> impl Iterator<Item = (&'static str, Kind)> {
    (1..=u8::MAX).filter_map(|number| match Nag(number).sign() {
        Sign::Verdict(sign) => Some((sign, Kind::Notation)),
        Sign::Before(sign) | Sign::After(sign) => Some((sign, Kind::Sign)),
        Sign::Diagram | Sign::Nothing | Sign::Unknown => None,
    })
}

#[test]
fn every_language_explains_every_sign() {
    for letters in pgnkit_core::Letters::all() {
        let meanings = Language::of(letters).meanings;
        for (sign, _) in printed_signs() {
            assert!(meanings.contains_key(sign), "{sign} in {}", letters.code());
        }
    }
}
