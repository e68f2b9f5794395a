//! A folder in which other programs make the inputs and judge the outputs.

use std::path::PathBuf;
use std::process::Command;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;
use kestrel_media::{Picture, PictureEncoding, Redaction, RedactionStyle, Source, Want, write_pages};

/// The part of `photo.png` that tests hide.
pub const FACE: Rect = Rect::new(43, 21, 37, 41);

pub struct Bench(tempfile::TempDir);

impl Bench {
    /// With `photo.png`, a colour photograph of 139x107, in it. `None` if a program is absent, which CI does not allow.
    pub fn with(programs: &[&str]) -> Option<Self> {
        for program in ["convert"].iter().chain(programs) {
            if !Command::new("sh")
                .args(["-c", "command -v \"$0\"", program])
                .output()
                .is_ok_and(|it| it.status.success())
            {
                assert!(std::env::var_os("CI").is_none(), "CI needs {program}");
                eprintln!("skipped: no {program}");
                return None;
            }
        }
        let bench = Self(tempfile::tempdir().unwrap());
        bench.save("astronaut.png", include_bytes!("../../../../../examples/astronaut.png"));
        bench.run("convert astronaut.png -crop 278x214+100+20 +repage -resize 50% -strip PNG24:photo.png");
        Some(bench)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// What a shell command prints.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        String::from_utf8_lossy(&self.output(line)).trim().into()
    }

    #[track_caller]
    fn output(&self, line: &str) -> Vec<u8> {
        let output = Command::new("sh").args(["-c", line]).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn save(&self, name: &str, bytes: &[u8]) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// ImageMagick's 8-bit RGB for each frame of a file, upright.
    #[track_caller]
    pub fn shown(&self, name: &str) -> Vec<u8> {
        self.output(&format!("convert {name} -coalesce -auto-orient -depth 8 rgb:-"))
    }

    #[track_caller]
    pub fn pages(&self, name: &str) -> Vec<Picture> {
        Source::open(self.path(name)).unwrap().read_pages(Want::ColourAndAlpha).unwrap()
    }

    #[track_caller]
    pub fn read(&self, name: &str, want: Want) -> Image {
        kestrel_media::read_picture(self.path(name), want).unwrap().into_colour()
    }

    #[track_caller]
    pub fn refusal(&self, name: &str) -> String {
        Source::open(self.path(name)).unwrap().read_pages(Want::Grey).unwrap_err().to_string()
    }

    #[track_caller]
    pub fn copy(&self, from: &str, to: &str) {
        write_pages(self.path(to), &self.pages(from), &PictureEncoding::default()).unwrap();
    }

    /// Fills [`FACE`] with black on every page.
    #[track_caller]
    pub fn redact(&self, from: &str, to: &str) {
        let mut pages = self.pages(from);
        pages.iter_mut().for_each(|page| fill(page, FACE));
        write_pages(self.path(to), &pages, &PictureEncoding::default()).unwrap();
    }

    pub fn growth(&self, from: &str, to: &str) -> f64 {
        self.bytes(to).len() as f64 / self.bytes(from).len() as f64
    }
}

pub fn fill(picture: &mut Picture, rect: Rect) {
    Redaction::for_pictures(RedactionStyle::Fill).apply(picture, &[rect]);
}

/// The mean difference between samples.
#[track_caller]
pub fn error(ours: &[u8], theirs: &[u8]) -> f64 {
    assert_eq!(ours.len(), theirs.len());
    ours.iter().zip(theirs).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / ours.len() as f64
}

/// The RGB samples of the pixels within `rect`, or else of the others, in every 139x107 frame.
pub fn part(rgb: &[u8], rect: Rect, is_inside: bool) -> Vec<u8> {
    let is_within =
        |at: i32| (rect.x..rect.right()).contains(&(at % 139)) && (rect.y..rect.bottom()).contains(&(at / 139 % 107));
    (0..)
        .zip(rgb.chunks(3))
        .filter(|&(at, _)| is_within(at) == is_inside)
        .flat_map(|(_, pixel)| pixel)
        .copied()
        .collect()
}

pub fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
