//! Named pictures, at one size.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::sync::Arc;

use super::lighting::Lighting;
use super::resample::view;
use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;
use crate::name::{canonical, check_name};
use crate::pixels::{ImageView, fit};

/// The size at which faces are compared. More pixels cost time and name no more people.
const FACE_SIZE: Size = Size::new(46, 56);
/// Up to this side, every sum over a picture fits 32 bits.
const MAX_SIDE: usize = 256;
const MAX_PICTURES: usize = 1_000_000;
const MAX_PIXELS: usize = 3 << 30;

/// The pictures of each person, in grey and at one size.
///
/// The default is an empty one for crops of whole heads, from hair to chin and from ear to ear, compared at 46x56.
#[derive(Clone, PartialEq)]
pub struct Gallery {
    size: Size,
    /// Whether the pictures show the face alone, and not the whole head.
    pub(super) is_tight: bool,
    /// The order of names is the order of the model's entries.
    people: BTreeMap<Arc<str>, Person>,
    len: usize,
}

#[derive(Clone, Default)]
struct Person {
    /// The pictures, end to end.
    pixels: Vec<u8>,
    /// Their hashes, which are worked out when a picture is to be added.
    hashes: HashSet<blake3::Hash>,
}

impl PartialEq for Person {
    fn eq(&self, other: &Self) -> bool {
        self.pixels == other.pixels
    }
}

impl Person {
    fn has(&mut self, picture: &[u8]) -> bool {
        self.hashes.extend(self.pixels.chunks(picture.len()).skip(self.hashes.len()).map(blake3::hash));
        self.hashes.contains(&blake3::hash(picture))
    }
}

impl Default for Gallery {
    fn default() -> Self {
        Self { size: FACE_SIZE, is_tight: false, people: BTreeMap::new(), len: 0 }
    }
}

impl Gallery {
    /// An empty gallery for faces that a [`Finder`](super::Finder) cuts from photos. The finder then frames them
    /// tightly, since whatever is behind a head changes from photo to photo.
    pub fn for_photos() -> Self {
        Self { is_tight: true, ..Self::default() }
    }

    /// An empty gallery whose pictures are compared at `size`, which has sides from 4 to 256.
    pub fn new(size: Size) -> Result<Self> {
        ensure!(
            [size.width, size.height].iter().all(|side| (4..=MAX_SIDE).contains(side)),
            InvalidOption,
            "a gallery's pictures must have sides from 4 to {MAX_SIDE}, not {size}; larger ones are reduced to its size"
        );
        Ok(Self { size, ..Self::default() })
    }

    /// A gallery of the same size and framing, with no one in it.
    pub fn emptied(&self) -> Self {
        Self { size: self.size, is_tight: self.is_tight, ..Self::default() }
    }

    /// Adds a picture of any size, stretched to the gallery's. Returns false if the person has that very picture already.
    ///
    /// A blank picture is refused.
    pub fn add<'a>(&mut self, name: &str, picture: impl Into<ImageView<'a>>) -> Result<bool> {
        check_name(name)?;
        let pixels = fit(picture.into(), self.size);
        ensure!(!Lighting::new(self.size).is_blank(&pixels), InvalidInput, "the picture is blank");
        if self.people.get_mut(&*canonical(name)).is_some_and(|person| person.has(&pixels)) {
            return Ok(false);
        }
        self.append(name, &pixels).map(|()| true)
    }

    /// `name` as a gallery keeps it, in Unicode's composed form (NFC). Methods that take a name accept any form.
    ///
    /// Fails if it is blank or has more than 4,096 bytes. Any other text will do.
    pub fn kept_name(name: &str) -> Result<String> {
        check_name(name).map(|()| canonical(name))
    }

    /// Appends whole pictures of the gallery's size.
    pub(super) fn append(&mut self, name: &str, pixels: &[u8]) -> Result<()> {
        let (len, limit) =
            (self.len + pixels.len() / self.size.area(), MAX_PICTURES.min(MAX_PIXELS / self.size.area()));
        ensure!(len <= limit, InvalidInput, "a gallery holds at most {limit} pictures of {}", self.size);
        self.people.entry(canonical(name).into()).or_default().pixels.extend_from_slice(pixels);
        self.len = len;
        Ok(())
    }

    /// Removes a person, and returns how many pictures went: 0 if there is no such name.
    pub fn remove(&mut self, name: &str) -> usize {
        let removed = self.people.remove(&*canonical(name)).map_or(0, |person| person.pixels.len() / self.size.area());
        self.len -= removed;
        removed
    }

    /// Each name with its number of pictures, sorted by name.
    pub fn people(&self) -> impl ExactSizeIterator<Item = (&str, usize)> {
        self.people.iter().map(|(name, person)| (&**name, person.pixels.len() / self.size.area()))
    }

    /// A person's pictures, in the order in which they were added. There are none if there is no such name.
    pub fn pictures(&self, name: &str) -> impl Iterator<Item = ImageView<'_>> + use<'_> {
        let pixels = self.people.get(&*canonical(name)).map_or(&[][..], |person| &person.pixels);
        pixels.chunks(self.size.area()).map(|pixels| view(self.size, pixels))
    }

    /// The size at which pictures are compared.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of pictures.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no pictures.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn names(&self) -> Vec<Arc<str>> {
        self.people.keys().cloned().collect()
    }

    /// All the pictures, person by person.
    pub(super) fn samples(&self) -> Vec<Sample<'_>> {
        let people = self.people.values().enumerate();
        let samples = people.flat_map(|(person, Person { pixels, .. })| {
            pixels.chunks(self.size.area()).map(move |pixels| Sample { person, pixels })
        });
        samples.collect()
    }
}

/// One picture of a gallery.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub person: usize,
    pub pixels: &'a [u8],
}

impl fmt::Debug for Gallery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gallery of {} people in {} pictures of {}", self.people.len(), self.len, self.size)
    }
}
