"""How arrays come in, and how files are read and written."""

import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from conftest import PHOTO, run_python

import kestrel_cv
from kestrel_cv import pixels


class Foreign:
    """Another library's tensor."""

    def __init__(self, array, device=None):
        self.array, self.device = array, device

    def __dlpack__(self, **keywords):
        return self.array.__dlpack__(**keywords)

    def __dlpack_device__(self):
        return self.device or self.array.__dlpack_device__()


def plain_grey(picture):
    if picture.ndim == 2 or picture.shape[2] == 1:
        return picture.reshape(picture.shape[:2])
    return ((picture[..., :3].astype(np.int64) @ [9798, 19235, 3735] + 16384) >> 15).astype(np.uint8)


def views():
    random = np.random.default_rng(0)
    for channels in 1, 3, 4:
        base = random.integers(0, 256, (9, 13, channels), np.uint8)
        for array in base, np.asfortranarray(base), base.transpose(2, 0, 1).copy().transpose(1, 2, 0):
            for rows in np.s_[:], np.s_[::-1], np.s_[1::3], np.s_[4:5]:
                for columns in np.s_[:], np.s_[::-2], np.s_[2:7], np.s_[12:]:
                    for order in np.s_[:], np.s_[::-1], np.s_[:3], np.s_[2::-1], 0:
                        yield array[rows, columns, order]
        yield base.transpose(1, 0, 2)


def test_any_strides_give_the_same_pixels():
    for view in views():
        np.testing.assert_array_equal(pixels.grey(view), plain_grey(view), str(view.strides))
        np.testing.assert_array_equal(pixels.grey(Foreign(view)), plain_grey(view), str(view.strides))
        np.testing.assert_array_equal(kestrel_cv.redact(view, []).ravel(), view.ravel())
    repeated = np.broadcast_to(np.arange(5, dtype=np.uint8)[:, None], (4, 5, 3))
    np.testing.assert_array_equal(pixels.grey(repeated), plain_grey(repeated))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_crops_and_reversed_channels_are_not_copied():
    (growth,) = run_python("""
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
# Untouched zeros take no memory, and a copy of them would.
detector, start = kestrel_cv.Detector(min_size=5000, device="cpu"), peak()
bgr = np.zeros((6000, 6000, 3), np.uint8)
detector.detect(bgr[1:, 1:, ::-1])
in_place = peak() - start
detector.detect(bgr[:, ::-1])
print(in_place / (peak() - start))
""")
    assert float(growth) < 0.5


def test_a_borrowed_tensor_is_released():
    tracemalloc.start()
    for _ in range(20):
        pixels.grey(Foreign(np.zeros((1000, 1000), np.uint8)))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 2_000_000


@pytest.mark.parametrize(
    ("picture", "kind", "words"),
    [
        (None, TypeError, "is None"),
        ([[1, 2], [3, 4]], TypeError, "type list"),
        (np.zeros((4, 5)), TypeError, "float64"),
        (np.zeros((4, 5), bool), TypeError, "bool"),
        (np.zeros((4, 5), np.uint16), TypeError, "uint16"),
        (Foreign(np.zeros((4, 5), np.float32)), TypeError, "float32"),
        (Foreign(np.zeros((3, 8, 9), np.uint8)), ValueError, "channels first"),
        (Foreign(np.zeros((4, 5), np.uint8), (10, 0)), ValueError, "DLPack type 10"),
        (np.zeros(7, np.uint8), ValueError, r"\(7,\)"),
        (np.zeros((), np.uint8), ValueError, r"shape \(\)"),
        (np.zeros((1, 8, 9, 3), np.uint8), ValueError, r"\(1, 8, 9, 3\)"),
        (np.zeros((0, 5), np.uint8), ValueError, "empty"),
        (np.broadcast_to(np.uint8(0), (60_000, 60_000)), ValueError, "too large"),
    ],
)
def test_what_is_not_a_picture_is_named(picture, kind, words):
    with pytest.raises(kestrel_cv.InputError, match=words) as caught:
        kestrel_cv.Detector().detect(picture)
    assert isinstance(caught.value, kind)


def test_pixel_operations_are_opencvs(cv2, head):
    grey = cv2.cvtColor(head, cv2.COLOR_RGB2GRAY)
    np.testing.assert_array_equal(pixels.equalize(head), cv2.equalizeHist(grey))
    smaller = cv2.resize(grey, (150, 90), interpolation=cv2.INTER_LINEAR_EXACT)
    np.testing.assert_array_equal(pixels.resize(head, (150, 90)), smaller)
    for kind, table in zip(("sum", "squares", "tilted"), cv2.integral3(grey), strict=True):
        np.testing.assert_array_equal(pixels.integral(head, kind), table)


def test_pictures_go_to_files_and_back(head, tmp_path):
    rgba = np.dstack([head, head[..., 0]])
    for name, picture, mode in (
        ("10.png", head[..., ::-1], "rgb"),
        ("2 é.png", rgba, "alpha"),
        ("3.pgm", head[..., 0], "grey"),
    ):
        kestrel_cv.write_picture(tmp_path / name, picture)
        np.testing.assert_array_equal(kestrel_cv.read_picture(tmp_path / name, mode), picture)
        content = bytearray((tmp_path / name).read_bytes())
        np.testing.assert_array_equal(kestrel_cv.decode_picture(content, mode), picture)
    assert [path.name for path in kestrel_cv.list_pictures(tmp_path)] == ["2 é.png", "3.pgm", "10.png"]


def test_bad_files_raise_specific_errors(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        kestrel_cv.read_picture(tmp_path / "absent.png")
    assert caught.value.filename == str(tmp_path / "absent.png")
    (tmp_path / "cut.png").write_bytes(PHOTO.read_bytes()[:999])
    with pytest.raises(kestrel_cv.FileFormatError, match=r"cut\.png"):
        kestrel_cv.read_picture(tmp_path / "cut.png")
    with pytest.raises(kestrel_cv.OptionError, match=r"mode must be one of .*grey.*'gray'"):
        kestrel_cv.read_picture(PHOTO, "gray")


def test_redaction_hides_the_boxes_in_a_copy(head):
    hidden = kestrel_cv.redact(head, [(10, 20, 30, 40)], "fill")
    expected = head.copy()
    expected[20:60, 10:40] = 0
    np.testing.assert_array_equal(hidden, expected)


def test_video_goes_to_a_file_and_back(ffmpeg, pan, tmp_path):
    kestrel_cv.write_video(tmp_path / "pan.mp4", pan, frame_rate=10)
    video = kestrel_cv.Video(tmp_path / "pan.mp4")
    assert (video.frame_rate, video.frame_count, video.is_live) == (10, 6, False)
    assert [(frame.index, round(frame.time, 3)) for frame in video.frames()] == [(at, at / 10) for at in range(6)]
    for read, written in zip(video, pan, strict=True):
        assert np.abs(read.astype(int) - written).mean() < 5
    assert next(iter(kestrel_cv.Video(tmp_path / "pan.mp4", "grey"))).shape == (240, 320)


def test_a_video_like_another_keeps_its_times_and_sound(ffmpeg, tmp_path):
    sources = ["-f", "lavfi", "-i", "testsrc=s=64x48:r=10:d=1", "-f", "lavfi", "-i", "sine=d=1"]
    subprocess.run([ffmpeg, "-v", "error", *sources, tmp_path / "in.mp4"], check=True)
    video = kestrel_cv.Video(tmp_path / "in.mp4")
    kestrel_cv.write_video(tmp_path / "out.mp4", (it for it in video.frames() if it.index % 3 == 0), like=video)
    assert [round(it.time, 3) for it in kestrel_cv.Video(tmp_path / "out.mp4").frames()] == [0, 0.3, 0.6, 0.9]
    assert b"Audio" in subprocess.run([ffmpeg, "-i", tmp_path / "out.mp4"], capture_output=True).stderr
    for frames, options in (video, {"like": video}), (video.frames(), {"like": video}), (video, {"frame_rate": 10}):
        with pytest.raises(kestrel_cv.OptionError, match="written over"):
            kestrel_cv.write_video(tmp_path / "in.mp4", frames, **options)


def test_a_failed_video_leaves_nothing(ffmpeg, pan, tmp_path, monkeypatch):
    with pytest.raises(kestrel_cv.PictureTypeError):
        kestrel_cv.write_video(tmp_path / "pan.mp4", [*pan, None], frame_rate=10)
    assert os.listdir(tmp_path) == []
    kestrel_cv.write_video(tmp_path / "pan.mp4", pan, frame_rate=10)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(kestrel_cv.FfmpegError, match="install"):
        kestrel_cv.Video(tmp_path / "pan.mp4")
