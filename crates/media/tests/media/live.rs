use std::io::Write;
use std::net::TcpListener;
use std::time::Duration;

use kestrel_cv::pixels::PixelFormat;
use kestrel_media::{Source, VideoInfo, VideoOptions, VideoReader, VideoWriter};

use crate::ramp;

#[test]
fn a_slow_reader_skips_ahead_in_a_live_stream_and_misses_nothing_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ts");
    let Ok(mut writer) = VideoWriter::create(&path, &VideoInfo::at_rate(25.0)) else {
        assert!(std::env::var_os("CI").is_none(), "CI needs ffmpeg");
        return eprintln!("skipped: no ffmpeg");
    };
    (0..100).for_each(|index| writer.write(f64::from(index) / 25.0, ramp(64, 48, PixelFormat::Rgb)).unwrap());
    writer.finish().unwrap();

    let (listener, bytes) = (TcpListener::bind("127.0.0.1:0").unwrap(), std::fs::read(&path).unwrap());
    let url = format!("tcp://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.accept().unwrap().0.write_all(&bytes).unwrap());
    for (source, is_live) in [(Source::open(path), false), (Source::open(url), true)] {
        let mut reader = VideoReader::open(&source.unwrap(), &VideoOptions::default()).unwrap();
        std::thread::sleep(Duration::from_millis(500));
        let indices: Vec<_> = reader.by_ref().map(|frame| frame.unwrap().index).collect();
        assert_eq!((reader.info().is_live, reader.dropped() > 0), (is_live, is_live));
        assert_eq!((indices.last(), indices.len() as u64 + reader.dropped()), (Some(&99), 100));
    }
}
