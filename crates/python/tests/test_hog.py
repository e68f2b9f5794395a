"""HOG beside OpenCV's, and training from labels beside the command's."""

import json
import pickle

import numpy as np
import pytest
from conftest import PHOTO, command

import kestrel_cv
from kestrel_cv import compat, labels, training

SHAPES = [
    (),
    ((48, 48), (16, 16), (8, 8), (8, 8), 9),
    ((32, 24), (12, 12), (4, 4), (4, 4), 12),
    ((24, 36), (8, 12), (8, 4), (4, 6), 18, 1, 3.0, 0, 0.2, True, 5, True),
]


@pytest.mark.parametrize("shape", SHAPES)
def test_descriptors_are_opencvs(cv2, shape):
    photo = cv2.imread(str(PHOTO))[30:231, 140:291]
    ours, theirs = compat.HOGDescriptor(*shape), cv2.HOGDescriptor(*shape)
    assert (ours.getDescriptorSize(), ours.getWinSigma()) == (theirs.getDescriptorSize(), theirs.getWinSigma())
    # Few levels make ties between the channels.
    for picture in photo, photo & 0xC0, photo[..., 1]:
        for call in (), ((12, 4), (3, 8)), ((8, 8), (8, 8), [(0, 0), (-5, 3), (999, 0)]):
            np.testing.assert_allclose(ours.compute(picture, *call), theirs.compute(picture, *call), atol=1e-5)


def test_windows_and_groups_are_opencvs(cv2, gpu):
    photo = cv2.resize(cv2.imread(str(PHOTO)), (203, 230))
    theirs, ours = cv2.HOGDescriptor(), [compat.HOGDescriptor(device=device) for device in ("cpu", gpu)]
    theirs.setSVMDetector(cv2.HOGDescriptor_getDefaultPeopleDetector())
    for detector in ours:
        detector.setSVMDetector(compat.HOGDescriptor.getDefaultPeopleDetector())
    for method, options in [
        ("detect", {"winStride": (4, 16), "padding": (7, 0)}),
        ("detect", {"searchLocations": [(3, 5), (-1, 0), (90, 60)], "hitThreshold": -9}),
        ("detectMultiScale", {"groupThreshold": 0, "scale": 1.2}),
        ("detectMultiScale", {"winStride": (4, 4), "padding": (16, 16)}),
    ]:
        options = {"hitThreshold": -1.5} | options
        expected = sorted(zip(*(it.tolist() for it in getattr(theirs, method)(photo, **options)), strict=True))
        for detector in *ours, pickle.loads(pickle.dumps(ours[0])):
            found = sorted(zip(*(it.tolist() for it in getattr(detector, method)(photo, **options)), strict=True))
            assert [box for box, _ in found] == [box for box, _ in expected]
            np.testing.assert_allclose([it[1] for it in found], [it[1] for it in expected], atol=1e-4)
    assert ours[0].detectMultiScale(photo[:50]) == ((), ())


@pytest.mark.parametrize("name", ["a.xml", "a.yml", "a.json", "a.xml.gz"])
def test_files_pass_both_ways(cv2, tmp_path, name):
    weights = np.random.default_rng(0).normal(size=cv2.HOGDescriptor(*SHAPES[3]).getDescriptorSize() + 1)
    for writer, reader in (cv2, compat), (compat, cv2):
        saved, path = writer.HOGDescriptor(*SHAPES[3]), str(tmp_path / name)
        saved.setSVMDetector(weights)
        saved.save(path)
        loaded = reader.HOGDescriptor(path)
        for field in [
            "winSize",
            "blockSize",
            "blockStride",
            "cellSize",
            "nbins",
            "winSigma",
            "nlevels",
            "signedGradient",
            "svmDetector",
        ]:
            assert np.array_equal(getattr(loaded, field), getattr(saved, field)), field
        assert kestrel_cv.Hog(path).window == (24, 36)


def test_mistakes_raise_opencvs_error(cv2, tmp_path):
    detector, grey = compat.HOGDescriptor(), np.zeros((200, 200), np.uint8)
    for call, cause in [
        (lambda: detector.detectMultiScale(grey), "setSVMDetector first"),
        (lambda: detector.setSVMDetector([1, 2]), "has 2 numbers"),
        (lambda: detector.compute(grey.astype(float)), "float64"),
        (lambda: detector.compute(grey, (0, 8)), "stride"),
        (lambda: detector.compute(grey, (8, 8), (0, 0), [1, 2, 3]), "locations must have the shape"),
        (lambda: detector.load(tmp_path / "absent.xml"), "absent.xml"),
        (lambda: compat.HOGDescriptor((64, 64), (16, 16), (7, 7), (8, 8), 9), "do not fill"),
    ]:
        with pytest.raises(cv2.error, match=cause):
            call()


@pytest.fixture
def photos(tmp_path):
    """Views of one face, with VOC labels that Python wrote."""
    photo, found = kestrel_cv.read_picture(PHOTO)[::3, ::3], {}
    (tmp_path / "photos").mkdir()
    for index in range(40):
        left, top, path = index % 8 * 5, index // 8 * 3, tmp_path / f"photos/{index}.bmp"
        kestrel_cv.write_picture(path, photo[top : top + 80, left : left + 96])
        found[path] = [(58 - left, 22 - top, 33, 33)]
    labels.write(tmp_path / "photos", found, class_name="face")
    read = labels.read(tmp_path / "photos")
    assert {path: [label.box for label in its] for path, its in read.items()} == found
    return tmp_path / "photos"


@pytest.mark.parametrize(("features", "name"), [("hog", "a.model"), ("lbp", "a.xml")])
def test_python_trains_the_commands_model(photos, tmp_path, features, name):
    options, steps = {"jitter": 2} | ({} if features == "hog" else {"stages": 6, "negatives": 200}), []
    trained = labels.train(photos, features=features, class_name="face", progress=steps.append, **options)
    flags = [f"--{option}={value}" for option, value in options.items()]
    records = command("train", "--labels", photos, "--features", features, *flags, "-o", tmp_path / name)
    assert (tmp_path / name).read_bytes() == trained.model.to_bytes() and len(steps) == len(records)
    assert trained.held_aside.found == trained.held_aside.objects == 6

    curve = training.evaluate(pickle.loads(pickle.dumps(trained.model)), photos, overlap=0.5, sheet=tmp_path / "s.png")
    record = command("evaluate", photos, "--detector", tmp_path / name, "--overlap=0.5")[0]
    assert (curve.average_precision, curve[0].precision) == (record["average_precision"], record["precision"])
    assert (tmp_path / "s.png").exists()

    found = kestrel_cv.Detector(tmp_path / name).detect(kestrel_cv.read_picture(photos / "0.bmp"))
    labels.write(tmp_path / "ours.json", {photos / "0.bmp": found})
    command("detect", photos / "0.bmp", "--detector", tmp_path / name, "--save-labels", tmp_path / "its.json")
    assert json.loads((tmp_path / "ours.json").read_text()) == json.loads((tmp_path / "its.json").read_text())


def test_opencv_runs_an_exported_model(cv2, photos, tmp_path):
    model = labels.train(photos, features="hog", jitter=2).model
    model.save(tmp_path / "face.yml")
    boxes, scores = cv2.HOGDescriptor(str(tmp_path / "face.yml")).detectMultiScale(cv2.imread(str(photos / "9.bmp")))
    x, y, width, height = boxes[scores.argmax()]
    assert abs(x + width / 2 - 69.5) < 4 and abs(y + height / 2 - 35.5) < 4
    assert kestrel_cv.Hog(tmp_path / "face.yml").object_box == model.object_box
