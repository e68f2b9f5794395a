"""`compat.SIFT` and `compat.BFMatcher` beside OpenCV 4.14."""

import pickle

import numpy as np
import pytest
from conftest import run_python

from kestrel_cv import compat


def rows(keypoints):
    return np.array([(*it.pt, it.size, it.angle, it.response, it.octave & 0xFFFF, it.octave >> 16) for it in keypoints])


def assert_alike(ours, theirs):
    """Rounding may cost a keypoint in a hundred."""
    gaps = np.abs(rows(ours[0])[:, None] - rows(theirs[0]))
    own, other = np.nonzero((gaps < [0.02, 0.02, 0.02, 1, 1e-5, 1, 3]).all(2))
    assert len(own) >= 0.98 * max(len(ours[0]), len(theirs[0])) > 20
    assert (type(ours[0]), type(ours[0][0]), ours[1].dtype) == (tuple, type(theirs[0][0]), theirs[1].dtype)
    assert np.percentile(np.linalg.norm(ours[1][own].astype(float) - theirs[1][other], axis=1), 95) < 5


@pytest.mark.parametrize(
    "arguments", [(), (300, 4, 0.03, 8, 1.4), (0, 1, 0.04, 10, 1.6, True), (0, 3, 0.04, 10, 2.0, compat.CV_8U, True)]
)
def test_sift_is_opencvs(cv2, photo, arguments):
    ours, theirs = pickle.loads(pickle.dumps(compat.SIFT_create(*arguments))), cv2.SIFT_create(*arguments)
    picture, mask = photo[:301, 100:383], np.tri(301, 283, 60, np.uint8)
    for given in None, mask:
        assert_alike(ours.detectAndCompute(picture, given), theirs.detectAndCompute(picture, given))


def test_given_keypoints_are_described_as_by_opencv(cv2, head):
    ours, theirs = compat.SIFT_create(), cv2.SIFT_create()
    grid = [cv2.KeyPoint(x, y, 12) for x in range(5, 200, 30) for y in range(5, 200, 30)]
    for keypoints in ours.detect(head), grid, cv2.ORB_create(nlevels=2).detect(head):
        assert_alike(ours.compute(head, keypoints), theirs.compute(head, keypoints))
    ours.setNFeatures(30)
    assert ours.getNFeatures() == 30 and [len(it) // 5 for it in ours.detect([head, head])] == [6, 6]
    assert ours.detectAndCompute(np.zeros((9, 9), np.uint8), None) == ours.compute(head, []) == ((), None)
    for wrong in lambda: ours.detect(None), lambda: ours.detect(head, head[:5, :5, 0]), lambda: ours.setSigma(-1):
        with pytest.raises(cv2.error):
            wrong()


def plain(matches):
    if isinstance(matches, tuple):
        return tuple(map(plain, matches))
    return type(matches), matches.queryIdx, matches.trainIdx, matches.imgIdx, pytest.approx(matches.distance, 1e-5)


@pytest.mark.parametrize(
    ("norm", "length", "dtype", "scale"),
    [
        (compat.NORM_L2, 128, np.float32, 1),
        (compat.NORM_L2, 128, np.uint8, 1),
        (compat.NORM_L2, 128, np.float32, 0.01),
        (compat.NORM_L2, 36, np.float32, -0.01),
        (compat.NORM_HAMMING, 32, np.uint8, 1),
        (compat.NORM_L1, 200, np.float32, 1),
    ],
)
def test_the_matcher_is_opencvs(cv2, norm, length, dtype, scale):
    query, train = (np.random.default_rng(1).integers(0, 256, (2, 40, length)) * scale).astype(dtype)
    mask = np.tri(40, dtype=np.uint8)

    def answers(module):
        matcher, mutual = module.BFMatcher(norm), module.BFMatcher_create(norm, crossCheck=True)
        found = [matcher.match(query, train), matcher.match(query, train, mask), matcher.match(query[:0], train)]
        found += [matcher.knnMatch(query, train[:count], k=k) for count, k in [(40, 2), (1, 2), (40, 3)]]
        found += [mutual.match(query, train), mutual.knnMatch(query, train, 1), matcher.radiusMatch(query, train, 120)]
        matcher.add([train[:15], train[15:]])
        return (*found, matcher.match(query), matcher.knnMatch(query, 2), matcher.clone().knnMatch(query, k=1))

    assert plain(answers(compat)) == plain(answers(cv2))


def test_opencv_takes_the_keypoints_and_matches(cv2, photo, head):
    (own, described), (others, candidates) = (compat.SIFT_create().detectAndCompute(it, None) for it in (head, photo))
    good = [m for m, n in compat.BFMatcher().knnMatch(described, candidates, k=2) if m.distance < 0.7 * n.distance]
    points = np.float32([(own[m.queryIdx].pt, others[m.trainIdx].pt) for m in good])
    np.testing.assert_allclose(
        compat.findHomography(points[:, 0], points[:, 1], cv2.RANSAC)[0][:2, 2], [120, 20], atol=0.2
    )
    assert cv2.drawMatches(head, own, photo, others, good, None).shape == (512, 732, 3)
    with pytest.raises(cv2.error, match="128 float32 and 64 float32"):
        compat.BFMatcher().match(described, candidates[:, :64])


def test_they_work_without_opencv():
    assert run_python("""
import sys
sys.modules["cv2"] = None
from kestrel_cv import compat
keypoints, described = compat.SIFT_create(50).detectAndCompute(photo, None)
matches = compat.BFMatcher().match(described, described)
print(type(keypoints[0]) is compat.KeyPoint, all(it.queryIdx == it.trainIdx for it in matches))
""") == ["True", "True"]
