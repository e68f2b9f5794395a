"""Results as sequences, tables and drawings, and pictures as paths and Pillow images."""

import contextlib
import sys
import types
import weakref

import numpy as np
import pytest
from conftest import FACE, PHOTO, command, needs

import kestrel_cv
from kestrel_cv import _inputs, faces, features, objects, pixels, registration, tracking, training

BOXES = np.int32([[10, 30, 40, 40], [100, 60, 50, 50], [20, 120, 60, 60]])
FOUND = kestrel_cv.Detections(BOXES, np.int32([5, 9, 7]), np.array([0.5, 2.0, 1.5]))


def test_results_index_slice_and_iterate(head):
    assert [(it.box, it.neighbors, it.score, it.landmarks) for it in FOUND][1] == ((100, 60, 50, 50), 9, 2.0, None)
    assert FOUND[-1].box == FOUND[np.int64(2)].box == next(reversed(FOUND)).box == (20, 120, 60, 60)
    for index in slice(1, None), FOUND.scores > 1, [1, 2]:
        assert (FOUND[index].boxes.tolist(), FOUND[index].neighbors.tolist()) == (BOXES[1:].tolist(), [9, 7])
    assert not FOUND[:0] and not FOUND[[]] and list(FOUND[:0]) == []
    for wrong, error in (3, IndexError), ("boxes", TypeError), ((0, 1), TypeError):
        with pytest.raises(error):
            FOUND[wrong]

    found = features.Extractor().extract(head)
    best, matches = found[:20], features.Matcher().match(found[:20], found)
    assert (best[3].x, best[3].y, best.picture_size) == (*found.points[3], found.picture_size)
    np.testing.assert_array_equal(best[3].descriptor, found.descriptors[3])
    assert list(matches[:2]) == [features.Match(0, 0, 0), features.Match(1, 1, 0)]


def test_results_serve_as_boxes(head):
    expected = kestrel_cv.redact(head, BOXES)
    for boxes in FOUND, list(FOUND), iter(FOUND), [*FOUND, tracking.Sighting(0, None, 0)]:
        np.testing.assert_array_equal(kestrel_cv.redact(head, boxes), expected)


def test_results_go_into_pandas(tmp_path):
    pandas = needs("pandas")
    assert pandas.DataFrame(FOUND).neighbors.tolist() == [5, 9, 7]
    table = kestrel_cv.to_pandas(FOUND)
    assert table[["x", "y", "width", "height"]].values.tolist() == BOXES.tolist()
    assert list(kestrel_cv.to_pandas(FOUND[:0])) == list(table)
    assert kestrel_cv.to_pandas([FOUND[:2], FOUND[:0], FOUND[2:]]).picture.tolist() == [0, 0, 2]
    assert kestrel_cv.to_pandas({PHOTO: FOUND[:1]}).source.tolist() == [str(PHOTO)]
    table = kestrel_cv.to_pandas([tracking.Sighting(0, None, 0.0), tracking.Sighting(1, (1, 2, 3, 4), 0.9)])
    assert table.width.tolist() == [pandas.NA, 3]

    kestrel_cv.write_picture(tmp_path / "blank.png", np.zeros((30, 40), np.uint8))
    records = kestrel_cv.Detector(min_size=80).detect_files([tmp_path, PHOTO, b"text"])
    table = kestrel_cv.to_pandas(records)
    assert (table.x.notna().tolist(), table.error.notna().tolist()) == ([False, True, False], [False, False, True])
    assert table.picture_width.tolist() == [40, 512, pandas.NA]
    assert table.width[1] == pytest.approx(FACE[2], abs=6)


def test_results_are_drawn_on_a_copy():
    black = np.zeros((200, 200), np.uint8)

    def painted(*results, **options):
        rows, columns = kestrel_cv.draw(black, *results, **options).any(axis=2).nonzero()
        return pytest.approx([columns.min(), rows.min(), columns.max(), rows.max()], abs=2)

    box, corners = (50, 60, 70, 80), np.array([[50.0, 60], [120, 60], [120, 140], [50, 140]])
    record = {"source": "a.png", "detections": [{"box": list(box), "neighbors": 3, "score": 1.0}]}
    for result in box, [box], np.array([box]) + 0.2, record, registration.Patch(corners, 1, False, None):
        assert painted(result) == [50, 60, 120, 140]
    for result in objects.Found("cup", box, 0.5), faces.Face(box, None, "Ada", 1), tracking.Sighting(0, box, 1):
        assert painted([result], labels=False) == [50, 60, 120, 140]
        assert painted([result]) == [50, 43, 120, 140]
    assert painted(features.Keypoint(100, 90, 40, 0, 1, 0, 1, None)) == [80, 70, 120, 110]
    assert not black.any() and not kestrel_cv.draw(black, FOUND[:0], [], None, tracking.Sighting(0, None, 0)).any()
    for wrong in "face", objects.Named("cup", 1), [[1, 2, 3]]:
        with pytest.raises(kestrel_cv.InputError):
            kestrel_cv.draw(black, wrong)


def test_a_notebook_shows_a_drawing(head):
    drawn = kestrel_cv.draw(head, FOUND)
    np.testing.assert_array_equal(kestrel_cv.decode_picture(drawn[:50]._repr_mimebundle_()["image/png"]), drawn[:50])
    assert "image/jpeg" in kestrel_cv.draw(np.zeros((1100, 1000), np.uint8))._repr_mimebundle_()
    assert drawn.ravel()._repr_mimebundle_() is None
    assert (type(drawn.max()), type(drawn > 0)) == (np.uint8, np.ndarray)


def test_a_path_gives_the_commands_result(head, tmp_path):
    kestrel_cv.write_picture(path := tmp_path / "head.jpg", head)
    detector, expected = kestrel_cv.Detector(), command("detect", path)[0]["detections"]
    for found in detector.detect(path), detector.detect(str(path)), *detector.detect_batch(tmp_path):
        assert [(list(it.box), it.score) for it in found] == [(it["box"], it["score"]) for it in expected] != []
    assert tracking.Tracker().start(path, found)[0].box == found[0].box
    with pytest.raises(FileNotFoundError):
        detector.detect(tmp_path / "absent.png")
    with pytest.raises(kestrel_cv.InputError, match="give a list or a Video"):
        next(registration.Aligner().align_video("./clip.mp4"))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16", "CMYK", "turned"])
def test_a_pillow_image_is_read_as_its_file_is(head, tmp_path, mode):
    pillow = needs("PIL.Image")
    image, path, exif = pillow.fromarray(head), tmp_path / ("a.tif" if mode == "CMYK" else "a.png"), pillow.Exif()
    if mode == "I;16":
        image = pillow.fromarray(head[..., 1].astype(np.uint16) * 257)
    elif mode == "turned":
        exif[0x0112] = 6
    else:
        image = image.convert(mode)
    if "A" in mode:
        image.putalpha(pillow.fromarray(head[..., 0]))
    image.save(path, exif=exif)
    with pillow.open(path) as opened:
        np.testing.assert_array_equal(pixels.grey(opened), pixels.grey(path))
        shift, canvas = [[1, 0, 2], [0, 1, 2], [0, 0, 1]], head[::-1]
        pictures = opened, path, kestrel_cv.read_picture(path, "alpha")
        first, *others = (registration.Warper().draw(picture, shift, canvas) for picture in pictures)
        assert all(np.array_equal(first, other) for other in others)


def test_what_is_transparent_is_no_part_of_an_object_however_its_picture_is_given(photo, head, tmp_path):
    cutout = np.dstack([head, np.zeros(head.shape[:2], np.uint8)])
    cutout[40:160, 50:170, 3] = 255
    kestrel_cv.write_picture(path := tmp_path / "cutout.png", cutout)
    pictures = cutout, path, needs("PIL.Image").fromarray(cutout)
    assert len({training.synthesize(it, [photo[250:]], window=16, count=20).tobytes() for it in pictures}) == 1
    assert len({objects.Learner().learn("head", it).to_bytes() for it in pictures}) == 1


def test_a_batch_holds_few_of_a_generators_frames():
    frames, most = [], 0

    def video():
        nonlocal most
        for _ in range(12):
            frames.append(weakref.ref(frame := np.zeros((6000, 6000), np.uint8)))
            most = max(most, sum(it() is not None for it in frames))
            yield frame

    assert len(kestrel_cv.Detector(min_size=7000, device="cpu").detect_batch(video())) == 12
    assert most <= 5


def test_a_torch_tensor_is_exported_with_its_own_device_current(monkeypatch):
    current = [0]

    @contextlib.contextmanager
    def device(index):
        current.append(index)
        yield
        current.pop()

    class Tensor:
        def __dlpack__(self, stream):
            return current[-1], stream

    torch = types.SimpleNamespace(Tensor=Tensor, cuda=types.SimpleNamespace(device=device))
    monkeypatch.setitem(sys.modules, "torch", torch)
    assert (_inputs.export_cuda_tensor(Tensor(), 1, 77), current) == ((1, 77), [0])
