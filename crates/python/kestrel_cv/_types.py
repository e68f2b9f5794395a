"""The types that all systems share, and the checks of arrays that users give."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError


class Tensor(Protocol):
    """An array of another library, such as PyTorch or CuPy."""

    def __dlpack__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __dlpack_device__(self) -> Any: ...


class PillowImage(Protocol):
    """A `PIL.Image.Image`."""

    def getbands(self) -> tuple[str, ...]: ...


class Boxed(Protocol):
    """A result with a box, such as a `Detection`."""

    @property
    def box(self) -> Any: ...


PathLike: TypeAlias = str | os.PathLike[str]

Picture: TypeAlias = NDArray[Any] | Tensor | PillowImage | PathLike
"""A file's path, a Pillow image, or uint8 pixels: (height, width) for grey, or (height, width, 3 or 4) for RGB(A)."""

Pixels: TypeAlias = NDArray[np.uint8]
Box: TypeAlias = tuple[int, int, int, int]
"""x, y, width and height."""

BoxLike: TypeAlias = Sequence[int] | NDArray[np.integer[Any]] | Boxed
BoxesLike: TypeAlias = ArrayLike | Iterable[Boxed]
SizeLike: TypeAlias = int | Sequence[int]
"""The side of a square, or a width and a height."""

Homography: TypeAlias = NDArray[np.float64]
"""3x3, on coordinates whose (0, 0) is the centre of the top-left pixel."""

LeftOut: TypeAlias = Literal["no-detail", "no-overlap", "poor-fit", "other-group"]
"""Why a picture is not in a mosaic."""


def as_array(what: str, values: ArrayLike, dtype: type[np.generic], shape: tuple[int, ...]) -> NDArray[Any]:
    """`values` as an aligned array of `shape`, where -1 is any length. Whole numbers are never rounded or wrapped."""
    wanted = str(shape).replace("-1", "N")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{what} must be an array of the shape {wanted}: {error}") from None
    if array.size == 0 and shape[:1] == (-1,):
        return np.empty((0, *shape[1:]), dtype)
    if array.dtype.kind not in "iuf":
        raise InputError(f"{what} must be numbers, not {array.dtype if array.ndim else repr(values)}")
    if array.ndim != len(shape) or any(want not in (-1, have) for want, have in zip(shape, array.shape, strict=True)):
        raise InputError(f"{what} must have the shape {wanted}, not {array.shape}")
    if array.dtype == dtype or np.dtype(dtype).kind == "f":
        return np.require(array, dtype, ["C", "A"])
    with np.errstate(invalid="ignore"):
        whole = array.astype(dtype, order="C")
    if (whole != array).any():
        raise InputError(f"{what} must be whole numbers that fit {whole.dtype}, but has {array[whole != array][0]}")
    return whole


def as_boxes(boxes: BoxesLike, dtype: type[np.generic] = np.int32) -> NDArray[Any]:
    """Takes `Detections`, and lists or iterators of results, too. A lost object has no box, and is left out."""
    rows: Any = list(boxes) if isinstance(boxes, Iterator) else getattr(boxes, "boxes", boxes)
    if isinstance(rows, list | tuple) and all(hasattr(result, "box") for result in rows):
        rows = [result.box for result in rows if result.box is not None]
    return as_array("boxes", rows, dtype, (-1, 4))


def as_box(box: BoxLike) -> NDArray[np.int32]:
    sides: Any = getattr(box, "box", box)
    return as_array("a box", sides, np.int32, (4,))


def as_homography(homography: ArrayLike) -> Homography:
    return as_array("a homography", homography, np.float64, (3, 3))


def as_quad(quad: ArrayLike) -> NDArray[np.float64]:
    return as_array("a quad", quad, np.float64, (4, 2))


def as_mask(mask: Picture) -> Picture:
    """Takes an array of booleans too."""
    return mask * np.uint8(255) if isinstance(mask, np.ndarray) and mask.dtype == np.bool_ else mask


def refuse_one_picture(what: str, pictures: object) -> None:
    """The rows of one picture would pass for many pictures."""
    shape = getattr(pictures, "shape", None)
    if shape is not None and (len(shape) < 3 or (len(shape) == 3 and shape[2] in (3, 4))):
        raise InputError(f"{what} must be several pictures, not an array of the shape {tuple(shape)}; use a list")
