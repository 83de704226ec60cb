//! Runs the grammar of what programs write inside a comment.

use pest::{Parser, iterators::Pairs};

#[allow(unreachable_pub, reason = "pest makes `Rule` public")]
mod generated {
    #[derive(pest_derive::Parser)]
    #[grammar = "comment/comment.pest"]
    pub(super) struct Grammar;
}

pub(super) use generated::Rule;

impl pest::Rules for Rule {
    const TRAILER: Option<Rule> = None;
}

/// The tokens of an entry point, if the text starts with it.
pub(super) fn parse(entry: Rule, text: &str) -> Option<Pairs<'_, Rule>> {
    generated::Grammar::parse(entry, text).ok()
}
