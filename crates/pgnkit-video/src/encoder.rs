//! Sets up OpenH264 for flat pictures, and repacks its frames as MP4 holds them.

use openh264::{
    Error, OpenH264API,
    encoder::{
        self, BitRate, Complexity, EncoderConfig, FrameRate, FrameType, MatrixCoefficients,
        Profile, QpRange, RateControlMode, UsageType, VuiConfig,
    },
};

use crate::{padding::Padding, planes::Planes};

/// Frames a second.
pub(crate) const FRAME_RATE: u32 = 30;

const SEQUENCE_PARAMETERS: u8 = 7;
const PICTURE_PARAMETERS: u8 = 8;

/// The quantiser of every frame, so that quality does not come and go. A step up loses 1 dB.
#[derive(Clone, Copy)]
pub(crate) enum Quality {
    /// For a file that is sent as it is.
    Compact = 28,
    /// For small pictures, which are mostly edges, and for clips that a site will encode again.
    Fine = 23,
}

/// What a decoder has to know before the first frame.
#[derive(Default)]
pub(crate) struct Parameters {
    pub(crate) sequence: Vec<u8>,
    pub(crate) picture: Vec<u8>,
}

/// A key frame and the frames that build on it. The same pictures always give the same bytes.
pub(crate) struct Encoder {
    h264: encoder::Encoder,
    padding: Padding,
    pub(crate) parameters: Parameters,
}

impl Encoder {
    pub(crate) fn new(quality: Quality) -> Result<Self, Error> {
        // The modes that aim at a bit rate print a warning unless they may drop frames.
        // The mode for screens makes files a sixth smaller, in over four times the time.
        let config = EncoderConfig::new()
            .usage_type(UsageType::CameraVideoRealTime)
            .profile(Profile::Baseline)
            .complexity(Complexity::Low)
            .rate_control_mode(RateControlMode::Bufferbased)
            .qp(QpRange::new(quality as u8, quality as u8))
            .bitrate(BitRate::from_bps(4_000_000))
            .max_frame_rate(FrameRate::from_hz(FRAME_RATE as f32))
            .skip_frames(false)
            .scene_change_detect(false)
            .adaptive_quantization(false)
            .background_detection(false)
            .num_threads(1)
            .vui(
                VuiConfig::srgb()
                    .matrix_coefficients(MatrixCoefficients::Bt709)
                    .full_range(false),
            );
        Ok(Self {
            h264: encoder::Encoder::with_api_config(OpenH264API::from_source(), config)?,
            padding: Padding::default(),
            parameters: Parameters::default(),
        })
    }

    /// Encodes a frame into `sample`, and says whether a player can start from it.
    pub(crate) fn encode(&mut self, planes: &Planes, sample: &mut Vec<u8>) -> Result<bool, Error> {
        let stream = self.h264.encode(&planes.slices())?;
        sample.clear();
        for layer in (0..stream.num_layers()).filter_map(|i| stream.layer(i)) {
            for unit in (0..layer.nal_count()).filter_map(|i| layer.nal_unit(i)) {
                // A unit's start code, some zeros and a one, gives way to its length.
                let unit = &unit[unit.iter().take_while(|&&byte| byte == 0).count() + 1..];
                match unit[0] & 0x1f {
                    SEQUENCE_PARAMETERS => self.parameters.sequence = unit.to_vec(),
                    PICTURE_PARAMETERS => self.parameters.picture = unit.to_vec(),
                    _ => {
                        let start = push_unit(unit, sample);
                        self.padding.renumber(&mut sample[start..])?;
                    }
                }
            }
        }
        Ok(stream.frame_type() == FrameType::IDR)
    }

    /// Makes `sample` a frame that shows the last one again.
    pub(crate) fn repeat(&mut self, planes: &Planes, sample: &mut Vec<u8>) {
        sample.clear();
        push_unit(&self.padding.repetition(planes.size()), sample);
    }
}

/// Adds a unit after its length, and gives where it starts.
fn push_unit(unit: &[u8], sample: &mut Vec<u8>) -> usize {
    sample.extend((unit.len() as u32).to_be_bytes());
    sample.extend(unit);
    sample.len() - unit.len()
}
