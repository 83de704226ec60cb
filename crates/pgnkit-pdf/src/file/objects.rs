//! Writes a PDF's numbered objects as they are made, and keeps only where each one is.
//!
//! lopdf spells every object, but would itself hold them all until the end.

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
    mem,
};

use flate2::{Compression, write::ZlibEncoder};
use lopdf::{
    Dictionary, Object, ObjectId, ObjectStream, Stream, StringFormat, Writer, dictionary,
    xref::{Xref, XrefEntry, XrefStreamBuilder, XrefType},
};

const HEADER: &[u8] = b"%PDF-1.5\n%\xBB\xAD\xC0\xDE\n";
/// How many dictionaries are compressed together.
const PACK: usize = 200;

pub(super) struct Objects {
    xref: Xref,
    written: u32,
    unpacked: Vec<(ObjectId, Object)>,
    /// A new deflater for each page would fragment the heap by 100 KB a page.
    deflater: ZlibEncoder<Vec<u8>>,
    contents: DefaultHasher,
}

impl Objects {
    pub(super) fn new() -> Objects {
        Objects {
            xref: Xref::new(1, XrefType::CrossReferenceStream),
            written: 0,
            unpacked: Vec::new(),
            deflater: ZlibEncoder::new(Vec::new(), Compression::default()),
            contents: DefaultHasher::new(),
        }
    }

    /// The number of an object that is yet to be written.
    pub(super) fn reserve(&mut self) -> ObjectId {
        self.xref.size += 1;
        (self.xref.size - 1, 0)
    }

    /// Writes a stream of drawing operations.
    pub(super) fn add_content(&mut self, ops: &[u8], out: &mut dyn Write) -> io::Result<ObjectId> {
        self.contents.write(ops);
        self.deflater.write_all(ops)?;
        let deflated = self.deflater.reset(Vec::new())?;
        let stream = Stream::new(dictionary! { "Filter" => "FlateDecode" }, deflated);
        self.add(stream, out)
    }

    pub(super) fn add(
        &mut self,
        object: impl Into<Object>,
        out: &mut dyn Write,
    ) -> io::Result<ObjectId> {
        let id = self.reserve();
        self.put(id, object, out).map(|()| id)
    }

    pub(super) fn put(
        &mut self,
        id: ObjectId,
        object: impl Into<Object>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match object.into() {
            Object::Stream(stream) => return self.write(id, stream, out),
            other => self.unpacked.push((id, other)),
        }
        if self.unpacked.len() == PACK {
            self.pack(out)?;
        }
        Ok(())
    }

    /// Ends the file with the index of its objects.
    pub(super) fn close(mut self, trailer: &Dictionary, out: &mut dyn Write) -> io::Result<()> {
        self.pack(out)?;
        let (id, offset) = (self.reserve(), self.written);
        self.xref.insert(
            id.0,
            XrefEntry::Normal {
                offset,
                generation: 0,
            },
        );
        let mut builder = XrefStreamBuilder::new(&self.xref);
        let entries = builder.build_stream_content().map_err(io::Error::other)?;
        let widths = builder
            .calculate_optimal_widths()
            .map(|width| (width as i64).into());
        let hash = self.contents.finish().to_be_bytes().repeat(2);
        let mut index = dictionary! {
            "Type" => "XRef",
            "Size" => self.xref.size,
            "W" => widths.to_vec(),
            "Index" => builder.build_index_array(),
            "ID" => vec![Object::String(hash, StringFormat::Hexadecimal); 2],
        };
        index.extend(trailer);
        let mut stream = Stream::new(index, entries);
        stream.compress().map_err(io::Error::other)?;
        self.write(id, stream, out)?;
        writeln!(out, "startxref\n{offset}\n%%EOF")
    }

    fn pack(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.unpacked.is_empty() {
            return Ok(());
        }
        let (id, mut pack) = (
            self.reserve(),
            ObjectStream::builder().max_objects(PACK).build(),
        );
        self.unpacked.sort_by_key(|(id, _)| *id);
        for (index, (member, object)) in (0..).zip(mem::take(&mut self.unpacked)) {
            self.xref.insert(
                member.0,
                XrefEntry::Compressed {
                    container: id.0,
                    index,
                },
            );
            pack.add_object(member, object).map_err(io::Error::other)?;
        }
        self.write(id, pack.to_stream_object().map_err(io::Error::other)?, out)
    }

    fn write(
        &mut self,
        (number, generation): ObjectId,
        stream: Stream,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut bytes = if self.written == 0 {
            HEADER.to_vec()
        } else {
            Vec::new()
        };
        let offset = self.written + bytes.len() as u32;
        self.xref
            .insert(number, XrefEntry::Normal { offset, generation });
        writeln!(bytes, "{number} {generation} obj")?;
        Writer::write_object(&mut bytes, &Object::Stream(stream)).map_err(io::Error::other)?;
        bytes.extend(b"\nendobj\n");
        self.written = u32::try_from(u64::from(self.written) + bytes.len() as u64)
            .map_err(|_| io::Error::other("the PDF would be larger than 4 GB"))?;
        out.write_all(&bytes)
    }
}
