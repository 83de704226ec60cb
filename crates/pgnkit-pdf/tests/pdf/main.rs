//! Makes PDFs from small games, then reads their text and its positions back.

mod book;
mod bulletin;
mod file;
mod make_up;
mod print;
mod prose;
mod puzzles;
mod reader;
mod repertoire;
mod review;
mod sheet;

use clap::{Args, Command, FromArgMatches};
use lopdf::{Document, Object};
use pgnkit_core::{Format, Host, UsageError};
use pgnkit_pdf::{Options, Pdf};
use pgnkit_pipeline::Report;

use crate::reader::Page;

const ENDGAME: &str = "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 b - - 0 39\"]\n\n";

fn converter(options: &str, host: &Host) -> Result<Pdf, UsageError> {
    let words = ["pdf"].into_iter().chain(options.split_whitespace());
    let matches = Options::augment_args(Command::new("pdf"))
        .try_get_matches_from(words)
        .unwrap();
    Pdf::new(Options::from_arg_matches(&matches).unwrap(), host)
}

fn convert(pgn: &str, options: &str) -> (Vec<u8>, Report) {
    let (pdf, mut bytes) = (converter(options, &Host::default()).unwrap(), Vec::new());
    let converted = pgnkit_pipeline::convert(&pdf, pgn.as_bytes(), &mut bytes).unwrap();
    (bytes, converted)
}

/// The pages of a PDF in which no text overlaps or leaves the paper.
fn pages(pgn: &str, options: &str) -> Vec<Page> {
    let pages = reader::read(&convert(pgn, options).0);
    pages.iter().for_each(Page::assert_tidy);
    pages
}

/// The text of all pages, in the order in which it is copied.
fn text(pgn: &str, options: &str) -> String {
    pages(pgn, options)
        .iter()
        .map(Page::text)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The page, from 1, that each link leads to.
fn link_targets(document: &Document) -> Vec<usize> {
    let ids: Vec<_> = document.page_iter().collect();
    let pages = ids.iter().map(|&id| document.get_dictionary(id).unwrap());
    let links = pages.filter_map(|page| page.get(b"Annots").and_then(Object::as_array).ok());
    let target = |link: &Object| {
        let destination = link.as_dict().unwrap().get(b"Dest").unwrap();
        let page = destination.as_array().unwrap()[0].as_reference().unwrap();
        ids.iter().position(|&id| id == page).unwrap() + 1
    };
    links.flatten().map(target).collect()
}

/// Knights going out and back for an even number of moves, with `note` after every fourth ply.
fn shuffle(moves: usize, note: &str) -> String {
    format!("Nf3 Nf6 Ng1 Ng8 {note} ").repeat(moves / 2) + "1/2-1/2\n\n"
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}
