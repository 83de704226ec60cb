//! Games that a program has already, as batches.

use std::{io, sync::OnceLock};

use pgnkit_core::{Game, Tags, read::Portion};

use super::{
    batch::{Batch, Content, Games},
    batches::Opening,
    error::ReadError,
    source::{Built, Draft, Moves},
    unread::Unread,
};

struct Given {
    /// Each with the length of its text.
    games: Vec<(Game<'static>, usize)>,
    /// Stays empty, as no movetext is made.
    made: OnceLock<String>,
}

pub(super) fn batches<G: Iterator<Item = io::Result<Game<'static>>>>(
    with: Opening<'_>,
    games: G,
) -> impl Iterator<Item = Result<Batch, ReadError>> + use<G> {
    let (file, batch_bytes) = (with.name.to_owned(), with.batch_bytes);
    let (mut games, mut starts_file) = (games.peekable(), true);
    std::iter::from_fn(move || {
        if let Some(Err(error)) = games.next_if(Result::is_err) {
            return Some(Err(ReadError::new(&file, error)));
        }
        let (mut text, mut taken) = (String::new(), Vec::new());
        while text.len() <= batch_bytes
            && let Some(Ok(game)) = games.next_if(Result::is_ok)
        {
            let pgn = format!("{game}\n");
            text += &pgn;
            taken.push((game, pgn.len()));
        }
        (!taken.is_empty()).then(|| {
            // The games as PGN, for diagnostics and rejects.
            let mut portion = Portion::new(file.as_str().into(), &text);
            portion.starts_file = std::mem::take(&mut starts_file);
            let (games, made) = (taken, OnceLock::new());
            Ok(Batch::new(portion, Given { games, made }))
        })
    })
}

impl Content for Given {
    fn games<'a>(&'a self, text: &'a str) -> Games<'a> {
        let mut start = 0;
        Vec::from_iter(self.games.iter().map(|(game, len)| {
            let text = &text[start..][..*len];
            start += len;
            let build = Box::new(move |tags, _| with_tags(game, &tags));
            let draft = Draft::new(game.tags().clone(), Moves::Tree(build));
            Ok(Unread::of_draft(text, Ok(draft), &self.made))
        }))
    }
}

/// The run may have changed some tags since it saw them.
fn with_tags<'a>(given: &Game<'a>, tags: &Tags<'_>) -> Built<'a> {
    let mut game = given.clone();
    let changed = (tags.iter()).filter(|&(name, value)| given.tags().get(name) != Some(value));
    let errors = changed.filter_map(|(name, value)| game.set_tag(name, value).err());
    Built {
        errors: errors.collect(),
        game: Some(game),
        warnings: Vec::new(),
    }
}
