//! What a game already holds, so that joining another to it takes time for the other's size alone.

use std::collections::{HashMap, HashSet};

use shakmaty::Move;

use super::{
    Annotation, Game, Line, Step,
    id::{Id, NONE},
};
use crate::{Arrow, Commands, Comment, Highlight, Nag};

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    /// Lines that start with the same moves share the places of the first.
    pub(super) places: HashMap<Way, Place>,
    /// By move, or under `NONE` for the comments that open the game.
    pub(super) facts: HashSet<(Id, Fact)>,
    /// By move, the note after which its next comment goes.
    pub(super) comment_ends: HashMap<Id, Id>,
    /// Where each tag is in a game that has many.
    pub(super) tags: HashMap<String, usize>,
}

/// How a move is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Way {
    pub(super) previous: Id,
    pub(super) played: Option<Move>,
    /// It opens a variation with the very move that it replaces, as one that shows how a finished
    /// game would go on does.
    pub(super) repeats: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) id: Id,
    /// How many variations it lies in.
    pub(super) depth: u16,
    pub(super) opens_variation: bool,
}

/// Something that is said of a move only once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Sentence(Box<str>),
    Nag(Nag),
    Arrow(Arrow),
    Highlight(Highlight),
    Clock,
    Elapsed,
    Eval,
}

impl Place {
    /// Before the first move.
    pub(super) const START: Place = Place {
        id: NONE,
        depth: 0,
        opens_variation: false,
    };
}

impl Fact {
    pub(super) fn sentence(text: &str) -> Fact {
        Fact::Sentence(Comment::new(text).wording().into())
    }
}

impl Game<'_> {
    /// Takes the game's index, which the caller puts back.
    pub(super) fn take_index(&mut self) -> Box<Index> {
        self.tree.index.take().unwrap_or_else(|| {
            let mut index = Box::<Index>::default();
            index.learn(NONE, &self.commands());
            index.list_line(self.main_line(), NONE, 0, None);
            index
        })
    }
}

impl Index {
    pub(super) fn knows(&self, id: Id, fact: Fact) -> bool {
        self.facts.contains(&(id, fact))
    }

    pub(super) fn learn(&mut self, id: Id, commands: &Commands<'_>) {
        let mut add = |fact| _ = self.facts.insert((id, fact));
        commands.clock.inspect(|_| add(Fact::Clock));
        commands.elapsed.inspect(|_| add(Fact::Elapsed));
        commands.eval.inspect(|_| add(Fact::Eval));
        (commands.arrows.iter()).for_each(|&arrow| add(Fact::Arrow(arrow)));
        (commands.highlights.iter()).for_each(|&mark| add(Fact::Highlight(mark)));
        let has_values = commands.eval.is_some() || commands.elapsed.or(commands.clock).is_some();
        for text in &commands.text {
            // Another copy's report comes without the values that the move has.
            let bare = Comment::new(text).without_reported(has_values, has_values);
            for text in [text, &bare]
                .into_iter()
                .take(1 + usize::from(bare != *text))
            {
                let sentences = Comment::new(text).sentences();
                sentences.map(Fact::sentence).for_each(&mut add);
            }
        }
    }

    fn list_line<'g>(
        &mut self,
        line: Line<'g>,
        mut previous: Id,
        depth: u16,
        mut replaced: Option<Step<'g>>,
    ) {
        for step in line {
            let way = Way {
                previous,
                played: step.played(),
                repeats: replaced.is_some_and(|usual| usual.played() == step.played()),
            };
            let place = Place {
                id: step.id().0,
                depth,
                opens_variation: replaced.is_some(),
            };
            let id = self.places.entry(way).or_insert(place).id;
            let usual = replaced.take().unwrap_or(step);
            self.learn(id, &as_text(step.comments_before()));
            self.learn(id, &step.commands());
            for annotation in step.annotations() {
                match annotation {
                    Annotation::Nag(nag) => _ = self.facts.insert((id, Fact::Nag(nag))),
                    Annotation::Variation(line) => {
                        self.list_line(line, previous, depth + 1, Some(usual));
                    }
                    Annotation::Comment(_) | Annotation::CommentBefore(_) => {}
                }
            }
            previous = id;
        }
    }
}

/// The commands before a move are not that move's.
pub(super) fn as_text<'c>(comments: impl IntoIterator<Item = &'c str>) -> Commands<'c> {
    Commands {
        text: comments.into_iter().map(Into::into).collect(),
        ..Commands::default()
    }
}
