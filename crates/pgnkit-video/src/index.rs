//! The start of an MP4 file: what the video is, and where each of its frames is.

use mp4_atom::{
    Avc1, Avcc, Colr, Dinf, Dref, DrefEntry, Encode, Ftyp, Hdlr, Header, Mdhd, Mdia, Minf, Moov,
    Mvhd, Stbl, Stco, Stsc, StscEntry, Stsd, Stss, Stsz, StszSamples, Stts, SttsEntry, Tkhd, Trak,
    Url, Visual, Vmhd,
};

use crate::encoder::{FRAME_RATE, Parameters};

/// The units of time in a second. Some editors want far more of them than there are frames.
const TIMESCALE: u32 = FRAME_TIME * FRAME_RATE;
const FRAME_TIME: u32 = 100;

/// What the index says of one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) bytes: u32,
    pub(crate) is_key: bool,
}

/// All of the file that comes before the frames' own bytes.
pub(crate) fn head(
    frames: &[Frame],
    (width, height): (u16, u16),
    parameters: &Parameters,
) -> mp4_atom::Result<Vec<u8>> {
    let kind = Ftyp {
        major_brand: b"isom".into(),
        minor_version: 512,
        compatible_brands: [b"isom", b"iso2", b"avc1", b"mp41"].map(Into::into).into(),
    };
    let codec = Avc1 {
        visual: Visual {
            data_reference_index: 1,
            width,
            height,
            ..Visual::default()
        },
        avcc: Avcc::new(&parameters.sequence, &parameters.picture)?,
        // sRGB's primaries and curve, as in a PNG, through BT.709's matrix.
        colr: Some(Colr::Nclx {
            colour_primaries: 1,
            transfer_characteristics: 13,
            matrix_coefficients: 1,
            full_range_flag: false,
        }),
        ..Avc1::default()
    };
    let data = Header {
        kind: b"mdat".into(),
        size: Some(frames.iter().map(|frame| frame.bytes as usize).sum()),
    };
    let encoded = |first_frame_at: usize| {
        let mut bytes = Vec::new();
        kind.encode(&mut bytes)?;
        movie(frames, codec.clone(), first_frame_at as u32).encode(&mut bytes)?;
        data.encode(&mut bytes).map(|()| bytes)
    };
    // The head says where it ends itself, in a field of fixed width.
    encoded(encoded(0)?.len())
}

fn movie(frames: &[Frame], codec: Avc1, first_frame_at: u32) -> Moov {
    let duration = frames.len() as u64 * u64::from(FRAME_TIME);
    let track = Trak {
        tkhd: Tkhd {
            track_id: 1,
            duration,
            enabled: true,
            in_movie: true,
            width: codec.visual.width.into(),
            height: codec.visual.height.into(),
            ..Tkhd::default()
        },
        mdia: Mdia {
            mdhd: Mdhd {
                timescale: TIMESCALE,
                duration,
                language: "und".to_owned(),
                ..Mdhd::default()
            },
            hdlr: Hdlr {
                handler: b"vide".into(),
                name: "VideoHandler".to_owned(),
            },
            minf: Minf {
                vmhd: Some(Vmhd::default()),
                dinf: Dinf {
                    dref: Dref {
                        entries: vec![DrefEntry::Url(Url::default())],
                    },
                },
                stbl: tables(frames, codec, first_frame_at),
                ..Minf::default()
            },
        },
        ..Trak::default()
    };
    Moov {
        mvhd: Mvhd {
            timescale: TIMESCALE,
            duration,
            rate: 1.into(),
            volume: 1.into(),
            next_track_id: 2,
            ..Mvhd::default()
        },
        trak: vec![track],
        ..Moov::default()
    }
}

/// With no sound to interleave, the frames are all one chunk.
fn tables(frames: &[Frame], codec: Avc1, first_frame_at: u32) -> Stbl {
    let all_alike = SttsEntry {
        sample_count: frames.len() as u32,
        sample_delta: FRAME_TIME,
    };
    let keys = (1..).zip(frames).filter(|(_, frame)| frame.is_key);
    let chunk = StscEntry {
        first_chunk: 1,
        samples_per_chunk: frames.len() as u32,
        sample_description_index: 1,
    };
    let sizes = frames.iter().map(|frame| frame.bytes).collect();
    Stbl {
        stsd: Stsd {
            codecs: vec![codec.into()],
        },
        stts: Stts {
            entries: vec![all_alike],
        },
        stss: Some(Stss {
            entries: keys.map(|(number, _)| number).collect(),
        }),
        stsc: Stsc {
            entries: vec![chunk],
        },
        stsz: Stsz {
            samples: StszSamples::Different { sizes },
        },
        stco: Some(Stco {
            entries: vec![first_frame_at],
        }),
        ..Stbl::default()
    }
}
