//! What users can be told of each format, even of one that this build leaves out.

use crate::{FORMATS, FormatEntry};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Listed {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) extensions: &'static [&'static str],
}

/// The formats that are cargo features, each of its own name. A test holds this to [`FORMATS`].
const OPTIONAL: &[Listed] = &[
    Listed {
        name: "parquet",
        about: "A typed table of games or positions",
        extensions: &["parquet"],
    },
    Listed {
        name: "pdf",
        about: "Score sheets, a book, a repertoire or a worksheet",
        extensions: &["pdf"],
    },
    Listed {
        name: "gif",
        about: "A game as an animated board",
        extensions: &["gif"],
    },
    Listed {
        name: "image",
        about: "One position, as PNG or SVG",
        extensions: &["png", "svg"],
    },
    Listed {
        name: "video",
        about: "A game as an MP4 video",
        extensions: &["mp4", "m4v"],
    },
];

impl From<&FormatEntry> for Listed {
    fn from(format: &FormatEntry) -> Listed {
        Listed {
            name: format.name,
            about: format.about,
            extensions: format.extensions,
        }
    }
}

/// pgnkit's formats that are neither in this build nor stood in for by one of the program's own.
pub(super) fn left_out(formats: &[FormatEntry]) -> impl Iterator<Item = Listed> {
    OPTIONAL.iter().copied().filter(|listed| {
        let mut built = FORMATS.iter().chain(formats.iter());
        built.all(|format| format.name != listed.name)
    })
}

/// The format whose files have this extension.
pub(super) fn writer_of(extension: &str, formats: &[FormatEntry]) -> Option<Listed> {
    let mut all = formats.iter().map(Listed::from).chain(left_out(formats));
    all.find(|format| format.extensions.contains(&extension))
}

#[test]
fn every_optional_format_is_listed_as_it_describes_itself() {
    let manifest = include_str!("../../Cargo.toml");
    for format in FORMATS {
        let is_feature = manifest.contains(&format!("\n{} = [", format.name));
        let listed = OPTIONAL.iter().find(|listed| listed.name == format.name);
        assert_eq!(listed.copied(), is_feature.then(|| format.into()));
    }
}
