//! pgnkit as WebAssembly: a call runs a format with the command line's arguments.
//!
//! Input and output stream through a JavaScript port, so the module's memory, which can never
//! shrink, stays small. `package/` wraps this in the typed API that users see.

#![expect(unreachable_pub, reason = "JavaScript reaches them")]

mod arguments;
mod call;
#[cfg(test)]
mod codegen;
mod decode;
mod groups;
mod listing;
mod port;
mod report;
mod searches;
mod wording;
