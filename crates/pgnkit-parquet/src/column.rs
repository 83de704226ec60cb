//! Gathers one column's values into an Arrow array.

use std::sync::Arc;

use arrow_array::{
    ArrayRef, FixedSizeListArray, Int8Array, StringArray,
    builder::{BinaryBuilder, Float64Builder, Int64Builder},
};
use arrow_schema::{DataType, Field, FieldRef};
use pgnkit_fields::{Kind, Value};

pub(crate) enum Column {
    Integer(Int64Builder),
    Float(Float64Builder),
    /// Bytes, so that they are checked for UTF-8 once and not value by value.
    Text(BinaryBuilder),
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
    /// With room for so many rows, and for so many bytes of text.
    pub(crate) fn new(kind: Kind, rows: usize, text: usize) -> Column {
        match kind {
            Kind::Integer => Column::Integer(Int64Builder::with_capacity(rows)),
            Kind::Float => Column::Float(Float64Builder::with_capacity(rows)),
            Kind::Text => Column::Text(BinaryBuilder::with_capacity(rows, text)),
            Kind::Board => Column::Board(Vec::with_capacity(rows * 64)),
        }
    }

    pub(crate) fn text_bytes(&self) -> usize {
        match self {
            Column::Text(column) => column.values_slice().len(),
            _ => 0,
        }
    }

    /// Adds a value of the column's kind, or a missing one, and returns about its size in bytes.
    #[inline(always)]
    pub(crate) fn push(&mut self, value: &Value<'_>) -> usize {
        match (self, value) {
            (Column::Integer(column), &Value::Integer(number)) => column.append_value(number),
            (Column::Integer(column), _) => column.append_null(),
            (Column::Float(column), &Value::Float(number)) => column.append_value(number),
            (Column::Float(column), _) => column.append_null(),
            (Column::Text(column), value) => {
                let text = match value {
                    Value::Text(text) => Some(text.as_bytes()),
                    Value::Notation(ascii) => Some(*ascii),
                    _ => None,
                };
                column.append_option(text);
                return 4 + text.map_or(0, <[u8]>::len);
            }
            (Column::Board(column), value) => {
                column.extend(if let Value::Board(squares) = value {
                    squares.numbers()
                } else {
                    [0; 64]
                });
                return 64;
            }
        }
        8
    }

    pub(crate) fn finish(self) -> ArrayRef {
        match self {
            Column::Integer(mut column) => Arc::new(column.finish()),
            Column::Float(mut column) => Arc::new(column.finish()),
            Column::Text(mut column) => {
                let text = StringArray::try_from_binary(column.finish());
                Arc::new(text.expect("text and notation are UTF-8"))
            }
            Column::Board(squares) => {
                let squares = Arc::new(Int8Array::from(squares));
                Arc::new(FixedSizeListArray::new(square(), 64, squares, None))
            }
        }
    }
}
