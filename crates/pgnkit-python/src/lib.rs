//! The native half of the Python package. `python/pgnkit` has the other, with no chess in it.

#[cfg(test)]
mod codegen;
#[cfg(any(test, feature = "extension"))]
mod keyword;
#[cfg(feature = "extension")]
mod native;
