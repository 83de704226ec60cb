//! Gathers one column's values into an Arrow array.

use std::sync::Arc;

use arrow_array::{
    ArrayRef, FixedSizeListArray, Int8Array,
    builder::{Float64Builder, Int64Builder, StringBuilder},
};
use arrow_schema::{DataType, Field, FieldRef};
use pgnkit_fields::{Kind, Value};

pub(crate) enum Column {
    Integer(Int64Builder),
    Float(Float64Builder),
    Text(StringBuilder),
    Board(Vec<i8>),
}

pub(crate) fn data_type(kind: Kind) -> DataType {
    match kind {
        Kind::Integer => DataType::Int64,
        Kind::Float => DataType::Float64,
        Kind::Text => DataType::Utf8,
        Kind::Board => DataType::FixedSizeList(square(), 64),
    }
}

fn square() -> FieldRef {
    Arc::new(Field::new_list_field(DataType::Int8, false))
}

impl Column {
    pub(crate) fn new(kind: Kind, rows: usize) -> Column {
        match kind {
            Kind::Integer => Column::Integer(Int64Builder::with_capacity(rows)),
            Kind::Float => Column::Float(Float64Builder::with_capacity(rows)),
            Kind::Text => Column::Text(StringBuilder::with_capacity(rows, rows * 4)),
            Kind::Board => Column::Board(Vec::with_capacity(rows * 64)),
        }
    }

    /// Adds a value of the column's kind, or a missing one, and returns about its size in bytes.
    #[inline]
    pub(crate) fn push(&mut self, value: &Value<'_>) -> usize {
        match (self, value) {
            (Column::Integer(column), &Value::Integer(number)) => column.append_value(number),
            (Column::Integer(column), _) => column.append_null(),
            (Column::Float(column), &Value::Float(number)) => column.append_value(number),
            (Column::Float(column), _) => column.append_null(),
            (Column::Text(column), value) => {
                let text = match value {
                    Value::Text(text) => Some(&**text),
                    Value::Notation(ascii) => str::from_utf8(ascii).ok(),
                    _ => None,
                };
                column.append_option(text);
                return 4 + text.map_or(0, str::len);
            }
            (Column::Board(column), value) => {
                column.extend(if let Value::Board(squares) = value {
                    squares.numbers()
                } else {
                    [0; 64]
                });
                // While it is packed, each square also has two levels and an index.
                return 64 * 8;
            }
        }
        8
    }

    pub(crate) fn finish(self) -> ArrayRef {
        match self {
            Column::Integer(mut column) => Arc::new(column.finish()),
            Column::Float(mut column) => Arc::new(column.finish()),
            Column::Text(mut column) => Arc::new(column.finish()),
            Column::Board(squares) => {
                let squares = Arc::new(Int8Array::from(squares));
                Arc::new(FixedSizeListArray::new(square(), 64, squares, None))
            }
        }
    }
}
