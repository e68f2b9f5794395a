"""`cv2.CascadeClassifier` and `cv2.groupRectangles`."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._cascade import Cascade
from .._detection import group_rectangles
from .._errors import Error, InputError
from .._types import PathLike, Picture
from .._workers import Worker, device_name
from ._support import as_opencv_error, integer, number, plain, size

# How the reader's messages end for a sound file of OpenCV's that holds something else, such as a HOG model.
_NO_CASCADE = "this OpenCV file is not a cascade", "cascades are read only from its XML"

# OpenCV returns an empty tuple in place of an empty array.
_Integers: TypeAlias = NDArray[np.int32] | tuple[()]
_Floats: TypeAlias = NDArray[np.float64] | tuple[()]
_Size: TypeAlias = Sequence[int] | None


class _Scanner(Worker[_native.Detector]):
    def _new_engine(self, device: str) -> _native.Detector:
        return _native.Detector(self._model._native, {}, device)


class CascadeClassifier:
    """`cv2.CascadeClassifier`. Unlike that, it pickles, threads can share it, and it takes a `device`."""

    def __init__(self, filename: PathLike | None = None, *, device: str = "auto") -> None:
        self._device = device_name(device)
        self._scanner: _Scanner | None = None
        self._why_empty = "no cascade has been loaded"
        if filename is not None:
            self._load(filename)

    def load(self, filename: PathLike) -> bool:
        """Loads a file. One that is absent or holds no cascade gives a warning and False; a damaged one raises."""
        return self._load(filename)

    def _load(self, filename: PathLike) -> bool:
        self._scanner = None
        try:
            self._scanner = _Scanner(self._device, {}, Cascade.load(filename))
        except OSError as error:
            self._why_empty = f"{os.fspath(filename)}: {error.strerror or error}"
        except Error as error:
            self._why_empty = str(error)
            if not self._why_empty.endswith(_NO_CASCADE):
                raise as_opencv_error(error) from None
        if self._scanner is None:
            warnings.warn(f"cannot load the cascade {self._why_empty}", RuntimeWarning, stacklevel=3)
        return self._scanner is not None

    def empty(self) -> bool:
        """Whether it has no cascade."""
        return self._scanner is None

    def getOriginalWindowSize(self) -> tuple[int, int]:
        """The width and height of the smallest object that it finds."""
        cascade: Cascade = self._loaded()._model
        return cascade.window

    def detectMultiScale(
        self,
        image: Picture,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
    ) -> _Integers:
        """The boxes of the objects in a grey, BGR or BGRA picture, or `()` if there are none."""
        boxes, _, _, _ = self._detect(image, scaleFactor, minNeighbors, minSize, maxSize)
        return boxes if len(boxes) else ()

    def detectMultiScale2(
        self,
        image: Picture,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
    ) -> tuple[_Integers, _Integers]:
        """The boxes, and how many windows agreed on each."""
        boxes, neighbors, _, _ = self._detect(image, scaleFactor, minNeighbors, minSize, maxSize)
        return (boxes, neighbors) if len(boxes) else ((), ())

    def detectMultiScale3(
        self,
        image: Picture,
        scaleFactor: float | None = 1.1,
        minNeighbors: int | None = 3,
        flags: int | None = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
        outputRejectLevels: bool | None = False,
    ) -> tuple[_Integers, _Integers, _Floats]:
        """The boxes, the number of stages and the scores, whatever `outputRejectLevels` is."""
        boxes, _, scores, _ = self._detect(image, scaleFactor, minNeighbors, minSize, maxSize)
        if not len(boxes):
            return (), (), ()
        return boxes, np.full(len(boxes), self._loaded()._model.stages, np.int32), scores

    def _loaded(self) -> _Scanner:
        scanner = self._scanner
        if scanner is None:
            raise as_opencv_error(InputError(f"the classifier is empty: {self._why_empty}"))
        return scanner

    def _detect(
        self, image: Any, scale_factor: float | None, min_neighbors: int | None, min_size: _Size, max_size: _Size
    ) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64], NDArray[np.float32]]:
        scanner = self._loaded()
        image = plain(image)
        try:
            if isinstance(image, np.ndarray) and image.dtype == np.uint8 and image.ndim > 1 and 0 in image.shape[:2]:
                # A crop that misses the picture has nothing in it, as one smaller than the window has not.
                image = np.zeros((1, 1), np.uint8)
            return scanner._call(
                image,
                _native.Detector.detect_as_opencv,
                image,
                1.1 if scale_factor is None else number("scaleFactor", scale_factor),
                3 if min_neighbors is None else integer("minNeighbors", min_neighbors),
                (0, 0) if min_size is None else size("minSize", min_size),
                (0, 0) if max_size is None else size("maxSize", max_size),
            )
        except Error as error:
            raise as_opencv_error(error) from None


def groupRectangles(
    rectList: ArrayLike | None, groupThreshold: int, eps: float | None = 0.2
) -> tuple[_Integers, _Integers]:
    """The mean box of each group of more than `groupThreshold` similar boxes, and the sizes of those groups."""
    try:
        groups = group_rectangles(
            () if rectList is None else rectList,
            integer("groupThreshold", groupThreshold),
            0.2 if eps is None else number("eps", eps),
        )
    except Error as error:
        raise as_opencv_error(error) from None
    return (groups.boxes, groups.neighbors) if groups else ((), ())
