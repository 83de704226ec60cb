//! The native half of the Python package. `python/pgnkit` has the other, with no chess in it.

#[cfg(test)]
mod codegen;
#[cfg(feature = "extension")]
mod native;

/// The keyword for an option of the command line.
#[cfg(any(test, feature = "extension"))]
fn keyword(option: &str) -> String {
    match option {
        "from" => "from_".to_owned(),
        option => option.replace('-', "_"),
    }
}
