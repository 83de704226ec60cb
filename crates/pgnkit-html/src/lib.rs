//! Writes games as one web page, on which they can be replayed. `pgnkit-book` says what it holds.
//!
//! The page is the book, with a list of each game's positions beside its text. A script then turns
//! that into a viewer. Its source is in `pgnkit-web`, and `generated/` has it built.
//!
//! ```
//! use pgnkit_core::{Format, Host};
//! use pgnkit_html::{Html, Options};
//!
//! let fragment = Options { fragment: true, ..Options::default() };
//! let (html, mut post) = (Html::new(fragment, &Host::default())?, Vec::new());
//! pgnkit_pipeline::convert(&html, "1. e4 {Best by test.} *".as_bytes(), &mut post)?;
//! assert!(String::from_utf8(post)?.contains("Best by test."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagram;
mod frame;
mod replay;

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};
pub use pgnkit_book::{BookOptions, Layout};
use pgnkit_book::{Edition, Item, Text};
use pgnkit_core::{Host, UsageError, shakmaty::Color};
use pgnkit_publish::{Article, Content, Medium, Publisher, Summary, well_formed, xhtml::Writer};

/// So many bytes wait for the page's title, which may be what all the games have in common.
const MOST_HELD: usize = 4 << 20;

/// The converter to HTML.
pub type Html = Publisher<Page>;

/// The options of `pgnkit html`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Leave out the page around the games, to paste them into a post
    #[arg(long)]
    pub fragment: bool,

    /// What the page holds.
    #[command(flatten)]
    pub content: pgnkit_publish::Options,
}

impl Default for Options {
    fn default() -> Options {
        pgnkit_core::default_options()
    }
}

/// What is particular to a web page.
pub struct Page {
    edition: Edition,
    is_fragment: bool,
}

/// A page that is being written.
#[derive(Default)]
pub struct Volume {
    held: String,
    is_begun: bool,
}

impl Medium for Page {
    const NAME: &'static str = "html";
    const ABOUT: &'static str = "A web page on which the games can be replayed";
    const EXAMPLES: &'static str = "\
pgnkit html game.pgn
pgnkit html game.pgn --fragment -o -
pgnkit html open.pgn --title 'Spring Open' --chapters Round --crosstable
pgnkit html tactics.pgn --layout puzzles";
    const EXTENSIONS: &'static [&'static str] = &["html", "htm"];
    const HIDES_SOLUTIONS: bool = true;
    const MOST_DIAGRAMS: usize = usize::MAX;

    type Options = Options;
    type Scratch = ();
    /// The positions, as JSON.
    type Art = Option<String>;
    type Volume = Volume;

    fn new(options: Options, host: &Host) -> Result<Page, UsageError> {
        Ok(Page {
            edition: options.content.edition(host)?.replayed(),
            is_fragment: options.fragment,
        })
    }

    fn edition(&self) -> &Edition {
        &self.edition
    }

    fn illustrate(&self, text: &Text<'_>, (): &mut ()) -> Option<String> {
        (!text.stops.is_empty()).then(|| replay::json(text))
    }

    fn add(
        &self,
        volume: &mut Volume,
        article: Article<Self::Art>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        volume
            .held
            .push_str(&well_formed(&self.article(&article).0));
        if !volume.is_begun && volume.held.len() > MOST_HELD {
            volume.is_begun = true;
            let title = self.edition.title().unwrap_or(self.edition.untitled());
            out.write_all(self.start(title, Markup::default()).as_bytes())?;
        }
        if volume.is_begun {
            out.write_all(volume.held.as_bytes())?;
            volume.held.clear();
        }
        Ok(())
    }

    fn close(&self, volume: Volume, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        let mut contents = self.contents(summary);
        if !volume.is_begun {
            out.write_all(
                self.start(&summary.title, std::mem::take(&mut contents))
                    .as_bytes(),
            )?;
        }
        out.write_all(volume.held.as_bytes())?;
        // In a long book the style sheet moves the contents to the front.
        out.write_all(self.end(contents).as_bytes())
    }
}

impl Page {
    fn write(&self, write: impl FnOnce(&mut Writer<'_>) -> Markup) -> Markup {
        write(&mut Writer {
            edition: &self.edition,
            top_level: 2,
            address: &|place| format!("#{place}"),
            picture: &mut diagram::draw,
        })
    }

    fn article(&self, article: &Article<Option<String>>) -> Markup {
        let positions = match &article.solution.as_deref().unwrap_or(article).content {
            Content::Text(_, json) => json.as_ref(),
            _ => None,
        };
        let player = |side| article.players.iter().find(|player| player.side == side);
        let [white, black] = Color::ALL.map(player);
        let is_chapter = matches!(article.content, Content::Chapter);
        self.write(|writer| {
            html! {
                article.chapter[is_chapter] id=(article.place) data-last-move=[last_move(article)]
                    data-white=[white.map(|it| &it.name)]
                    data-white-strength=[white.map(|it| &it.strength)]
                    data-black=[black.map(|it| &it.name)]
                    data-black-strength=[black.map(|it| &it.strength)] {
                    div.text {
                        (writer.article(article))
                        @if let Some(solution) = &article.solution {
                            details.solution {
                                summary { (self.edition.words.solution) }
                                @for line in &solution.details { p.details { (line) } }
                                (writer.content(solution))
                            }
                        }
                    }
                    // This holds no text of the user's, so nothing in it can end the element.
                    @if let Some(json) = positions {
                        script type="application/json" { (PreEscaped(json)) }
                    }
                }
                "\n"
            }
        })
    }

    /// The viewer needs the list of games even where the book prints none.
    fn contents(&self, summary: &Summary) -> Markup {
        let lines = &summary.contents;
        self.write(|writer| {
            html! {
                @if lines.len() > 1 {
                    nav.unprinted[!summary.prints_contents] {
                        h2 { (self.edition.words.contents) }
                        (writer.contents(lines, &|line| html! {
                            @if let Some(number) = line.number { span.number { (number) } " " }
                            span.name {
                                (line.name)
                                @if !line.occasion.is_empty() { " " small { (line.occasion) } }
                            }
                            @if !line.result.is_empty() { " " span.result { (line.result) } }
                        }))
                    }
                }
            }
        })
    }
}

/// The squares of the move that led to a puzzle, which is in no line of its solution.
fn last_move<A>(article: &Article<A>) -> Option<String> {
    let (Content::Text(items, _), Some(_)) = (&article.content, &article.solution) else {
        return None;
    };
    let Item::Figure(figure, _) = items.last()? else {
        return None;
    };
    Some(
        figure
            .diagram
            .last_move
            .into_iter()
            .map(|square| square.to_string())
            .collect(),
    )
}
