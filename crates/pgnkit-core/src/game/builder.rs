//! Builds a game from moves, in a program.

use std::{collections::HashMap, str::FromStr};

use super::{
    Game, Grower,
    edit::checked_name,
    tree::{MAX_DEPTH, NoteKind},
};
use crate::{
    GameResult, Mistake, Nag, Pgn, Position, Tags, Variant,
    read::{TypedMove, too_deep},
    start::Start,
    tags::Tag,
};

/// Builds a game a move at a time, refusing any that is illegal.
///
/// ```
/// use pgnkit_core::{GameBuilder, GameResult, Nag};
///
/// let mut builder = GameBuilder::with_tags([("White", "Anna"), ("Black", "Ben")])?;
/// builder.play("f3 e5 g2g4")?.nag(Nag(4)).comment("Too hasty.");
/// builder.start_variation()?.play("e4")?.end_variation()?;
/// builder.play("Qh4")?;
/// assert!(builder.play("a3").is_err());
/// let game = builder.finish(GameResult::BlackWins);
/// assert!(game.to_string().ends_with("2. g4 $4 {Too hasty.} (2. e4) 2... Qh4# 0-1\n"));
/// # Ok::<(), pgnkit_core::Mistake>(())
/// ```
pub struct GameBuilder {
    tags: Tags<'static>,
    variant: Variant,
    grower: Grower<'static>,
}

impl Default for GameBuilder {
    /// A game of standard chess from the usual start, with no tags.
    fn default() -> GameBuilder {
        GameBuilder {
            tags: Tags::default(),
            variant: Variant::Standard,
            grower: Grower::new(&Position::default()),
        }
    }
}

impl Tags<'static> {
    /// Tags from names and values. Of a repeated name, the last value counts.
    ///
    /// # Errors
    ///
    /// If a name is not one word.
    pub fn new(
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl Into<String>)>,
    ) -> Result<Self, Mistake> {
        let (mut tags, mut places) = (Vec::<Tag<'_>>::new(), HashMap::new());
        for (name, value) in pairs {
            let name = checked_name(name.as_ref())?;
            let place = *places.entry(name.clone()).or_insert(tags.len());
            let tag = Tag {
                name: name.into(),
                value: value.into().into(),
                written: "",
            };
            match tags.get_mut(place) {
                Some(earlier) => *earlier = tag,
                None => tags.push(tag),
            }
        }
        Ok(Tags(tags))
    }
}

impl GameBuilder {
    /// A game with these tags. `FEN` and `Variant` say where and how it is played.
    ///
    /// # Errors
    ///
    /// If a name, the FEN or the variant is not one.
    pub fn with_tags(
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl Into<String>)>,
    ) -> Result<GameBuilder, Mistake> {
        GameBuilder::starting_at(Tags::new(tags)?, None, None)
    }

    /// A game of this variant and from this FEN, where they are given, whatever the tags say. The
    /// tags are set to agree.
    ///
    /// # Errors
    ///
    /// If the FEN or the variant is not one.
    pub fn starting_at(
        mut tags: Tags<'static>,
        variant: Option<Variant>,
        fen: Option<&str>,
    ) -> Result<GameBuilder, Mistake> {
        let by_tags = |tags: &Tags<'_>| Start::of(tags, || None).map_err(|(_, mistake)| mistake);
        let tagged = by_tags(&tags).ok().map(|start| start.variant);
        if let Some(variant) = variant.filter(|&variant| Some(variant) != tagged) {
            tags.set("Variant", variant.name());
        }
        let mut start = by_tags(&tags)?;
        if let Some(fen) = fen {
            let position = Position::from_fen(fen, start.variant)?;
            // A tag that has only the board is true as far as it goes.
            let is_board = tags
                .known("FEN")
                .is_some_and(|tagged| fen.starts_with(tagged));
            if position != start.position && !is_board {
                tags.set("SetUp", "1");
                tags.set("FEN", fen.to_owned());
                start = by_tags(&tags)?;
            } else {
                start.position = position;
            }
        }
        Ok(GameBuilder {
            variant: start.variant,
            grower: Grower::new(&start.position),
            tags,
        })
    }

    /// The position at the end of the line being built.
    pub fn position(&self) -> &Position {
        self.grower.position()
    }

    /// Plays one move or several, in SAN, UCI or any spelling that a PGN file may have.
    ///
    /// # Errors
    ///
    /// At the first word that is not a legal move. The moves before it stay.
    pub fn play(&mut self, moves: &str) -> Result<&mut Self, Mistake> {
        for typed in TypedMove::list(moves)? {
            let played = typed.resolve(self.position())?;
            self.grower.play(played);
        }
        Ok(self)
    }

    /// Comments on the last move, or opens the game or the variation.
    pub fn comment(&mut self, text: &str) -> &mut Self {
        let text = text.trim_ascii();
        if !text.is_empty() {
            self.grower.note(NoteKind::Comment(text.to_owned().into()));
        }
        self
    }

    /// Annotates the last move.
    pub fn nag(&mut self, nag: Nag) -> &mut Self {
        self.grower.note(NoteKind::Nag(nag));
        self
    }

    /// Adds the comment which says that the rest of this line was lost.
    pub fn mark_cut(&mut self) -> &mut Self {
        self.grower.mark_cut();
        self
    }

    /// Starts an alternative to the last move.
    ///
    /// # Errors
    ///
    /// If the line has no move yet, or variations already nest 256 deep.
    pub fn start_variation(&mut self) -> Result<&mut Self, Mistake> {
        if self.grower.depth() == MAX_DEPTH {
            return Err(too_deep());
        }
        self.grower.start_variation("");
        if self.grower.is_adrift() {
            self.grower.end_variation();
            let help = "play the move that it is an alternative to first";
            return Err(Mistake::new("the variation has no move to replace", help));
        }
        Ok(self)
    }

    /// Goes back to the line that the variation branched from.
    ///
    /// # Errors
    ///
    /// If no variation is open.
    pub fn end_variation(&mut self) -> Result<&mut Self, Mistake> {
        match self.grower.end_variation() {
            true => Ok(self),
            false => Err(Mistake::new("no variation is open", "start one first")),
        }
    }

    /// The game, with any open variations closed. This result outranks a `Result` tag.
    pub fn finish(self, result: GameResult) -> Game<'static> {
        Game::new(self.tags, self.variant, self.grower.finish(), result)
    }
}

/// Reads the PGN of exactly one game.
impl FromStr for Game<'static> {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        let pgn = Pgn::from(text);
        let mut games = pgn.games();
        match (games.next(), games.next()) {
            (Some(Err(fault)), _) => Err(Mistake::new(fault.message, fault.help)),
            (Some(Ok(game)), None) => Ok(game.into_owned()),
            (None, _) => Err(Mistake::new(
                "the text has no game",
                "give its tags or moves",
            )),
            _ => Err(Mistake::new(
                "the text has several games",
                "read it with `Pgn`",
            )),
        }
    }
}
