"""Linear classifiers over histograms of oriented gradients."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._types import Box, PathLike
from ._workers import Immutable


class Hog(Immutable[_native.Hog]):
    """A trained HOG detector. `save` writes OpenCV's format if the name ends in .xml, .yml, .yaml or .json."""

    _kind = _native.Hog

    def __init__(self, name: PathLike = "people") -> None:
        """The bundled people detector, or else the model in a file of Kestrel's or of `cv2.HOGDescriptor`."""
        self._native = _native.Hog.people() if name == "people" else _native.Hog.load(name)

    @property
    def window(self) -> tuple[int, int]:
        """The width and height of what a descriptor covers."""
        return self._native.window()

    @property
    def object_box(self) -> Box:
        """Where the object lies within the window. Its size is that of the smallest object found."""
        return self._native.object_box()

    @property
    def coefficients(self) -> NDArray[np.float32]:
        """The weights and then the bias, as `setSVMDetector` takes them."""
        return self._native.coefficients()

    def __repr__(self) -> str:
        return f"<Hog, {self.window[0]}x{self.window[1]}>"
