"""Kestrel under OpenCV 4's names: cascades, HOG, YuNet, SIFT, SURF, FREAK, matching, TLD and eigenfaces.

    import kestrel_cv.compat as cv2

Any name that is not here, such as `imread`, comes from whichever OpenCV is installed. For packages that import cv2
themselves, call `install()` first.
"""

from __future__ import annotations

import os as _os
import sys as _sys
import typing as _typing
from types import ModuleType as _ModuleType

from .._errors import Error as _Error
from . import _opencv, data, face, legacy, xfeatures2d
from ._cascade import CascadeClassifier, groupRectangles
from ._feature2d import CV_8U, CV_32F
from ._hog import HOGDescriptor, HOGDescriptor_getDefaultPeopleDetector
from ._matcher import NORM_HAMMING, NORM_L1, NORM_L2, BFMatcher, BFMatcher_create
from ._records import STAND_INS as _STAND_INS
from ._sift import SIFT, SIFT_create
from ._yunet import FaceDetectorYN, FaceDetectorYN_create
from .legacy import MultiTracker_create, TrackerTLD_create

__all__ = [
    "CASCADE_DO_CANNY_PRUNING",
    "CASCADE_DO_ROUGH_SEARCH",
    "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "CV_8U",
    "CV_32F",
    "HOGDESCRIPTOR_DEFAULT_NLEVELS",
    "HOGDESCRIPTOR_L2HYS",
    "NORM_HAMMING",
    "NORM_L1",
    "NORM_L2",
    "SIFT",
    "BFMatcher",
    "BFMatcher_create",
    "CascadeClassifier",
    "FaceDetectorYN",
    "FaceDetectorYN_create",
    "HOGDescriptor",
    "HOGDescriptor_DEFAULT_NLEVELS",
    "HOGDescriptor_L2Hys",
    "HOGDescriptor_getDefaultPeopleDetector",
    "MultiTracker_create",
    "SIFT_create",
    "TrackerTLD_create",
    "data",
    "face",
    "face_EigenFaceRecognizer",
    "face_FisherFaceRecognizer",
    "groupRectangles",
    "legacy",
    "legacy_MultiTracker",
    "legacy_TrackerTLD",
    "xfeatures2d",
    "xfeatures2d_FREAK",
    "xfeatures2d_SURF",
]
# `import *` must bring OpenCV's names too, so `__getattr__` makes the full list when it is asked for.
_OWN_NAMES = tuple(globals().pop("__all__"))

# As in OpenCV 4, no flag has any effect.
CASCADE_DO_CANNY_PRUNING = 1
CASCADE_SCALE_IMAGE = 2
CASCADE_FIND_BIGGEST_OBJECT = 4
CASCADE_DO_ROUGH_SEARCH = 8
HOGDESCRIPTOR_DEFAULT_NLEVELS = HOGDescriptor_DEFAULT_NLEVELS = 64
HOGDESCRIPTOR_L2HYS = HOGDescriptor_L2Hys = 0

face_EigenFaceRecognizer, face_FisherFaceRecognizer = face.EigenFaceRecognizer, face.FisherFaceRecognizer
legacy_MultiTracker, legacy_TrackerTLD = legacy.MultiTracker, legacy.TrackerTLD
xfeatures2d_FREAK, xfeatures2d_SURF = xfeatures2d.FREAK, xfeatures2d.SURF

# Submodules are looked for in each entry of `__path__`, by that entry's finder.
__path__.append(_opencv.__file__)
_sys.path_importer_cache[_opencv.__file__] = _opencv.SubmoduleFinder()


def install(*, replace: bool = True) -> None:
    """Puts these names on the real `cv2`, for packages that import it themselves. Call it before importing those.

    Without `replace`, OpenCV keeps those that it has. If OpenCV is not installed, this module becomes `cv2`.
    """
    cv2 = _opencv.opencv()
    if cv2 is None:
        _sys.modules["cv2"] = _sys.modules[__name__]
        return
    for name in _OWN_NAMES:
        ours, theirs = globals()[name], _opencv.REPLACED.setdefault(name, vars(cv2).get(name))
        if isinstance(ours, _ModuleType) and theirs is None:
            vars(cv2)[name] = _sys.modules[f"cv2.{name}"] = ours
        elif ours is data:
            _serve_cascades(cv2)
        elif isinstance(ours, _ModuleType):
            # Only a build from source can run OpenCV's SURF, though the contrib wheels have its name.
            names = [it for it in ours.__all__ if replace or it.startswith("SURF") or not hasattr(theirs, it)]
            vars(theirs).update({it: getattr(ours, it) for it in names})
        elif name not in vars(cv2) or (replace and callable(ours)):
            vars(cv2)[name] = ours
    vars(cv2).setdefault("__getattr__", _opencv.elsewhere)


def _serve_cascades(cv2: _typing.Any) -> None:
    """OpenCV 5's main wheel has the folder `data`, but no cascades in it."""
    if not _os.path.exists(cv2.data.haarcascades + "haarcascade_frontalface_default.xml"):
        cv2.data.haarcascades = data.haarcascades
        # Some packages look in `data` beside `cv2.__file__` themselves.
        cv2.__file__ = __file__


def __dir__() -> list[str]:
    return sorted({*globals(), *__getattr__("__all__")})


def __getattr__(name: str) -> _typing.Any:
    if name.startswith("_") and name not in ("__all__", "__version__"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    cv2 = _opencv.opencv()
    others: dict[str, _typing.Any] = {**_STAND_INS, "error": _Error} if cv2 is None else vars(cv2)
    if name == "__all__":
        return sorted({*_OWN_NAMES, *(it for it in others if not it.startswith("_"))})
    return others[name] if name in others else _opencv.elsewhere(name)
