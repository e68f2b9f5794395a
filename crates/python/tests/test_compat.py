"""`kestrel_cv.compat` beside OpenCV 4.14."""

import os
import pickle
from pathlib import Path

import numpy as np
import pytest
from conftest import run_python

import kestrel_cv
from kestrel_cv import compat

STOCK = sorted(path.name for path in Path(compat.data.haarcascades).glob("*.xml"))
ALT2 = compat.data.haarcascades + "haarcascade_frontalface_alt2.xml"


def assert_same(ours, theirs):
    assert type(ours) is type(theirs)
    if isinstance(ours, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def compare(cv2, path, *args, **keywords):
    ours, theirs = compat.CascadeClassifier(path), cv2.CascadeClassifier(path)
    assert ours.getOriginalWindowSize() == theirs.getOriginalWindowSize()
    for method, extra in ("", {}), ("2", {}), ("3", {"outputRejectLevels": True}):
        results = [getattr(each, f"detectMultiScale{method}")(*args, **keywords, **extra) for each in (ours, theirs)]
        assert_same(*results)
    return len(results[0][0])


@pytest.mark.parametrize("name", STOCK)
def test_every_stock_cascade_gives_opencvs_result(cv2, head, name):
    path = compat.data.haarcascades + name
    assert "Redistribution and use" in Path(path).read_text(encoding="utf-8")
    found = compare(cv2, path, head[..., ::-1].copy(), 1.15, 0)
    assert found or "frontalface" not in name


def test_only_cascades_without_a_licence_are_left_out(cv2):
    assert {name for name in os.listdir(cv2.data.haarcascades) if name.endswith(".xml")} - set(STOCK) == {
        "haarcascade_license_plate_rus_16stages.xml",
        "haarcascade_russian_plate_number.xml",
    }


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"scaleFactor": 1.3, "minNeighbors": 5, "flags": compat.CASCADE_FIND_BIGGEST_OBJECT},
        {"scaleFactor": 2, "minNeighbors": -1},
        {"scaleFactor": np.float32(1.2), "minNeighbors": np.int64(1), "minSize": np.array([30, 30])},
        {"minSize": [-5, 90], "maxSize": (0, 20)},
        {"minSize": (100, 100), "maxSize": (50, 50)},
        {"minSize": (100, 100), "maxSize": (-5, 500)},
        {"minSize": (96, 96), "maxSize": (97, 97), "minNeighbors": 0},
        {"minSize": (900, 900)},
        {"scaleFactor": None, "minNeighbors": None, "flags": None, "minSize": None, "maxSize": None},
    ],
    ids=str,
)
def test_keywords_and_the_size_limit_quirk(cv2, head, keywords):
    compare(cv2, ALT2, image=head[..., ::-1], **keywords)


def test_every_layout_and_nothing_found(cv2, head):
    bgra = np.dstack([head[..., ::-1], np.full(head.shape[:2], 7, np.uint8)])
    for image in head, bgra, head[..., 1], head[..., 1:2], head[:, ::-1], cv2.UMat(bgra):
        assert compare(cv2, ALT2, image, 1.2, 2, 0, (40, 40), (150, 150)) == 1
    for image in np.zeros((50, 50), np.uint8), head[:5, :5], head[:0], head[:, :0, 0]:
        assert compare(cv2, ALT2, image) == 0


def test_group_rectangles(cv2):
    random = np.random.default_rng(1)
    rects = random.integers(20, 200, (12, 4)).repeat(5, 0) + random.integers(-6, 6, (60, 4))
    for given in rects, rects.tolist(), [], None:
        for args in (-1,), (0,), (1,), (3, 0.1), (2, 0.5), (99,):
            assert_same(compat.groupRectangles(given, *args), cv2.groupRectangles(given, *args))
    for wrong in [[1.5, 2, 3, 4]], [[1, 2, 3]], [[2**40, 0, 1, 1]], [[1, 2, 3, 4], [5]], "abcd":
        with pytest.raises(kestrel_cv.InputError, match="boxes must"):
            compat.groupRectangles(rectList=wrong, groupThreshold=1)


def test_the_rest_of_opencv_shows_through(cv2):
    assert compat.imread is cv2.imread
    assert compat.__version__ == cv2.__version__
    for name in filter(lambda name: name.startswith("CASCADE_"), dir(cv2)):
        assert vars(compat)[name] == getattr(cv2, name)
    with pytest.raises(compat.error) as caught:
        compat.CascadeClassifier(ALT2).detectMultiScale(None)
    assert isinstance(caught.value, cv2.error)
    assert type(pickle.loads(pickle.dumps(caught.value))) is kestrel_cv.PictureTypeError


def test_it_works_without_opencv():
    assert run_python(f"""
import sys
from kestrel_cv import compat
sys.modules["cv2"] = None
classifier = compat.CascadeClassifier({ALT2!r})
print(len(classifier.detectMultiScale(photo[:256, :, ::-1])), hasattr(compat, "imread"))
try:
    classifier.detectMultiScale(None)
except compat.error as error:
    print(type(error).__name__)
""") == ["1", "False", "PictureTypeError"]


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (None, "is None"),
        (np.zeros((3, 40, 50), np.uint8), r"\(3, 40, 50\), with its channels first"),
        (np.zeros((40, 50), np.float32), "float32"),
        (np.zeros((40, 50, 2), np.uint8), r"\(40, 50, 2\)"),
        ("photo.jpg", "type str"),
    ],
)
def test_a_wrong_picture_is_named(image, words):
    with pytest.raises(kestrel_cv.InputError, match=words):
        compat.CascadeClassifier(ALT2).detectMultiScale(image)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"scaleFactor": 1}, "scale factor"),
        ({"scaleFactor": float("nan")}, "scale factor"),
        ({"scaleFactor": "1.1"}, "scaleFactor"),
        ({"minNeighbors": 3.0}, "minNeighbors"),
        ({"minSize": 30}, "minSize"),
        ({"maxSize": (2**40, 1)}, "maxSize"),
    ],
)
def test_a_wrong_option_is_named(head, keywords, words):
    with pytest.raises(kestrel_cv.OptionError, match=words):
        compat.CascadeClassifier(ALT2).detectMultiScale(head, **keywords)


def test_loading(head, tmp_path):
    classifier = compat.CascadeClassifier()
    assert classifier.empty()
    assert classifier.load(Path(ALT2)) is True
    assert not classifier.empty()
    assert_same(pickle.loads(pickle.dumps(classifier)).detectMultiScale2(head), classifier.detectMultiScale2(head))

    with pytest.warns(RuntimeWarning, match="absent.xml"):
        assert classifier.load(tmp_path / "absent.xml") is False
    assert classifier.empty()
    with pytest.raises(kestrel_cv.InputError, match=r"empty.*absent\.xml"):
        classifier.detectMultiScale(head)

    (tmp_path / "page.xml").write_text("<html></html>")
    with pytest.raises(kestrel_cv.FileFormatError, match=r"page\.xml"):
        compat.CascadeClassifier(tmp_path / "page.xml")


@pytest.mark.parametrize("name", ["hog.xml", "hog.yml", "nothing.xml"])
def test_a_file_of_opencvs_that_is_no_cascade_gives_false(cv2, tmp_path, name):
    path = str(tmp_path / name)
    if "hog" in name:
        cv2.HOGDescriptor().save(path)
    else:
        cv2.FileStorage(path, cv2.FILE_STORAGE_WRITE).release()
    assert cv2.CascadeClassifier().load(path) is False
    classifier = compat.CascadeClassifier(ALT2)
    with pytest.warns(RuntimeWarning, match=name):
        assert classifier.load(path) is False
    assert classifier.empty()
