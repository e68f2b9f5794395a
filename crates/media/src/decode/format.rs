//! Telling a picture's format by its first bytes.

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Tiff,
    Bmp,
    Pnm,
    Heic,
    Avif,
    Jpeg2000,
}

pub(crate) const RAW: &str = "a camera's raw file";
/// The lengths that the header of a BMP has had.
const BMP_HEADERS: [u8; 8] = [12, 16, 40, 52, 56, 64, 108, 124];

impl Format {
    /// The format of a file that starts with `head`.
    pub fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Gif,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Self::Tiff,
            [0, 0, 0, 12, b'j', b'P', b' ', b' ', ..] | [0xff, 0x4f, 0xff, 0x51, ..] => Self::Jpeg2000,
            [b'B', b'M', ..] if is_bmp(head) => Self::Bmp,
            [b'P', b'1'..=b'7', rest @ ..] if is_pnm(rest) => Self::Pnm,
            _ => return of_brands(head),
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::WebP => "WebP",
            Self::Tiff => "TIFF",
            Self::Bmp => "BMP",
            Self::Pnm => "PNM",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
            Self::Jpeg2000 => "JPEG 2000",
        }
    }
}

fn is_bmp(head: &[u8]) -> bool {
    matches!(head.get(14..18), Some([length, 0, 0, 0]) if BMP_HEADERS.contains(length))
}

/// A comment, a width or the name of a PAM field follows the signature.
fn is_pnm(rest: &[u8]) -> bool {
    let next = rest.trim_ascii_start();
    let is_field = [&b"WIDTH"[..], b"HEIGHT", b"DEPTH", b"MAXVAL", b"TUPLTYPE"].iter().any(|it| next.starts_with(it));
    next.starts_with(b"#") || next.len() < rest.len() && (is_field || next.first().is_some_and(u8::is_ascii_digit))
}

/// HEIC and AVIF are built like MP4, and list their kinds in its first box. One that holds a sequence is a video.
fn of_brands(head: &[u8]) -> Option<Format> {
    let length = u32::from_be_bytes(*head.first_chunk()?) as usize;
    let brands = head.get(4..length.min(head.len()))?.strip_prefix(b"ftyp")?.as_chunks::<4>().0;
    match brands.first()? {
        b"avif" => Some(Format::Avif),
        b"mif1" | b"mif2" | b"miaf" if brands.contains(b"avif") => Some(Format::Avif),
        b"heic" | b"heix" | b"heim" | b"heis" | b"mif1" | b"mif2" | b"miaf" => Some(Format::Heic),
        _ => None,
    }
}

/// What a file is, if it is a common kind of picture that has no reader here.
pub(crate) fn unreadable(head: &[u8]) -> Option<&'static str> {
    const SIGNATURES: &[(usize, &[u8], &str)] = &[
        (4, b"JXL \r\n\x87\n", "a JPEG XL picture"),
        (0, b"\xff\x0a", "a JPEG XL picture"),
        (0, b"II*\0\x10\0\0\0CR", RAW),
        (4, b"ftypcrx ", RAW),
        (6, b"HEAPCCDR", RAW),
        (0, b"FUJIFILM", RAW),
        (0, b"IIRO", RAW),
        (0, b"IIRS", RAW),
        (0, b"MMOR", RAW),
        (0, b"IIU\0", RAW),
        (0, b"\0MRM", RAW),
        (0, b"FOVb", RAW),
    ];
    let is_found = |at: usize, signature| head.get(at..).is_some_and(|rest| rest.starts_with(signature));
    SIGNATURES.iter().find(|(at, signature, _)| is_found(*at, signature)).map(|(_, _, name)| *name)
}

pub(super) fn refusal(what: &str) -> String {
    format!("this is {what}, which cannot be read: export it as JPEG, PNG or TIFF")
}
