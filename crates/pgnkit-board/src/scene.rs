//! The whole picture of a game at any moment: the board, and each part that its layout has.

use pgnkit_core::{
    Arrow, ChosenPlies, Ending, Game, Highlight, Letters, Piece, Pieces, Plies, Refusal,
    Termination,
    shakmaty::{Color, Square},
};

use crate::{
    Artist, Diagram, Graph, Moment, Stamp, Style,
    badge::Badge,
    bar::Bar,
    colors::BORDER,
    gauge,
    layout::Layout,
    move_list::MoveList,
    notice,
    pages::Page,
    panel::Panel,
    rect::Rect,
    room_needed::{Purpose, RoomNeeded},
    standing::Standing,
};

/// The layout of one game's pictures. Their stamps cover every pixel.
pub struct Scene<'a> {
    artist: &'a Artist,
    game: &'a Game<'a>,
    chosen: ChosenPlies,
    purpose: Purpose,
    layout: Layout,
    style: Style,
    bottom: Color,
    bars: Vec<Bar<'a>>,
    moves: Option<MoveList<'a>>,
    graph: Option<Graph>,
    comment_letters: Option<Letters>,
    added: (&'a [Arrow], &'a [Highlight]),
}

/// A moment, open at one page of its comment.
#[derive(Clone, Copy)]
pub(crate) struct Spread<'a> {
    pub(crate) moment: &'a Moment<'a>,
    pub(crate) page: &'a Page,
    /// The page's number, from 1, and how many there are.
    pub(crate) count: (usize, usize),
}

impl<'a> Scene<'a> {
    /// Lays out the stills of a game. Only what it has data for takes room.
    ///
    /// # Errors
    ///
    /// If the game has none of the chosen positions.
    pub fn new(artist: &'a Artist, game: &'a Game<'a>, plies: &Plies) -> Result<Self, Refusal> {
        Self::laid_out(artist, game, plies, Purpose::Stills)
    }

    pub(crate) fn laid_out(
        artist: &'a Artist,
        game: &'a Game<'a>,
        plies: &Plies,
        purpose: Purpose,
    ) -> Result<Self, Refusal> {
        let chosen = plies.of(game);
        chosen.last().ok_or(Refusal::TooShort)?;
        let room = RoomNeeded::of(game, &artist.options);
        let mut layout = room.layout(artist, game, &chosen, purpose);
        if let Some((graph, area)) = room.graph.as_ref().zip(layout.graph) {
            let stamps = graph.stamps(area.width, area.height, artist.options.shade());
            (layout.ground).extend(stamps.into_iter().map(|stamp| stamp.moved(area.x, area.y)));
        }
        let style = artist.style(layout.board.width);
        let bottom = artist
            .options
            .side
            .bottom(|name| game.tags().get(name), Color::White);
        let places = layout.bars.into_iter().flatten().zip([!bottom, bottom]);
        let bar = |(area, color)| {
            Bar::new(
                artist,
                game,
                &room,
                color,
                color != bottom,
                area,
                layout.bar_scale,
            )
        };
        Ok(Self {
            artist,
            game,
            purpose,
            style,
            bottom,
            bars: places.map(bar).collect(),
            moves: layout
                .moves
                .map(|area| MoveList::new(artist, game, area, layout.font)),
            graph: room.graph,
            comment_letters: room.comment_letters,
            added: (&[], &[]),
            chosen,
            layout,
        })
    }

    /// Tells `out` what was asked for but cannot be shown.
    pub fn report<P: Piece>(&self, out: &mut Pieces<'_, P>) {
        if self.chosen.is_too_short() {
            out.count_as_too_short();
        }
        if self.artist.options.graph && self.graph.is_none() {
            out.warn(
                "the game has no evaluations to draw a graph of",
                "--analyse lets an engine add them",
            );
        }
        let options = &self.artist.options.side;
        if let (Some(side), None) = (
            &options.side,
            options.asked(|name| self.game.tags().get(name)),
        ) {
            out.warn(
                format!("neither player is called `{side}`, so the board is not turned"),
                "--side takes white, black or whole words of a name; --player keeps only one player's games",
            );
        }
        if let (Some(panel), Purpose::Stills) = (self.panel(), self.purpose)
            && let Some(cut) = self.moments().find(|moment| panel.single_page(moment).1)
        {
            out.warn(
                format!(
                    "the comment at ply {} is too long for one picture, and is cut short",
                    cut.ply()
                ),
                "gif and video turn the page; a still has most room with no --canvas",
            );
        }
    }

    /// Adds arrows and marked squares to those of every position, and in place of any they meet.
    pub fn point_out(&mut self, arrows: &'a [Arrow], marks: &'a [Highlight]) {
        self.added = (arrows, marks);
    }

    /// The width and height of the pictures.
    pub fn size(&self) -> (u16, u16) {
        let picture = self.layout.picture;
        (picture.width as u16, picture.height as u16)
    }

    /// The chosen moments, in order.
    pub fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        Moment::chosen(self.game, &self.chosen)
    }

    /// The still of a moment, back to front.
    pub fn stamps(&self, moment: &Moment<'_>) -> Vec<Stamp> {
        let page = self.panel().map(|panel| panel.single_page(moment).0);
        self.picture(Spread {
            moment,
            page: &page.unwrap_or_default(),
            count: (1, 1),
        })
    }

    /// At least one page, which may be empty.
    pub(crate) fn pages(&self, moment: &Moment<'_>) -> Vec<Page> {
        self.panel()
            .map_or_else(|| vec![Page::default()], |panel| panel.pages(moment))
    }

    pub(crate) fn picture(&self, spread: Spread<'_>) -> Vec<Stamp> {
        let moment = spread.moment;
        let mut diagram = Diagram::new(moment.position.board().clone(), self.bottom);
        diagram.last_move = moment.touched();
        diagram.check = moment.position.checked_king();
        diagram.point_out(self.added.0, self.added.1);
        if !self.artist.options.no_arrows {
            diagram.annotate(&moment.commands);
        }
        let (mut stamps, standing) = (
            self.board(&diagram),
            Standing::of(moment, self.game, self.purpose),
        );
        for (square, badge) in self.badges(moment, standing) {
            stamps.extend(badge.pinned(diagram.corner(square, &self.style), &self.style));
        }
        if self.bars.is_empty() && self.layout.caption.is_none() {
            self.add_notice(moment, standing, &diagram, &mut stamps);
        }
        self.framed(stamps, spread, standing)
    }

    /// The picture while the move between two neighbouring moments is under way, for a `progress`
    /// between 0 and 1. There is none for a drop or a null move.
    pub(crate) fn glide(
        &self,
        before: Spread<'_>,
        after: &Moment<'_>,
        progress: f64,
    ) -> Option<Vec<Stamp>> {
        let (style, trips) = (&self.style, after.trips());
        let mut diagram = Diagram::new(before.moment.position.board().clone(), self.bottom);
        diagram.last_move = after.touched();
        for trip in &trips {
            diagram.board.discard_piece_at(trip.from);
        }
        let mut stamps = self.board(&diagram);
        let between = |from: i32, to: i32| from + (f64::from(to - from) * progress).round() as i32;
        // In castling the king is drawn last, and passes over its rook.
        stamps.extend(trips.iter().rev().map(|trip| {
            let [from, to] = [trip.from, trip.to].map(|square| diagram.corner(square, style));
            style
                .piece(trip.piece)
                .at(between(from.0, to.0), between(from.1, to.1))
        }));
        let standing = Standing::of(before.moment, self.game, self.purpose);
        (!trips.is_empty()).then(|| self.framed(stamps, before, standing))
    }

    fn board(&self, diagram: &Diagram) -> Vec<Stamp> {
        let mut stamps = diagram.stamps(&self.style);
        if self.style.theme.needs_border() {
            let size = self.style.size;
            stamps.extend(Rect::new(0, 0, size, size).outline((size / 360).max(1), BORDER));
        }
        stamps
    }

    /// Moves the board's stamps to its place, and adds what is around it.
    fn framed(
        &self,
        mut board: Vec<Stamp>,
        Spread {
            moment,
            page,
            count,
        }: Spread<'_>,
        standing: Standing,
    ) -> Vec<Stamp> {
        let (layout, mut stamps) = (&self.layout, self.layout.ground.clone());
        if let (Standing::Analysis, None, None) = (standing, layout.bars, layout.caption) {
            board.extend(notice::analysis_tab(self.artist, &self.style));
        }
        let moved = |stamp: Stamp| stamp.moved(layout.board.x, layout.board.y);
        stamps.extend(board.into_iter().map(moved));
        let is_roomy = self.bars.iter().all(|bar| bar.has_room_for(standing));
        for bar in &self.bars {
            bar.draw(moment, standing, is_roomy, &mut stamps);
        }
        if let Some(area) = layout.gauge {
            gauge::draw(area, self.artist, moment, &mut stamps);
        }
        if let Some(area) = layout.caption {
            let (turn, words) = (moment.position.turn(), &self.artist.words);
            let (words, player) = match standing {
                Standing::Over(result, reason) => {
                    (words.endings.of(result, reason).long, result.winner())
                }
                Standing::Analysis => (&*words.analysis, None),
                _ => (words.to_move(turn), Some(turn)),
            };
            stamps.extend(notice::caption(self.artist, area, words, player));
        }
        if let Some((graph, area)) = self.graph.as_ref().zip(layout.graph) {
            stamps.push(graph.cursor(moment.ply(), area));
        }
        if let Some(moves) = &self.moves {
            moves.draw(moment, &mut stamps);
        }
        if let Some(panel) = self.panel() {
            panel.draw(moment, page, count, &mut stamps);
        }
        stamps
    }

    /// What the bars would say, on the board itself. A mate needs no words.
    fn add_notice(
        &self,
        moment: &Moment<'_>,
        standing: Standing,
        diagram: &Diagram,
        out: &mut Vec<Stamp>,
    ) {
        let is_told = self.layout.panel.is_some() && moment.ply() == 0;
        match standing {
            Standing::ToMove(turn) if !is_told => {
                out.extend(notice::turn_marker(diagram, &self.style, turn));
            }
            Standing::Over(result, reason @ Some(why))
                if why != Termination::Position(Ending::Checkmate)
                    && !self.artist.options.no_names =>
            {
                let words = self.artist.words.endings.of(result, reason).long;
                out.extend(notice::plaque(self.artist, diagram, &self.style, words));
            }
            _ => {}
        }
    }

    /// The verdict on the last move. In a game that has no bars, the kings carry the scores.
    fn badges(&self, moment: &Moment<'_>, standing: Standing) -> Vec<(Square, Badge)> {
        let mut badges = Vec::from_iter(moment.destination().zip(Badge::of_verdict(moment)));
        if let Standing::Over(result, _) = standing
            && self.bars.is_empty()
            && !self.artist.options.no_names
        {
            let board = moment.position.board();
            let on_king = |color| board.king_of(color).zip(Badge::of_score(result, color));
            for (square, score) in Color::ALL.into_iter().filter_map(on_king) {
                badges.retain(|(taken, _)| *taken != square);
                badges.push((square, score));
            }
        }
        badges
    }

    fn panel(&self) -> Option<Panel<'a>> {
        self.layout.panel(self.artist, self.comment_letters)
    }
}
