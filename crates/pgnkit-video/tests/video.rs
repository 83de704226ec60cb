//! Reads videos back as a player would, and checks what it then sees.

use clap::{Args, Command, FromArgMatches};
use mp4_atom::{Codec, Colr, Decode, Ftyp, Mdat, Moov, StszSamples};
use openh264::{decoder::Decoder, formats::YUVSource};
use pgnkit_board::{Animation, Artist, Painter, Rgb};
use pgnkit_core::{Format, Host, Pgn};
use pgnkit_pipeline::convert;
use pgnkit_video::{Options, Video};

const GAME: &str =
    r#"[White "Anna"] [Black "Ben"] 1. e4 {[%cal Rd1h5] Best by test.} d5 2. exd5! 1-0"#;

struct Shown {
    width: usize,
    luma: Vec<u8>,
    /// The chroma of the top left pixel.
    corner: [u8; 2],
    thirtieths: u32,
    is_key: bool,
}

fn options(line: &str) -> Options {
    let command = Options::augment_args(Command::new("video").no_binary_name(true));
    Options::from_arg_matches(&command.get_matches_from(line.split_whitespace())).unwrap()
}

/// Each picture, with the tiny frames that repeat it exactly counted into its time.
fn play(pgn: &str, line: &str) -> Vec<Shown> {
    let mut file = Vec::new();
    convert(
        &Video::new(options(line), &Host::default()).unwrap(),
        pgn.as_bytes(),
        &mut file,
    )
    .unwrap();
    let mut rest = &file[..];
    Ftyp::decode(&mut rest).unwrap();
    let media = Moov::decode(&mut rest).unwrap().trak.remove(0).mdia;
    let (data, tables) = (Mdat::decode(&mut rest).unwrap().data, media.minf.stbl);
    let (Codec::Avc1(codec), StszSamples::Different { sizes }) =
        (&tables.stsd.codecs[0], tables.stsz.samples)
    else {
        panic!("not H.264");
    };
    assert!(matches!(
        codec.colr,
        Some(Colr::Nclx {
            matrix_coefficients: 1,
            full_range_flag: false,
            ..
        })
    ));
    let mut samples = &file[tables.stco.unwrap().entries[0] as usize..];
    assert!(samples == data && sizes.iter().sum::<u32>() as usize == data.len());

    let mut decoder = Decoder::new().unwrap();
    let framed = |unit: &[u8]| [&[0, 0, 0, 1], unit].concat();
    for unit in [
        &codec.avcc.sequence_parameter_sets[0],
        &codec.avcc.picture_parameter_sets[0],
    ] {
        decoder.decode(&framed(unit)).unwrap();
    }
    let times = tables
        .stts
        .entries
        .iter()
        .flat_map(|run| (0..run.sample_count).map(|_| run.sample_delta));
    let keys = tables.stss.unwrap().entries;
    let mut pictures: Vec<Shown> = Vec::new();
    for ((size, time), number) in sizes.into_iter().zip(times).zip(1..) {
        assert_eq!(time * 30, media.mdhd.timescale);
        let sample = samples.split_off(..size as usize).unwrap();
        assert_eq!(sample[..4], (size - 4).to_be_bytes());
        let picture = decoder.decode(&framed(&sample[4..])).unwrap().unwrap();
        let (width, height) = picture.dimensions();
        assert_eq!(
            (width, height),
            (codec.visual.width.into(), codec.visual.height.into())
        );
        let rows = picture.y().chunks(picture.strides().0).take(height);
        let shown = Shown {
            width,
            luma: rows.flat_map(|row| &row[..width]).copied().collect(),
            corner: [picture.u()[0], picture.v()[0]],
            thirtieths: 1,
            is_key: keys.contains(&number),
        };
        match pictures.last_mut() {
            Some(last) if last.luma == shown.luma && size <= 12 => last.thirtieths += 1,
            _ => pictures.push(shown),
        }
    }
    pictures
}

fn times(pgn: &str, line: &str) -> Vec<u32> {
    play(pgn, &format!("--size 64 {line}"))
        .iter()
        .map(|shown| shown.thirtieths)
        .collect()
}

#[test]
fn a_picture_that_stays_is_repeated_and_pieces_glide_between() {
    assert_eq!(times("1. e4 *", ""), [17, 1, 1, 1, 1, 1, 1, 1, 90]);
    assert_eq!(times("1. e4 e5 *", "--no-slide --hold 1"), [24, 24, 30]);
    assert_eq!(times("1. e4 *", "--no-slide --slide").len(), 9);
    // A quarter of a second is seven and a half frames.
    assert_eq!(
        times("1. e4 e5 *", "--no-slide --delay 0.25 --hold 0"),
        [8, 7, 1]
    );
}

#[test]
fn a_held_frame_is_within_38_decibels_of_the_exact_picture() {
    for line in ["", "--size 161", "--canvas 640x360 --comments --bars light"] {
        let Options { picture, pace, .. } = options(line);
        let artist = Artist::new(picture, &Host::default()).unwrap();
        let pgn = Pgn::read(GAME.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        let animation = Animation::new(&artist, &game, &pace, None).unwrap();
        let mut held = play(GAME, line)
            .into_iter()
            .filter(|shown| shown.thirtieths > 1);
        animation.play(|stamps, _| {
            let (mut painter, shown) = (Painter::default(), held.next().unwrap());
            painter.reset(animation.size());
            painter.paint(stamps, &artist);
            let error = |(Rgb(color), &luma): (&Rgb, &u8)| {
                let [red, green, blue] = color.map(f64::from);
                let exact = 16.0 + (0.2126 * red + 0.7152 * green + 0.0722 * blue) * 219.0 / 255.0;
                (exact - f64::from(luma)).powi(2)
            };
            let rows = painter
                .pixels()
                .chunks(animation.size().0.into())
                .zip(shown.luma.chunks(shown.width));
            let total: f64 = rows
                .flat_map(|(exact, seen)| exact.iter().zip(seen))
                .map(error)
                .sum();
            let decibels = 10.0 * (255.0 * 255.0 * painter.pixels().len() as f64 / total).log10();
            assert!(decibels > 38.0, "{line}: {decibels}");
        });
    }
}

#[test]
fn colours_go_through_the_matrix_that_the_file_names() {
    // BT.709 has red at 63, 102, 240, where BT.601 has it at 81, 90, 240.
    let shown = &play("1. e4 *", "--size 512 --no-coordinates --theme f00,f00")[0];
    let seen = [shown.luma[0], shown.corner[0], shown.corner[1]];
    assert!(
        seen.iter()
            .zip([63, 102, 240])
            .all(|(seen, exact)| seen.abs_diff(exact) <= 3),
        "{seen:?}"
    );
}

#[test]
fn a_long_video_has_key_frames_to_seek_to_where_nothing_moves() {
    let frames = play(&format!("{} *", "Nf3 Nf6 Ng1 Ng8 ".repeat(16)), "--size 64");
    let keys = Vec::from_iter(frames.iter().filter(|shown| shown.is_key));
    assert!(keys.len() == 3 && keys.iter().all(|shown| shown.thirtieths > 1));
}

#[test]
fn a_size_that_h264_cannot_hold_is_refused_at_once() {
    let error = |line| Video::new(options(line), &Host::default()).err().unwrap().0;
    assert!(error("--canvas 1081x1920").ends_with("try --canvas 1082x1920"));
    assert!(error("--canvas 3000x3000").contains("3840x2160"));
    assert!(error("--size 2200").contains("2160"));
}

#[test]
fn frames_decode_after_their_numbers_have_wrapped_around() {
    let line = "--no-slide --delay 546.13 --hold 1";
    assert_eq!(times("1. e4 e5 2. d4 *", line), [16384, 16384, 16384, 30]);
}

#[test]
fn a_length_is_met_to_the_frame() {
    for line in ["--length 7", "--length 7 --comments", "--length 7 --ply 1"] {
        assert_eq!(times(GAME, line).iter().sum::<u32>(), 210, "{line}");
    }
}
