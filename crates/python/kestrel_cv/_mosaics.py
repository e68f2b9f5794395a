"""Mosaics and panoramas."""

from __future__ import annotations

import os
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._aligning import AlignOptions, copy_of_mask
from ._errors import blaming
from ._inputs import as_pixels
from ._media import Pictures, listed
from ._types import Homography, LeftOut, PathLike, Picture, Pixels, refuse_one_picture
from ._workers import Worker, first_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


class MosaicOptions(AlignOptions, total=False):
    """The options of a `Mosaic`."""

    projection: Literal["auto", "plane", "cylinder", "sphere"]
    """The surface to draw on. "auto" keeps to a plane while that stretches little."""
    reference: int | None
    """The index of the picture whose view, scale and exposure the mosaic takes."""
    even_exposure: bool
    """Whether pictures are brought to one exposure and colour balance, and dark corners are lifted."""
    crop: bool
    """Whether the mosaic is cut to the largest rectangle that the pictures fill."""
    transparent: bool
    """Whether the mosaic is RGBA, and transparent where no picture reaches."""
    scale: float
    """The mosaic's pixels for each pixel of the picture whose view it takes."""
    max_pixels: int
    """A larger mosaic is refused."""


@dataclass(eq=False, slots=True)
class Panorama:
    """A finished mosaic. Its lists have an item for each picture, in the order given."""

    picture: Pixels
    """Black or transparent where no picture reaches."""
    homographies: list[Homography | None]
    """From each picture to the mosaic; None on a curved surface, and for one that is left out."""
    qualities: list[float]
    left_out: list[LeftOut | None]
    """Why each picture is not in the mosaic; None for those that are."""
    centres: list[tuple[float, float] | None]
    """Where the middle of each picture is in the mosaic."""
    directions: list[tuple[float, float, float] | None]
    """On a curved surface, the camera's yaw, pitch and roll in degrees."""
    projection: Literal["plane", "cylinder", "sphere"]
    focal_length: float | None
    """On a curved surface, the camera's, in its own pixels."""
    is_full_circle: bool
    deep_picture: NDArray[np.uint16] | None
    """The mosaic in 16 bits, if any picture had more than 8."""
    profile: bytes | None
    """The ICC profile of the files, which holds for the mosaic too."""

    def save(self, path: PathLike) -> None:
        """Writes the mosaic with its profile, and in 16 bits if it and the format have them."""
        _native.write_mosaic(path, self.picture, self.deep_picture, self.profile)


class Mosaic(Worker[_native.Mosaic]):
    """Composes the frames of a video, or overlapping photos in any order, into one picture."""

    def __init__(self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[MosaicOptions]) -> None:
        """With a `mask`, only the pixels of each picture where it is not 0 are used, to place it and to draw it."""
        super().__init__(device, options, copy_of_mask(mask))

    def _new_engine(self, device: str) -> _native.Mosaic:
        return _native.Mosaic(self._model, self._options, device)

    def compose(self, pictures: Pictures) -> Panorama:
        """The mosaic of a folder, or of files and arrays of uint8 or uint16. Transparent pixels are left out.

        Of a video, only the frames that show something new are held in memory.
        """
        engine = self._engine_for(None)
        pictures = listed(pictures)
        refuse_one_picture("pictures", pictures)
        for index, item in enumerate(pictures):
            with nullcontext() if index else first_of(pictures):
                _add(engine, item, index)
        picture, deep, profile, projection, focal_length, is_full_circle, places = engine.compose()
        return Panorama(
            picture,
            homographies=[place[0] for place in places],
            qualities=[place[1] for place in places],
            left_out=[place[2] for place in places],
            centres=[None if at is None else (at[0], at[1]) for *_, at, _ in places],
            directions=[None if to is None else (to[0], to[1], to[2]) for *_, to in places],
            projection=projection,
            focal_length=focal_length,
            is_full_circle=is_full_circle,
            deep_picture=deep,
            profile=profile,
        )


def _add(engine: _native.Mosaic, item: Picture, index: int) -> None:
    if isinstance(item, str | os.PathLike):
        with blaming(os.fspath(item)):
            engine.add_file(item)
    else:
        with blaming(f"pictures, number {index}"):
            engine.add(as_pixels(item, "alpha"))
