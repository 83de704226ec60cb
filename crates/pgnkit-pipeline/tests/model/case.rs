//! Draws a run: its games, its options, and how its work is shared out.

use fastrand::Rng;

/// Those without dashes are the format's or the destination's.
pub(crate) const OPTIONS: &[&str] = &[
    "--rename=names.csv",
    "--game=2-9,12",
    "--sample=20%..90%",
    "--player=berg",
    "--white=holm",
    "--where=WhiteElo>=1500",
    "--where=Result=1-0",
    "--where=date>=2021",
    "--where=minelo>1000",
    "--where=result=1-0",
    "--where=plies>=3",
    "--where=eco=B00..B99",
    "--opening=sicilian",
    "--position=1.e4 c5",
    "--material=KQR*B*N*P*vKR*B*N*P*",
    "--repertoire=mine.pgn",
    "--tag=Result=1-0",
    "--tag=BlackElo=900",
    "--line=1...c5",
    "--each-line",
    "--analyse",
    "--where=whiteloss>60",
    "--mistakes",
    "--name-openings",
    "--dedupe",
    "--dedupe=moves",
    "--dedupe=position",
    "--sort=-WhiteElo,plies",
    "--limit=1",
    "--limit=4",
    "--salvage",
    "--strict",
    "--seed=7",
    "stretch=..2",
    "stretch=3..",
    "ply=4",
    "ply=random:1",
    "standings",
    "each",
    "group",
];

/// No two options of one of these lists go together.
const RIVALS: [&[&str]; 6] = [
    &["--line", "--each-line"],
    &["--dedupe"],
    &["--limit"],
    &["stretch"],
    &["ply"],
    &["each", "group"],
];

pub(crate) const NAMES: &str = "old,new\nlund,\"Berg, Anna\"\n";
pub(crate) const REPERTOIRE: &str = "1. e4 c5 (1... e5 2. Nf3) 2. Nf3 *";

/// Each with the result's place.
const MOVES: [&str; 12] = [
    "1. e4 e5 (1... c5 {Sharp.} 2. Nf3 (2. c3)) (1... e6) 2. Nf3 Nc6 #",
    "1. e4 e5 2. Nf3! {Solid.} Nc6 (2... d6) # {Thanks.}",
    "1. e4 {[%clk 0:03:00]} e5 2. Nf3 Nc6 #",
    "1. Nf3 Nc6 2. e4 e5 #",
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4 #",
    "1. Nf3 {[%eval -2.0] Mistake. e4 was best.} c5 {[%eval 1.0]} (1... d5) 2. e4 {[%eval 0.9]} #",
    "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qd4 4. Nb5 Qg4 5. Qxg4 e6 6. Qf4 a6 #",
    "1. e4 h6 2. e5 d5 3. exd6 -- 4. dxc7 a6 5. cxb8=N Rxb8 6. Bb5+ axb5 7. Nf3 b6 8. O-O #",
    "1. d4 #",
    "#",
    "1. e4 c5 2. Ke3 Nc6 #",
    "1. e4 e5 7. Nf3 #",
];

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) games: Vec<Sample>,
    pub(crate) options: Vec<&'static str>,
    /// Whether the format refuses or doubts the games that are marked for it.
    pub(crate) refuses: bool,
    pub(crate) threads: usize,
    pub(crate) batch_bytes: usize,
    pub(crate) spool_bytes: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) tags: Vec<(&'static str, &'static str)>,
    pub(crate) moves: String,
}

impl Sample {
    /// It ends with an empty line.
    pub(crate) fn text(&self) -> String {
        let tags = self
            .tags
            .iter()
            .map(|(name, value)| format!("[{name} \"{value}\"]\n"));
        format!("{}\n{}\n\n", String::from_iter(tags), self.moves)
    }

    fn draw(rng: &mut Rng) -> Sample {
        let result = rng.choice(["1-0", "1-0", "0-1", "*"]).unwrap();
        let choices: [(_, &[_]); 12] = [
            ("Event", &["Cup", "Open"]),
            ("White", &["Berg, Anna", "Berg,A", "Holm", "Lund"]),
            ("Black", &["Ben Holm", "Holm,B"]),
            ("Date", &["", "", "2020.05.01", "2021.??.??"]),
            ("Round", &["", "", "", "1", "2"]),
            ("Result", &["", result, result]),
            ("WhiteElo", &["", "0", "1400", "1600?", "2000"]),
            ("BlackElo", &["", "1800", "1800"]),
            ("ECO", &["", "", "C44"]),
            ("Termination", &["", "Normal"]),
            (
                "FEN",
                &[[
                    "",
                    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1",
                ][usize::from(rng.u8(..12) == 0)]],
            ),
            ("Mark", &["", "", "", "", "", "", "unsuitable", "doubtful"]),
        ];
        let tags = choices.map(|(name, values)| (name, *rng.choice(values).unwrap()));
        Sample {
            tags: Vec::from_iter(tags.into_iter().filter(|(_, value)| !value.is_empty())),
            moves: rng.choice(MOVES).unwrap().replace('#', result),
        }
    }
}

impl Case {
    pub(crate) fn draw(seed: u64) -> Case {
        let mut rng = Rng::with_seed(seed);
        let mut options = Vec::<&str>::new();
        for _ in 0..rng.usize(..8) {
            let option = *rng.choice(OPTIONS).unwrap();
            let is_among =
                |list: &[&str], option: &str| list.iter().any(|it| option.starts_with(it));
            let are_rivals = |other| {
                RIVALS
                    .iter()
                    .any(|it| is_among(it, option) && is_among(it, other))
            };
            if !options
                .iter()
                .any(|other| *other == option || are_rivals(other))
            {
                options.push(option);
            }
        }
        Case {
            games: Vec::from_iter((0..rng.usize(..24)).map(|_| Sample::draw(&mut rng))),
            options,
            refuses: true,
            threads: rng.usize(1..=4),
            batch_bytes: rng.choice([1, 300, 1000, 100_000]).unwrap(),
            spool_bytes: rng.choice([1, 1000, 100_000]).unwrap(),
        }
    }

    pub(crate) fn without(&self, option: &str) -> Case {
        let mut case = self.clone();
        case.options.retain(|other| *other != option);
        case
    }

    pub(crate) fn has(&self, option: &str) -> bool {
        self.options.contains(&option)
    }

    /// The values that an option has been given.
    pub(crate) fn values(&self, name: &str) -> impl Iterator<Item = &'static str> {
        (self.options.iter()).filter_map(move |option| option.strip_prefix(name)?.strip_prefix('='))
    }
}
