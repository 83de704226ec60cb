//! Chooses positions by their fields.

use std::{borrow::Cow, str::FromStr};

use pgnkit_core::{Game, Plies, Refusal, shakmaty::EnPassantMode};

use crate::{
    field::Field,
    game_values::GameValues,
    main_line::walk_main_line,
    row::{Row, RowBuffers},
    table::Source,
    test::Test,
};

/// The `--at` option, for a format to flatten into its own.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct At {
    /// Only the positions where a test such as "elapsed>60" or "signs=??" holds; repeat it for AND.
    /// The default becomes --ply all
    #[arg(long = "at", id = "at", value_name = "TEST")]
    pub tests: Vec<PositionTest>,
}

/// A [`Test`] that may name a field of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionTest(Test);

impl At {
    /// The positions to choose among: those that the user asked for, or with a test, all.
    pub fn among(&self, plies: Option<Plies>) -> Option<Plies> {
        plies.or_else(|| (!self.tests.is_empty()).then(Plies::all))
    }

    /// Those of the plies where the tests hold in this game's main line. Random ones are drawn
    /// among those that pass.
    ///
    /// # Errors
    ///
    /// Refuses a game in which none passes.
    pub fn narrow<'p>(&self, plies: &'p Plies, game: &Game<'_>) -> Result<Cow<'p, Plies>, Refusal> {
        if self.tests.is_empty() {
            return Ok(Cow::Borrowed(plies));
        }
        let (mut judge, mut passing) = (self.judge(game), Vec::new());
        walk_main_line(game, &plies.candidates(game), &mut |row| {
            if judge(row) {
                passing.push(row.ply());
            }
        });
        let narrowed = (!passing.is_empty()).then(|| Cow::Owned(plies.among(game, &passing)));
        narrowed.ok_or(Refusal::NonePasses)
    }

    /// The tags that the tests name.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().filter_map(|test| test.0.field().tag())
    }

    /// Says of each of the game's rows whether every test holds there.
    pub(crate) fn judge(&self, game: &Game<'_>) -> impl FnMut(&mut Row<'_>) -> bool {
        let (values, mut buffers) = (GameValues::of(game), RowBuffers::default());
        let (mut of_position, mut game_passes) = (Vec::new(), true);
        for PositionTest(test) in &self.tests {
            match test.field().source() {
                Some(Source::Position(field)) => of_position.push((field, test)),
                _ => game_passes &= test.passes(&values),
            }
        }
        move |row| {
            game_passes
                && of_position.iter().all(|&(field, test)| {
                    let value = row.get(field, EnPassantMode::Legal, &mut buffers);
                    test.passes_with(value.into_text(), None)
                })
        }
    }
}

impl FromStr for PositionTest {
    type Err = String;

    fn from_str(typed: &str) -> Result<PositionTest, String> {
        Test::read(typed, "--at", Field::from_str).map(PositionTest)
    }
}
