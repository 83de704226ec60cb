//! A game as plain Python values. Unlike its PGN, they keep its tags and comments exactly.

use pgnkit::{
    Annotation, Game, GameBuilder, GameResult, Line, Mistake,
    core::{Nag, Origin},
};
use pyo3::{exceptions::PyValueError, prelude::*};

/// The file, the two numbers, the tags, the result, and the steps that build the moves.
#[derive(FromPyObject, IntoPyObject)]
pub(super) struct Recipe(String, u64, u64, Vec<(String, String)>, String, Vec<String>);

impl Recipe {
    pub(super) fn of(game: &Game<'_>) -> Recipe {
        let tags = game.tags().iter().map(|(name, value)| match name {
            // With a board alone, only the first move's number said whose turn it was.
            "FEN" if value.contains('/') && !value.trim().contains(' ') => {
                (name.into(), game.start().fen())
            }
            _ => (name.into(), value.into()),
        });
        let mut steps = Vec::from_iter(game.comments().map(|text| format!("{{{text}")));
        add_line(game.main_line(), &mut steps);
        let Origin {
            file,
            number,
            number_in_file,
            ..
        } = game.origin();
        Recipe(
            file.to_string(),
            *number,
            *number_in_file,
            tags.collect(),
            game.result().to_string(),
            steps,
        )
    }

    pub(super) fn cook(self) -> PyResult<Game<'static>> {
        let Recipe(file, number, number_in_file, tags, result, steps) = self;
        let build = || {
            let mut builder = GameBuilder::with_tags(tags)?;
            for step in &steps {
                match step.split_at_checked(1) {
                    Some(("{", text)) => builder.comment(text),
                    Some(("$", nag)) => builder.nag(Nag(nag.parse().unwrap_or_default())),
                    Some(("(", _)) => builder.start_variation()?,
                    Some((")", _)) => builder.end_variation()?,
                    _ => builder.play(step)?,
                };
            }
            Ok(builder.finish(GameResult::read(&result).unwrap_or(GameResult::Unknown)))
        };
        let game =
            build().map_err(|mistake: Mistake| PyValueError::new_err(mistake.to_string()))?;
        Ok(game.with_origin(Origin {
            file: file.into(),
            number,
            number_in_file,
            ..Origin::default()
        }))
    }
}

fn add_line(line: Line<'_>, steps: &mut Vec<String>) {
    for step in line {
        steps.extend(step.comments_before().map(|text| format!("{{{text}")));
        steps.push(step.san().to_string());
        for annotation in step.annotations() {
            match annotation {
                Annotation::CommentBefore(_) => {}
                Annotation::Comment(text) => steps.push(format!("{{{text}")),
                Annotation::Nag(nag) => steps.push(format!("${}", nag.0)),
                Annotation::Variation(line) => {
                    steps.push("(".into());
                    add_line(line, steps);
                    steps.push(")".into());
                }
            }
        }
    }
}
