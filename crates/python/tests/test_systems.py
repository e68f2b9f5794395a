"""Each system through Python, against a known answer or the command's. Pickled copies must give it too."""

import pickle

import numpy as np
import pytest
from conftest import FACE, PHOTO, command

import kestrel_cv
from kestrel_cv import faces, features, objects, pixels, registration, tracking, training


def copied(thing):
    return pickle.loads(pickle.dumps(thing))


def shift(x, y):
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def assert_near(homography, expected, pixels=0.3):
    corners = np.array([[0, 0, 1], [200, 0, 1], [200, 200, 1], [0, 200, 1]]).T
    moved = homography @ corners
    np.testing.assert_allclose(moved / moved[2], expected @ corners, atol=pixels)


def test_detection_is_the_commands(photo, head):
    (record,) = command("detect", PHOTO, "--cascade=eye", "--min-size=22", "--min-neighbors=1", "--equalize", "--stats")
    detector = copied(kestrel_cv.Detector("eye", min_size=22, min_neighbors=1, equalize=True))
    found = copied(detector.detect(photo))
    assert len(found) > 1
    for field, values in ("box", found.boxes), ("neighbors", found.neighbors), ("score", found.scores):
        assert values.tolist() == [detection[field] for detection in record["detections"]]
    assert detector.stats(photo).rejected == record["stats"]["rejected"]

    batch = detector.detect_batch(iter([photo, *[head[:9]] * 70, photo]))
    assert [len(each) for each in batch] == [len(found), *[0] * 70, len(found)]
    assert batch[1].boxes.shape == (0, 4)
    assert len(detector.detect_batch(np.stack([head, head]))) == 2
    with pytest.raises(kestrel_cv.InputError, match="several pictures"):
        detector.detect_batch(head)


def test_a_gpu_gives_the_cpus_boxes(gpu, head):
    on_cpu, on_gpu = kestrel_cv.Detector(device="cpu"), copied(kestrel_cv.Detector(device=gpu))
    assert on_gpu.detect(head).scores.tolist() == on_cpu.detect(head).scores.tolist() != []
    assert (on_cpu.device, on_gpu.device) == ("cpu", gpu)


def test_cascades_are_saved_and_loaded(tmp_path):
    kestrel_cv.Cascade("face").save(tmp_path / "face.xml")
    loaded = kestrel_cv.Cascade(tmp_path / "face.xml")
    assert (loaded.window, loaded.stages) == ((20, 20), 20)
    assert loaded.to_bytes() == copied(kestrel_cv.Cascade()).to_bytes()
    with pytest.raises(FileNotFoundError, match="bundled ones are face"):
        kestrel_cv.Detector("faces")
    with pytest.raises(kestrel_cv.FileFormatError, match=r"face\.xml"):
        objects.Finder(tmp_path / "face.xml")


def test_keypoints_are_the_commands(photo):
    (record,) = command("keypoints", PHOTO, "--threshold=3000")
    extractor = copied(features.Extractor(threshold=3000))
    found = extractor.extract(photo)
    assert len(found) > 20
    assert [row.tobytes().hex() for row in found.descriptors] == [it["descriptor"] for it in record["keypoints"]]
    theirs = [[it[field] for field in ("x", "y", "size", "angle", "response")] for it in record["keypoints"]]
    np.testing.assert_allclose(
        np.column_stack([found.points, found.sizes, found.angles, found.responses]), theirs, 1e-5
    )
    np.testing.assert_array_equal(extractor.describe(photo, found.points, found.sizes).descriptors, found.descriptors)
    assert len(extractor.describe(photo, [[250, 250]])) == 1


@pytest.mark.parametrize("descriptor", ["freak", "surf", "root-sift"])
def test_matching_finds_a_part_of_the_photo(photo, descriptor):
    part = photo[32:332, 64:400]
    location = copied(features.Finder(part, descriptor=descriptor)).find(photo)
    assert location and location.verdict == "found"
    assert_near(location.homography, shift(64, 32))
    np.testing.assert_allclose(location.corners[2], [399, 331], atol=0.5)
    moves = (location.scene_points - location.object_points)[location.inliers]
    np.testing.assert_allclose(np.median(moves, 0), [64, 32], atol=0.1)
    assert not features.Finder(part).find(np.zeros_like(photo))

    first, second = map(features.Extractor(descriptor=descriptor).extract, (part, photo))
    matches = copied(features.Matcher()).match(first, second.descriptors)
    assert_near(features.fit_homography(first, second, matches).homography, shift(64, 32))


def test_sift_describes_its_own_keypoints_again(head):
    extractor = copied(features.Extractor(detector="sift"))
    found = extractor.extract(head)
    assert found.descriptors.shape == (len(found), 128) and set(found.layers) == {1, 2, 3}
    again = extractor.describe(head, found.points, found.sizes, found.angles)
    np.testing.assert_array_equal(again.descriptors, found.descriptors, strict=True)


def test_every_copy_of_several_objects_is_found(photo, head):
    logo = np.dstack([np.zeros_like(head), 255 - head[..., 1]])
    finder = copied(features.Finder(logo, photo[300:, 300:], all=True))
    heads, absent = finder.find_each(np.hstack([head, head, head]))
    assert sorted(round(it.corners[0, 0]) for it in heads.instances) == [0, 220, 440]
    assert not absent and absent.instances == []


def test_objects_are_learnt_from_labels(photo, tmp_path):
    kestrel_cv.write_picture(tmp_path / "a.png", photo)
    (tmp_path / "a.txt").write_text("0 0.44 0.23 0.2 0.22\n1 0.33 0.75 0.16 0.16\n")
    (tmp_path / "classes.txt").write_text("face\npatch\n")
    assert objects.Learner().learn_labels(tmp_path).views == {"face": 1, "patch": 1}
    assert objects.Learner().learn_labels(tmp_path, "patch").views == {"patch": 1}


def test_two_nearest_is_exact():
    query, train = np.random.default_rng(2).integers(0, 256, (2, 30, 64), np.uint8)
    distances = np.unpackbits(query[:, None] ^ train, axis=2).sum(2)
    indexes, found = features.Matcher().two_nearest(np.asfortranarray(query), train)
    np.testing.assert_array_equal(indexes, distances.argsort(1, kind="stable")[:, :2])
    np.testing.assert_array_equal(found, np.sort(distances)[:, :2])
    assert features.Matcher().two_nearest(query, train[:1])[0][0].tolist() == [0, -1]
    assert features.Matcher(search="saccadic", count_lost=True).match(query, query).lost == 0
    for wrong in query[:, :32], query.astype(np.int32), query.astype(np.float32), None:
        with pytest.raises(kestrel_cv.InputError):
            features.Matcher().match(wrong, train)


def test_tracking_goes_on_in_a_pickled_copy(pan, tmp_path):
    x, y, side, _ = FACE
    tracker = tracking.Tracker()
    assert [it.id for it in tracker.start(pan[0], [(20, 150, 60, 60), (x - 60, y, side, side)])] == [0, 1]
    tracker.remove(0)
    for frame in pan[1:4]:
        (face,) = tracker.update(frame)
    np.testing.assert_allclose(face.box, (x - 72, y - 6, side, side), atol=2)

    tracker.objects()[1].save(tmp_path / "face.kestrel")
    fresh = tracking.Tracker()
    assert fresh.add(tracking.Object.load(tmp_path / "face.kestrel")) == 0
    for other, id in (copied(tracker), 1), (fresh, 0):
        (face,) = [other.update(frame) for frame in pan[3:]][-1]
        assert face.id == id
        np.testing.assert_allclose(face.box, (x - 80, y - 10, side, side), atol=8)
    assert tracker.add(np.array([20, 150, 60, 60])) == 2


def test_alignment(pan):
    aligner = copied(registration.Aligner(mask=np.ones((240, 320), bool), response=2.2))
    assert_near(aligner.align(pan[0], pan[5]).homography, shift(-20, -10))
    assert_near(aligner.align(pan[0], pan[5], guess=shift(-19, -9)).homography, shift(-20, -10))
    assert not aligner.align(pan[0], np.zeros_like(pan[0]))
    first, *rest = aligner.align_video(pan)
    assert_near(first.homography, np.eye(3))
    assert len(rest) == 5
    for alignment in rest:
        assert_near(alignment.homography, shift(-4, -2))


def test_stabilizing_and_patches(pan):
    for step, frame in enumerate(copied(registration.Stabilizer(tripod=True)).stabilize(pan)):
        assert np.abs(frame.astype(int) - pan[0]).mean() < 1, step
    assert len(list(registration.Stabilizer(smoothing=2).stabilize(iter(pan)))) == len(pan)
    with pytest.raises(kestrel_cv.PictureTypeError, match="frame 1 is None"):
        list(registration.Stabilizer().corrections([pan[0], None]))

    quad = np.array([[110, 60], [210, 60], [210, 160], [110, 160]])
    *_, last = copied(registration.PatchTracker(quad)).follow(pan)
    np.testing.assert_allclose(last.quad, quad - [20, 10], atol=0.3)
    pinned = registration.Warper().pin(np.full((4, 4), 255, np.uint8), last.quad, pan[-1][..., ::-1])
    assert (pinned[55:145, 95:185] == 255).all()
    np.testing.assert_array_equal(pinned[:40], pan[-1][:40, :, ::-1])


def test_mosaic_and_warping(photo):
    panorama = copied(registration.Mosaic()).compose([photo[:300, :320], photo[:300, 160:480]])
    np.testing.assert_allclose(panorama.picture.shape, (300, 480, 3), atol=2)
    assert_near(np.linalg.inv(panorama.homographies[0]) @ panorama.homographies[1], shift(160, 0))
    warped = registration.Warper().warp(photo[..., ::-1], shift(-10, -20), (50, 40))
    np.testing.assert_array_equal(warped, photo[20:60, 10:60, ::-1])
    with pytest.raises(kestrel_cv.PictureTypeError, match="number 1"):
        registration.Mosaic().compose([photo, None])


def test_objects_are_the_commands(photo, tmp_path):
    learner, badge = copied(objects.Learner()), (130, 340, 80, 80)
    model = learner.learn("badge", photo, box=badge, model=learner.learn("face", photo, box=FACE))
    assert copied(model).views == {"badge": 1, "face": 1}
    assert model.without("face").views == model.only("badge").views == {"badge": 1}
    model.save(tmp_path / "objects.model")
    (record,) = command("objects", "find", PHOTO, "--model", tmp_path / "objects.model")
    finder = copied(objects.Finder(tmp_path / "objects.model"))
    found = [(it.name, list(it.box)) for it in finder.find(photo)]
    assert found == [(it["name"], it["box"]) for it in record["objects"]]
    assert {name for name, _ in found} == {"badge", "face"}
    votes = finder.vote_map(photo)
    assert len(votes.votes) * votes.cell_side >= len(photo) and votes.votes.max() > 128
    assert copied(objects.Classifier(model)).classify(photo[340:420, 130:210]).name == "badge"


def test_faces_are_the_commands(photo, head, tmp_path):
    def crops(x, y):
        return [photo[y + step : y + step + 112, x + step : x + step + 92] for step in range(4)]

    model = faces.enroll({"flag": crops(10, 10), "badge": crops(120, 330)}, cropped=True, components=8)
    model = copied(faces.enroll({"Eileen": [head, head[2:, 3:], head[:, ::-1]]}, model=model))
    assert model.views == {"Eileen": 3, "badge": 4, "flag": 4}
    assert "flag" not in model.without("flag").views
    assert model.eigenfaces(3).ndim == 2

    model.save(tmp_path / "faces.model")
    (record,) = command("faces", "identify", PHOTO, "--model", tmp_path / "faces.model", "--threshold=2")
    recognizer = copied(faces.Recognizer(model, threshold=2))
    found = recognizer.identify(photo)
    assert [(list(it.box), it.name) for it in found] == [(it["box"], it["name"]) for it in record["faces"]]
    assert [it.distance for it in found] == pytest.approx([it["distance"] for it in record["faces"]], abs=1e-4)
    assert found[0].name == "Eileen"
    for reframe in True, False:
        answers = recognizer.identify_crops([crops(10, 10)[1], crops(120, 330)[1]], reframe=reframe)
        assert [it.name for it in answers] == ["flag", "badge"]
    assert faces.Recognizer(model, threshold=0).identify(photo)[0].name is None
    with pytest.raises(kestrel_cv.InputError, match="the pictures of Bob, number 0: no face"):
        faces.enroll({"Bob": [photo[300:]]})


def test_training_makes_a_cascade_that_finds_its_object(photo, tmp_path):
    x, y, side, _ = FACE
    backgrounds = [photo[200:], pixels.resize(photo[200:], (300, 200))]
    positives = training.synthesize(photo[y : y + side, x : x + side], backgrounds, window=14, count=150)
    assert positives.shape == (150, 14, 14)
    training.write_vec(tmp_path / "face.vec", positives)
    np.testing.assert_array_equal(training.read_vec(tmp_path / "face.vec"), positives)

    trainer = copied(training.Trainer(stages=4, negatives=200, holdout=0.15, checkpoint=tmp_path / "checkpoint"))
    with pytest.raises(ZeroDivisionError):
        trainer.train(positives, backgrounds, progress=lambda stage: 1 / (stage.stage - 1))
    reported = []
    trained = trainer.train(positives, backgrounds, progress=reported.append)
    assert reported == trained.stages
    assert (trained.cascade.window, trained.cascade.stages) == ((14, 14), len(reported))
    assert trained.holdout.hits > 0.7 * trained.holdout.positives
    with pytest.raises(kestrel_cv.OptionError, match="checkpoint is of other samples"):
        trainer.train(positives[1:], backgrounds)

    kestrel_cv.write_picture(tmp_path / "photo.png", photo)
    (tmp_path / "labels.txt").write_text(f"photo.png 1 {x} {y} {side} {side}\n")
    curve = training.evaluate(trained.cascade, tmp_path / "labels.txt", min_size=70)
    assert curve[0].recall == 1
    assert curve == training.evaluate(trained.cascade, [(photo, [FACE])], min_size=70)
