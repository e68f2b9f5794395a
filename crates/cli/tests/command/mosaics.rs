//! Tests of `mosaic`'s options, and of the depth and colours that it and `align` write.

use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Frame, FrameFormat, Image, PixelFormat};
use kestrel_media::{Look, PictureEncoding, Want, read_picture, write_pages, write_picture_with_profile};

use crate::support::{Sandbox, astronaut};

fn view([x, y]: [i32; 2]) -> Image {
    astronaut().view().crop(Rect::new(x, y, 240, 180)).unwrap().to_image()
}

#[test]
fn the_options_choose_the_surface_the_view_and_the_ground() {
    let sandbox = Sandbox::new();
    sandbox.save("a.png", &view([100, 40]));
    sandbox.save("b.png", &view([200, 110]));
    sandbox.save("blank.png", &Image::blank(240, 180, PixelFormat::Rgb).unwrap());
    let load = |name: &str| read_picture(sandbox.path(name), Want::ColourAndAlpha).unwrap().into_colour();

    let outcome = sandbox.run("mosaic a.png blank.png b.png --transparent --json -o clear.png");
    let records = outcome.expect(0, "blank.png: left out, since it has too little detail").records();
    assert_eq!([&records[0]["left_out"], &records[1]["left_out"]], [&serde_json::Value::Null, &"no-detail".into()]);
    let clear = load("clear.png");
    assert_eq!([0, 339].map(|x| clear.pixels()[4 * x + 3]), [255, 0]);

    sandbox.records("mosaic a.png b.png --crop -o cropped.png");
    assert_eq!((load("cropped.png").size(), load("cropped.png").format()), (Size::new(240, 180), PixelFormat::Rgb));

    for record in sandbox.records("mosaic a.png b.png --projection Cylinder -o round.png") {
        assert!(record["aligned"] == true && record["homography"].is_null() && record["projection"] == "cylinder");
        assert!(
            record["direction"][0].is_number() && record["centre"][0].is_number() && record["focal_length"].is_number()
        );
    }

    let mut dark = view([200, 110]);
    dark.pixels_mut().iter_mut().for_each(|value| *value /= 2);
    sandbox.save("dark.png", &dark);
    let mean = |image: Image| image.pixels().iter().map(|&value| f64::from(value)).sum::<f64>();
    let [bright, dim] = ["./a.png", "1"].map(|reference| {
        sandbox.records(&format!("mosaic a.png dark.png --reference {reference} -o lit.png"));
        mean(load("lit.png"))
    });
    assert!((dim / bright - 0.5).abs() < 0.02, "{}", dim / bright);

    for (flags, message) in [
        ("--transparent -o out.JPG", "cannot be transparent"),
        ("--reference blank.png -o out.png", "not among the pictures"),
        ("--reference middle -o out.png", "nor a frame's number"),
        ("--projection cube -o out.png", "cylinder"),
    ] {
        sandbox.run(&format!("mosaic a.png b.png {flags}")).expect(2, message);
    }
}

#[test]
fn sixteen_bit_tiles_keep_their_numbers_however_few_bits_each_uses() {
    let sandbox = Sandbox::new();
    // Only the first tile has anything bright enough to need 12 bits.
    let photo = astronaut();
    let sample = |x: usize, y: usize| u16::from(photo.view().row(y + 40)[3 * (x + 100)]) * if x < 20 { 16 } else { 3 };
    for (name, left) in [("a.tif", 0), ("b.tif", 100)] {
        let bytes = (0..240 * 180).flat_map(|at| sample(left + at % 240, at / 240).to_le_bytes()).collect();
        let mut format = FrameFormat::from(PixelFormat::Grey);
        format.depth = 16;
        let picture = Look::default().dress(Frame::new(Size::new(240, 180), format, bytes).unwrap());
        write_pages(sandbox.path(name), &[picture], &PictureEncoding::default()).unwrap();
    }
    for (line, columns) in [("mosaic a.tif b.tif --keep-exposure", 0..340), ("align b.tif a.tif", 102..240)] {
        sandbox.records(&format!("{line} -o out.png"));
        let frame = Look::default().adopt(read_picture(sandbox.path("out.png"), Want::Colour).unwrap()).unwrap();
        assert_eq!(
            (frame.format().depth, frame.format().pixel_format(), frame.size().width),
            (16, PixelFormat::Grey, columns.end)
        );
        let row = &frame.bytes().unwrap().as_chunks().0[90 * columns.end..];
        assert!(columns.into_iter().all(|x| u16::from_le_bytes(row[x]).abs_diff(sample(x, 90)) <= 6), "{line}");
    }
    sandbox.records("mosaic a.tif b.tif --keep-exposure -o out.bmp");
    for x in [10, 100, 300] {
        assert!(u16::from(sandbox.load("out.bmp").view().row(90)[3 * x]).abs_diff(sample(x, 90) / 16) <= 1);
    }
}

/// An ICC profile whose red and blue are sRGB's blue and red.
fn swapping_profile() -> Vec<u8> {
    let numbers = |kind: &[u8; 4], values: &[f64]| -> Vec<u8> {
        kind.iter()
            .copied()
            .chain([0; 4])
            .chain(values.iter().flat_map(|it| ((it * 65536.0).round() as i32).to_be_bytes()))
            .collect()
    };
    let mut curve = numbers(b"para", &[0.0, 2.4, 1.0 / 1.055, 0.055 / 1.055, 1.0 / 12.92, 0.04045]);
    curve[9] = 3;
    let white = numbers(b"XYZ ", &[0.9642, 1.0, 0.8249]);
    let tags = [
        (b"bXYZ", numbers(b"XYZ ", &[0.4361, 0.2225, 0.0139])),
        (b"gXYZ", numbers(b"XYZ ", &[0.3851, 0.7169, 0.0971])),
        (b"rXYZ", numbers(b"XYZ ", &[0.1431, 0.0606, 0.7141])),
        (b"wtpt", white.clone()),
        (b"rTRC", curve.clone()),
        (b"gTRC", curve.clone()),
        (b"bTRC", curve),
    ];
    let (mut profile, mut data) = (vec![0; 128], Vec::new());
    profile[8..24].copy_from_slice(b"\x04\0\0\0mntrRGB XYZ ");
    profile[36..40].copy_from_slice(b"acsp");
    profile[68..80].copy_from_slice(&white[8..]);
    profile.extend(7_u32.to_be_bytes());
    for (name, bytes) in tags {
        profile.extend([*name, (216 + data.len() as u32).to_be_bytes(), (bytes.len() as u32).to_be_bytes()].concat());
        data.extend(bytes);
    }
    profile.extend(data);
    let length = profile.len() as u32;
    profile[..4].copy_from_slice(&length.to_be_bytes());
    profile
}

#[test]
fn the_first_profile_is_kept_and_other_pictures_are_brought_to_it() {
    let (sandbox, profile) = (Sandbox::new(), swapping_profile());
    let mut swapped = view([100, 40]);
    swapped.pixels_mut().chunks_mut(3).for_each(|pixel| pixel.swap(0, 2));
    write_picture_with_profile(sandbox.path("a.png"), &swapped, Some(&profile)).unwrap();
    sandbox.save("b.png", &view([100, 120]));
    for (line, output) in [("align a.png b.png", "aligned.png"), ("mosaic a.png b.png --keep-exposure", "out.png")] {
        sandbox.records(&format!("{line} -o {output}"));
        assert_eq!(read_picture(sandbox.path(output), Want::Colour).unwrap().profile(), Some(&profile[..]));
    }
    let (mosaic, plain) = (sandbox.load("out.png"), view([100, 120]));
    let pixels = mosaic.view().row(255).chunks(3).zip(plain.view().row(175).chunks(3));
    let error = pixels.map(|(made, own)| usize::from(made[0].abs_diff(own[2])) + usize::from(made[2].abs_diff(own[0])));
    assert!(error.sum::<usize>() < 3 * 240);
}
