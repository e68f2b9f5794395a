"""Detection in files, and decoding into a device's memory."""

import gc
import itertools
import pickle
import subprocess
import sys

import numpy as np
import pytest
from conftest import PHOTO, command

import kestrel_cv


@pytest.fixture
def folder(photo, tmp_path):
    for index in range(50):
        kestrel_cv.write_picture(tmp_path / f"{index}.jpg", photo[index : index + 200, 3 * index : 3 * index + 240])
    (tmp_path / "7.jpg").write_bytes((tmp_path / "7.jpg").read_bytes()[:2000])
    (tmp_path / "9.jpg").unlink()
    (tmp_path / "9.jpg").symlink_to(tmp_path / "nowhere")
    return tmp_path


def test_files_give_the_commands_records_in_order_with_a_row_for_each_bad_one(folder):
    expected = [{**record, "error": None} for record in command("detect", folder, "--min-size", "60", status=1)]
    assert any(record["detections"] for record in expected)
    paths = [folder / f"{index}.jpg" for index in range(50)]
    for device in ["cpu", *(device.id for device in kestrel_cv.devices())]:
        detector = kestrel_cv.Detector(device=device, min_size=60)
        for files in folder, iter(paths):
            rows = list(detector.detect_files(files))
            assert [row["source"] for row in rows] == [str(path) for path in paths]
            assert [row for row in rows if not row["error"]] == expected
            assert "7.jpg: the picture is cut short" in rows[7]["error"] and rows[9]["detections"] is None
        pickle.dumps(detector)


def test_contents_are_searched_as_their_files_are():
    detector, content = kestrel_cv.Detector(min_size=80), PHOTO.read_bytes()
    by_path, plain, named, text = detector.detect_files([PHOTO, memoryview(content), ("mine", content), b"text"])
    assert by_path["detections"] == plain["detections"] == named["detections"] != []
    assert (plain["source"], named["source"]) == ("<bytes 1>", "mine") and text["error"].startswith("<bytes 3>: not a")
    assert [row["width"] for row in detector.detect_files(content)] == [512]
    assert list(detector.detect_files(("mine", content))) == [named]
    with pytest.raises(TypeError, match="not ndarray"):
        list(detector.detect_files([np.zeros((9, 9), np.uint8)]))


def test_endless_inputs_are_taken_as_needed_and_a_program_may_stop_early(folder):
    counter = itertools.count()
    rows = kestrel_cv.Detector(min_size=150).detect_files(folder / "0.jpg" for _ in counter)
    assert len(list(itertools.islice(rows, 40))) == 40 and next(counter) < 200
    rows.close()
    program = f"""
import kestrel_cv
kestrel_cv.threads(), kestrel_cv.set_threads(1)
rows = kestrel_cv.Detector(min_size=150).detect_files([{str(folder)!r}] * 20)
for _ in range(3):
    kestrel_cv.read_picture(next(rows)["source"])
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)


def test_decoded_pictures_are_lent_through_dlpack(folder):
    decoder, path = kestrel_cv.Decoder("cpu"), folder / "3.jpg"
    for mode in "rgb", "grey":
        arrays = [np.from_dlpack(picture) for picture in decoder.decode_batch([path, PHOTO.read_bytes()], mode)]
        gc.collect()
        np.testing.assert_array_equal(arrays[0], kestrel_cv.read_picture(path, mode))
        np.testing.assert_array_equal(arrays[1], kestrel_cv.read_picture(PHOTO, mode))
    picture = decoder.decode(PHOTO)
    assert (picture.shape, picture.decoded_on) == ((512, 512, 3), "cpu")
    assert len(kestrel_cv.Detector(min_size=80).detect(picture)) == 1
    with pytest.raises(kestrel_cv.FileFormatError, match=r"7\.jpg: the picture is cut short"):
        decoder.decode_batch([path, folder / "7.jpg"])
    with pytest.raises(kestrel_cv.OptionError, match="CUDA"):
        kestrel_cv.Decoder("auto")
