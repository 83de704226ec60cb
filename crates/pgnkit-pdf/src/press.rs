//! What a layout makes up its pages with.

use std::io::{self, Write};

use crate::{
    canvas::Canvas,
    file::{File, Layer, Page},
    settings::Settings,
    shaper::Shaper,
};

pub(crate) struct Press<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) shaper: &'a mut Shaper,
    pub(crate) file: &'a mut File,
    pub(crate) out: &'a mut dyn Write,
}

impl Press<'_> {
    pub(crate) fn store(&mut self, canvas: &Canvas) -> io::Result<Layer> {
        self.file.store(self.settings, canvas, self.out)
    }

    pub(crate) fn add_page(&mut self, page: Page) -> io::Result<()> {
        self.check_length(self.file.pages() + 1)?;
        self.file.add_page(&self.settings.frame, page, self.out)
    }

    pub(crate) fn add_plain_page(&mut self, layers: Vec<Layer>) -> io::Result<()> {
        self.add_page(Page {
            layers,
            ..Page::default()
        })
    }

    /// Stops a run that was most likely given a whole database by mistake.
    pub(crate) fn check_length(&self, pages: usize) -> io::Result<()> {
        let thousands = if self.settings.options.layout.is_book() {
            50
        } else {
            20
        };
        if pages.div_ceil(self.settings.frame.per_leaf) <= thousands * 1000 {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "the PDF would have more than {thousands},000 pages: choose games with --game, --where \
             or --player, or write a file for each with -o DIR/"
        )))
    }
}
