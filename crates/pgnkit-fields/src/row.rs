//! One position with the moves around it, and the values of its fields.

use std::time::Duration;

use pgnkit_core::{
    Commands, Comment, FenWriter, Game, Line, Position, Score, Step, Swing, shakmaty::EnPassantMode,
};

use crate::{
    material::Material,
    table::PositionField,
    value::{Squares, Value},
};

/// A chosen position of a game.
#[derive(Debug)]
pub struct Row<'r> {
    game: &'r Game<'r>,
    position: &'r Position,
    earlier: &'r [Step<'r>],
    led_here: Option<Step<'r>>,
    rest: Line<'r>,
    /// Five fields share it.
    commands: Option<Commands<'r>>,
}

/// What a row writes its text into. Keep one from row to row, and FENs come faster.
#[derive(Debug, Default)]
pub struct RowBuffers {
    fens: FenWriter,
    text: Vec<u8>,
}

impl RowBuffers {
    /// The FEN of a row's position, in ASCII.
    #[inline]
    pub fn fen(&mut self, row: &Row<'_>, en_passant: EnPassantMode) -> &[u8] {
        self.fens.write(row.position, en_passant)
    }

    /// Appends it.
    #[inline]
    pub fn append_fen(&mut self, row: &Row<'_>, en_passant: EnPassantMode, out: &mut Vec<u8>) {
        self.fens.append(row.position, en_passant, out);
    }

    #[inline]
    fn notation(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Value<'_> {
        self.text.clear();
        write(&mut self.text);
        Value::Notation(&self.text)
    }
}

impl<'r> Row<'r> {
    /// The position that a step of the game led to, or its start, and the line's moves from there.
    #[inline]
    pub fn new(
        game: &'r Game<'r>,
        position: &'r Position,
        led_here: Option<Step<'r>>,
        rest: Line<'r>,
    ) -> Row<'r> {
        Row {
            game,
            position,
            earlier: &[],
            led_here,
            rest,
            commands: None,
        }
    }

    /// The same row, with all the moves before the one that led here. A field that
    /// [looks back](PositionField::looks_back) needs them.
    #[inline]
    #[must_use]
    pub fn after(self, earlier: &'r [Step<'r>]) -> Row<'r> {
        Row { earlier, ..self }
    }

    /// The position.
    pub fn position(&self) -> &'r Position {
        self.position
    }

    /// The half-moves played.
    pub fn ply(&self) -> u32 {
        self.led_here.map_or(0, Step::ply)
    }

    /// The move played from here.
    pub fn next_step(&self) -> Option<Step<'r>> {
        self.rest.clone().next()
    }

    /// The value of a field. `en_passant` says when `fen` names that square.
    #[inline]
    pub fn get<'v>(
        &mut self,
        field: PositionField,
        en_passant: EnPassantMode,
        buffers: &'v mut RowBuffers,
    ) -> Value<'v>
    where
        'r: 'v,
    {
        let value = self.value(field, en_passant, buffers);
        value.unwrap_or(Value::Null)
    }

    #[inline]
    fn value<'v>(
        &mut self,
        field: PositionField,
        en_passant: EnPassantMode,
        buffers: &'v mut RowBuffers,
    ) -> Option<Value<'v>>
    where
        'r: 'v,
    {
        use PositionField as Field;
        let (start, board) = (self.game.start(), self.position.board());
        Some(match field {
            Field::Ply => Value::integer(self.ply()),
            Field::Fen => Value::Notation(buffers.fen(self, en_passant)),
            Field::San | Field::Next => {
                let san = self.step(field == Field::Next)?.san();
                buffers.notation(|out| san.append_ascii_to(out))
            }
            Field::Uci | Field::NextUci => {
                let uci = start.uci(self.step(field == Field::NextUci)?);
                buffers.notation(|out| uci.append_ascii_to(out))
            }
            Field::Line => {
                let steps = self.earlier.iter().copied().chain([self.led_here?]);
                buffers.notation(|out| append_numbered(steps, out))
            }
            Field::Signs => Value::text(signs(self.led_here?)?),
            Field::Clock => Value::seconds(self.commands()?.clock?),
            Field::Elapsed => Value::seconds(self.elapsed()?),
            Field::Eval | Field::Mate => match (field, self.commands()?.eval?.score) {
                (Field::Eval, Score::Centipawns(number)) | (Field::Mate, Score::Mate(number)) => {
                    Value::integer(number)
                }
                _ => return None,
            },
            Field::Depth => Value::integer(self.commands()?.eval?.depth?),
            Field::Loss => Value::integer(self.swing()?.loss()),
            Field::Judgement => Value::text(self.swing()?.judgement()?.as_str()),
            Field::Comment => Value::text(self.comment()?),
            Field::Turn => Value::Notation(self.position.turn().fold_wb(b"w", b"b")),
            Field::Material => buffers.notation(|out| Material::of(board).append_ascii_to(out)),
            Field::Board => Value::Board(Squares(board)),
        })
    }

    fn step(&self, is_next: bool) -> Option<Step<'r>> {
        if is_next {
            self.next_step()
        } else {
            self.led_here
        }
    }

    #[inline]
    fn commands(&mut self) -> Option<&Commands<'r>> {
        let step = self.led_here.filter(|step| step.is_annotated())?;
        Some(self.commands.get_or_insert_with(|| step.commands()))
    }

    fn elapsed(&mut self) -> Option<Duration> {
        let &Commands { elapsed, clock, .. } = self.commands()?;
        elapsed.or_else(|| {
            let (step, control) = (self.led_here?, self.game.tags().time_control()?);
            // The mover's clock after their first move and after their last.
            let mut own = self.earlier.iter().rev().skip(1).step_by(2);
            let last = own.next().and_then(|step| step.commands().clock);
            let first = match own.next_back().filter(|first| first.move_number() == 1) {
                Some(first) => first.commands().clock,
                None => last.filter(|_| step.move_number() == 2),
            };
            control.spent_on(step.move_number(), [first, last], clock?)
        })
    }

    fn swing(&self) -> Option<Swing> {
        let previous = self.earlier.last().copied();
        Swing::of(self.game, previous, self.led_here?, self.position)
    }

    fn comment(&mut self) -> Option<String> {
        let paragraphs = match self.led_here {
            None => Comment::paragraphs_of(self.game.comments()),
            Some(_) => Comment::paragraphs_of(self.commands()?.text.iter().map(|text| &**text)),
        };
        (!paragraphs.is_empty()).then(|| paragraphs.join(" "))
    }
}

fn append_numbered<'g>(steps: impl Iterator<Item = Step<'g>>, out: &mut Vec<u8>) {
    for step in steps {
        if step.side().is_white() || step.ply() == 1 {
            out.extend(step.numbered().bytes());
        } else {
            step.san().append_ascii_to(out);
        }
        out.push(b' ');
    }
    out.pop();
}

fn signs(step: Step<'_>) -> Option<String> {
    let signs = step.signs();
    let signs = [signs.before(), signs.verdict().as_slice(), signs.after()].concat();
    (!signs.is_empty()).then(|| signs.join(" "))
}
