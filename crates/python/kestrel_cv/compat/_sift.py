"""`cv2.SIFT`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._errors import OptionError
from .._workers import device_name
from ..features import ExtractOptions, Extractor
from ._feature2d import CV_8U, CV_32F, Described, Feature2D, accessors, is_marked
from ._records import record_type
from ._support import integer, number, opencv_errors, plain

# OpenCV keeps all keypoints that tie with the last of `nfeatures`. One blob gives up to this many, one for each angle.
_MOST_ANGLES = 18


class SIFT(Feature2D):
    """`cv2.SIFT`. Its keypoints come from left to right."""

    def __init__(
        self,
        nfeatures: int = 0,
        nOctaveLayers: int = 3,
        contrastThreshold: float = 0.04,
        edgeThreshold: float = 10,
        sigma: float = 1.6,
        descriptorType: int = CV_32F,
        enable_precise_upscale: bool = False,
        *,
        device: str = "auto",
    ) -> None:
        if isinstance(descriptorType, bool):
            # OpenCV has a second signature, without the type.
            enable_precise_upscale = descriptorType
            descriptorType = CV_32F
        with opencv_errors():
            if descriptorType not in (CV_8U, CV_32F):
                raise OptionError(f"descriptorType must be CV_32F or CV_8U, not {descriptorType!r}")
            self._settings = {
                "nfeatures": integer("nfeatures", nfeatures),
                "nOctaveLayers": integer("nOctaveLayers", nOctaveLayers),
                "contrastThreshold": number("contrastThreshold", contrastThreshold),
                "edgeThreshold": number("edgeThreshold", edgeThreshold),
                "sigma": number("sigma", sigma),
                "descriptorType": descriptorType,
                "enable_precise_upscale": bool(enable_precise_upscale),
                "device": device_name(device),
            }
            self._extractors: dict[tuple[bool, bool], Extractor] = {}
            self._extractor(describes=True)

    getNFeatures, setNFeatures = accessors("nfeatures")
    getNOctaveLayers, setNOctaveLayers = accessors("nOctaveLayers")
    getContrastThreshold, setContrastThreshold = accessors("contrastThreshold")
    getEdgeThreshold, setEdgeThreshold = accessors("edgeThreshold")
    getSigma, setSigma = accessors("sigma")

    def descriptorSize(self) -> int:
        """128."""
        return 128

    def descriptorType(self) -> int:
        """`CV_32F` or `CV_8U`."""
        return int(self._settings["descriptorType"])

    def _compute(self, image: Any, keypoints: Sequence[Any]) -> Described:
        rows = np.array([(*it.pt, it.size, it.angle, it.octave & 255, it.octave >> 8 & 255) for it in keypoints], "f4")
        rows[:, 3] %= 360
        rows[rows[:, 4] > 127, 4] -= 256
        with opencv_errors():
            # OpenCV doubles the picture only if a keypoint was found in the doubled one.
            extractor, image = self._extractor(describes=True, doubles=bool(rows[:, 4].min() < 0)), plain(image)
            _, described, _ = extractor._call(image, _native.Extractor.describe, image, rows, True)
        return tuple(keypoints), self._typed(described)

    def _extractor(self, describes: bool, doubles: bool = True) -> Extractor:
        if (describes, doubles) not in self._extractors:
            settings, most = self._settings, self._settings["nfeatures"]
            options = ExtractOptions(
                detector="sift",
                descriptor="sift" if describes else "none",
                max_keypoints=most + _MOST_ANGLES if most > 0 else None,
                layers=settings["nOctaveLayers"],
                threshold=settings["contrastThreshold"],
                edge_ratio=settings["edgeThreshold"],
                sigma=settings["sigma"],
                upscale=("precise" if settings["enable_precise_upscale"] else "shifted") if doubles else "none",
            )
            self._extractors[describes, doubles] = Extractor(device=settings["device"], **options)
        return self._extractors[describes, doubles]

    def _detect(self, image: Any, mask: Any, describes: bool) -> Described:
        with opencv_errors():
            image = plain(image)
            rows, described, size = self._extractor(describes)._call(image, _native.Extractor.extract, image, True)
            x, y, sizes, angles, responses, octaves, _, layers = rows.T
            kept = is_marked(mask, size, x, y)
        if 0 < self._settings["nfeatures"] < len(rows):
            kept &= responses >= responses[self._settings["nfeatures"] - 1]
        order = np.lexsort((angles, -sizes, y, x))
        order = order[kept[order]]
        if len(order) == 0:
            return (), None

        # OpenCV packs the octave, the layer, and the way from that layer to the next into one number.
        doublings = np.log2(sizes.astype(np.float64) / (2 * self._settings["sigma"])) - octaves
        between = np.rint((doublings * self._settings["nOctaveLayers"] - layers + 0.5) * 255).clip(0, 255)
        packed = octaves.astype(int) & 255 | layers.astype(int) << 8 | between.astype(int) << 16
        columns = (column[order].tolist() for column in (x, y, sizes, angles, responses, packed))
        keypoints = tuple(map(record_type("KeyPoint"), *columns))
        return keypoints, None if described is None else self._typed(described[order])

    def _typed(self, described: Any) -> NDArray[Any]:
        return np.asarray(described, np.uint8 if self._settings["descriptorType"] == CV_8U else np.float32)


SIFT_create = SIFT.create
