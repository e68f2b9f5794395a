"""What SIFT, SURF and FREAK share: `cv2.Feature2D`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._errors import InputError
from .._types import Picture
from ._matcher import NORM_L2
from ._support import plain

if TYPE_CHECKING:
    from typing_extensions import Self

CV_8U, CV_32F = 0, 5

Described: TypeAlias = tuple[tuple[Any, ...], NDArray[Any] | None]


class Feature2D:
    """Unlike OpenCV's, these pickle, threads can share them, and they take a `device`."""

    _settings: dict[str, Any]
    """The arguments of the constructor."""

    @classmethod
    def create(cls, *args: Any, **options: Any) -> Self:
        """The same as the constructor."""
        return cls(*args, **options)

    def defaultNorm(self) -> int:
        """The norm to match its descriptors with."""
        return NORM_L2

    def getDefaultName(self) -> str:
        """OpenCV's name for it."""
        return f"Feature2D.{type(self).__name__}"

    def detect(self, image: Picture | Sequence[Picture], mask: Any = None) -> tuple[Any, ...]:
        """The keypoints of a grey, BGR or BGRA picture, or of each of a list, where `mask` is not 0."""
        if isinstance(image, list | tuple):
            return tuple(self.detect(*each) for each in zip(image, mask or [None] * len(image), strict=True))
        return self._detect(image, mask, describes=False)[0]

    def compute(self, image: Picture | Sequence[Picture], keypoints: Sequence[Any], descriptors: Any = None) -> Any:
        """The keypoints that can be described, and their descriptors; or a tuple of each, for a list of pictures."""
        if isinstance(image, list | tuple):
            return tuple(zip(*(self.compute(*each) for each in zip(image, keypoints, strict=True)), strict=True))
        return self._compute(image, keypoints) if keypoints is not None and len(keypoints) else ((), None)

    def detectAndCompute(
        self, image: Picture, mask: Any = None, descriptors: Any = None, useProvidedKeypoints: bool = False
    ) -> Described:
        """The keypoints, and a row of numbers for each; `((), None)` if there are none."""
        # OpenCV's Python has no way to provide keypoints here, so it then has none.
        return ((), None) if useProvidedKeypoints else self._detect(image, mask, describes=True)

    def _detect(self, image: Any, mask: Any, describes: bool) -> Described:
        raise NotImplementedError

    def _compute(self, image: Any, keypoints: Sequence[Any]) -> Described:
        raise NotImplementedError


def accessors(name: str) -> tuple[Callable[[Any], Any], Callable[[Any, Any], None]]:
    """OpenCV's getter and setter of one of the constructor's arguments."""

    def change(owner: Any, value: Any) -> None:
        vars(owner).update(vars(type(owner)(**{**owner._settings, name: value})))

    return lambda owner: owner._settings[name], change


def is_marked(mask: Any, size: tuple[int, int], x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
    """Which points of a picture of `size` lie where the mask is not 0: all of them, if there is no mask."""
    if mask is None:
        return np.ones(len(x), bool)
    width, height = size
    mask = np.asarray(plain(mask))
    if mask.shape not in ((height, width), (height, width, 1)):
        raise InputError(f"the mask must have the picture's shape {(height, width)}, not {mask.shape}")
    rows, columns = (y + 0.5).astype(int).clip(0, height - 1), (x + 0.5).astype(int).clip(0, width - 1)
    return np.asarray(mask.reshape(height, width)[rows, columns], np.bool_)
