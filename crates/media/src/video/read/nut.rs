//! As much of the NUT container (version 3) as reading raw video from a pipe needs.

use std::io::{self, BufRead, ErrorKind, Read};

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::MAX_PIXELS;

const FILE_ID: &[u8; 25] = b"nut/multimedia container\0";
const MAIN_HEADER: u64 = 0x4e4d_7a56_1f5f_04ad;
const STREAM_HEADER: u64 = 0x4e53_1140_5bf2_f9db;
const SYNC_POINT: u64 = 0x4e4b_e4ad_eeca_4569;
/// The first byte of every packet, and of no frame.
const PACKET_MARK: u8 = b'N';
/// Longer packets have a second checksum, and longer frames never have their first bytes left out.
const SHORT: u64 = 4096;
/// Of a packet, or a field of one. The headers of raw video take a few hundred bytes.
const LONGEST: u64 = 1 << 20;
const LARGEST_FRAME: u64 = 8 * MAX_PIXELS as u64;

const CODED_PTS: u64 = 8;
const STREAM_ID: u64 = 16;
const SIZE_MSB: u64 = 32;
const CHECKSUM: u64 = 64;
const RESERVED: u64 = 128;
const HEADER_INDEX: u64 = 1024;
const MATCH_TIME: u64 = 2048;
const CODED_FLAGS: u64 = 4096;

/// What a frame's first byte stands for.
#[derive(Clone, Copy, Default)]
struct FrameCode {
    flags: u64,
    pts_step: i64,
    size_unit: u64,
    stream: u64,
    size: u64,
    reserved: u64,
    prefix: u64,
}

#[derive(Clone)]
pub(super) struct Stream {
    /// Of the first frame.
    pub size: Size,
    pub pixel_shape: [u64; 2],
    time_base: [u64; 2],
    pts_bits: u64,
    last_pts: i64,
}

pub(super) struct Frame {
    pub stream: usize,
    pub microseconds: i64,
    pub bytes: Vec<u8>,
}

pub(super) struct Reader<R> {
    input: R,
    pub streams: Vec<Stream>,
    stream_count: usize,
    time_bases: Vec<[u64; 2]>,
    codes: Vec<FrameCode>,
    /// Bytes that short frames can leave out of their start.
    prefixes: Vec<Vec<u8>>,
}

impl<R: BufRead> Reader<R> {
    /// Reads as far as the last stream's header.
    pub fn new(mut input: R) -> io::Result<Self> {
        if &array(&mut input)? != FILE_ID {
            return Err(malformed());
        }
        let (time_bases, codes, prefixes) = Default::default();
        let mut reader = Self { input, streams: Vec::new(), stream_count: 1, time_bases, codes, prefixes };
        while reader.streams.len() < reader.stream_count {
            reader.read_packet()?;
        }
        Ok(reader)
    }

    /// The next frame of any stream, or `None` at the end.
    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        loop {
            match self.input.fill_buf() {
                Ok([]) => return Ok(None),
                Ok([PACKET_MARK, ..]) => self.read_packet()?,
                Ok(_) => return self.read_frame().map(Some),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn read_packet(&mut self) -> io::Result<()> {
        let (kind, length) = (u64::from_be_bytes(array(&mut self.input)?), number(&mut self.input)?);
        if length > SHORT {
            array::<4>(&mut self.input)?;
        }
        let body = bytes(&mut self.input, length, LONGEST)?;
        let body = &mut &body[..body.len().saturating_sub(4)];
        match kind {
            MAIN_HEADER if self.codes.is_empty() => self.read_main_header(body),
            STREAM_HEADER if self.streams.len() < self.stream_count => self.read_stream_header(body),
            SYNC_POINT => self.read_sync_point(body),
            _ => Ok(()),
        }
    }

    fn read_main_header(&mut self, body: &mut &[u8]) -> io::Result<()> {
        let [version, streams, _max_distance, time_bases] = numbers(body)?;
        self.stream_count = streams as usize;
        self.time_bases = (0..time_bases).map(|_| numbers(body)).collect::<io::Result<_>>()?;
        if version != 3 || self.time_bases.is_empty() || self.time_bases.as_flattened().contains(&0) {
            return Err(malformed());
        }
        let mut run = FrameCode { size_unit: 1, ..FrameCode::default() };
        while self.codes.len() < 256 {
            let [flags, fields] = numbers(body)?;
            let fields = (0..fields).map(|_| number(body)).collect::<io::Result<Vec<_>>>()?;
            let field = |index: usize| fields.get(index).copied();
            run = FrameCode {
                flags,
                pts_step: field(0).map_or(run.pts_step, signed),
                size_unit: field(1).unwrap_or(run.size_unit),
                stream: field(2).unwrap_or(run.stream),
                size: field(3).unwrap_or(0),
                reserved: field(4).unwrap_or(0),
                prefix: field(7).unwrap_or(run.prefix),
            };
            for step in 0..field(5).unwrap_or(run.size_unit.saturating_sub(run.size)).min(256) {
                if self.codes.len() == usize::from(PACKET_MARK) {
                    self.codes.push(FrameCode::default());
                }
                self.codes.push(FrameCode { size: run.size.saturating_add(step), ..run });
            }
        }
        self.prefixes.push(Vec::new());
        for _ in 0..if body.is_empty() { 0 } else { number(body)? } {
            self.prefixes.push(counted_bytes(body)?);
        }
        Ok(())
    }

    fn read_stream_header(&mut self, body: &mut &[u8]) -> io::Result<()> {
        let ([_id, _class], _codec) = (numbers(body)?, counted_bytes(body)?);
        let ([time_base, pts_bits, _max_step, _delay, _flags], _codec_data) = (numbers(body)?, counted_bytes(body)?);
        let [width, height, pixel_width, pixel_height] = numbers(body)?;
        self.streams.push(Stream {
            size: Size::new(width as usize, height as usize),
            pixel_shape: [pixel_width, pixel_height],
            time_base: *self.time_bases.get(time_base as usize).ok_or_else(malformed)?,
            pts_bits: pts_bits.min(32),
            last_pts: 0,
        });
        Ok(())
    }

    fn read_sync_point(&mut self, body: &mut &[u8]) -> io::Result<()> {
        let (coded, count) = (number(body)?, self.time_bases.len().max(1) as u64);
        let [numerator, denominator] =
            self.time_bases.get((coded % count) as usize).ok_or_else(malformed)?.map(u128::from);
        for stream in &mut self.streams {
            let [tick, per_second] = stream.time_base.map(u128::from);
            let scaled = (u128::from(coded / count) * numerator).checked_mul(per_second).ok_or_else(malformed)?;
            stream.last_pts = (scaled / (denominator * tick)) as i64;
        }
        Ok(())
    }

    fn read_frame(&mut self) -> io::Result<Frame> {
        let input = &mut self.input;
        let code = *self.codes.get(usize::from(array::<1>(input)?[0])).ok_or_else(malformed)?;
        let flags = code.flags ^ if code.flags & CODED_FLAGS != 0 { number(input)? } else { 0 };
        let mut field = |flag: u64| (flags & flag != 0).then(|| number(input)).transpose();
        let index = field(STREAM_ID)?.unwrap_or(code.stream) as usize;
        let (coded_pts, size_units, _) = (field(CODED_PTS)?, field(SIZE_MSB)?.unwrap_or(0), field(MATCH_TIME)?);
        let prefix = field(HEADER_INDEX)?.unwrap_or(code.prefix);
        for _ in 0..field(RESERVED)?.unwrap_or(code.reserved) {
            number(input)?;
        }
        if flags & CHECKSUM != 0 {
            array::<4>(input)?;
        }

        let stream = self.streams.get_mut(index).ok_or_else(malformed)?;
        let mask = (1i64 << stream.pts_bits) - 1;
        stream.last_pts = match coded_pts.map(|pts| pts as i64) {
            None => stream.last_pts.wrapping_add(code.pts_step),
            Some(full) if full > mask => full - mask - 1,
            Some(low_bits) => {
                let earliest = stream.last_pts.wrapping_sub(mask / 2);
                earliest.wrapping_add(low_bits.wrapping_sub(earliest) & mask)
            }
        };
        let size = size_units.saturating_mul(code.size_unit).saturating_add(code.size);
        let prefix = self.prefixes.get(if size > SHORT { 0 } else { prefix as usize }).ok_or_else(malformed)?;
        let bytes = bytes(&mut prefix.as_slice().chain(input), size, LARGEST_FRAME)?;
        let tick = 1e6 * stream.time_base[0] as f64 / stream.time_base[1] as f64;
        Ok(Frame { stream: index, microseconds: (stream.last_pts as f64 * tick).round() as i64, bytes })
    }
}

fn malformed() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "its output is not the NUT stream that was asked for")
}

fn array<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

fn bytes(input: &mut impl Read, length: u64, limit: u64) -> io::Result<Vec<u8>> {
    if length > limit {
        return Err(malformed());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize).map_err(|_| malformed())?;
    input.take(length).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length { Ok(bytes) } else { Err(ErrorKind::UnexpectedEof.into()) }
}

fn counted_bytes(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let length = number(input)?;
    bytes(input, length, LONGEST)
}

/// Seven bits a byte, the highest first.
fn number(input: &mut impl Read) -> io::Result<u64> {
    let mut value = 0;
    loop {
        let [byte] = array(input)?;
        value = value << 7 | u64::from(byte & 127);
        if byte < 128 {
            return Ok(value);
        }
    }
}

fn numbers<const N: usize>(input: &mut impl Read) -> io::Result<[u64; N]> {
    let mut values = [0; N];
    values.iter_mut().try_for_each(|value| number(input).map(|read| *value = read)).map(|()| values)
}

/// 0, 1, -1, 2, -2 and so on.
fn signed(code: u64) -> i64 {
    if code % 2 == 1 { code.div_ceil(2) as i64 } else { -((code / 2) as i64) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PTS_BITS: u64 = 7;

    fn encoded(values: &[u64]) -> Vec<u8> {
        let digits = |&value: &u64| {
            let places = (0..=value.max(1).ilog2() / 7).rev();
            places.map(move |place| (value >> (7 * place)) as u8 & 127 | if place > 0 { 128 } else { 0 })
        };
        values.iter().flat_map(digits).collect()
    }

    /// The checksum is left as zeros.
    fn packet(kind: u64, values: &[u64]) -> Vec<u8> {
        let body = encoded(values);
        [&kind.to_be_bytes()[..], &encoded(&[body.len() as u64 + 4]), &body, &[0; 4]].concat()
    }

    /// One 3x2 stream, whose frames spell out their time and size.
    fn header([tick, per_second]: [u64; 2]) -> Vec<u8> {
        let main = [3, 1, 32767, 1, tick, per_second, CODED_PTS | SIZE_MSB, 6, 0, 1, 0, 0, 0, 255, 0];
        let stream = [0, 0, 0, 0, PTS_BITS, 1, 0, 0, 0, 3, 2, 1, 1, 0];
        [FILE_ID.to_vec(), packet(MAIN_HEADER, &main), packet(STREAM_HEADER, &stream)].concat()
    }

    fn frame(pts: u64, claimed_size: u64) -> Vec<u8> {
        let head = encoded(&[0, pts + (1 << PTS_BITS), claimed_size]);
        [packet(SYNC_POINT, &[pts, 0]), head, b"pixels".to_vec()].concat()
    }

    fn first_frame(stream: &[u8]) -> io::Result<Option<Frame>> {
        Reader::new(stream)?.next_frame()
    }

    #[test]
    fn a_frame_is_read_and_a_cut_one_is_an_error() {
        let stream = [header([1, 1000]), frame(1500, 6)].concat();
        let frame = first_frame(&stream).unwrap().unwrap();
        assert_eq!((frame.microseconds, &frame.bytes[..]), (1_500_000, &b"pixels"[..]));
        assert!(first_frame(&header([1, 1000])).unwrap().is_none());
        assert_eq!(first_frame(&stream[..stream.len() - 1]).err().unwrap().kind(), ErrorKind::UnexpectedEof);
    }

    #[test]
    fn absurd_times_and_sizes_are_refused() {
        for stream in [
            [header([u64::MAX; 2]), frame(1 << 60, 6)],
            [header([1, 0]), frame(0, 6)],
            [header([1, 25]), frame(0, u64::MAX)],
        ] {
            assert_eq!(first_frame(&stream.concat()).err().unwrap().kind(), ErrorKind::InvalidData);
        }
    }
}
