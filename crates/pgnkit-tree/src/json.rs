//! Writes the trees as one JSON array, as the text is made. No FEN, SAN or name of a variant needs
//! an escape.

use std::io::{self, Write};

use pgnkit_fields::variant_key;

use crate::{
    forest::{Forest, Sequel},
    graph::Results,
};

pub(crate) fn write(forest: &Forest, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (at, start) in forest.starts.iter().enumerate() {
        let (comma, fen) = (if at == 0 { "" } else { "," }, start.position.fen());
        let variant = variant_key(start.variant);
        write!(
            out,
            "{comma}\n{{\"fen\":\"{fen}\",\"variant\":\"{variant}\","
        )?;
        open_moves(start.results, None, out)?;
        // The moves that are left at each depth, in place of recursion.
        let (mut open, mut comma) = (vec![forest.moves(start.key)], "");
        while let Some(moves) = open.last_mut() {
            let Some(edge) = moves.next() else {
                open.pop();
                out.write_all(b"]}")?;
                comma = ",";
                continue;
            };
            let (moves, way) = match forest.sequel(start, edge) {
                Sequel::Moves(moves) => (moves, None),
                Sequel::Transposes(way) => (0..0, Some(way)),
            };
            write!(out, "{comma}{{\"san\":\"{}\",", forest.edges[edge].san())?;
            open_moves(forest.edges[edge].results, way, out)?;
            open.push(moves);
            comma = "";
        }
    }
    out.write_all(b"\n]\n")
}

fn open_moves(results: Results, way: Option<String>, out: &mut impl Write) -> io::Result<()> {
    let Results {
        games,
        white,
        draws,
        black,
    } = results;
    write!(
        out,
        r#""games":{games},"white":{white},"draws":{draws},"black":{black},"#
    )?;
    if let Some(way) = way {
        write!(out, r#""transposes":"{way}","#)?;
    }
    out.write_all(br#""moves":["#)
}
