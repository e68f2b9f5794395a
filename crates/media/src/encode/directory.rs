//! Writing the tagged directories of TIFF, EXIF and the index of an MPO, in little-endian order.

use std::collections::BTreeMap;

use crate::decode::directory::kind;

/// Its last four bytes are the link to the first directory.
pub(super) const HEADER: &[u8] = b"II*\0\0\0\0\0";
pub(super) const FIRST_LINK: usize = 4;

/// For each tag, the type, the count and the bytes of its values.
#[derive(Default)]
pub(super) struct Fields(BTreeMap<u16, (u16, usize, Vec<u8>)>);

impl Fields {
    pub fn shorts(&mut self, tag: u16, values: &[u16]) {
        self.0.insert(tag, (kind::SHORT, values.len(), values.iter().flat_map(|it| it.to_le_bytes()).collect()));
    }

    pub fn longs(&mut self, tag: u16, values: &[usize]) {
        self.0
            .insert(tag, (kind::LONG, values.len(), values.iter().flat_map(|&it| (it as u32).to_le_bytes()).collect()));
    }

    pub fn ratio(&mut self, tag: u16, value: f64) {
        let parts = [(value * 1000.0).round() as u32, 1000];
        self.0.insert(tag, (kind::RATIO, 1, parts.into_iter().flat_map(u32::to_le_bytes).collect()));
    }

    pub fn bytes(&mut self, tag: u16, kind: u16, bytes: &[u8]) {
        self.0.insert(tag, (kind, bytes.len(), bytes.to_vec()));
    }

    /// An empty text is left out.
    pub fn text(&mut self, tag: u16, text: &str) {
        if !text.is_empty() {
            self.bytes(tag, kind::TEXT, &[text.as_bytes(), b"\0"].concat());
        }
    }

    /// Appends the directory and its values. Returns where it starts, and where its link to the next one is.
    pub fn append(&self, file: &mut Vec<u8>) -> (usize, usize) {
        file.resize(file.len().next_multiple_of(2), 0);
        let start = file.len();
        let link = start + 2 + 12 * self.0.len();
        let mut long_values = Vec::new();
        file.extend((self.0.len() as u16).to_le_bytes());
        for (tag, (kind, count, bytes)) in &self.0 {
            file.extend([tag.to_le_bytes(), kind.to_le_bytes()].as_flattened());
            file.extend((*count as u32).to_le_bytes());
            if bytes.len() <= 4 {
                file.extend(bytes.iter().chain(&[0; 4]).take(4));
            } else {
                file.extend(((link + 4 + long_values.len()) as u32).to_le_bytes());
                long_values.extend(bytes.iter().chain(&[0][..bytes.len() % 2]));
            }
        }
        file.extend([0; 4]);
        file.append(&mut long_values);
        (start, link)
    }

    /// Appends the directory, and points the link at `link` to it. Returns where its own link is.
    pub fn append_after(&self, link: usize, file: &mut Vec<u8>) -> usize {
        let (start, next) = self.append(file);
        file[link..link + 4].copy_from_slice(&(start as u32).to_le_bytes());
        next
    }
}
