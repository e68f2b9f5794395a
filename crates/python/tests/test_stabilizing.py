import shutil

import numpy as np
import pytest
from conftest import ROOT

import kestrel_cv
from kestrel_cv import registration


def shaken(reach):
    photo = kestrel_cv.read_picture(ROOT / "examples/astronaut.png")
    places = np.random.default_rng(1).integers(-reach, reach + 1, (12, 2)) + 100
    return [photo[y : y + 120, x : x + 160] for x, y in places]


def test_the_crop_follows_the_shake_and_is_reported():
    stabilizer, crops = registration.Stabilizer(), []
    for reach in 12, 3, 0:
        corrections = list(stabilizer.corrections(shaken(reach)))
        assert corrections[-1][0, 0] == pytest.approx(1 / (1 - stabilizer.crop), abs=0.01)
        crops.append(stabilizer.largest_crop)
    assert 0.2 == crops[0] > crops[1] > crops[2] == 0


@pytest.mark.parametrize("options", [{"crop": 0.04}, {"max_crop": 0.04}])
def test_the_crop_can_be_fixed_or_bounded(options):
    stabilizer = registration.Stabilizer(**options)
    assert [stabilizer.crop for _ in stabilizer.stabilize(shaken(12))] == [0.04] * 12


def test_frames_may_be_paths(tmp_path):
    class PathOfPython314(type(tmp_path)):
        def copy(self, target):
            return shutil.copy(self, target)

    frames, stabilizer = shaken(3)[:3], registration.Stabilizer()
    paths = [PathOfPython314(tmp_path, f"{index}.bmp") for index in range(len(frames))]
    for path, frame in zip(paths, frames, strict=True):
        kestrel_cv.write_picture(path, frame)
    np.testing.assert_array_equal(list(stabilizer.stabilize(paths)), list(stabilizer.stabilize(frames)))
