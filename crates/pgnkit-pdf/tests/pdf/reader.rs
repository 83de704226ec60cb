//! Reads a PDF as a viewer would: glyph codes through the Unicode maps and widths, into placed words.

use lopdf::{Dictionary, Document, Object, content::Content, decode_text_string};

/// A gap wider than this many ems parts two words.
const WORD_GAP: f32 = 0.15;

#[derive(Debug, Default)]
pub(crate) struct Page {
    pub(crate) size: [f32; 2],
    pub(crate) words: Vec<Word>,
    pub(crate) boards: Vec<Board>,
    /// The width and height of each logo.
    pub(crate) logos: Vec<[f32; 2]>,
}

/// Lengths are points from the bottom left of the page.
#[derive(Debug)]
pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) right: f32,
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    pub(crate) is_italic: bool,
}

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) x: f32,
    pub(crate) top: f32,
    pub(crate) size: f32,
    pub(crate) black_at_bottom: bool,
    /// The column and row, from the top left, of each piece, ring and arrow.
    pub(crate) stamps: Vec<[u8; 2]>,
}

pub(crate) fn read(bytes: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(bytes).unwrap();
    let read_page = |id| {
        let page = document.get_dictionary(id).unwrap();
        let size = numbers(page.get(b"MediaBox").unwrap().as_array().unwrap());
        let resources = document.get_dict_in_dict(page, b"Resources").unwrap();
        let page = Page {
            size: [size[2], size[3]],
            ..Page::default()
        };
        let mut reader = Reader {
            document: &document,
            resources,
            page,
            widening: [1.0, 0.0],
        };
        reader.run(&document.get_page_content(id), [1.0, 1.0, 0.0, 0.0]);
        reader.page
    };
    document.page_iter().map(read_page).collect()
}

impl Page {
    pub(crate) fn text(&self) -> String {
        self.words
            .iter()
            .map(|word| &*word.text)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub(crate) fn word(&self, text: &str) -> &Word {
        let found = self.words.iter().find(|word| word.text == text);
        found.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.text()))
    }

    /// The words of each line of each column, from the left.
    pub(crate) fn lines(&self) -> Vec<Vec<&Word>> {
        let place = |word: &Word| (self.column(word.x), -(word.y * 10.0) as i32);
        let mut words: Vec<&Word> = self.words.iter().collect();
        words.sort_by_key(|word| (place(word), word.x as i32));
        words
            .chunk_by(|a, b| place(a) == place(b))
            .map(Vec::from)
            .collect()
    }

    /// The text that shares a word's line in its column.
    pub(crate) fn line_of(&self, word: &Word) -> String {
        let has_it = |line: &Vec<&Word>| line.iter().any(|&other| std::ptr::eq(other, word));
        let line = self.lines().into_iter().find(has_it).unwrap();
        line.iter()
            .map(|word| &*word.text)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn column(&self, x: f32) -> usize {
        usize::from(x > self.size[0] / 2.0)
    }

    pub(crate) fn assert_tidy(&self) {
        const MARGIN: f32 = 14.0;
        let words = self.words.iter().map(|word| {
            (
                [word.x, word.y, word.right, word.y + 0.7 * word.size],
                &*word.text,
            )
        });
        let boards = self.boards.iter().map(|board| {
            (
                [
                    board.x,
                    board.top - board.size,
                    board.x + board.size,
                    board.top,
                ],
                "a board",
            )
        });
        let boxes: Vec<_> = words.chain(boards).collect();
        for (index, &([left, bottom, right, top], name)) in boxes.iter().enumerate() {
            let is_inside = left.min(bottom) > MARGIN
                && right < self.size[0] - MARGIN
                && top < self.size[1] - MARGIN;
            assert!(is_inside, "{name:?} leaves the page");
            for &(other, other_name) in &boxes[..index] {
                let overlap = (right.min(other[2]) - left.max(other[0]))
                    .min(top.min(other[3]) - bottom.max(other[1]));
                assert!(overlap < 0.1, "{name:?} overlaps {other_name:?}");
            }
        }
    }
}

struct Reader<'a> {
    document: &'a Document,
    resources: &'a Dictionary,
    page: Page,
    /// The text's horizontal scale, and the space between its letters.
    widening: [f32; 2],
}

/// Scales in x and y, then offsets. pgnkit never rotates.
type Transform = [f32; 4];

impl<'a> Reader<'a> {
    fn run(&mut self, content: &[u8], mut now: Transform) {
        let (mut saved, mut font, mut pen, mut actual_text) = (Vec::new(), None, [0.0; 2], None);
        for operation in Content::decode(content).unwrap().operations {
            let (operands, n) = (&operation.operands, numbers(&operation.operands));
            match &*operation.operator {
                "q" => saved.push(now),
                "Q" => now = saved.pop().unwrap(),
                "cm" => {
                    now = [
                        now[0] * n[0],
                        now[1] * n[3],
                        now[2] + now[0] * n[4],
                        now[3] + now[1] * n[5],
                    ]
                }
                "Tz" => self.widening[0] = n[0] / 100.0,
                "Tc" => self.widening[1] = n[0],
                "Tm" => pen = [n[4], n[5]],
                "Tf" => {
                    font = Some((
                        self.resource(b"Font", &operands[0]).as_dict().unwrap(),
                        n[0],
                    ))
                }
                "BDC" => {
                    actual_text = operands[1]
                        .as_dict()
                        .and_then(|span| decode_text_string(span.get(b"ActualText")?))
                        .ok()
                }
                "EMC" => actual_text = None,
                "TJ" => self.show(
                    operands[0].as_array().unwrap(),
                    font.unwrap(),
                    &mut pen,
                    now,
                    &mut actual_text,
                ),
                "Do" => self.form(&operands[0], now),
                _ => {}
            }
        }
    }

    fn show(
        &mut self,
        items: &[Object],
        (font, size): (&Dictionary, f32),
        pen: &mut [f32; 2],
        now: Transform,
        actual_text: &mut Option<String>,
    ) {
        let encoding = font.get_font_encoding(self.document).unwrap();
        let name = String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap());
        let (is_bold, is_italic) = (name.contains("Bold"), name.ends_with("-It"));
        let [scale, spacing] = self.widening;
        for item in items {
            pen[0] -= item.as_float().unwrap_or(0.0) * size * scale / 1000.0;
            for code in item.as_str().unwrap_or_default().chunks(2) {
                let text = actual_text.as_mut().map_or_else(
                    || Document::decode_text(&encoding, code).unwrap(),
                    std::mem::take,
                );
                let x = now[2] + now[0] * pen[0];
                pen[0] +=
                    width(font, u16::from_be_bytes([code[0], code[1]])) * size * scale / 1000.0;
                let (right, y) = (now[2] + now[0] * pen[0], now[3] + now[1] * pen[1]);
                pen[0] += spacing * scale;
                self.add(Word {
                    text: text.trim().into(),
                    x,
                    y,
                    right,
                    size: size * now[1],
                    is_bold,
                    is_italic,
                });
            }
        }
    }

    fn add(&mut self, glyph: Word) {
        match self.page.words.last_mut() {
            _ if glyph.text.is_empty() => {}
            Some(word)
                if word.y == glyph.y && (glyph.x - word.right).abs() < WORD_GAP * glyph.size =>
            {
                word.text += &glyph.text;
                word.right = glyph.right;
            }
            _ => self.page.words.push(glyph),
        }
    }

    fn form(&mut self, name: &Object, now: Transform) {
        let form = self.resource(b"XObject", name).as_stream().unwrap();
        match (name.as_name().unwrap(), self.page.boards.last_mut()) {
            (name @ (b"board-white" | b"board-black"), _) => {
                let (size, black_at_bottom) = (720.0 * now[0], name == b"board-black");
                self.page.boards.push(Board {
                    x: now[2],
                    top: now[3],
                    size,
                    black_at_bottom,
                    stamps: Vec::new(),
                });
            }
            (b"logo", _) => self.page.logos.push([now[0], now[1]]),
            ([b'm', ..], Some(board)) => {
                let cell = [now[2] - board.x, board.top - now[3]]
                    .map(|length| (8.0 * length / board.size).round() as u8);
                board.stamps.push(cell);
            }
            _ => self.run(&form.get_plain_content().unwrap(), now),
        }
    }

    fn resource(&self, kind: &[u8], name: &Object) -> &'a Object {
        let all = self
            .document
            .get_dict_in_dict(self.resources, kind)
            .unwrap();
        all.get_deref(name.as_name().unwrap(), self.document)
            .unwrap()
    }
}

fn width(font: &Dictionary, code: u16) -> f32 {
    let descendant = font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0]
        .as_dict()
        .unwrap();
    let ranges = descendant.get(b"W").unwrap().as_array().unwrap();
    let width = ranges.chunks(2).find_map(|range| {
        let index = usize::try_from(i64::from(code) - range[0].as_i64().ok()?).ok()?;
        range[1].as_array().ok()?.get(index)?.as_float().ok()
    });
    width.expect("every glyph has a width")
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects
        .iter()
        .filter_map(|object| object.as_float().ok())
        .collect()
}
