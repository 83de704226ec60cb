//! Words with gaps for values.

use std::fmt::{Display, Write};

use serde::Deserialize;

/// Words with gaps for values.
#[derive(Deserialize)]
pub struct Phrase(String);

impl Phrase {
    /// The words with these values in their gaps.
    pub fn with(&self, values: &[&dyn Display]) -> String {
        let (mut text, mut values) = (String::new(), values.iter());
        for part in self.0.split("{}") {
            text.push_str(part);
            if let Some(value) = values.next() {
                let _ = write!(text, "{value}");
            }
        }
        text
    }
}
