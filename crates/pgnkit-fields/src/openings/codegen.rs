//! Makes the compact table from Lichess's, and checks that it is fresh.

use std::{collections::BTreeMap, env, fs, path::Path};

use pgnkit_core::Pgn;

use super::{FEWEST_PIECES, FEWEST_UNMOVED_PAWNS, hash, silhouette, unmoved_pawns};

#[test]
fn codegen_opening_table_is_fresh() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    let source = fs::read_to_string(data.join("openings.tsv")).unwrap();
    let (mut names, mut starts, mut positions) = (String::new(), BTreeMap::new(), BTreeMap::new());
    let mut silhouettes = vec![0; (1 << 16) / 8];
    let mut fewest = (usize::MAX, usize::MAX);
    for row in source.lines().skip(1) {
        let [eco, name, moves] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row} has not three cells");
        };
        let pgn = Pgn::read(moves.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        let last = game.position_at(game.plies()).unwrap();
        let start = *starts.entry((eco, name)).or_insert_with(|| {
            let start = names.len() as u32;
            names.extend([eco, " ", name, "\n"]);
            start
        });
        assert_eq!(positions.insert(hash(&last), start), None, "{row}");
        let (byte, bit) = silhouette(last.board());
        silhouettes[byte] |= bit;
        fewest.0 = fewest.0.min(last.board().occupied().count());
        fewest.1 = fewest.1.min(unmoved_pawns(last.board()));
    }

    let entry =
        |(hash, start): (u64, u32)| [&hash.to_le_bytes()[..], &start.to_le_bytes()].concat();
    let positions = positions.into_iter().flat_map(entry).collect();
    for (file, fresh) in [
        ("positions.bin", positions),
        ("silhouettes.bin", silhouettes),
        ("names.txt", names.into_bytes()),
    ] {
        if env::var_os("UPDATE_EXPECT").is_some() {
            fs::write(data.join(file), &fresh).unwrap();
        }
        let is_fresh = fs::read(data.join(file)).unwrap() == fresh;
        assert!(is_fresh, "{file} is stale: run `cargo xtask codegen`");
    }
    assert_eq!(fewest, (FEWEST_PIECES, FEWEST_UNMOVED_PAWNS));
}
