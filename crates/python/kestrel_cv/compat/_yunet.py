"""`cv2.FaceDetectorYN`."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._detection import Detector, Network
from .._errors import Error, FileFormatError, OptionError
from .._types import PathLike, Picture
from .._workers import device_name
from ._opencv import original
from ._support import as_rgb, integer, number, opencv_errors, plain, size

# Kestrel's detector suppresses boxes that overlap by this much, and looks no lower than this score.
_OVERLAP = 0.3
_LOWEST_SCORE = 0.05


class FaceDetectorYN:
    """`cv2.FaceDetectorYN`. Unlike that, it pickles, threads can share it, and it takes a `device`.

    Another `nms_threshold` than the default, a score below 0.05 or a quantised network is passed on to OpenCV.
    """

    def __init__(
        self,
        model: PathLike | bytes,
        config: object,
        input_size: Sequence[int],
        score_threshold: float = 0.9,
        nms_threshold: float = _OVERLAP,
        top_k: int = 5000,
        backend_id: int = 0,
        target_id: int = 0,
        *,
        device: str = "auto",
    ) -> None:
        """`model` is an ONNX file, its content, or "yunet". `device` takes the place of the back end and the target."""
        self._network: Network | None = None
        self._detector: Detector | None = None
        with opencv_errors():
            self._device, self._why_not = device_name(device), ""
            try:
                self._network = Network.from_bytes(model) if isinstance(model, bytes) else Network(model)
            except OSError as error:
                raise FileFormatError(f"{os.fsdecode(model)}: {error.strerror or error}") from None
            except FileFormatError as error:
                self._why_not = str(error)
        self._model = model if self._network is None else self._network._native.to_bytes()
        self._overlap = _OVERLAP
        self.setInputSize(input_size)
        self.setScoreThreshold(score_threshold)
        self.setNMSThreshold(nms_threshold)
        self.setTopK(top_k)
        self._theirs: list[Any] = []
        if self._network is None:
            self._theirs.append(self._new_opencvs(self._why_not, FileFormatError))

    @classmethod
    def create(cls, *args: Any, **options: Any) -> FaceDetectorYN:
        """Takes the constructor's arguments, or OpenCV's other set: "onnx", the model's bytes, a buffer, the rest."""
        if "framework" in options:
            del options["framework"]
            args = "onnx", options.pop("bufferModel"), options.pop("bufferConfig")
        if len(args) > 2 and args[0] in ("onnx", "ONNX"):
            args = memoryview(args[1]).tobytes(), *args[2:]
        return cls(*args, **options)

    def setInputSize(self, input_size: Sequence[int]) -> None:
        """Only kept for `getInputSize`: pictures of any size are taken."""
        with opencv_errors():
            self._input_size = size("input_size", input_size)

    def setScoreThreshold(self, score_threshold: float) -> None:
        """A face needs a score above this."""
        with opencv_errors():
            self._score = number("score_threshold", score_threshold)
            self._detector = None
            if self._network is not None and self._score >= _LOWEST_SCORE:
                self._detector = Detector(self._network, device=self._device, min_score=min(self._score, 1))

    def setNMSThreshold(self, nms_threshold: float) -> None:
        """Of two boxes that overlap by more than this, the better is kept."""
        with opencv_errors():
            self._overlap = number("nms_threshold", nms_threshold)

    def setTopK(self, top_k: int) -> None:
        """The most faces that are returned."""
        with opencv_errors():
            self._top_k = integer("top_k", top_k)

    def getInputSize(self) -> tuple[int, int]:
        return self._input_size

    def getScoreThreshold(self) -> float:
        return float(np.float32(self._score))

    def getNMSThreshold(self) -> float:
        return float(np.float32(self._overlap))

    def getTopK(self) -> int:
        return self._top_k

    def detect(self, image: Picture, faces: Any = None) -> tuple[int, NDArray[np.float32] | None]:
        """1, and for each face of a BGR picture a row of its box, five landmarks and its score; or None for no face."""
        if self._detector is None or np.float32(self._overlap) != np.float32(_OVERLAP):
            return self._detect_with_opencv(plain(image))
        with opencv_errors():
            found = self._detector.detect(as_rgb(image))
        rows = np.column_stack([found.boxes, found.landmarks.reshape(-1, 10), found.scores]).astype(np.float32)
        return 1, rows[: self._top_k if self._top_k > 0 else None] if found else None

    def _detect_with_opencv(self, image: Any) -> tuple[int, NDArray[np.float32] | None]:
        # Threads cannot share one of OpenCV's, so each takes one for its call.
        try:
            theirs = self._theirs.pop()
        except IndexError:
            why = f"Kestrel's detector needs an nms_threshold of {_OVERLAP}, and a score of at least {_LOWEST_SCORE}"
            theirs = self._new_opencvs(self._why_not or why, OptionError)
        if isinstance(image, np.ndarray):
            theirs.setInputSize(image.shape[1::-1])
        theirs.setScoreThreshold(self._score)
        theirs.setNMSThreshold(self._overlap)
        theirs.setTopK(self._top_k)
        status, rows = theirs.detect(image)
        self._theirs.append(theirs)
        return status, rows

    def _new_opencvs(self, why: str, failure: type[Error]) -> Any:
        kind = original("FaceDetectorYN")
        if kind is None:
            with opencv_errors():
                raise failure(f"{why}; OpenCV, which might do this, is not installed")
        if self._device not in ("auto", "cpu"):
            warnings.warn(f"OpenCV detects on the CPU, not on {self._device}: {why}", RuntimeWarning, stacklevel=4)
        if not isinstance(self._model, bytes):
            return kind.create(os.fspath(self._model), "", self._input_size)
        return kind.create("onnx", np.frombuffer(self._model, np.uint8), np.empty(0, np.uint8), self._input_size)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_theirs": []}


FaceDetectorYN_create = FaceDetectorYN.create
