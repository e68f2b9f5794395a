use std::f64::consts::PI;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_media::{Canvas, Colour, Redaction, RedactionStyle, side_by_side};

use crate::ramp;

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut image = Image::blank(100, 100, PixelFormat::Grey).unwrap();
    draw(&mut Canvas::new(&mut image));
    image
}

/// The area painted white, in pixels.
fn ink(draw: impl FnOnce(&mut Canvas)) -> f64 {
    drawn(draw).pixels().iter().map(|&level| f64::from(level)).sum::<f64>() / (3.0 * 255.0)
}

#[test]
fn shapes_cover_their_true_area() {
    let white = Colour::WHITE;
    for (found, expected) in [
        (ink(|it| it.rect(Rect::new(10, 10, 30, 20), white)), 32.0 * 22.0 - 28.0 * 18.0),
        (ink(|it| it.line([10.0, 10.0], [70.0, 90.0], white)), 200.0 + PI),
        (ink(|it| it.line([90.0, 5.5], [10.0, 5.5], white)), 160.0 + PI),
        (ink(|it| it.line([-1e6, 50.0], [1e6, 51.0], white)), 200.0),
        (ink(|it| it.circle([50.0, 50.0], 30.0, white)), 120.0 * PI),
        (ink(|it| it.disc([-0.5, 50.3], 20.0, white)), 200.0 * PI),
    ] {
        assert!((found / expected - 1.0).abs() < 0.02, "{found} for {expected}");
    }
}

#[test]
fn shapes_that_are_far_away_or_not_numbers_draw_nothing() {
    for far in [f64::NAN, f64::INFINITY, -1e300, 1e18] {
        let area = ink(|canvas| {
            canvas.polygon(&[[far, 0.0], [far, 9.0], [far, far]], Colour::WHITE);
            canvas.circle([far, 5.0], 4.0, Colour::WHITE);
            canvas.text([far, far], "far", Colour::WHITE);
            canvas.labelled_box(Rect::new(i32::MAX, i32::MIN, i32::MAX, 5), "far", Colour::WHITE);
        });
        assert_eq!(area, 0.0, "{far}");
    }
}

#[test]
fn latin_greek_and_cyrillic_have_letters_of_their_own() {
    let letters = ["é", "ễ", "Ω", "Ж", "写", " "].map(|letter| drawn(|it| it.text([5.0, 5.0], letter, Colour::WHITE)));
    assert!((0..letters.len()).all(|index| !letters[..index].contains(&letters[index])));
}

#[test]
fn two_pictures_stand_side_by_side() {
    let (left, right) = (ramp(1, 2, PixelFormat::Grey), ramp(1, 1, PixelFormat::Bgr));
    assert_eq!(side_by_side(left.view(), right.view()).unwrap().pixels(), [0, 0, 0, 80, 40, 0, 2, 2, 2, 0, 0, 0]);
}

#[test]
fn redaction_keeps_nothing_of_fine_detail_even_in_small_or_clipped_boxes() {
    let chequers = |phase: usize| {
        Image::new(48, 48, PixelFormat::Grey, (0..48 * 48).map(|at| [0, 200][(at + at / 48 + phase) % 2]).collect())
    };
    for style in [RedactionStyle::Blur, RedactionStyle::Pixelate, RedactionStyle::Fill] {
        for rect in [Rect::new(4, 4, 2, 2), Rect::new(-9, -9, 33, 33), Rect::new(0, 0, i32::MAX, i32::MAX)] {
            let [a, b] = [0, 1].map(|phase| {
                let mut image = chequers(phase).unwrap();
                Redaction::for_pictures(style).apply(&mut image, &[rect]);
                image.view().crop(rect).unwrap().to_image()
            });
            assert_eq!(a, b, "{style:?} {rect}");
        }
    }
}
