//! Words for what is wrong with some JSON.

/// serde's words, without its count of lines, which is not the file's.
pub(super) fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map(|(cause, _)| cause);
    cause.unwrap_or(&message).to_owned()
}
