"""`cv2.xfeatures2d`: SURF, FREAK, and SIFT under its old name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# These are absolute, since this file is `cv2.xfeatures2d` too when `compat` stands in for cv2.
from kestrel_cv import _native
from kestrel_cv._errors import OptionError
from kestrel_cv._workers import device_name
from kestrel_cv.compat._feature2d import CV_8U, CV_32F, Described, Feature2D, accessors, is_marked
from kestrel_cv.compat._matcher import NORM_HAMMING
from kestrel_cv.compat._opencv import passing_on
from kestrel_cv.compat._records import record_type
from kestrel_cv.compat._sift import SIFT_create
from kestrel_cv.compat._support import integer, number, opencv_errors, plain
from kestrel_cv.features import ExtractOptions, Extractor

__all__ = ["FREAK", "SURF", "FREAK_create", "SIFT_create", "SURF_create"]
__getattr__ = passing_on("xfeatures2d")

_UPRIGHT_SURF_ANGLE = 270
# Without `scaleNormalized`, OpenCV describes every keypoint as one of this size.
_FIXED_FREAK_SIZE = 21


class SURF(Feature2D):
    """`cv2.xfeatures2d.SURF`. Its keypoints come strongest first, with the sign of the Laplacian as `class_id`."""

    def __init__(
        self,
        hessianThreshold: float = 100,
        nOctaves: int = 4,
        nOctaveLayers: int = 3,
        extended: bool = False,
        upright: bool = False,
        *,
        device: str = "auto",
    ) -> None:
        with opencv_errors():
            if extended:
                raise OptionError("Kestrel's SURF has no descriptor of 128 numbers; leave `extended` out, or use SIFT")
            self._settings = {
                "hessianThreshold": number("hessianThreshold", hessianThreshold),
                "nOctaves": integer("nOctaves", nOctaves),
                "nOctaveLayers": integer("nOctaveLayers", nOctaveLayers),
                "extended": False,
                "upright": bool(upright),
                "device": device_name(device),
            }
            options = ExtractOptions(
                detector="surf", threshold=float(hessianThreshold), octaves=nOctaves, layers=nOctaveLayers
            )
            options["upright"] = bool(upright)
            self._finder = Extractor(device=device, **(options | {"descriptor": "none"}))
            self._describer = Extractor(device=device, **(options | {"descriptor": "surf"}))

    getHessianThreshold, setHessianThreshold = accessors("hessianThreshold")
    getNOctaves, setNOctaves = accessors("nOctaves")
    getNOctaveLayers, setNOctaveLayers = accessors("nOctaveLayers")
    getExtended, setExtended = accessors("extended")
    getUpright, setUpright = accessors("upright")

    def descriptorSize(self) -> int:
        """64."""
        return 64

    def descriptorType(self) -> int:
        """`CV_32F`."""
        return CV_32F

    def _detect(self, image: Any, mask: Any, describes: bool) -> Described:
        with opencv_errors():
            image, extractor = plain(image), self._describer if describes else self._finder
            rows, described, size = extractor._call(image, _native.Extractor.extract, image, True)
            kept = is_marked(mask, size, rows[:, 0], rows[:, 1])
        if not kept.any():
            return (), None
        rows = rows[kept]
        rows[:, 3] = self._angles(rows)
        columns = *rows[:, :5].T.tolist(), *rows[:, 5:7].astype(int).T.tolist()
        return tuple(map(record_type("KeyPoint"), *columns)), None if described is None else described[kept]

    def _compute(self, image: Any, keypoints: Sequence[Any]) -> Described:
        kept, rows, described = _describe(self._describer, image, keypoints)
        return _turned(kept, self._angles(rows)), described

    def _angles(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.full_like(rows[:, 3], _UPRIGHT_SURF_ANGLE) if self._settings["upright"] else rows[:, 3]


class FREAK(Feature2D):
    """`cv2.xfeatures2d.FREAK`. It describes the keypoints of any detector, and leaves out those near the border."""

    def __init__(
        self,
        orientationNormalized: bool = True,
        scaleNormalized: bool = True,
        patternScale: float = 22.0,
        nOctaves: int = 4,
        selectedPairs: Sequence[int] | None = None,
        *,
        device: str = "auto",
    ) -> None:
        with opencv_errors():
            if nOctaves != 4 or (selectedPairs is not None and len(selectedPairs)):
                raise OptionError("Kestrel's FREAK has 4 octaves and the published pairs; leave those arguments out")
            self._settings = {
                "orientationNormalized": bool(orientationNormalized),
                "scaleNormalized": bool(scaleNormalized),
                "patternScale": number("patternScale", patternScale),
                "nOctaves": 4,
                "device": device_name(device),
            }
            self._describer = Extractor(
                device=device,
                detector="corners",
                descriptor="freak",
                upright=not orientationNormalized,
                pattern_scale=float(patternScale),
            )

    getOrientationNormalized, setOrientationNormalized = accessors("orientationNormalized")
    getScaleNormalized, setScaleNormalized = accessors("scaleNormalized")
    getPatternScale, setPatternScale = accessors("patternScale")
    getNOctaves, setNOctaves = accessors("nOctaves")

    def descriptorSize(self) -> int:
        """64."""
        return 64

    def descriptorType(self) -> int:
        """`CV_8U`."""
        return CV_8U

    def defaultNorm(self) -> int:
        """`NORM_HAMMING`."""
        return NORM_HAMMING

    def _detect(self, image: Any, mask: Any, describes: bool) -> Described:
        with opencv_errors():
            raise OptionError("FREAK finds no keypoints, as in OpenCV; give those of another detector to `compute`")

    def _compute(self, image: Any, keypoints: Sequence[Any]) -> Described:
        size = None if self._settings["scaleNormalized"] else _FIXED_FREAK_SIZE
        kept, rows, described = _describe(self._describer, image, keypoints, size)
        # OpenCV's FREAK gives angles from -180 to 180.
        angles = rows[:, 3].clip(0)
        return _turned(kept, np.where(angles > 180, angles - 360, angles)), described


def _describe(
    extractor: Extractor, image: Any, keypoints: Sequence[Any], size: float | None = None
) -> tuple[list[Any], NDArray[np.float32], NDArray[Any] | None]:
    """The keypoints that could be described, with their rows and their descriptors."""
    image = plain(image)
    # Each carries its index where the layer goes, to tell afterwards which were left out.
    given = np.array([(*it.pt, size or max(it.size, 1), -1, 0, index) for index, it in enumerate(keypoints)], "f4")
    if len(shape := tuple(getattr(image, "shape", ()))) > 1:
        given = given[((given[:, :2] >= 0) & (given[:, :2] <= shape[1::-1])).all(axis=1)]
    with opencv_errors():
        rows, described, _ = extractor._call(image, _native.Extractor.describe, image, given, True)
    return [keypoints[index] for index in rows[:, 7].astype(int)], rows, described if len(rows) else None


def _turned(keypoints: list[Any], angles: NDArray[Any]) -> tuple[Any, ...]:
    """Copies of the keypoints, at these angles."""
    kind = record_type("KeyPoint")
    pairs = zip(keypoints, angles.tolist(), strict=True)
    return tuple(kind(*it.pt, it.size, angle, it.response, it.octave, it.class_id) for it, angle in pairs)


SURF_create = SURF.create
FREAK_create = FREAK.create
