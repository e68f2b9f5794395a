"""SURF, FREAK, TLD, eigenfaces and YuNet under OpenCV's names."""

import os
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import FACE, lacking

import kestrel_cv
from kestrel_cv import compat, features
from kestrel_cv.compat import face, legacy, xfeatures2d


def test_surf_gives_opencvs_keypoints(cv2, head):
    surf, bgr = pickle.loads(pickle.dumps(xfeatures2d.SURF_create(400))), head[..., ::-1].copy()
    keypoints, described = surf.detectAndCompute(bgr, None)
    own = features.Extractor(descriptor="surf", threshold=400).extract(head)
    assert type(keypoints[0]) is cv2.KeyPoint and len(keypoints) > 50
    fields = [(*it.pt, it.size, it.angle, it.response, it.octave, it.class_id) for it in keypoints]
    assert fields == [(it.x, it.y, it.size, it.angle, it.response, it.octave, it.laplacian) for it in own]
    np.testing.assert_array_equal(described, own.descriptors, strict=True)
    again, redescribed = surf.compute(bgr, surf.detect(bgr))
    assert [it.angle for it in again] == [it.angle for it in surf.detect(bgr)] == own.angles.tolist()
    np.testing.assert_array_equal(redescribed, described)

    mask = np.zeros(head.shape[:2], np.uint8)
    assert surf.detectAndCompute(bgr, mask) == ((), None)
    mask[:, :100] = 1
    assert [it.pt for it in surf.detect(bgr, mask)] == [it.pt for it in keypoints if it.pt[0] < 99.5]
    surf.setHessianThreshold(3000)
    surf.setUpright(True)
    assert [(it.pt, it.angle) for it in surf.detect(bgr)] == [(it.pt, 270) for it in keypoints if it.response > 3000]
    with pytest.raises(cv2.error, match="128"):
        surf.setExtended(True)


def test_freak_describes_any_detectors_keypoints_but_for_those_at_the_border(cv2, photo):
    grey, freak = kestrel_cv.pixels.grey(photo), xfeatures2d.FREAK_create()
    given = [cv2.KeyPoint(x, 200, 7, -1, x, 1, 9) for x in (-40, 5, 250, 510, 100, 900)]
    kept, described = freak.compute(grey, given)
    assert [(it.pt, it.response, it.octave, it.class_id) for it in kept] == [((x, 200), x, 1, 9) for x in (250, 100)]
    own = features.Extractor().describe(grey, [(250, 200), (100, 200)])
    np.testing.assert_array_equal(described, own.descriptors, strict=True)
    np.testing.assert_allclose([it.angle % 360 for it in kept], own.angles, atol=1e-3)
    assert given[2].angle == -1
    assert freak.compute(grey, given[:2]) == freak.compute(grey, []) == ((), None)
    with pytest.raises(cv2.error, match="finds no keypoints"):
        freak.detect(grey)


def test_tld_follows_a_box_beside_opencvs_trackers(cv2, pan):
    frames, box = [frame[..., ::-1].copy() for frame in pan], (116.2, 66, 96, 95.8)
    tracker, both = legacy.TrackerTLD_create(), legacy.MultiTracker_create()
    assert tracker.update(frames[0]) == (False, (0, 0, 0, 0))
    assert tracker.init(frames[0], box) is True
    assert both.add(legacy.TrackerTLD_create(), frames[0], box)
    assert both.add(cv2.TrackerMIL_create(), frames[0], (116, 66, 96, 96))
    for step in 1, 2:
        (is_seen, seen), (are_seen, boxes) = tracker.update(frames[step]), both.update(frames[step])
        assert is_seen is are_seen is True and type(seen[0]) is float
        np.testing.assert_allclose([seen, *boxes], [(116 - 4 * step, 66 - 2 * step, 96, 96)] * 3, atol=4)
    assert tracker.update(frames[0] * 0) == tracker.update(None) == (False, (0, 0, 0, 0))


@pytest.fixture(scope="module")
def people():
    """Five pictures of each of three people, with their labels."""
    random = np.random.default_rng(3)
    pictures = random.integers(40, 200, (3, 1, 8, 6)) + random.integers(-30, 30, (3, 5, 8, 6))
    return list(pictures.astype(np.uint8).reshape(15, 8, 6)), np.repeat([7, -2, 30], 5)


@pytest.mark.parametrize("components", [0, 4])
def test_eigenfaces_have_the_distances_of_opencvs_pca(cv2, people, components):
    (pictures, labels), recognizer = people, face.EigenFaceRecognizer_create(components)
    recognizer.train(pictures[1:], labels[1:])
    rows = np.reshape(pictures, (15, -1)).astype(float)
    mean, vectors, values = cv2.PCACompute2(rows[1:], None, maxComponents=components or 13)
    projected = cv2.PCAProject(rows, mean, vectors)
    distance = np.linalg.norm(projected[1:] - projected[0], axis=1).min()
    assert recognizer.predict(pictures[0]) == (7, pytest.approx(distance))
    np.testing.assert_allclose(recognizer.getEigenValues()[:13], values)
    assert recognizer.getEigenVectors().shape == (48, components or 14)
    recognizer.setThreshold(0.99 * distance)
    assert recognizer.predict(pictures[0]) == (-1, sys.float_info.max)


def test_fisherfaces_solve_the_scatters_eigenproblem(people):
    (pictures, labels), recognizer = people, face.FisherFaceRecognizer_create()
    recognizer.train(pictures, labels)
    projected = np.vstack(recognizer.getProjections()).reshape(3, 5, 2)
    means = projected.mean(axis=1)
    within = (projected - means[:, None]).reshape(15, 2)
    ratios = np.linalg.solve(within.T @ within, means.T @ means)
    np.testing.assert_allclose(ratios, np.diag(recognizer.getEigenValues()[0]), atol=1e-6)
    np.testing.assert_allclose(np.abs(np.linalg.qr(recognizer.getEigenVectors())[1].diagonal()), 1)
    # This is the answer of OpenCV 4.14's contrib wheel, whose solver finds these two axes in the other order.
    assert recognizer.predict(pictures[0][::-1]) == (-2, pytest.approx(159.388829, rel=0.01))
    assert [recognizer.predict_label(picture + 3) for picture in pictures] == labels.tolist()


@pytest.mark.parametrize("name", ["model.yml", "model.xml", "model.json", "modèle.yml.gz"])
@pytest.mark.parametrize("kind", [face.EigenFaceRecognizer, face.FisherFaceRecognizer])
def test_a_recogniser_is_written_and_read(cv2, people, tmp_path, kind, name):
    trained, read = kind.create(threshold=900), kind.create()
    trained.train(*people)
    trained.setLabelInfo(7, 'Zoë "Z" <&>: [#1]')
    for _ in range(2):
        trained.write(tmp_path / name)
    assert os.listdir(tmp_path) == [name]
    read.read(tmp_path / name)
    assert read.predict(people[0][0] + 9) == pytest.approx(trained.predict(people[0][0] + 9))
    assert (read.getThreshold(), read.getLabelInfo(7)) == (900, 'Zoë "Z" <&>: [#1]')


def test_a_recogniser_names_what_is_wrong(cv2, people, tmp_path):
    (pictures, labels), eigen, fisher = people, face.EigenFaceRecognizer_create(), face.FisherFaceRecognizer_create()
    eigen.train(pictures, labels)
    eigen.write(tmp_path / "eigen.yml")
    (tmp_path / "cut.yml").write_bytes((tmp_path / "eigen.yml").read_bytes()[:3000])
    (tmp_path / "notes.yml").write_text("mine")
    eigen.setLabelInfo(7, "Ann")
    eigen.write(tmp_path / "typed.xml")
    (tmp_path / "typed.xml").write_text((tmp_path / "typed.xml").read_text().replace(">Ann<", ">Ann Lee<"))
    for call, words in [
        (lambda: fisher.predict(pictures[0]), "empty"),
        (lambda: fisher.train(pictures[:5], labels[:5]), "two people"),
        (lambda: eigen.train([], []), "no pictures"),
        (lambda: eigen.train(pictures, labels[1:]), "labels must have the shape"),
        (lambda: eigen.train([pictures[0], None], [1, 2]), "picture 1 .* not None"),
        (lambda: eigen.predict(pictures[0][1:]), r"\(7, 6\).*48 pixels"),
        (lambda: fisher.read(tmp_path / "eigen.yml"), "eigen.yml.*no opencv_fisherfaces"),
        (lambda: eigen.read(tmp_path / "absent.yml"), "absent.yml: No such file"),
        (lambda: eigen.read(tmp_path / "typed.xml"), "typed.xml.*needs quotes"),
        (lambda: eigen.read(tmp_path / "cut.yml"), "cut.yml.*damaged"),
        (lambda: (eigen.setLabelInfo(7, '"Z"'), eigen.write(tmp_path / "eigen.yml")), "eigen.yml.*in quotes"),
        (lambda: eigen.write(tmp_path / "notes.yml"), "notes.yml.*not replaced"),
    ]:
        with pytest.raises(cv2.error, match=words):
            call()
    assert eigen.predict_label(pictures[0]) == 7 and (tmp_path / "notes.yml").read_text() == "mine"


def test_yunet_gives_opencvs_faces(cv2, photo):
    path = Path(os.environ.get("KESTREL_MODELS", ""), "face_detection_yunet_2023mar.onnx")
    if not path.exists():
        lacking("YuNet's weights in KESTREL_MODELS")
    x, y, width, height = FACE
    portrait = photo[y - 48 : y + height + 48, x - 48 : x + width + 48, ::-1]
    image = np.hstack([portrait, portrait[:, ::-1]])
    ours, theirs = (module.FaceDetectorYN.create(str(path), "", (384, 192), 0.6) for module in (compat, cv2))
    (status, rows), (_, expected) = ours.detect(image), theirs.detect(image)
    assert (status, rows.dtype, rows.shape) == (1, np.float32, (2, 15))
    np.testing.assert_allclose(rows[:, :4], expected[:, :4], atol=1)
    np.testing.assert_allclose(rows[:, 4:], expected[:, 4:], atol=1e-3)
    assert ours.detect(image * 0) == (1, None)
    from_bytes = compat.FaceDetectorYN_create("onnx", np.fromfile(path, np.uint8), np.empty(0), (1, 1), 0.6, top_k=1)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(from_bytes)).detect(image)[1], rows[:1])
    for detector in ours, theirs:
        detector.setNMSThreshold(0.9)
    np.testing.assert_array_equal(ours.detect(image)[1], theirs.detect(image)[1])
    with pytest.raises(cv2.error, match=r"absent\.onnx"):
        compat.FaceDetectorYN.create("absent.onnx", "", (1, 1))
