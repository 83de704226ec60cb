//! The bookmarks that a viewer shows beside the pages.

use std::io::{self, Write};

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use super::objects::Objects;
use crate::canvas::Place;

/// A title is for a window's frame or a line in a side bar.
const LONGEST_TITLE: usize = 250;

pub(crate) struct Bookmark {
    pub(crate) title: String,
    /// It belongs under the last bookmark that is less deep.
    pub(crate) depth: u8,
    pub(crate) place: Place,
}

/// A bookmark's neighbours in the tree.
#[derive(Clone, Copy, Default)]
struct Node {
    parent: usize,
    previous: Option<usize>,
    next: Option<usize>,
    first: Option<usize>,
    last: Option<usize>,
    descendants: u32,
}

/// Writes the tree and returns its root.
pub(super) fn write(
    bookmarks: Vec<Bookmark>,
    destination: impl Fn(Place) -> Object,
    objects: &mut Objects,
    out: &mut dyn Write,
) -> io::Result<ObjectId> {
    let nodes = tree(&bookmarks);
    let ids: Vec<ObjectId> = nodes.iter().map(|_| objects.reserve()).collect();
    let entries = [None].into_iter().chain(bookmarks.into_iter().map(Some));
    for ((node, &id), bookmark) in nodes.iter().zip(&ids).zip(entries) {
        let mut item: Dictionary = match bookmark {
            None => dictionary! { "Type" => "Outlines" },
            Some(Bookmark { title, place, .. }) => dictionary! {
                "Title" => short_text(&title),
                "Parent" => ids[node.parent],
                "Dest" => destination(place),
            },
        };
        let links = [
            ("Prev", node.previous),
            ("Next", node.next),
            ("First", node.first),
            ("Last", node.last),
        ];
        for (key, other) in links {
            other.inspect(|&other| item.set(key, ids[other]));
        }
        if node.descendants > 0 {
            item.set("Count", node.descendants);
        }
        objects.put(id, item, out)?;
    }
    Ok(ids[0])
}

pub(super) fn short_text(text: &str) -> Object {
    let characters = text.chars().take(LONGEST_TITLE);
    text_string(
        &characters
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect::<String>(),
    )
}

/// The root, and then a node for each bookmark.
fn tree(bookmarks: &[Bookmark]) -> Vec<Node> {
    let mut nodes = vec![Node::default(); bookmarks.len() + 1];
    let mut ancestors = vec![0];
    for (index, bookmark) in (1..).zip(bookmarks) {
        ancestors.retain(|&node| node == 0 || bookmarks[node - 1].depth < bookmark.depth);
        ancestors
            .iter()
            .for_each(|&node| nodes[node].descendants += 1);
        let parent = ancestors[ancestors.len() - 1];
        let previous = nodes[parent].last.replace(index);
        match previous {
            Some(previous) => nodes[previous].next = Some(index),
            None => nodes[parent].first = Some(index),
        }
        (nodes[index].parent, nodes[index].previous) = (parent, previous);
        ancestors.push(index);
    }
    nodes
}
