//! Adds to a tree the moves and notes of another game that it lacks.

use std::borrow::Cow;

use super::{
    Annotation, Game, Line, Step,
    index::{Fact, Index, Place, Way, as_text},
    tree::{Id, MAX_DEPTH, NONE, NoteKind, Tree},
};
use crate::{Commands, Comment, Mistake, comment::Habits};

/// What the other game is to this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kin {
    /// The same game, so its clocks and evaluations hold here too.
    Copy,
    /// Another game from the same position.
    Stranger,
}

struct Graft<'t, 'a> {
    tree: &'t mut Tree<'a>,
    index: &'t mut Index,
    kin: Kin,
    /// Whether a comment means the same in both games.
    can_quote: bool,
    /// Whether a line was left out for its depth.
    is_too_deep: bool,
}

impl Game<'_> {
    /// Adds all that fits, and fails if variations would nest too deep for the rest.
    pub(super) fn graft(&mut self, other: &Game<'_>, kin: Kin) -> Result<(), Mistake> {
        self.standardize_values();
        let is_usual = |game: &Game<'_>| game.habits() == Habits::default();
        let can_quote = kin == Kin::Stranger || is_usual(self) && is_usual(other);
        let mut index = self.take_index();
        let mut graft = Graft {
            tree: &mut self.tree,
            index: &mut index,
            kin,
            can_quote,
            is_too_deep: false,
        };
        for text in other.comments() {
            let news = graft.news(NONE, text, None);
            graft.tree.opening_comments.extend(news);
        }
        graft.line(other.main_line(), Place::START, None);
        let is_too_deep = graft.is_too_deep;
        self.tree.index = Some(index);
        match is_too_deep {
            false => Ok(()),
            true => Err(Mistake::new(
                format!("the joined variations would nest more than {MAX_DEPTH} deep"),
                "join fewer games, or cut them short with --ply",
            )),
        }
    }
}

impl<'a> Graft<'_, 'a> {
    fn line<'g>(&mut self, line: Line<'g>, mut previous: Place, mut replaced: Option<Step<'g>>) {
        for step in line {
            let repeats = replaced.is_some_and(|usual| usual.played() == step.played());
            let Some(place) = self.place(step, previous, repeats && self.kin == Kin::Copy) else {
                self.is_too_deep = true;
                return;
            };
            let (id, usual) = (place.id, replaced.take().unwrap_or(step));
            let mut is_past_variation = false;
            for annotation in step.annotations() {
                let note = match annotation {
                    Annotation::Variation(line) => {
                        self.line(line, previous, Some(usual));
                        is_past_variation = true;
                        None
                    }
                    Annotation::Nag(nag) => {
                        let is_new = self.index.facts.insert((id, Fact::Nag(nag)));
                        is_new.then_some(NoteKind::Nag(nag))
                    }
                    // Only a move that opens a variation can have a comment before it.
                    Annotation::CommentBefore(text) if place.opens_variation => {
                        self.news(id, text, None).map(NoteKind::CommentBefore)
                    }
                    Annotation::CommentBefore(text) | Annotation::Comment(text) => {
                        self.news(id, text, Some(step)).map(NoteKind::Comment)
                    }
                };
                match note {
                    Some(note) if is_past_variation => self.tree.annotate(id, note),
                    Some(note) => self.add_before_variations(id, note),
                    None => {}
                }
            }
            previous = place;
        }
    }

    /// Finds the move, or adds it unless it would lie too deep.
    fn place(&mut self, step: Step<'_>, previous: Place, repeats: bool) -> Option<Place> {
        let (tree, played) = (&mut *self.tree, step.played());
        let way = Way {
            previous: previous.id,
            played,
            repeats,
        };
        if let Some(&known) = self.index.places.get(&way) {
            return Some(known);
        }
        let usual = tree.node(previous.id).map_or(0, |previous| previous.next);
        let opens_variation = tree.node(usual).is_some();
        let depth = previous.depth + u16::from(opens_variation);
        if usize::from(depth) > MAX_DEPTH {
            return None;
        }
        let id = tree.push(played, step.san(), step.ply());
        match tree.nodes.get_mut(previous.id as usize) {
            _ if opens_variation => tree.annotate(usual, NoteKind::Variation(id)),
            Some(previous) => previous.next = id,
            None => {}
        }
        if depth == 0 {
            tree.end.advance(played);
            tree.plies += 1;
        }
        let place = Place {
            id,
            depth,
            opens_variation,
        };
        self.index.places.insert(way, place);
        Some(place)
    }

    /// What a comment says that is not yet said here. `step` is the move that it follows.
    fn news(&mut self, id: Id, text: &str, step: Option<Step<'_>>) -> Option<Cow<'a, str>> {
        let is_stranger = self.kin == Kin::Stranger;
        let text = match is_stranger {
            true => Comment::new(text).strip(true, true),
            false => Cow::Borrowed(text),
        };
        let said = match step {
            Some(step) => Commands::read([&*text].into_iter(), step),
            None if id == NONE => Commands::read_marks([&*text].into_iter()),
            None => as_text([&*text]),
        };
        let new = self.unsaid(id, &said);
        self.index.learn(id, &new);
        let written = match new == said && self.can_quote {
            true => text.to_string(),
            false => format!("{} {}", new.written(), new.text.join(" ")),
        };
        let written = written.trim();
        (!written.is_empty()).then(|| written.to_owned().into())
    }

    fn unsaid<'c>(&self, id: Id, said: &Commands<'c>) -> Commands<'c> {
        let is_new = |fact| !self.index.knows(id, fact);
        let mut new = said.clone();
        new.clock.take_if(|_| !is_new(Fact::Clock));
        new.elapsed.take_if(|_| !is_new(Fact::Elapsed));
        new.eval.take_if(|_| !is_new(Fact::Eval));
        new.arrows.retain(|&arrow| is_new(Fact::Arrow(arrow)));
        (new.highlights).retain(|&mark| is_new(Fact::Highlight(mark)));
        let has_times = (new.clock, new.elapsed) != (said.clock, said.elapsed);
        new.text.retain_mut(|text| {
            let rest = Comment::new(text).without_reported(has_times, !is_new(Fact::Eval));
            let sentences = Comment::new(&rest).sentences();
            let unsaid = String::from_iter(sentences.filter(|it| is_new(Fact::sentence(it))));
            *text = unsaid.into();
            !text.is_empty()
        });
        new
    }

    fn add_before_variations(&mut self, id: Id, note: NoteKind<'a>) {
        let end = self.index.comment_ends.entry(id);
        let end = end.or_insert_with(|| self.tree.note_before_variations(id));
        *end = self.tree.insert_note(id, *end, note);
    }
}
