"""`cv2.HOGDescriptor`."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._errors import Error, FileFormatError, OptionError
from .._hog import Hog
from .._types import PathLike, Picture, as_array
from .._workers import Worker, device_name
from ._support import integer, number, opencv_errors, plain, size

_Size: TypeAlias = tuple[int, int]
_Fields: TypeAlias = tuple[_Size, _Size, _Size, _Size, int, float, float, bool, bool]
_Found: TypeAlias = tuple[NDArray[np.int32], NDArray[np.float64]] | tuple[tuple[()], tuple[()]]
_SHAPE = "winSize", "blockSize", "blockStride", "cellSize", "nbins"
_DEFAULTS = {
    "derivAperture": 1,
    "winSigma": -1.0,
    "histogramNormType": 0,
    "L2HysThreshold": 0.2,
    "gammaCorrection": False,
    "nlevels": 64,
    "signedGradient": False,
}


class _Scanner(Worker[_native.HogScanner]):
    def _new_engine(self, device: str) -> _native.HogScanner:
        return _native.HogScanner(self._model, device)


def HOGDescriptor_getDefaultPeopleDetector() -> NDArray[np.float32]:
    """The weights and the bias of OpenCV's default people detector, for a window of 64x128."""
    return Hog("people").coefficients


class HOGDescriptor:
    """`cv2.HOGDescriptor`. Unlike that, it pickles, threads can share it, and it takes a `device`."""

    getDefaultPeopleDetector = staticmethod(HOGDescriptor_getDefaultPeopleDetector)

    def __init__(self, *args: Any, device: str = "auto", **kwargs: Any) -> None:
        """Takes nothing, a file's name, or winSize, blockSize, blockStride, cellSize, nbins and the other settings."""
        self._device = device_name(device)
        if len(args) + len(kwargs) == 1 and set(kwargs) <= {"filename"}:
            self.load(*args, **kwargs)
            return
        if not args and not kwargs:
            args, kwargs = ((64, 128), (16, 16), (8, 8), (8, 8), 9), {"gammaCorrection": True}
        names = [*_SHAPE, *_DEFAULTS]
        # OpenCV's keywords start with an underscore.
        named = {name.removeprefix("_"): value for name, value in kwargs.items()}
        given: dict[str, Any] = _DEFAULTS | dict(zip(names, args, strict=False)) | named
        if len(args) > len(names) or set(given) != set(names):
            raise TypeError(f"HOGDescriptor takes nothing, a file's name, or {', '.join(names)}")
        with opencv_errors():
            window, block, block_stride, cell = (_sides(name, given[name]) for name in _SHAPE[:4])
            bins, levels = (max(integer(name, given[name]), 0) for name in ("nbins", "nlevels"))
            sigma, clip = (number(name, given[name]) for name in ("winSigma", "L2HysThreshold"))
            gamma, signed = bool(given["gammaCorrection"]), bool(given["signedGradient"])
            self._set_up((window, block, block_stride, cell, bins, sigma, clip, gamma, signed), levels)

    def _set_up(self, fields: _Fields, levels: int) -> None:
        self._scanner = _Scanner(self._device, {}, fields)
        self._fields, self.nlevels = fields, levels
        self._detector: Hog | None = None
        self._coefficients = np.empty(0, np.float32)

    winSize = property(lambda self: self._fields[0])
    blockSize = property(lambda self: self._fields[1])
    blockStride = property(lambda self: self._fields[2])
    cellSize = property(lambda self: self._fields[3])
    nbins = property(lambda self: self._fields[4])
    winSigma = property(lambda self: self._fields[5])
    L2HysThreshold = property(lambda self: self._fields[6])
    gammaCorrection = property(lambda self: self._fields[7])
    signedGradient = property(lambda self: self._fields[8])
    svmDetector = property(lambda self: self._coefficients.copy() if len(self._coefficients) else ())
    # As in OpenCV, these two have no effect.
    derivAperture = 1
    histogramNormType = 0

    def getDescriptorSize(self) -> int:
        """The values in one window's descriptor."""
        return _native.hog_descriptor_len(self._fields)

    def getWinSigma(self) -> float:
        """The standard deviation of the Gaussian over a block."""
        return self._fields[5] if self._fields[5] > 0 else sum(self._fields[1]) / 8

    def checkDetectorSize(self) -> bool:
        """True, since `setSVMDetector` refuses a detector of another size."""
        return True

    def setSVMDetector(self, svmdetector: ArrayLike) -> None:
        """Takes a weight for each value of the descriptor, and then perhaps a bias."""
        with opencv_errors():
            coefficients = as_array("the detector", np.ravel(svmdetector), np.float32, (-1,)).copy()
            self._detector = Hog._around(_native.Hog(self._fields, coefficients)) if len(coefficients) else None
            self._coefficients = coefficients

    def load(self, filename: PathLike, objname: str | None = None) -> bool:
        """Takes the settings and any detector from a file. One that is missing or damaged raises, as in OpenCV."""
        with opencv_errors():
            try:
                fields, levels, coefficients = _native.load_hog_file(filename, objname or None)
            except OSError as error:
                raise FileFormatError(f"{os.fspath(filename)}: {error.strerror or error}") from None
            self._set_up(fields, levels)
        self.setSVMDetector(coefficients)
        return True

    def save(self, filename: PathLike, objname: str | None = None) -> None:
        """Writes XML, JSON or YAML, by the name. A file of another kind is never replaced."""
        with opencv_errors():
            _native.save_hog_file(filename, objname or None, self._fields, self.nlevels, self._coefficients)

    def compute(
        self,
        img: Picture,
        winStride: Sequence[int] | None = None,
        padding: Sequence[int] | None = None,
        locations: ArrayLike | None = None,
    ) -> NDArray[np.float32]:
        """The descriptors of all windows of a grey or BGR picture, or of those at `locations`, one after another."""
        with opencv_errors():
            img, grid = plain(img), self._grid(winStride, self._fields[3], padding)
            if locations is None or not np.size(locations):
                return self._scanner._call(img, _native.HogScanner.describe, img, grid)
            corners, fits = self._corners(img, grid, locations)
            # As in OpenCV, a window that leaves the padded picture is all zeros.
            descriptors = np.zeros((len(corners), self.getDescriptorSize()), np.float32)
            values = self._scanner._call(img, _native.HogScanner.describe, img, corners[fits])
            descriptors[fits] = values.reshape(-1, descriptors.shape[1])
            return descriptors.ravel()

    def detect(
        self,
        img: Picture,
        hitThreshold: float | None = 0,
        winStride: Sequence[int] | None = None,
        padding: Sequence[int] | None = None,
        searchLocations: ArrayLike | None = None,
    ) -> _Found:
        """The top-left pixels and the scores of the windows that reach `hitThreshold`, at the picture's own scale."""
        with opencv_errors():
            img, grid = plain(img), self._grid(winStride, self._fields[3], padding)
            windows: Any = grid
            if searchLocations is not None and np.size(searchLocations):
                corners, fits = self._corners(img, grid, searchLocations)
                windows = corners[fits]
            boxes, scores = self._detect(img, windows, hitThreshold, None)
            return (boxes[:, :2].copy(), scores) if len(boxes) else ((), ())

    def detectMultiScale(
        self,
        img: Picture,
        hitThreshold: float | None = 0,
        winStride: Sequence[int] | None = None,
        padding: Sequence[int] | None = None,
        scale: float | None = 1.05,
        groupThreshold: float | None = 2.0,
        useMeanshiftGrouping: bool | None = False,
        *,
        finalThreshold: float | None = None,
    ) -> _Found:
        """The boxes and scores of the groups of windows that reach `hitThreshold`, at all scales.

        `finalThreshold` is what OpenCV called `groupThreshold` before version 4.5.4.
        """
        with opencv_errors():
            if useMeanshiftGrouping:
                raise OptionError("mean-shift grouping is not available; leave useMeanshiftGrouping out")
            neighbors = groupThreshold if finalThreshold is None else finalThreshold
            neighbors = 2.0 if neighbors is None else number("groupThreshold", neighbors)
            factor = 1.05 if scale is None else number("scale", scale)
            scales = factor, self.nlevels, int(min(neighbors, 2**31)) if neighbors > 0 else 0
            grid = self._grid(winStride, self._fields[2], padding)
            boxes, scores = self._detect(plain(img), grid, hitThreshold, scales)
            return (boxes, scores) if len(boxes) else ((), ())

    def _detect(
        self, img: Any, windows: Any, threshold: float | None, scales: tuple[float, int, int] | None
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        if self._detector is None:
            # OpenCV finds nothing, which looks like an empty street.
            raise Error("there is no detector; call setSVMDetector first")
        threshold = 0.0 if threshold is None else number("hitThreshold", threshold)
        model = self._detector._native
        boxes, _, scores, _ = self._scanner._call(
            img, _native.HogScanner.detect, img, model, windows, threshold, scales
        )
        return boxes, scores

    @staticmethod
    def _grid(stride: object, usual_stride: _Size, padding: object) -> tuple[_Size, _Size]:
        sides = (0, 0) if stride is None else _sides("winStride", stride)
        return usual_stride if sides == (0, 0) else sides, (0, 0) if padding is None else _sides("padding", padding)

    def _corners(
        self, img: Any, grid: tuple[_Size, _Size], locations: ArrayLike
    ) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
        """The locations, and whether the window at each fits the padded picture."""
        pairs = locations if np.size(locations) % 2 else np.reshape(locations, (-1, 2))
        corners = as_array("locations", pairs, np.int32, (-1, 2))
        steps = np.array([math.gcd(*strides) for strides in zip(grid[0], self._fields[2], strict=True)])
        padding = -(-np.array(grid[1]) // steps) * steps
        last = np.array(getattr(img, "shape", (0, 0))[1::-1]) + padding - self._fields[0]
        return corners, np.asarray(((corners >= -padding) & (corners <= last)).all(axis=1))


def _sides(name: str, value: object) -> _Size:
    width, height = size(name, value)
    return max(width, 0), max(height, 0)
