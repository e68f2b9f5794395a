"""The homography between two views, straight from their pixels (VideoOrbits), and what is built on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, pixels
from ._errors import PictureTypeError, blaming
from ._inputs import as_pixels
from ._media import Pictures, each_picture, listed
from ._types import Homography, Picture, Pixels, SizeLike, as_homography, as_mask, as_quad, refuse_one_picture
from ._workers import E, R, Worker, device_for, first_of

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


class AlignOptions(TypedDict, total=False):
    """How pictures are registered."""

    motion: Literal["translation", "similarity", "affine", "projective"]
    """The family of maps to search. Fewer parameters are steadier on poor pictures."""
    exposure: bool
    """Whether a gain and an offset are estimated with the motion."""
    response: Literal["identity", "srgb"] | float | Sequence[float]
    """The camera's curve, which is undone first: a name, a gamma, or the light at each of the 256 pixel values."""
    robust: bool
    """Whether pixels that disagree, such as those of a passing object, lose their weight."""
    reach: bool
    """Whether a poor fit is tried again from correlation peaks and feature matches, which finds large motions."""
    min_quality: float
    """The least quality that counts as aligned."""
    max_levels: int | None
    """Searches only this many levels of the pyramid. Each level less halves the motion that can be followed."""
    fixed_steps: int | None
    """Takes this many steps in each stage of the search, which otherwise ends when its steps become small."""
    seed: int


class StabilizeOptions(AlignOptions, total=False):
    """The options of a `Stabilizer`."""

    tripod: bool
    """Holds the view of the first frame, instead of following the camera."""
    smoothing: int
    """The camera's path is averaged over this many frames each way. As many are held back."""
    crop: float
    """The share of the width and of the height that is given up to hide the borders."""


class MosaicOptions(AlignOptions, total=False):
    """The options of a `Mosaic`."""

    even_exposure: bool
    """Whether pictures are brought to one exposure and colour balance."""
    scale: float
    """The mosaic's pixels for each pixel of the picture whose view it takes."""
    max_pixels: int
    """A larger mosaic is refused."""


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


@dataclass(eq=False, slots=True)
class Panorama:
    """A finished mosaic."""

    picture: Pixels
    """Black where no picture reaches."""
    homographies: list[Homography | None]
    """From each picture to the mosaic; None for one that could not be joined to the rest."""
    qualities: list[float]


class Aligner(Worker[_native.Aligner]):
    """Finds the homography between two pictures, or between successive frames."""

    def __init__(self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[AlignOptions]) -> None:
        """With a `mask`, only the pixels of the first picture, or of each frame, where it is not 0 are used."""
        super().__init__(device, options, _kept(mask))

    def _new_engine(self, device: str) -> _native.Aligner:
        return _native.Aligner(self._model, self._options, device)

    def align(self, first: Picture, second: Picture, guess: ArrayLike | None = None) -> Alignment:
        """Registers the first picture to the second, starting from the homography `guess` if there is one."""
        start = None if guess is None else as_homography(guess)
        return Alignment(*self._call(first, _native.Aligner.align, first, second, start))

    def align_video(self, frames: Iterable[Picture]) -> Iterator[Alignment]:
        """For each frame, the motion from the one before. The first gets the identity."""
        return (Alignment(*fields) for fields in _pushed(self._engine_for, _native.Aligner.push, frames))


class Stabilizer(Worker[_native.Stabilizer]):
    """Removes a camera's shake."""

    def __init__(
        self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[StabilizeOptions]
    ) -> None:
        """With a `mask`, only the pixels of each frame where it is not 0 are used to measure the shake."""
        super().__init__(device, options, _kept(mask))

    def _new_engine(self, device: str) -> _native.Stabilizer:
        return _native.Stabilizer(self._model, self._options, device)

    def corrections(self, frames: Iterable[Picture]) -> Iterator[Homography]:
        """For each frame, the map from it to the steady picture."""
        for known in _pushed(self._engine_for, _native.Stabilizer.push, frames, lambda engine: engine.push(None)):
            yield from known

    def stabilize(self, frames: Iterable[Picture]) -> Iterator[Pixels]:
        """Each frame, steadied. What a frame does not cover keeps its last pixels."""

        def start(frame: Picture) -> _native.SteadyVideo:
            self._latest_device = device_for(self._device, frame)
            return _native.SteadyVideo(self._model, self._options, self._latest_device)

        def push(video: _native.SteadyVideo, frame: Picture | None) -> _native.SteadyVideo:
            # A capture loop may reuse its array while this frame still waits for its correction.
            duplicate = getattr(frame, "copy", None) or getattr(frame, "clone", None)
            video.push(duplicate() if duplicate else frame)
            return video

        for video in _pushed(start, push, frames, lambda video: push(video, None)):
            while (steady := video.pop()) is not None:
                yield steady


class PatchTracker(Worker[_native.PatchTracker]):
    """Follows a flat patch of a video's first frame, without drift, and finds it again after it has been lost."""

    def __init__(self, quad: ArrayLike, *, device: str = "auto", **options: Unpack[AlignOptions]) -> None:
        """`quad` has the patch's four corners, in order round its edge."""
        super().__init__(device, options, as_quad(quad).copy())

    def _new_engine(self, device: str) -> _native.PatchTracker:
        return _native.PatchTracker(self._model, self._options, device)

    def follow(self, frames: Iterable[Picture]) -> Iterator[Patch]:
        """Where the patch is in each frame."""
        return (Patch(*fields) for fields in _pushed(self._engine_for, _native.PatchTracker.push, frames))


class Mosaic(Worker[_native.Mosaic]):
    """Composes the frames of a video, or overlapping photos in any order, into one picture."""

    def __init__(self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[MosaicOptions]) -> None:
        """With a `mask`, only the pixels of each picture where it is not 0 are used to place it."""
        super().__init__(device, options, _kept(mask))

    def _new_engine(self, device: str) -> _native.Mosaic:
        return _native.Mosaic(self._model, self._options, device)

    def compose(self, pictures: Pictures) -> Panorama:
        """The mosaic of a folder, or of arrays and files. Only those that show something new are held in memory."""
        engine = self._engine_for(None)
        pictures = listed(pictures)
        for index, (name, picture) in enumerate(each_picture("pictures", pictures, "rgb")):
            with blaming(name), nullcontext() if index else first_of(pictures):
                engine.add(picture)
        return Panorama(*engine.compose())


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


def _kept(mask: Picture | None) -> Pixels | None:
    return None if mask is None else pixels.grey(as_mask(mask))


def _pushed(
    start: Callable[[Picture], E],
    push: Callable[[E, Picture], R],
    frames: Iterable[Picture],
    finish: Callable[[E], R] | None = None,
) -> Iterator[R]:
    """What the engine that `start` makes for this video makes of each frame, and of the end."""
    refuse_one_picture("frames", frames)
    engine = None
    for index, frame in enumerate(frames):
        if frame is None:
            raise PictureTypeError(f"frame {index} is None; it must be a NumPy array or a DLPack tensor of uint8")
        if engine is None:
            engine = start(frame)
            with first_of(frames):
                result = push(engine, frame)
        else:
            result = push(engine, frame)
        yield result
    if engine is not None and finish is not None:
        yield finish(engine)
