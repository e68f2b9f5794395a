//! Moving a video's frames in their own planes and depth.

use kestrel_cv::geometry::Homography;
use kestrel_cv::pixels::{Channel, FrameFormat, Image, ImageView, PixelFormat};
use kestrel_cv::registration::Warper;
use kestrel_cv::{Device, Timings};

use crate::{Picture, Result};

/// A [`Warper`] takes 8 bits. So a deeper plane is moved as four 8-bit planes whose sum is its highest 10 bits.
const DEEP_BITS: u32 = 10;
const DEEP_SHARES: u16 = 1 << (DEEP_BITS - 8);

/// Moves the frames of one video, each by its own homography. What a frame no longer covers keeps its last pixels.
pub struct FrameWarper {
    warper: Warper,
    /// The last frame: each of its planes, or else its colour picture.
    canvases: Vec<Image>,
    /// One for each plane that the last frame was drawn in.
    timings: Vec<Timings>,
}

impl FrameWarper {
    /// Draws on `device`.
    pub fn new(device: &Device) -> Self {
        Self { warper: Warper::new(device), canvases: Vec::new(), timings: Vec::new() }
    }

    /// Replaces `picture` by what `homography` makes of it. Returns how long each of its planes took.
    pub fn warp(&mut self, picture: &mut Picture, homography: &Homography) -> Result<&[Timings]> {
        self.timings.clear();
        let (size, format) = (picture.size(), picture.frame().format());
        if format.sampling().is_none() {
            let canvas = self.draw(picture.colour(), homography)?;
            picture.draw(|image| image.clone_from(canvas));
            return Ok(&self.timings);
        }
        for channel in format.channels(size) {
            let (grid, homography) = (channel.size(size), on_grid_of(channel, homography));
            let plane = &mut picture.bytes_mut()[channel.start as usize * format.sample_bytes()..];
            let plane = &mut plane[..grid.area() * format.sample_bytes()];
            if format.depth == 8 {
                let canvas =
                    self.draw(ImageView::new(grid.width, grid.height, PixelFormat::Grey, plane)?, &homography)?;
                plane.copy_from_slice(canvas.pixels());
            } else {
                let mut share = Image::blank(grid.width, grid.height, PixelFormat::Grey)?;
                self.warp_deep(plane.as_chunks_mut().0, format, &mut share, &homography)?;
            }
        }
        Ok(&self.timings)
    }

    fn warp_deep(
        &mut self,
        plane: &mut [[u8; 2]],
        format: FrameFormat,
        share: &mut Image,
        homography: &Homography,
    ) -> Result<()> {
        let (spare_bits, mut sums) = (format.depth.saturating_sub(DEEP_BITS), vec![0_u16; plane.len()]);
        for offset in 0..DEEP_SHARES {
            for (level, &sample) in share.pixels_mut().iter_mut().zip(&*plane) {
                *level =
                    ((u16::from_le_bytes(sample) >> spare_bits).saturating_add(offset) / DEEP_SHARES).min(255) as u8;
            }
            let canvas = self.draw(share.view(), homography)?;
            sums.iter_mut().zip(canvas.pixels()).for_each(|(sum, &level)| *sum += u16::from(level));
        }
        plane.iter_mut().zip(sums).for_each(|(sample, sum)| *sample = (sum << spare_bits).to_le_bytes());
        Ok(())
    }

    /// Draws the frame's next plane over the same plane of the last frame.
    fn draw(&mut self, plane: ImageView, homography: &Homography) -> Result<&Image> {
        let index = self.timings.len();
        if index == self.canvases.len() {
            self.canvases.push(plane.to_image());
        }
        self.warper.draw(plane, homography, &mut self.canvases[index])?;
        self.timings.push(self.warper.timings().clone());
        Ok(&self.canvases[index])
    }
}

/// What `homography` does to the samples of `channel`, each of which lies in the middle of its pixels.
fn on_grid_of(channel: Channel, homography: &Homography) -> Homography {
    let [across, down] = channel.shifts.map(|shift| f64::from(1 << shift));
    let conjugate = || {
        let to_pixels =
            Homography::new([[across, 0.0, (across - 1.0) / 2.0], [0.0, down, (down - 1.0) / 2.0], [0.0, 0.0, 1.0]])?;
        to_pixels.then(homography)?.then(&to_pixels.inverse()?)
    };
    conjugate().unwrap_or(*homography)
}
