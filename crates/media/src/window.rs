//! A window that shows pictures as they come.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::ImageView;
use minifb::{InputCallback, Key, MouseButton, MouseMode, WindowOptions};

use crate::picture::to_rgb;
use crate::{Canvas, Colour, Error, Result};

/// Larger pictures are shown reduced.
const LARGEST: Size = Size::new(1600, 900);
const POLL: Duration = Duration::from_millis(10);
/// A shorter drag is taken for a click.
const SHORTEST_DRAG: i32 = 4;

/// A window, which opens with its first picture. Escape and Q close it. On macOS it belongs on the main thread.
#[derive(Debug)]
pub struct Window {
    title: String,
    native: Option<(minifb::Window, Size)>,
    closed: bool,
    quit_key: QuitKey,
}

/// Remembers a press of Escape or Q. Asking for the keys' state would miss a tap that falls between two pictures.
#[derive(Clone, Debug, Default)]
struct QuitKey(Rc<Cell<bool>>);

impl InputCallback for QuitKey {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if is_down && matches!(key, Key::Escape | Key::Q) {
            self.0.set(true);
        }
    }
}

impl Window {
    /// A window that is not yet on the screen.
    pub fn new(title: &str) -> Self {
        Self { title: title.replace('\0', " "), native: None, closed: false, quit_key: QuitKey::default() }
    }

    /// Whether the user has closed it.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Shows a picture, and returns at once.
    pub fn show(&mut self, picture: ImageView) -> Result<()> {
        let size = shown_size(picture.size());
        let buffer = packed(picture, size);
        self.present(&buffer, size)
    }

    /// Shows a picture until the user closes the window, or `stop` says so.
    pub fn show_until(&mut self, picture: ImageView, stop: impl Fn() -> bool) -> Result<()> {
        let size = shown_size(picture.size());
        let buffer = packed(picture, size);
        loop {
            self.present(&buffer, size)?;
            if self.closed || stop() {
                return Ok(());
            }
            std::thread::sleep(3 * POLL);
        }
    }

    /// Shows a picture until the user has dragged a box on it. `None` if the window is closed or `stop` says so.
    pub fn pick_box(&mut self, picture: ImageView, stop: impl Fn() -> bool) -> Result<Option<Rect>> {
        let size = shown_size(picture.size());
        let scale = picture.width() as f32 / size.width as f32;
        let mut start = None;
        let mut rect = Rect::default();
        while !self.closed && !stop() {
            let mut image = to_rgb(picture);
            let mut canvas = Canvas::new(&mut image);
            match start {
                Some(_) => canvas.rect(rect, Colour::GREEN),
                None => canvas.labelled_box(Rect::new(0, 0, 1, 1), "Drag a box around the object", Colour::YELLOW),
            }
            self.show(image.view())?;
            let Some((native, _)) = &self.native else { break };
            if let Some((x, y)) = native.get_mouse_pos(MouseMode::Clamp) {
                let (x, y) = ((x * scale).round() as i32, (y * scale).round() as i32);
                let (x0, y0): (i32, i32) = start.unwrap_or((x, y));
                rect = Rect::new(x.min(x0), y.min(y0), (x - x0).abs(), (y - y0).abs());
                if native.get_mouse_down(MouseButton::Left) {
                    start = Some((x0, y0));
                } else if start.take().is_some() && rect.width.min(rect.height) >= SHORTEST_DRAG {
                    return Ok(rect.clipped_to(picture.size()));
                }
            }
            std::thread::sleep(POLL);
        }
        Ok(None)
    }

    fn present(&mut self, buffer: &[u32], size: Size) -> Result<()> {
        if self.closed {
            return Ok(());
        }
        let (native, _) = match &mut self.native {
            Some(native) if native.1 == size => native,
            slot => slot.insert((open(&self.title, size, self.quit_key.clone())?, size)),
        };
        native.update_with_buffer(buffer, size.width, size.height).map_err(failure)?;
        self.closed = !native.is_open() || self.quit_key.0.get();
        if self.closed {
            self.native = None;
        }
        Ok(())
    }
}

fn open(title: &str, size: Size, quit_key: QuitKey) -> Result<minifb::Window> {
    let mut native = minifb::Window::new(title, size.width, size.height, WindowOptions::default()).map_err(failure)?;
    native.set_target_fps(0);
    native.set_input_callback(Box::new(quit_key));
    Ok(native)
}

fn failure(error: minifb::Error) -> Error {
    Error::Window(match error {
        minifb::Error::WindowCreate(cause) => format!("{cause} (is there a display?)"),
        other => format!("{other:?}"),
    })
}

fn shown_size(size: Size) -> Size {
    let scale = (LARGEST.width as f64 / size.width as f64).min(LARGEST.height as f64 / size.height as f64).min(1.0);
    let side = |side: usize| ((side as f64 * scale).round() as usize).max(1);
    Size::new(side(size.width), side(size.height))
}

/// The picture at `size`, as `0x00RRGGBB`.
fn packed(picture: ImageView, size: Size) -> Vec<u32> {
    let (channels, offsets) = (picture.format().channels(), picture.format().rgb_offsets());
    let word = |[red, green, blue]: [u32; 3]| red << 16 | green << 8 | blue;
    if size == picture.size() {
        let pixels = picture.rows().flat_map(|row| row.chunks_exact(channels));
        return pixels.map(|pixel| word(offsets.map(|offset| pixel[offset].into()))).collect();
    }
    let mut buffer = Vec::with_capacity(size.area());
    let cell = |at: usize, shown: usize, full: usize| at * full / shown..((at + 1) * full).div_ceil(shown);
    let columns: Vec<_> = (0..size.width).map(|x| cell(x, size.width, picture.width())).collect();
    for y in 0..size.height {
        let rows = cell(y, size.height, picture.height());
        buffer.extend(columns.iter().map(|columns| {
            let mut sums = [0u32; 3];
            for row in rows.clone().map(|y| picture.row(y)) {
                for pixel in row[columns.start * channels..columns.end * channels].chunks_exact(channels) {
                    sums = std::array::from_fn(|i| sums[i] + u32::from(pixel[offsets[i]]));
                }
            }
            let share = 1.0 / (rows.len() * columns.len()) as f32;
            word(sums.map(|sum| (sum as f32 * share + 0.5) as u32))
        }));
    }
    buffer
}
