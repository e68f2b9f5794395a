"""`cv2.face`: the textbook eigenfaces and Fisherfaces, on OpenCV's scale and with OpenCV's files.

Scripts compare distances with fixed thresholds and load models that OpenCV trained, so these are not the recogniser of
`kestrel_cv.faces`, whose distances are on another scale. They run in NumPy, on the CPU.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

# These are absolute, since this file is `cv2.face` too when `compat` stands in for cv2.
from kestrel_cv._errors import Error, InputError
from kestrel_cv._types import PathLike, as_array
from kestrel_cv.compat._face_files import FaceSpace, Matrix, read_space, write_space
from kestrel_cv.compat._opencv import passing_on
from kestrel_cv.compat._support import integer, number, opencv_errors, plain

if TYPE_CHECKING:
    from typing_extensions import Self

__all__ = ["EigenFaceRecognizer", "EigenFaceRecognizer_create", "FisherFaceRecognizer", "FisherFaceRecognizer_create"]
__getattr__ = passing_on("face")

# A variance that is less than this share of the largest is rounding.
_ROUNDING = 1e-12


class _Recognizer:
    _NAME: ClassVar[str]
    _components: int
    _threshold: float

    def __init__(self, num_components: int = 0, threshold: float = sys.float_info.max) -> None:
        self._space: FaceSpace | None = None
        self._label_info: dict[int, str] = {}
        self.setNumComponents(num_components)
        self.setThreshold(threshold)

    @classmethod
    def create(cls, num_components: int = 0, threshold: float = sys.float_info.max) -> Self:
        """Keeps `num_components` axes, or all for 0. A face at `threshold` or farther is a stranger."""
        return cls(num_components, threshold)

    def _axes(self, centred: Matrix, labels: NDArray[np.int32]) -> tuple[Matrix, Matrix]:
        """The eigenvalues, and the eigenvectors as columns."""
        raise NotImplementedError

    def train(self, src: Sequence[Any], labels: ArrayLike) -> None:
        """Learns pictures of one size, each with its person's number, in place of any earlier ones."""
        with opencv_errors():
            if len(src) == 0:
                raise InputError("there are no pictures to train on")
            numbers = as_array("labels", np.ravel(plain(labels)), np.int32, (len(src),))
            length = np.size(plain(src[0]))
            pictures = np.array([_as_row(f"picture {index}", it, length) for index, it in enumerate(src)])
            mean = pictures.mean(axis=0, keepdims=True)
            pictures -= mean
            values, vectors = self._axes(pictures, numbers)
        self._space = FaceSpace(mean, values, vectors, pictures @ vectors, numbers.reshape(-1, 1).copy())
        self._components = vectors.shape[1]

    def update(self, src: Sequence[Any], labels: ArrayLike) -> None:
        """Raises, as in OpenCV."""
        with opencv_errors():
            raise Error(f"{type(self).__name__} cannot be updated; train it again on all the pictures")

    def predict(self, src: Any) -> tuple[int, float]:
        """The label of the nearest trained picture, and the distance; -1 and the largest float for a stranger."""
        space = self._trained()
        with opencv_errors():
            projection = (_as_row("the picture", src, space.mean.size) - space.mean) @ space.eigenvectors
        distances = np.linalg.norm(space.projections - projection, axis=1)
        nearest = distances.argmin()
        if distances[nearest] < self._threshold:
            return int(space.labels[nearest, 0]), float(distances[nearest])
        return -1, sys.float_info.max

    def predict_label(self, src: Any) -> int:
        """The label alone."""
        return self.predict(src)[0]

    def write(self, filename: PathLike) -> None:
        """Writes OpenCV's YAML, XML or JSON, by the name. A file of another kind is never replaced."""
        space = self._trained()
        with opencv_errors():
            write_space(filename, self._NAME, space, self._threshold, self._label_info)

    save = write

    def read(self, filename: PathLike) -> None:
        """Reads what `write` or OpenCV wrote."""
        with opencv_errors():
            self._space, threshold, self._label_info = read_space(filename, self._NAME)
        # As in OpenCV, a file without a threshold leaves the one that was set.
        self._threshold = threshold or self._threshold
        self._components = self._space.eigenvectors.shape[1]

    def _trained(self) -> FaceSpace:
        if self._space is None:
            with opencv_errors():
                raise Error("the recogniser is empty; call train or read first")
        return self._space

    def empty(self) -> bool:
        return self._space is None

    def getDefaultName(self) -> str:
        return self._NAME

    def setNumComponents(self, val: int) -> None:
        with opencv_errors():
            self._components = integer("num_components", val)

    def getNumComponents(self) -> int:
        return self._components

    def setThreshold(self, val: float) -> None:
        with opencv_errors():
            self._threshold = number("threshold", val)

    def getThreshold(self) -> float:
        return self._threshold

    def setLabelInfo(self, label: int, strInfo: str) -> None:
        with opencv_errors():
            self._label_info[integer("label", label)] = str(strInfo)

    def getLabelInfo(self, label: int) -> str:
        return self._label_info.get(label, "")

    def getLabelsByString(self, text: str) -> NDArray[np.int32] | tuple[()]:
        labels = sorted(label for label, info in self._label_info.items() if text in info)
        return np.array(labels, np.int32) if labels else ()

    def getMean(self) -> Matrix | None:
        return None if self._space is None else self._space.mean.copy()

    def getEigenValues(self) -> Matrix | None:
        return None if self._space is None else self._space.eigenvalues.copy()

    def getEigenVectors(self) -> Matrix | None:
        return None if self._space is None else self._space.eigenvectors.copy()

    def getLabels(self) -> NDArray[np.int32] | None:
        return None if self._space is None else self._space.labels.copy()

    def getProjections(self) -> tuple[Matrix, ...]:
        return () if self._space is None else tuple(self._space.projections[:, None].copy())


class EigenFaceRecognizer(_Recognizer):
    """`cv2.face.EigenFaceRecognizer`: the nearest neighbour along the principal components."""

    _NAME = "opencv_eigenfaces"

    def _axes(self, centred: Matrix, labels: NDArray[np.int32]) -> tuple[Matrix, Matrix]:
        variances, components = _principal_components(centred, self._components if self._components > 0 else None)
        return variances.reshape(-1, 1), components


class FisherFaceRecognizer(_Recognizer):
    """`cv2.face.FisherFaceRecognizer`: the nearest neighbour along the axes that best separate the people."""

    _NAME = "opencv_fisherfaces"

    def _axes(self, centred: Matrix, labels: NDArray[np.int32]) -> tuple[Matrix, Matrix]:
        people, person = np.unique(labels, return_inverse=True)
        if len(people) < 2 or len(people) == len(labels):
            raise InputError("Fisherfaces need at least two people, and two pictures of one of them")
        # With more components than this, the scatter within people could not be inverted.
        variances, components = _principal_components(centred, len(labels) - len(people))
        components = components[:, variances > 0]
        reduced = centred @ components
        means = np.array([reduced[person == index].mean(axis=0) for index in range(len(people))])
        # Whitening the scatter within people leaves a plain search for the axes along which their means spread most.
        _, spreads, directions = np.linalg.svd(reduced - means[person], full_matrices=False)
        if not spreads.any():
            raise InputError("Fisherfaces need pictures of one person that differ")
        whitening = directions.T / np.maximum(spreads, spreads[0] * _ROUNDING**0.5)
        _, ratios, axes = np.linalg.svd(means @ whitening, full_matrices=False)
        count = self._components if 0 < self._components < len(people) else len(people) - 1
        vectors = components @ whitening @ axes[:count].T
        # OpenCV's solver gives each axis a length of 1 at right angles to those found before it, which are usually the
        # stronger ones. Distances depend on these lengths.
        return ratios[None, :count] ** 2, vectors / np.abs(np.linalg.qr(vectors)[1].diagonal())


def _principal_components(centred: Matrix, most: int | None) -> tuple[Matrix, Matrix]:
    """The largest variances, and their directions as columns. A direction without variance is all zeros."""
    count, length = centred.shape
    # The products of the pictures with each other have the same eigenvalues as those of the pixels, and may be fewer.
    values, vectors = np.linalg.eigh(centred @ centred.T if count < length else centred.T @ centred)
    values, vectors = values[::-1][:most], vectors[:, ::-1][:, :most]
    is_real = values > values[0] * _ROUNDING
    if count < length:
        vectors = centred.T @ vectors / np.sqrt(np.where(is_real, values, 1))
    return values * is_real / count, vectors * is_real


def _as_row(what: str, picture: Any, length: int) -> Matrix:
    pixels = np.asarray(plain(picture))
    if pixels.dtype.kind not in "iuf" or pixels.size == 0:
        raise InputError(f"{what} must be an array of pixels, not {picture!r}")
    if pixels.size != length:
        raise InputError(f"{what} has the shape {pixels.shape}, but all must have {length} pixels; resize it")
    return pixels.astype(np.float64).ravel()


EigenFaceRecognizer_create = EigenFaceRecognizer.create
FisherFaceRecognizer_create = FisherFaceRecognizer.create
