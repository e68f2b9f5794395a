use super::*;
use crate::Device;
use crate::geometry::{Homography, Rect};
use crate::pixels::{Input, grey};
use crate::registration::Warper;
use crate::testing::{assert_fails, devices, gpus, noise};

const BT709: Colours = Colours::new([0.2126, 0.0722], false);
const SAMPLINGS: [Sampling; 3] = [Sampling::Yuv420, Sampling::Yuv422, Sampling::Yuv444];

fn yuv(sampling: Sampling, depth: u32) -> FrameFormat {
    FrameFormat::new(Planes::Yuv(sampling), depth, BT709)
}

#[test]
fn colour_bars_have_their_standard_levels() {
    let bars = Image::new(3, 1, PixelFormat::Rgb, vec![255, 255, 255, 255, 0, 0, 0, 0, 255]).unwrap();
    let frame = Frame::encode(bars.view(), yuv(Sampling::Yuv444, 8)).unwrap();
    assert_eq!(frame.bytes().unwrap(), [235, 63, 32, 128, 102, 240, 128, 240, 118]);
    let deep = Frame::encode(bars.view(), yuv(Sampling::Yuv444, 10)).unwrap();
    assert_eq!(deep.bytes().unwrap(), [940_u16, 250, 127, 512, 409, 960, 512, 960, 471].map(u16::to_le_bytes).concat());
    assert_eq!(deep.to_image().unwrap(), bars);
}

#[test]
fn limited_range_planes_come_back_exactly() {
    for format in SAMPLINGS.map(|sampling| yuv(sampling, 8)) {
        for size in [(1, 1), (2, 2), (67, 5), (130, 4)].map(|(width, height)| Size::new(width, height)) {
            let level = |at: usize| if at < size.area() { 70 + at * 37 % 110 } else { 108 + at * 13 % 40 } as u8;
            let before = Frame::new(size, format, (0..format.bytes(size)).map(level).collect()).unwrap();
            let after = Frame::encode(before.to_image().unwrap().view(), format).unwrap();
            assert_eq!(before.bytes().unwrap(), after.bytes().unwrap(), "{before:?}");
        }
    }
}

#[test]
fn pixels_survive_a_deeper_frame() {
    for format in [PixelFormat::Grey, PixelFormat::Rgb, PixelFormat::Bgra] {
        let image = noise(37, 9, format, 1);
        for depth in [8, 12, 16] {
            let deep = FrameFormat::new(Planes::Interleaved(format), depth, Colours::PICTURE);
            assert_eq!(Frame::encode(image.view(), deep).unwrap().into_image().unwrap(), image, "{deep:?}");
        }
    }
}

#[test]
fn luma_is_stretched_with_exact_rounding() {
    let bytes = (0..=255).chain([0; 512]).collect();
    let frame = Frame::new(Size::new(256, 1), yuv(Sampling::Yuv444, 8), bytes).unwrap();
    let luma = grey(&frame, &Device::cpu()).unwrap().into_pixels();
    assert!((0..256).all(|y| luma[y] == ((y as f64 - 16.0) * 255.0 / 219.0).round() as u8));
}

#[test]
fn tiny_frames_read_alike_on_every_device_and_from_either_memory() {
    let interleaved = [PixelFormat::Grey, PixelFormat::Bgra].map(Planes::Interleaved);
    let planes = SAMPLINGS.map(Planes::Yuv).into_iter().chain([Planes::Yuva(Sampling::Yuv420)]).chain(interleaved);
    let (size, mut random) = (Size::new(9, 5), fastrand::Rng::with_seed(1));
    let part = Rect::new(3, 1, 5, 3);
    let kinds = [Matrix::YCgCo, Matrix::ConstantLuminance].map(|matrix| (10, Colours { matrix, ..BT709 }));
    let usual = planes.flat_map(|it| [(it, (8, Colours::PICTURE)), (it, (10, BT709))]);
    for (planes, (depth, colours)) in usual.chain(kinds.map(|it| (Planes::Yuv(Sampling::Yuv420), it))) {
        let format = FrameFormat::new(planes, depth, colours);
        let frame = Frame::new(size, format, (0..format.bytes(size)).map(|_| random.u8(..)).collect()).unwrap();
        let read = |input: Input, device: &Device| {
            let colour = Warper::new(device).warp(input, &Homography::IDENTITY, input.size()).unwrap();
            (grey(input, device).unwrap(), colour)
        };
        let image = frame.to_image().unwrap();
        let expected = read(Input::from(&frame).crop(part), &Device::cpu());
        assert_eq!(expected.1, read(image.view().crop(part).unwrap().into(), &Device::cpu()).1);
        for device in gpus() {
            let uploaded = frame.upload(&mut device.gpu().unwrap().stream().unwrap()).unwrap();
            for frame in [&frame, &uploaded] {
                assert_eq!(read(Input::from(frame).crop(part), &device), expected, "{frame:?}");
            }
            assert_eq!(uploaded.download().unwrap().bytes().unwrap(), frame.bytes().unwrap());
        }
    }
}

#[test]
fn a_frame_is_checked_and_never_leaves_its_gpu_in_silence() {
    let (size, format) = (Size::new(3, 3), yuv(Sampling::Yuv420, 8));
    assert_fails(Frame::new(size, format, vec![0; 13]), "17 bytes");
    assert_fails(Frame::new(size, yuv(Sampling::Yuv420, 17), Vec::new()), "8 to 16 bits");
    for gpu in devices().iter().filter_map(Device::gpu) {
        let frame = Frame::new(size, format, vec![0; 17]).unwrap().upload(&mut gpu.stream().unwrap()).unwrap();
        assert_fails(grey(&frame, &Device::cpu()), &format!("use the device {}", gpu.info().id()));
    }
}
