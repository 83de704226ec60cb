//! Finds what a misspelt name was meant to be.

/// The name most like the typed one: the same but for case, else one slip away, else one that
/// contains it, else the fewest edits away. Of equals, the first.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    names.into_iter().min_by_key(|name| {
        let name = name.to_lowercase();
        let edits = strsim::osa_distance(&typed, &name);
        let shared = name.chars().zip(typed.chars()).take_while(|(a, b)| a == b);
        let is_far = edits > 1 && !name.contains(&typed);
        (is_far, edits, usize::MAX - shared.count())
    })
}
