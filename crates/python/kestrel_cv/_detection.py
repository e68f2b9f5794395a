"""Detection, with a cascade, a HOG model or the face network."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._cascade import Cascade
from ._errors import FileFormatError
from ._files import FileLike, FileSearch, is_one_file
from ._hog import Hog
from ._inputs import Mode, as_pixels
from ._media import Pictures, each_picture
from ._results import Rows
from ._types import Box, PathLike, Picture, SizeLike, as_boxes
from ._workers import Worker, as_bytes

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

# Enough to keep a GPU busy, and few enough that a long iterator's pictures are not all in memory.
_BATCH = 64
_BATCH_BYTES = 128 << 20
# Within the class `Network`, the attribute `_native` hides the module.
_NativeNetwork: TypeAlias = _native.Network


class Network:
    """The weights of a face network. It pickles as the content of its ONNX file."""

    _native: _native.Network

    def __init__(self, name: PathLike = "yunet") -> None:
        """YuNet, from the folder KESTREL_MODELS or else downloaded once; or the network in an ONNX file."""
        model = _native.open_detector(name)
        if not isinstance(model, _native.Network):
            raise FileFormatError(f"{os.fspath(name)}: this is another kind of detector, not a network")
        self._native = model

    @classmethod
    def _around(cls, native: _NativeNetwork) -> Self:
        network = cls.__new__(cls)
        network._native = native
        return network

    @classmethod
    def from_bytes(cls, content: bytes | bytearray | memoryview) -> Self:
        """Reads the content of an ONNX file."""
        return cls._around(_native.Network.from_bytes(as_bytes(content)))

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_bytes, (self._native.to_bytes(),)


ModelLike: TypeAlias = Cascade | Hog | Network | PathLike
"""A model; the name of a bundled cascade, "people" or "yunet"; or a cascade's, a HOG or an ONNX file."""


def as_model(model: ModelLike) -> Cascade | Hog | Network:
    if isinstance(model, Cascade | Hog | Network):
        return model
    native = _native.open_detector(model)
    if isinstance(native, _native.Hog):
        return Hog._around(native)
    return Network._around(native) if isinstance(native, _native.Network) else Cascade._around(native)


class SearchOptions(TypedDict, total=False):
    """Which windows are scanned."""

    scale_factor: float
    """The ratio between the sizes searched, from 1.001. Larger is faster and misses more. Default 1.1; HOG 1.05."""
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
    min_score: float
    """A detection needs a score above this. Default 0.6 for a network, and 0 for HOG."""
    thorough: bool
    """A network also searches copies of the picture, for faces that are large, dark or on their side."""


@dataclass(eq=False, slots=True)
class Detection:
    """One row of `Detections`."""

    box: Box
    neighbors: int
    score: float
    landmarks: NDArray[np.float32] | None


@dataclass(eq=False, slots=True)
class Detections(Rows[Detection]):
    """The objects in one picture, as a sequence of `Detection`. Each array has a row for each."""

    _row = Detection

    boxes: NDArray[np.int32]
    """x, y, width and height."""
    neighbors: NDArray[np.int32]
    """For a cascade, how many windows agreed: the best guide to confidence. 0 for other detectors."""
    scores: NDArray[np.float64]
    """For a network, 0 to 1. For HOG, the classifier's sum. For a cascade, the largest sum of its last stage."""
    landmarks: NDArray[np.float32] = field(default_factory=lambda: np.empty((0, 5, 2), np.float32))
    """For a network, five points for each: the eyes, the nose's tip and the mouth's corners. Empty for a cascade."""

    def __post_init__(self) -> None:
        self.landmarks = self.landmarks.reshape(-1, 5, 2)

    def __len__(self) -> int:
        return len(self.boxes)

    def __iter__(self) -> Iterator[Detection]:
        landmarks = list(self.landmarks) or [None] * len(self)
        return map(Detection, map(tuple, self.boxes.tolist()), self.neighbors.tolist(), self.scores.tolist(), landmarks)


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
    """Finds objects with a cascade or HOG, or faces with a network. Keep it for many pictures: it reuses its memory."""

    def __init__(
        self, cascade: ModelLike = "face", *, device: str = "auto", **options: Unpack[DetectorOptions]
    ) -> None:
        """`cascade` may be "people", a `Hog`, "yunet" or a `Network` too. `DetectorOptions` has the options of each."""
        super().__init__(device, options, as_model(cascade))

    def _new_engine(self, device: str) -> _native.Detector:
        return _native.Detector(self._model._native, self._options, device)

    def detect(self, picture: Picture) -> Detections:
        """The objects in a picture."""
        picture = as_pixels(picture, self._mode)
        return Detections(*self._call(picture, _native.Detector.detect, picture))

    def detect_batch(self, pictures: Pictures) -> list[Detections]:
        """`detect` for each picture. They may differ in size. A GPU uploads some while it scans others."""
        found: list[Detections] = []
        batch: list[Picture] = []
        held = 0
        for _, picture in each_picture("a batch", pictures, self._mode):
            batch.append(picture)
            held += math.prod(getattr(picture, "shape", ()))
            if len(batch) == _BATCH or held >= _BATCH_BYTES:
                found += self._detect_together(batch)
                batch, held = [], 0
        return found + self._detect_together(batch) if batch else found

    def _detect_together(self, batch: list[Picture]) -> list[Detections]:
        return [Detections(*arrays) for arrays in self._call(batch[0], _native.Detector.detect_batch, batch)]

    @property
    def _mode(self) -> Mode:
        """How files are read, so that they give the command's boxes."""
        return "grey" if isinstance(self._model, Cascade) else "rgb"

    def detect_files(self, files: FileLike | Iterable[FileLike]) -> Iterator[dict[str, Any]]:
        """The records of `kestrel detect --json`, in order, for pictures, videos, folders and the contents of pictures.

        Each also has an `error`: None, or what is wrong with a bad file, whose other fields but `source` are None.
        Files are read as their records are taken, and a GPU decodes the JPEGs.
        """
        return self._file_search.records(cast("Iterable[FileLike]", [files] if is_one_file(files) else files))

    @cached_property
    def _file_search(self) -> FileSearch:
        return FileSearch(*self._settings)

    def stats(self, picture: Picture) -> Stats:
        """Scans a picture, and counts where its windows were rejected."""
        picture = as_pixels(picture, self._mode)
        return Stats(*self._call(picture, _native.Detector.stats, picture))


def group_rectangles(boxes: ArrayLike, min_neighbors: int, tolerance: float = 0.2) -> Detections:
    """Merges boxes whose edges differ by at most `tolerance` of their size, as a detector does. Scores are 0."""
    return Detections(*_native.group_rectangles(as_boxes(boxes), min_neighbors, tolerance))
