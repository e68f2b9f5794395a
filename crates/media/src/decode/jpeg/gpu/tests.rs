use kestrel_cv::Device;
use kestrel_cv::gpu::{Backend, Gpu};
use libjpeg_turbo_rs::{Encoder, PixelFormat, Subsampling};

use crate::decode::on_device::pack;
use crate::{DeviceDecoder, Want, decode_picture, read_picture};

const SAMPLINGS: [Subsampling; 6] =
    [Subsampling::S444, Subsampling::S422, Subsampling::S420, Subsampling::S440, Subsampling::S411, Subsampling::S441];

fn gpus() -> Vec<Device> {
    let gpus = [Backend::Cuda, Backend::OpenCl].into_iter().filter_map(|backend| Gpu::open(backend, 0).ok());
    let gpus: Vec<Device> = gpus.map(|gpu| gpu.with_small_limits().into()).collect();
    if gpus.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "CI needs an OpenCL device");
        eprintln!("skipped: no CUDA or OpenCL device");
    }
    gpus
}

/// A part of the portrait with some noise, or with a flat band, encoded in a way chosen at random.
fn random_jpeg(random: &mut fastrand::Rng, longest_side: usize) -> Vec<u8> {
    static PHOTO: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/astronaut.png");
        read_picture(path, Want::Colour).unwrap().into_colour().into_pixels()
    });
    let (width, height) = (random.usize(1..=longest_side), random.usize(1..=longest_side));
    let (channels, noise, band) = ([1, 3, 3, 3][random.usize(..4)], [1, 1, 9, 255][random.usize(..4)], random.bool());
    let level = |at: usize| match (at / channels % width, at / channels / width) {
        (_, y) if band && (height / 8..height * 7 / 8).contains(&y) => 200,
        (x, y) => PHOTO[3 * (y % 512 * 512 + (x + 150) % 512) + at % channels].wrapping_add(random.u8(..noise)),
    };
    let pixels: Vec<u8> = (0..width * height * channels).map(level).collect();
    let format = if channels == 1 { PixelFormat::Grayscale } else { PixelFormat::Rgb };
    let mut file = Encoder::new(&pixels, width, height, format)
        .quality([3, 30, 75, 90, 100][random.usize(..5)])
        .subsampling(SAMPLINGS[random.usize(..SAMPLINGS.len())])
        .optimize_huffman(random.bool())
        .restart_blocks([0, 0, 1, 37][random.usize(..4)])
        .encode()
        .unwrap();
    let exif = b"\xff\xe1\x00\x22Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
    file.splice(2..2, [&exif[..], &[random.u8(1..=8), 0, 0, 0, 0, 0, 0, 0]].concat());
    file
}

fn damaged(mut file: Vec<u8>, random: &mut fastrand::Rng) -> Vec<u8> {
    let length = file.len();
    match random.u8(..4) {
        0 => drop(file.drain(length - 2 - random.usize(..length / 4)..length - 2)),
        1 => {
            drop(file.splice(length - 2..length - 2, Vec::from_iter((0..random.usize(..99)).map(|_| random.u8(..255)))))
        }
        2 => file[random.usize(2..length)] = random.u8(..),
        _ => file[length - 3 - random.usize(..length / 4)] ^= 1 << random.u8(..8),
    }
    file
}

/// Checks that `files`, in one call, give the CPU's pixels. Returns how many of them the GPU decoded itself.
fn decoded_alike(decoder: &mut DeviceDecoder, files: &[Vec<u8>], want: Want) -> usize {
    let named = Vec::from_iter(files.iter().map(|file| ("a.jpg", file)));
    let decoded = decoder.decode(&named, want).unwrap();
    for (index, (decoded, file)) in decoded.iter().zip(files).enumerate() {
        let expected = decode_picture(file, "a.jpg", want).unwrap().into_colour();
        assert!(decoded.frame.gpu().is_some());
        assert!(decoded.frame.clone().download().unwrap().into_image().unwrap() == expected, "{index}: {decoded:?}");
    }
    decoded.iter().filter(|decoded| decoded.decoded_on != "cpu").count()
}

fn assert_whole_files_agree(count: usize, longest_side: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    let files = Vec::from_iter((0..count).map(|_| random_jpeg(&mut random, longest_side)));
    for device in gpus() {
        let mut decoder = DeviceDecoder::new(&device);
        for (files, want) in [(&files[..], Want::Colour), (&files[count / 2..], Want::Grey), (&files[..1], Want::Grey)]
        {
            assert_eq!(decoded_alike(&mut decoder, files, want), files.len());
        }
    }
}

fn assert_damaged_files_agree(count: usize, longest_side: usize) {
    let mut random = fastrand::Rng::with_seed(2);
    let files = (0..count).map(|_| damaged(random_jpeg(&mut random, longest_side), &mut random));
    let (readable, refused): (Vec<_>, _) = files.partition(|file| decode_picture(file, "a.jpg", Want::Colour).is_ok());
    for device in gpus() {
        let mut decoder = DeviceDecoder::new(&device);
        assert!(decoded_alike(&mut decoder, &readable, Want::Colour) > 0);
        for file in &refused {
            let expected = decode_picture(file, "a.jpg", Want::Colour).unwrap_err().to_string();
            assert_eq!(decoder.decode(&[("a.jpg", file)], Want::Colour).unwrap_err().to_string(), expected);
        }
    }
}

#[test]
fn every_size_sampling_quality_and_orientation_gives_the_cpus_pixels() {
    assert_whole_files_agree(100, 40);
    assert_whole_files_agree(40, 700);
}

#[test]
fn a_damaged_file_gets_the_cpus_answer_or_refusal() {
    assert_damaged_files_agree(1000, 60);
    assert_damaged_files_agree(40, 500);
}

#[test]
fn work_that_starts_before_the_decoding_is_checked_counts_only_if_that_was_right() {
    let mut random = fastrand::Rng::with_seed(3);
    let files = Vec::from_iter((0..200).map(|index| match random_jpeg(&mut random, 90) {
        file if index % 3 == 2 => damaged(file, &mut random),
        file => file,
    }));
    for device in gpus() {
        let (mut decoder, mut checker, mut dropped) = (DeviceDecoder::new(&device), DeviceDecoder::new(&device), 0);
        for (file, packed) in files.iter().filter_map(|file| Some((file, pack(file.into())?))) {
            let worked = decoder.work_on_packed(&packed, Want::Grey, false, true, |picture, _| {
                dropped += 1;
                picture.frame().clone().download().unwrap().into_image().unwrap()
            });
            let grey = worked.unwrap().map(|(grey, _)| grey).inspect(|_| dropped -= 1);
            let checked = checker.decode(&[("a.jpg", file)], Want::Grey).ok().map(|mut frames| frames.remove(0));
            let expected = checked.filter(|it| it.decoded_on != "cpu").map(|it| it.frame.download().unwrap());
            assert!(grey == expected.map(|frame| frame.into_image().unwrap()));
        }
        assert!(dropped > 5, "{dropped}");
    }
}

#[test]
fn tiny_files_give_the_cpus_pixels_whole_or_damaged() {
    assert_whole_files_agree(4, 30);
    assert_damaged_files_agree(8, 20);
}

#[test]
fn a_pattern_that_keeps_readers_out_of_step_settles_or_goes_to_the_cpu() {
    let stripes = |side: usize, level: fn(usize) -> u8| {
        let pixels = Vec::from_iter((0..3 * side * side).map(|at| level(at / 3 % side)));
        let encoder = Encoder::new(&pixels, side, side, PixelFormat::Rgb).subsampling(Subsampling::S420);
        encoder.quality(100).optimize_huffman(true).encode().unwrap()
    };
    let files = [stripes(2400, |_| 77), stripes(640, |x| if x % 8 < 3 { 30 } else { 220 })];
    for device in gpus() {
        assert_eq!(decoded_alike(&mut DeviceDecoder::new(&device), &files, Want::Grey), 2);
    }
}
