//! How Python spells the command line's options.

pub(crate) fn keyword(option: &str) -> String {
    match option {
        "from" => "from_".to_owned(),
        option => option.replace('-', "_"),
    }
}
