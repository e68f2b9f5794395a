"""The operations that every system starts from. Each gives OpenCV's bytes, on every device."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._types import Picture, Pixels, SizeLike
from ._workers import device_for, device_name

__all__ = ["equalize", "grey", "integral", "resize"]


def grey(picture: Picture, *, device: str = "auto") -> Pixels:
    """The picture in grey. Alpha is ignored."""
    return _native.grey(picture, device_for(device_name(device), picture))


def equalize(picture: Picture, *, device: str = "auto") -> Pixels:
    """The picture in grey, with its levels spread evenly over 0 to 255."""
    return _native.equalize(picture, device_for(device_name(device), picture))


def resize(picture: Picture, size: SizeLike, *, device: str = "auto") -> Pixels:
    """The picture in grey at (width, height). It is bilinear, so a reduction by more than half aliases."""
    return _native.resize(picture, size, device_for(device_name(device), picture))


def integral(
    picture: Picture, kind: Literal["sum", "squares", "tilted"] = "sum", *, device: str = "auto"
) -> NDArray[np.uint32]:
    """The (height + 1, width + 1) running sums of the grey. They wrap at 2**32, which differences undo."""
    return _native.integral(picture, kind, device_for(device_name(device), picture))
