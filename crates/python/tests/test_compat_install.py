"""The ways to put `compat` under a script. Each changes the interpreter for good, so each has one of its own."""

import pytest
from conftest import run_python

from kestrel_cv import compat

AS_OPENCV_5 = """
import cv2, tempfile, os
del cv2.CascadeClassifier, cv2.CASCADE_SCALE_IMAGE, cv2.AKAZE_create, cv2.logPolar
cv2.data.haarcascades = os.path.join(tempfile.gettempdir(), "no cascades here", "")
"""
FIND_A_FACE = """
import os, cv2, cv2.data, cv2.face
from cv2.xfeatures2d import SURF_create
path = os.path.join(os.path.dirname(cv2.__file__), "data", "haarcascade_frontalface_alt2.xml")
assert os.path.samefile(os.path.dirname(path), cv2.data.haarcascades)
print(len(cv2.CascadeClassifier(path).detectMultiScale(photo[:256], flags=cv2.CASCADE_SCALE_IMAGE)))
print(len(SURF_create(400).detect(photo[:256])) > 50, cv2.face.EigenFaceRecognizer_create().empty())
"""


def test_install_serves_packages_that_import_cv2(cv2):
    script = """
from kestrel_cv import compat
compat.install()
compat.install()
assert cv2.SIFT_create == compat.SIFT_create and cv2.imread is compat.imread
rows = np.float32([[0, 1], [2, 3], [4, 5]])
print(len(cv2.BFMatcher().knnMatch(rows, rows, k=3)[0]))
for name, advice in ("AKAZE_create", "xfeatures2d"), ("logPolar", "<5"), ("face.LBPHFaceRecognizer_create", "contrib"):
    try:
        eval("cv2." + name)
    except AttributeError as error:
        print(name in str(error) and advice in str(error))
"""
    assert run_python(AS_OPENCV_5 + script + FIND_A_FACE) == ["3", *["True"] * 3, "1", "True", "True"]


def test_install_can_leave_what_opencv_has_and_adds_to_its_contrib_modules(cv2):
    script = """
import types
from kestrel_cv import compat
cv2.xfeatures2d = theirs = types.ModuleType("cv2.xfeatures2d")
theirs.SURF_create = theirs.FREAK_create = theirs.AKAZE_create = theirs.DAISY_create = "theirs"
sift = cv2.SIFT_create
compat.install(replace=False)
assert cv2.SIFT_create is sift and cv2.CascadeClassifier is compat.CascadeClassifier and cv2.xfeatures2d is theirs
print(theirs.SURF_create == compat.xfeatures2d.SURF_create, theirs.FREAK_create)
print(cv2.AKAZE_create, compat.AKAZE_create, compat.xfeatures2d.DAISY_create)
"""
    assert run_python(AS_OPENCV_5 + script) == ["True", *["theirs"] * 4]


@pytest.mark.parametrize("before", ["", "import cv2"])
def test_it_stands_in_for_cv2_and_opencv_still_shows_through(cv2, before):
    script = f"""
import sys
{before}
sys.modules["cv2"] = kestrel_cv.compat
assert "cv2" not in dir() or kestrel_cv.compat._opencv.opencv() is cv2, "OpenCV was loaded twice"
from cv2.dnn import NMSBoxes
from cv2.typing import MatLike
from cv2 import *
assert CascadeClassifier is kestrel_cv.compat.CascadeClassifier is sys.modules["cv2"].CascadeClassifier
print(cvtColor(photo, COLOR_BGR2GRAY).ndim, len(NMSBoxes([[0, 0, 9, 9]] * 2, [1, 1], 0, 0.5)))
drawKeypoints(photo, xfeatures2d.SURF_create(4000).detect(photo), None)
"""
    assert run_python(script + FIND_A_FACE) == ["2", "1", "1", "True", "True"]


def test_install_without_opencv_makes_it_cv2():
    script = """
import sys

class NoOpenCV:
    def find_spec(self, name, path, target=None):
        if name == "cv2":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoOpenCV())
kestrel_cv.compat.install()
from cv2 import *
try:
    sys.modules["cv2"].imread
except AttributeError as error:
    print(KeyPoint(1, 2, 3).size, "pip install opencv-python" in str(error))
"""
    assert run_python(script + FIND_A_FACE) == ["3", "True", "1", "True", "True"]


def test_a_name_that_neither_has_says_where_to_look(cv2):
    with pytest.raises(AttributeError, match=r"cv2\.TrackerCSRT_create.*opencv-contrib-python"):
        compat.TrackerCSRT_create()
    assert {"imread", "CascadeClassifier", "install"} <= set(dir(compat))
