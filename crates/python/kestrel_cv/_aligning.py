"""What the workers that register pictures share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, TypedDict

from . import pixels
from ._errors import PictureTypeError
from ._types import Picture, Pixels, as_mask, refuse_one_picture
from ._workers import E, R, first_of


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


def copy_of_mask(mask: Picture | None) -> Pixels | None:
    """In grey. A worker keeps it, to make further engines and to be pickled."""
    return None if mask is None else pixels.grey(as_mask(mask))


def push_each(
    start: Callable[[Picture], E],
    push: Callable[[E, Picture], R],
    frames: Iterable[Picture],
    finish: Callable[[E], R] | None = None,
) -> Iterator[R]:
    """Starts an engine at the first frame, and yields the result of pushing each frame, and then of `finish`."""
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
