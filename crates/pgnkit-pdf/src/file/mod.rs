//! Writes finished pages as a PDF file, through printpdf.
//!
//! printpdf's operations take a hundred times the memory of the compressed page. So pages are
//! encoded a few at a time, and their streams are put into a document of otherwise empty pages.

mod art;
mod fonts;
mod paint;

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
};

use flate2::{Compression, write::ZlibEncoder};
use lopdf::{Dictionary, Document, Object, Stream, StringFormat, dictionary, text_string};
use printpdf::{Op, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions, Pt, Rect};

use self::{art::Art, fonts::FontTable, paint::Painter};
use crate::{Pdf, canvas::Page, paper::Frame, setter::Setter};

const PAGES_AT_A_TIME: usize = 16;
/// A title is for a window's frame or a line in a side bar.
const LONGEST_TITLE: usize = 250;

pub(crate) fn write(
    pdf: &Pdf,
    setter: &mut Setter,
    title: &str,
    pages: Vec<Page>,
    mut out: &mut dyn Write,
) -> io::Result<()> {
    let frame = &pdf.frame;
    let fonts = FontTable::of(&pages, pdf.speller.figurines_are_letters);
    let mut art = Art::new(setter);
    let mut shell = fonts.document();
    shell.bookmarks.map.extend(bookmarks(&pages, frame));

    // A new deflater for each page would fragment the heap by 100 KB a page.
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut streams = Vec::new();
    let mut pages = pages.into_iter().peekable();
    while pages.peek().is_some() {
        let mut batch = fonts.document();
        while batch.pages.len() < PAGES_AT_A_TIME && pages.peek().is_some() {
            let (ops, links) =
                Painter::new(frame, &fonts, &mut art).leaf(pages.by_ref().take(frame.per_leaf));
            batch.pages.push(leaf(frame, ops));
            shell.pages.push(leaf(frame, links));
        }
        streams.extend(content_streams(&batch, &mut deflater)?);
    }
    if let Some(first) = shell.pages.first_mut() {
        first.ops.extend(fonts.specimen());
    }
    art.add_to(&mut shell.resources);

    let mut document = encode(&shell);
    drop(shell);
    describe(&mut document, title, pdf.speller.letters.code(), &streams)
        .map_err(io::Error::other)?;
    fill_pages(&mut document, streams).map_err(io::Error::other)?;
    document.compress();
    document.save_modern(&mut out)
}

fn leaf(frame: &Frame, ops: Vec<Op>) -> PdfPage {
    let [width, height] = [frame.width * frame.per_leaf as f32, frame.height]
        .map(|length| paint::round(length * frame.scale));
    let size = Rect::from_wh(Pt(width), Pt(height));
    PdfPage {
        media_box: size.clone(),
        trim_box: size.clone(),
        crop_box: size,
        ops,
    }
}

fn bookmarks(pages: &[Page], frame: &Frame) -> impl Iterator<Item = (PageAnnotId, PageAnnotation)> {
    let all = pages
        .iter()
        .enumerate()
        .flat_map(|(index, page)| page.bookmarks.iter().map(move |title| (index, title)));
    // Bookmarks of one page are sorted by their ids.
    all.enumerate().map(|(order, (index, title))| {
        let bookmark = PageAnnotation {
            name: shortened(title),
            page: index / frame.per_leaf + 1,
        };
        (PageAnnotId(format!("{order:09}")), bookmark)
    })
}

fn shortened(title: &str) -> String {
    title
        .chars()
        .take(LONGEST_TITLE)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

fn encode(document: &PdfDocument) -> Document {
    let options = PdfSaveOptions {
        optimize: false,
        ..PdfSaveOptions::default()
    };
    document.to_lopdf_document(&options, &mut Vec::new())
}

fn content_streams(
    batch: &PdfDocument,
    deflater: &mut ZlibEncoder<Vec<u8>>,
) -> io::Result<Vec<Stream>> {
    let document = encode(batch);
    let compressed = |page| {
        deflater.write_all(&document.get_page_content(page))?;
        Ok(Stream::new(
            dictionary! { "Filter" => "FlateDecode" },
            deflater.reset(Vec::new())?,
        ))
    };
    document.page_iter().map(compressed).collect()
}

/// Gives each page its stream, and one dictionary of resources to all pages and forms.
fn fill_pages(document: &mut Document, streams: Vec<Stream>) -> lopdf::Result<()> {
    let mut shared = None;
    for (id, stream) in document.page_iter().zip(streams).collect::<Vec<_>>() {
        let page = document.get_dictionary_mut(id)?;
        let (contents, resources) = (
            page.get(b"Contents")?.as_reference()?,
            page.get(b"Resources")?.as_reference()?,
        );
        page.set("Resources", *shared.get_or_insert(resources));
        if shared != Some(resources) {
            document.objects.remove(&resources);
        }
        document.set_object(contents, stream);
    }
    let is_form = |dictionary: &Dictionary| {
        dictionary
            .get(b"Subtype")
            .and_then(Object::as_name)
            .is_ok_and(|name| name == b"Form")
    };
    let streams = document
        .objects
        .values_mut()
        .filter_map(|object| object.as_stream_mut().ok());
    for form in streams.filter(|stream| is_form(&stream.dict)) {
        form.dict
            .set("Resources", shared.map_or(Object::Null, Object::Reference));
    }
    Ok(())
}

/// Replaces printpdf's 1970 dates, PDF/X claim and counted identifier with what is true of the file.
fn describe(
    document: &mut Document,
    title: &str,
    language: &str,
    streams: &[Stream],
) -> lopdf::Result<()> {
    let info = document.trailer.get(b"Info")?.as_reference()?;
    let title = text_string(&shortened(title));
    document.set_object(
        info,
        dictionary! { "Title" => title, "Producer" => text_string("pgnkit") },
    );

    let catalog = document.catalog_mut()?;
    catalog.set("Lang", text_string(language));
    catalog.set(
        "ViewerPreferences",
        dictionary! { "DisplayDocTitle" => true },
    );
    catalog.set(
        "PageMode",
        if streams.len() > 1 {
            "UseOutlines"
        } else {
            "UseNone"
        },
    );

    let mut hasher = DefaultHasher::new();
    streams
        .iter()
        .for_each(|stream| hasher.write(&stream.content));
    let id = Object::String(
        hasher.finish().to_be_bytes().repeat(2),
        StringFormat::Hexadecimal,
    );
    document.trailer.set("ID", vec![id.clone(), id]);
    Ok(())
}
