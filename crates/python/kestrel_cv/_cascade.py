"""Viola-Jones detection."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._types import PathLike, Picture, SizeLike, as_boxes, refuse_one_picture
from ._workers import Immutable, Worker

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Enough to keep a GPU busy, and few enough that a long iterator's pictures are not all in memory.
_BATCH = 64


class Cascade(Immutable[_native.Cascade]):
    """A trained detector. Its file is OpenCV's XML."""

    _kind = _native.Cascade

    def __init__(self, name: PathLike = "face") -> None:
        """A bundled cascade ("face", "frontalface_default", "profile" or "eye"), or else the one in that file."""
        bundled = _native.Cascade.named(name) if isinstance(name, str) and name.isascii() else None
        if bundled is None and not os.path.splitext(name)[1] and not os.path.exists(name):
            cause = f"No such cascade file (the bundled ones are {', '.join(_native.Cascade.names())})"
            raise FileNotFoundError(errno.ENOENT, cause, name)
        self._native = bundled or _native.Cascade.load(name)

    @property
    def window(self) -> tuple[int, int]:
        """The width and height of the smallest object that it finds."""
        return self._native.window()

    @property
    def stages(self) -> int:
        """The number of stages."""
        return self._native.stages()

    def __repr__(self) -> str:
        return f"<Cascade of {self.stages} stages, {self.window[0]}x{self.window[1]}>"


def as_cascade(cascade: Cascade | PathLike) -> Cascade:
    return cascade if isinstance(cascade, Cascade) else Cascade(cascade)


class SearchOptions(TypedDict, total=False):
    """Which windows are scanned."""

    scale_factor: float
    """The ratio between the sizes searched, at least 1.001. Larger is faster and misses more. Default 1.1."""
    min_size: SizeLike
    """The smallest box. Small boxes are most of the work."""
    max_size: SizeLike | None
    """The largest box."""
    equalize: bool
    """Equalises the histogram first, which helps on dim pictures."""


class DetectorOptions(SearchOptions, total=False):
    """The options of a `Detector`."""

    min_neighbors: int
    """A detection needs more windows than this to agree. 0 returns every window, ungrouped. Default 3."""


@dataclass(eq=False, slots=True)
class Detections:
    """The objects in one picture. Each array has a row for each."""

    boxes: NDArray[np.int32]
    """x, y, width and height."""
    neighbors: NDArray[np.int32]
    """How many windows agreed: the best guide to confidence."""
    scores: NDArray[np.float64]
    """The largest sum of the last stage among those windows."""

    def __len__(self) -> int:
        return len(self.boxes)


@dataclass(slots=True)
class Stats:
    """What became of the windows of one picture."""

    scales: int
    windows: int
    flat: int
    """Dropped before any stage, for their low contrast."""
    rejected: list[int]
    """By stage."""
    candidates: int
    """Those that passed every stage."""


class Detector(Worker[_native.Detector]):
    """Finds objects with a cascade. Keep it for many pictures: it reuses its plan and memory."""

    def __init__(
        self, cascade: Cascade | PathLike = "face", *, device: str = "auto", **options: Unpack[DetectorOptions]
    ) -> None:
        """The options are `scale_factor`, `min_neighbors`, `min_size`, `max_size` and `equalize`."""
        super().__init__(device, options, as_cascade(cascade))

    def _new_engine(self, device: str) -> _native.Detector:
        return _native.Detector(self._model._native, self._options, device)

    def detect(self, picture: Picture) -> Detections:
        """The objects in a grey, RGB or RGBA picture."""
        return Detections(*self._call(picture, _native.Detector.detect, picture))

    def detect_batch(self, pictures: Iterable[Picture]) -> list[Detections]:
        """`detect` for each picture. They may differ in size. A GPU uploads some while it scans others."""
        refuse_one_picture("a batch", pictures)
        remaining, found = iter(pictures), []
        while batch := list(islice(remaining, _BATCH)):
            found += [Detections(*arrays) for arrays in self._call(batch[0], _native.Detector.detect_batch, batch)]
        return found

    def stats(self, picture: Picture) -> Stats:
        """Scans a picture, and counts where its windows were rejected."""
        return Stats(*self._call(picture, _native.Detector.stats, picture))


def group_rectangles(boxes: ArrayLike, min_neighbors: int, tolerance: float = 0.2) -> Detections:
    """Merges boxes whose edges differ by at most `tolerance` of their size, as a detector does. Scores are 0."""
    return Detections(*_native.group_rectangles(as_boxes(boxes), min_neighbors, tolerance))
