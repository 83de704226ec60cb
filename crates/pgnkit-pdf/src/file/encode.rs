//! Has printpdf encode a page's operations, or the fonts and the art, as a document of their own,
//! and takes out of that what the file needs.

use std::io::{self, Write};

use lopdf::{Dictionary, Document, Object, ObjectId};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};

use super::{objects::Objects, text::Resources};
use crate::settings::Settings;

pub(super) fn content(ops: Vec<Op>) -> Vec<u8> {
    let document = encode(PdfDocument::new(""), ops);
    let page = document.page_iter().next();
    let mut content = document.get_page_content(page.expect("the document has a page"));
    content.push(b'\n');
    content
}

/// Writes the dictionary of resources that all pages and forms share, and all that it names.
pub(super) fn resources(
    settings: &Settings,
    Resources { fonts, art, .. }: Resources,
    id: ObjectId,
    objects: &mut Objects,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut shell = PdfDocument::new("");
    let specimen = fonts.embed(
        &mut shell.resources,
        settings.edition.speller.figurines_are_letters,
    )?;
    art.add_to(&mut shell.resources);
    let mut shell = encode(shell, specimen);
    let page = shell
        .page_iter()
        .find_map(|page| shell.get_dictionary(page).ok());
    let resources = page.and_then(|page| shell.get_dict_in_dict(page, b"Resources").ok());
    shell.trailer = resources
        .cloned()
        .expect("printpdf gives a page its resources");
    shell.prune_objects();
    shell.compress();

    let numbers: Vec<ObjectId> = shell.objects.keys().map(|_| objects.reserve()).collect();
    shell.renumber_objects_with(numbers.first().map_or(1, |first| first.0));
    for (number, mut object) in shell.objects {
        if let Object::Stream(stream) = &mut object
            && is_form(&stream.dict)
        {
            stream.dict.set("Resources", id);
        }
        objects.put(number, object, out)?;
    }
    objects.put(id, shell.trailer, out)
}

fn is_form(dictionary: &Dictionary) -> bool {
    let subtype = dictionary.get(b"Subtype").and_then(Object::as_name);
    subtype.is_ok_and(|name| name == b"Form")
}

fn encode(mut document: PdfDocument, ops: Vec<Op>) -> Document {
    document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));
    let options = PdfSaveOptions {
        optimize: false,
        ..PdfSaveOptions::default()
    };
    document.to_lopdf_document(&options, &mut Vec::new())
}
