//! What a game's tags say of its place in an event: the ratings, the round and the board.

use shakmaty::Color;

use crate::Tags;

impl Tags<'_> {
    /// A player's name, if it is known.
    pub fn player(&self, side: Color) -> Option<&str> {
        self.known(side.fold_wb("White", "Black"))
    }

    /// A player's rating, from `WhiteElo` or `BlackElo`.
    pub fn rating(&self, side: Color) -> Option<u32> {
        Tags::rating_value(self.get(side.fold_wb("WhiteElo", "BlackElo"))?)
    }

    /// Reads a rating. Zero stands for none, and a mark after one says what kind it is.
    ///
    /// ```
    /// use pgnkit_core::Tags;
    ///
    /// let ratings = ["1600?", "1523P", "2100.0", "0", "unrated"].map(Tags::rating_value);
    /// assert_eq!(ratings, [Some(1600), Some(1523), Some(2100), None, None]);
    /// ```
    pub fn rating_value(text: &str) -> Option<u32> {
        let text = text.trim();
        let (digits, mark) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        // `25??` and `2k` are no 25 and no 2.
        let is_marked = || {
            let is_mark = |c: char| c.is_ascii_alphabetic() || " ?*()".contains(c);
            digits.len() >= 3 && mark.chars().all(is_mark)
        };
        let is_rating = matches!(mark, "" | ".0") || is_marked();
        (digits.parse().ok()).filter(|&rating| is_rating && rating > 0)
    }

    /// The round. That of `9.90` is `9`, unless a `Board` tag shows that 90 is not the board.
    pub fn round(&self) -> Option<&str> {
        self.round_and_board().0
    }

    /// The round without the match or game that follows a dot: the `3` of `3.12.2`.
    pub fn main_round(&self) -> Option<&str> {
        let round = self.round()?;
        match round.split_once('.') {
            Some((first, _)) if is_number(first) => Some(first),
            _ => Some(round),
        }
    }

    /// The board, from the `Board` tag or else from a round such as `9.90`.
    pub fn board(&self) -> Option<&str> {
        self.round_and_board().1
    }

    fn round_and_board(&self) -> (Option<&str>, Option<&str>) {
        let [round, board] = ["Round", "Board"].map(|name| self.known(name).map(without_zeros));
        let is_part = |text: &str| is_number(text) || Tags::known_value(text).is_none();
        let parts = round.and_then(|round| round.split_once('.'));
        let Some((first, second)) =
            parts.filter(|&(first, second)| is_part(first) && is_part(second))
        else {
            return (round, board);
        };
        let [first, second] =
            [first, second].map(|part| Tags::known_value(part).map(without_zeros));
        match (board, second) {
            (Some(board), Some(second)) if board != second => (round, Some(board)),
            _ => (first, board.or(second)),
        }
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// `03` is `3`.
fn without_zeros(text: &str) -> &str {
    match text.trim_start_matches('0') {
        rest if is_number(rest) => rest,
        _ => text,
    }
}
