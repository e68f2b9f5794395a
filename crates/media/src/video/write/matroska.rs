//! As much of Matroska as it takes to pipe raw frames to ffmpeg. Unlike NUT, it carries HDR10's and a sphere's marks.

use std::io::{self, Write};

use kestrel_cv::geometry::Size;

use crate::video::marks::{Marks, Sphere};

const EBML: u32 = 0x1a45_dfa3;
const DOC_TYPE: u32 = 0x4282;
const SEGMENT: u32 = 0x1853_8067;
const INFO: u32 = 0x1549_a966;
const TIMESTAMP_SCALE: u32 = 0x2a_d7b1;
const TRACKS: u32 = 0x1654_ae6b;
const TRACK_ENTRY: u32 = 0xae;
const TRACK_NUMBER: u32 = 0xd7;
const TRACK_TYPE: u32 = 0x83;
const CODEC_ID: u32 = 0x86;
const DEFAULT_DURATION: u32 = 0x23_e383;
const VIDEO: u32 = 0xe0;
const PIXEL_WIDTH: u32 = 0xb0;
const PIXEL_HEIGHT: u32 = 0xba;
const UNCOMPRESSED_FOURCC: u32 = 0x2e_b524;
const STEREO_MODE: u32 = 0x53b8;
const COLOUR: u32 = 0x55b0;
/// It is followed by MaxFALL.
const MAX_CLL: u32 = 0x55bc;
const MASTERING: u32 = 0x55d0;
/// It is followed by the rest of [`Marks::mastering`], in that order.
const RED_X: u32 = 0x55d1;
const PROJECTION: u32 = 0x7670;
const PROJECTION_TYPE: u32 = 0x7671;
const PROJECTION_PRIVATE: u32 = 0x7672;
/// It is followed by pitch and roll.
const POSE_YAW: u32 = 0x7673;
const CLUSTER: u32 = 0x1f43_b675;
const TIMESTAMP: u32 = 0xe7;
const SIMPLE_BLOCK: u32 = 0xa3;

const UNKNOWN_LENGTH: u64 = (1 << 56) - 1;
/// Track 1, at its cluster's time, and a key frame.
const BLOCK_HEADER: [u8; 4] = [0x81, 0, 0, 0x80];

/// What comes before the frames. `code` names their planes.
pub(super) fn header(size: Size, code: [u8; 4], frame_rate: f64, marks: &Marks) -> Vec<u8> {
    let mastering = marks.mastering.map(|values| element(MASTERING, &numbered(RED_X, values.map(f64::to_be_bytes))));
    let light_levels = marks.light_levels.map(|values| numbered(MAX_CLL, values.map(|it| (it as u64).to_be_bytes())));
    let colour = [mastering.unwrap_or_default(), light_levels.unwrap_or_default()].concat();
    let video = [
        integer(PIXEL_WIDTH, size.width as u64),
        integer(PIXEL_HEIGHT, size.height as u64),
        element(UNCOMPRESSED_FOURCC, &code),
        marks.stereo_mode.map(|mode| integer(STEREO_MODE, mode)).unwrap_or_default(),
        if colour.is_empty() { colour } else { element(COLOUR, &colour) },
        marks.sphere.as_ref().and_then(projection).unwrap_or_default(),
    ];
    let track = [
        integer(TRACK_NUMBER, 1),
        integer(TRACK_TYPE, 1),
        element(CODEC_ID, b"V_UNCOMPRESSED"),
        integer(DEFAULT_DURATION, (1e9 / frame_rate).round() as u64),
        element(VIDEO, &video.concat()),
    ];
    [
        element(EBML, &element(DOC_TYPE, b"matroska")),
        opening(SEGMENT, UNKNOWN_LENGTH),
        // In nanoseconds, so that timestamps count microseconds.
        element(INFO, &integer(TIMESTAMP_SCALE, 1000)),
        element(TRACKS, &element(TRACK_ENTRY, &track.concat())),
    ]
    .concat()
}

pub(super) fn write_frame(output: &mut impl Write, microseconds: u64, planes: &[u8]) -> io::Result<()> {
    let block = opening(SIMPLE_BLOCK, (BLOCK_HEADER.len() + planes.len()) as u64);
    let start = [integer(TIMESTAMP, microseconds), block, BLOCK_HEADER.into()].concat();
    output.write_all(&[opening(CLUSTER, (start.len() + planes.len()) as u64), start].concat())?;
    output.write_all(planes)
}

/// `None` for a projection that Matroska does not have.
fn projection(sphere: &Sphere) -> Option<Vec<u8>> {
    // Each starts with a version of 0.
    let (kind, details) = match sphere.projection.as_str() {
        "equirectangular" | "tiled equirectangular" => {
            (1, [&[0][..], &sphere.bounds.map(|share| (share * f64::from(u32::MAX)).round() as u32)].concat())
        }
        "cubemap" => (2, vec![0, 0, sphere.padding as u32]),
        _ => return None,
    };
    let details: Vec<u8> = details.into_iter().flat_map(u32::to_be_bytes).collect();
    let pose = numbered(POSE_YAW, sphere.pose.map(f64::to_be_bytes));
    Some(element(PROJECTION, &[integer(PROJECTION_TYPE, kind), element(PROJECTION_PRIVATE, &details), pose].concat()))
}

/// An element's ID, and its length in eight bytes.
fn opening(id: u32, length: u64) -> Vec<u8> {
    [&id.to_be_bytes()[id.leading_zeros() as usize / 8..], &(1 << 56 | length).to_be_bytes()].concat()
}

fn element(id: u32, body: &[u8]) -> Vec<u8> {
    [&opening(id, body.len() as u64), body].concat()
}

fn integer(id: u32, value: u64) -> Vec<u8> {
    element(id, &value.to_be_bytes())
}

/// Elements whose IDs count up from `first_id`.
fn numbered<const N: usize>(first_id: u32, bodies: [[u8; 8]; N]) -> Vec<u8> {
    (first_id..).zip(bodies).flat_map(|(id, body)| element(id, &body)).collect()
}
