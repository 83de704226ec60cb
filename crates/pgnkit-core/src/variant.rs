//! The kinds of chess that pgnkit plays, and the names that files give them.

use shakmaty::variant::Variant as Rules;

/// The rules that a game is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Ordinary chess, from any position.
    Standard,
    /// Fischer random chess.
    Chess960,
    /// Captures are forced, and losing every piece wins.
    Antichess,
    /// Captures explode.
    Atomic,
    /// Captured pieces can be dropped back in.
    Crazyhouse,
    /// Thirty-six pawns against an ordinary army.
    Horde,
    /// A king in the centre wins.
    KingOfTheHill,
    /// The first king on the eighth rank wins.
    RacingKings,
    /// The third check wins.
    ThreeCheck,
}

impl Variant {
    /// Every variant.
    pub const ALL: [Variant; 9] = [
        Variant::Standard,
        Variant::Chess960,
        Variant::Antichess,
        Variant::Atomic,
        Variant::Crazyhouse,
        Variant::Horde,
        Variant::KingOfTheHill,
        Variant::RacingKings,
        Variant::ThreeCheck,
    ];

    /// The value of a `Variant` tag, as Lichess writes it.
    pub fn name(self) -> &'static str {
        match self {
            Variant::Standard => "Standard",
            Variant::Chess960 => "Chess960",
            Variant::Antichess => "Antichess",
            Variant::Atomic => "Atomic",
            Variant::Crazyhouse => "Crazyhouse",
            Variant::Horde => "Horde",
            Variant::KingOfTheHill => "King of the Hill",
            Variant::RacingKings => "Racing Kings",
            Variant::ThreeCheck => "Three-check",
        }
    }

    /// Reads a `Variant` tag in any case, spacing or common alias.
    pub fn from_name(name: &str) -> Option<Variant> {
        let letters = name.chars().filter(|c| c.is_alphanumeric());
        let key: String = letters.map(|c| c.to_ascii_lowercase()).collect();
        let key = key.strip_suffix("chess").unwrap_or(&key);
        Some(match key {
            "" | "standard" | "normal" | "classical" | "classic" | "regular" | "orthodox"
            | "fromposition" | "setupposition" | "odds" => Variant::Standard,
            // The servers' other wild games castle by rules of their own.
            "wild2" | "wild3" | "wild4" | "wild5" | "wild6" | "wild7" | "wild8" | "wild8a" => {
                Variant::Standard
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fisherrandom" | "fischer"
            | "fischerrandom960" | "frc" | "dfrc" | "freestyle" | "chess9lx" | "wildfr" => {
                Variant::Chess960
            }
            "anti" | "giveaway" | "suicide" | "losing" => Variant::Antichess,
            "atomic" | "atom" | "atomic960" => Variant::Atomic,
            "crazyhouse" | "zh" | "crazyhouse960" => Variant::Crazyhouse,
            "horde" => Variant::Horde,
            "kingofthehill" | "koth" | "kingofhill" => Variant::KingOfTheHill,
            "racingkings" | "racing" => Variant::RacingKings,
            "threecheck" | "3check" | "threechecks" | "3checks" => Variant::ThreeCheck,
            _ => return None,
        })
    }

    /// The value of the `Variant` tag for a game whose own was `typed`. Suicide and Giveaway are
    /// played as Antichess, but a stalemate is scored otherwise, so they keep their names.
    pub(crate) fn exported_name(self, typed: &str) -> &'static str {
        let is_typed = |name: &&str| typed.to_lowercase().contains(&name.to_lowercase());
        let own_name = || ["Suicide", "Giveaway"].into_iter().find(is_typed);
        let own_name = (self == Variant::Antichess).then(own_name).flatten();
        own_name.unwrap_or(self.name())
    }

    pub(crate) fn rules(self) -> Rules {
        match self {
            Variant::Standard | Variant::Chess960 => Rules::Chess,
            Variant::Antichess => Rules::Antichess,
            Variant::Atomic => Rules::Atomic,
            Variant::Crazyhouse => Rules::Crazyhouse,
            Variant::Horde => Rules::Horde,
            Variant::KingOfTheHill => Rules::KingOfTheHill,
            Variant::RacingKings => Rules::RacingKings,
            Variant::ThreeCheck => Rules::ThreeCheck,
        }
    }
}
