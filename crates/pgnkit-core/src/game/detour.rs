//! Where a game's main line stops being what was played.

use super::Game;

/// The comment that ends a line of which `--salvage` kept only the start.
pub(super) const CUT_MARK: &str = "The rest of this line could not be read.";

/// How a main line that was once a variation leaves the game that was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Detour {
    /// So many half-moves at its start were played. The rest are analysis.
    pub played: u32,
    /// The ply before the first move of the variation that was asked for, or 0 if none was.
    pub branch: u32,
    /// So many of the last comments at that ply introduce the variation.
    pub introduction: usize,
}

impl Game<'_> {
    /// Where the main line turns into analysis, if a variation was made the main line.
    pub fn detour(&self) -> Option<Detour> {
        self.detour
    }

    /// Whether the position after `ply` half-moves was reached only in analysis.
    pub fn is_analysis_at(&self, ply: u32) -> bool {
        self.detour.is_some_and(|detour| ply > detour.played)
    }

    /// Says where the main line turns into analysis, which PGN has no way to.
    pub fn set_detour(&mut self, detour: Option<Detour>) {
        self.detour = detour;
    }

    /// Whether the main line stops at a fault or where its file breaks off, and so perhaps before
    /// the game did.
    pub fn is_cut_short(&self) -> bool {
        let is_mark = |comment: &str| comment.split_whitespace().eq(CUT_MARK.split(' '));
        match self.main_line().last() {
            _ if self.breaks_off => true,
            Some(last) => last.comments().any(is_mark),
            None => self.comments().any(is_mark),
        }
    }
}
