"""The homography between two views, straight from their pixels (VideoOrbits), and what is built on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._aligning import AlignOptions, copy_of_mask, push_each
from ._inputs import as_pixels
from ._mosaics import Mosaic, MosaicOptions, Panorama
from ._stabilizing import StabilizeOptions, Stabilizer
from ._types import Homography, Picture, Pixels, SizeLike, as_homography, as_quad
from ._workers import Worker

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "AlignOptions",
    "Aligner",
    "Alignment",
    "Mosaic",
    "MosaicOptions",
    "Panorama",
    "Patch",
    "PatchTracker",
    "StabilizeOptions",
    "Stabilizer",
    "Warper",
]


@dataclass(eq=False, slots=True)
class Alignment:
    """How one picture lies on another. It is true if they are aligned."""

    homography: Homography | None
    """From the first picture to the second."""
    quality: float
    """How well the pictures' gradients agree where they overlap: 0 is chance, 1 is everywhere."""
    gain: float
    """The first picture's light times `gain`, plus `offset`, is the second's."""
    offset: float
    bridged: int
    """In a video, how many frames that could not be aligned lie between the two."""

    def __bool__(self) -> bool:
        return self.homography is not None


@dataclass(eq=False, slots=True)
class Patch:
    """Where a patch is in one frame."""

    quad: NDArray[np.float64] | None
    """Its corners, in the order given; None while it is lost or out of view."""
    quality: float
    is_out_of_view: bool
    """Whether it is known to be outside the frame, and not lost."""
    to_hide: NDArray[np.float64] | None
    """The quad to blank, to hide the patch: a little larger, and held while the patch is lost."""


class Aligner(Worker[_native.Aligner]):
    """Finds the homography between two pictures, or between successive frames."""

    def __init__(self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[AlignOptions]) -> None:
        """With a `mask`, only the pixels of the first picture, or of each frame, where it is not 0 are used."""
        super().__init__(device, options, copy_of_mask(mask))

    def _new_engine(self, device: str) -> _native.Aligner:
        return _native.Aligner(self._model, self._options, device)

    def align(self, first: Picture, second: Picture, guess: ArrayLike | None = None) -> Alignment:
        """Registers the first picture to the second, starting from the homography `guess` if there is one."""
        start = None if guess is None else as_homography(guess)
        return Alignment(*self._call(first, _native.Aligner.align, first, second, start))

    def align_video(self, frames: Iterable[Picture]) -> Iterator[Alignment]:
        """For each frame, the motion from the one before. The first gets the identity."""
        return (Alignment(*fields) for fields in push_each(self._engine_for, _native.Aligner.push, frames))


class PatchTracker(Worker[_native.PatchTracker]):
    """Follows a flat patch of a video's first frame, without drift, and finds it again after it has been lost."""

    def __init__(self, quad: ArrayLike, *, device: str = "auto", **options: Unpack[AlignOptions]) -> None:
        """`quad` has the patch's four corners, in order round its edge."""
        super().__init__(device, options, as_quad(quad).copy())

    def _new_engine(self, device: str) -> _native.PatchTracker:
        return _native.PatchTracker(self._model, self._options, device)

    def follow(self, frames: Iterable[Picture]) -> Iterator[Patch]:
        """Where the patch is in each frame."""
        return (Patch(*fields) for fields in push_each(self._engine_for, _native.PatchTracker.push, frames))


class Warper(Worker[_native.Warper]):
    """Draws pictures through homographies: bicubic, averaged where they shrink, with smooth edges."""

    def __init__(self, *, device: str = "auto") -> None:
        super().__init__(device, {})

    def _new_engine(self, device: str) -> _native.Warper:
        return _native.Warper(device)

    def warp(self, picture: Picture, homography: ArrayLike, size: SizeLike) -> Pixels:
        """The picture as the homography puts it on a black canvas of (width, height)."""
        return self._call(picture, _native.Warper.warp, picture, as_homography(homography), size)

    def draw(self, picture: Picture, homography: ArrayLike, canvas: Picture) -> Pixels:
        """A copy of `canvas` with the picture laid over it. Alpha is respected."""
        return self._call(picture, _native.Warper.draw, as_pixels(picture, "alpha"), as_homography(homography), canvas)

    def pin(self, picture: Picture, quad: ArrayLike, canvas: Picture) -> Pixels:
        """As `draw`, with the picture's corners, clockwise from the top left, at those of `quad`."""
        return self._call(picture, _native.Warper.pin, as_pixels(picture, "alpha"), as_quad(quad), canvas)
