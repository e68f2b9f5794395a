//! The tagged directories that TIFF, EXIF and the index of an MPO are made of.
//!
//! A number is read from a field of any whole type, because writers do not keep to the types that the standards name.

/// The numbers of the tags that are read or written.
pub(crate) mod tag {
    pub const SUBFILE_TYPE: u16 = 254;
    pub const WIDTH: u16 = 256;
    pub const HEIGHT: u16 = 257;
    pub const BITS: u16 = 258;
    pub const COMPRESSION: u16 = 259;
    pub const INTERPRETATION: u16 = 262;
    pub const FILL_ORDER: u16 = 266;
    pub const CAPTION: u16 = 270;
    pub const STRIP_OFFSETS: u16 = 273;
    pub const ORIENTATION: u16 = 274;
    pub const SAMPLES: u16 = 277;
    pub const ROWS_PER_STRIP: u16 = 278;
    pub const STRIP_LENGTHS: u16 = 279;
    pub const X_RESOLUTION: u16 = 282;
    pub const Y_RESOLUTION: u16 = 283;
    pub const PLANAR: u16 = 284;
    pub const GROUP_3_OPTIONS: u16 = 292;
    pub const RESOLUTION_UNIT: u16 = 296;
    pub const DATE_CHANGED: u16 = 306;
    pub const AUTHOR: u16 = 315;
    pub const PREDICTOR: u16 = 317;
    pub const COLOUR_MAP: u16 = 320;
    pub const TILE_WIDTH: u16 = 322;
    pub const TILE_HEIGHT: u16 = 323;
    pub const TILE_OFFSETS: u16 = 324;
    pub const TILE_LENGTHS: u16 = 325;
    pub const SUBDIRECTORIES: u16 = 330;
    pub const EXTRA_SAMPLES: u16 = 338;
    pub const SAMPLE_FORMAT: u16 = 339;
    pub const JPEG_TABLES: u16 = 347;
    pub const CHROMA_SAMPLING: u16 = 530;
    pub const XMP: u16 = 700;
    pub const COPYRIGHT: u16 = 33432;
    pub const IPTC: u16 = 33723;
    pub const EXIF_DIRECTORY: u16 = 34665;
    pub const PROFILE: u16 = 34675;
    pub const DATE_TAKEN: u16 = 36867;
    pub const INTEROPERABILITY_DIRECTORY: u16 = 40965;
    /// In that directory.
    pub const INTEROPERABILITY_RULE: u16 = 1;
    pub const MPO_VERSION: u16 = 45056;
    pub const MPO_COUNT: u16 = 45057;
    pub const MPO_ENTRIES: u16 = 45058;
    pub const DNG_VERSION: u16 = 50706;
}

/// The types of a field.
pub(crate) mod kind {
    pub const BYTE: u16 = 1;
    pub const TEXT: u16 = 2;
    pub const SHORT: u16 = 3;
    pub const LONG: u16 = 4;
    pub const RATIO: u16 = 5;
    pub const UNDEFINED: u16 = 7;
}

/// The bytes in a value of each type, by its number.
const VALUE_BYTES: [usize; 19] = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];

#[derive(Clone, Copy)]
pub(crate) struct Directory<'a> {
    /// From the header on, which is what offsets count from.
    pub file: &'a [u8],
    pub is_big_endian: bool,
    /// The bytes in an offset: 4, or 8 in BigTIFF.
    word: usize,
    entries: &'a [u8],
    pub offset: u64,
    /// The offset of the next directory, or 0.
    pub next: u64,
}

impl<'a> Directory<'a> {
    /// The first directory of `file`.
    pub fn first(file: &'a [u8]) -> Option<Self> {
        let (is_big_endian, version) = match *file.first_chunk()? {
            [b'I', b'I', version, 0] => (false, version),
            [b'M', b'M', 0, version] => (true, version),
            _ => return None,
        };
        let word = if version == b'+' { 8 } else { 4 };
        let header = Self { file, is_big_endian, word, entries: &[], offset: 0, next: 0 };
        header.at(header.whole(file.get(word..2 * word)?))
    }

    /// Another directory of the same file.
    pub fn at(&self, offset: u64) -> Option<Self> {
        let (count, rest) = self.file.get(usize::try_from(offset).ok()?..)?.split_at_checked(self.count_bytes())?;
        let length = usize::try_from(self.whole(count)).ok()?.checked_mul(self.entry_bytes())?;
        let (entries, rest) = rest.split_at_checked(length)?;
        Some(Self { entries, offset, next: rest.get(..self.word).map_or(0, |next| self.whole(next)), ..*self })
    }

    fn count_bytes(&self) -> usize {
        if self.word == 8 { 8 } else { 2 }
    }

    fn entry_bytes(&self) -> usize {
        4 + 2 * self.word
    }

    /// An unsigned number in the file's byte order.
    #[inline]
    pub fn whole(&self, bytes: &[u8]) -> u64 {
        let append = |sum: u64, &byte: &u8| sum << 8 | u64::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    /// The type of a field, and the bytes of its values.
    fn field(&self, tag: u16) -> Option<(u16, &'a [u8])> {
        let entry = self.entries.chunks_exact(self.entry_bytes()).find(|it| self.whole(&it[..2]) == u64::from(tag))?;
        let kind = self.whole(&entry[2..4]) as u16;
        let (count, value) = entry[4..].split_at(self.word);
        let value_bytes = *VALUE_BYTES.get(usize::from(kind)).filter(|&&bytes| bytes > 0)?;
        let length = usize::try_from(self.whole(count)).ok()?.checked_mul(value_bytes)?;
        let place =
            if length <= self.word { value } else { self.file.get(usize::try_from(self.whole(value)).ok()?..)? };
        Some((kind, place.get(..length)?))
    }

    /// Whether there is an entry for `tag`, even if its values lie beyond the end of the file.
    pub fn has(&self, tag: u16) -> bool {
        self.entries.chunks_exact(self.entry_bytes()).any(|entry| self.whole(&entry[..2]) == u64::from(tag))
    }

    pub fn bytes(&self, tag: u16) -> Option<&'a [u8]> {
        self.field(tag).map(|(_, bytes)| bytes)
    }

    /// None at all if the tag is absent.
    pub fn numbers(&self, tag: u16) -> impl Iterator<Item = u64> {
        let (kind, bytes) = self.field(tag).unwrap_or((kind::BYTE, &[]));
        bytes.chunks_exact(VALUE_BYTES[usize::from(kind)]).map(|value| self.whole(value))
    }

    pub fn number(&self, tag: u16) -> Option<u64> {
        self.numbers(tag).next()
    }

    fn ratio(&self, tag: u16) -> Option<f64> {
        let (_, bytes) = self.field(tag).filter(|(kind, _)| *kind == kind::RATIO)?;
        let ratio = self.whole(bytes.get(..4)?) as f64 / self.whole(bytes.get(4..8)?) as f64;
        ratio.is_normal().then_some(ratio)
    }

    /// Pixels to the inch, across and down.
    pub fn resolution(&self) -> Option<[f64; 2]> {
        let units_per_inch = match self.number(tag::RESOLUTION_UNIT) {
            None | Some(2) => 1.0,
            Some(3) => 2.54,
            Some(_) => return None,
        };
        Some([self.ratio(tag::X_RESOLUTION)?, self.ratio(tag::Y_RESOLUTION)?].map(|it| it * units_per_inch))
    }
}
