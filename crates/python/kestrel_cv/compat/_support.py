"""What the stand-ins share: OpenCV's way with arguments and with errors."""

import functools
import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from .._errors import Error, OptionError
from ._opencv import opencv

_NUMBERS = float, int, np.floating, np.integer


def plain(value: Any) -> Any:
    """The array in a `cv2.UMat`, or else the value itself."""
    return value.get() if type(value).__name__ == "UMat" else value


def as_rgb(image: Any) -> Any:
    """OpenCV's grey, BGR or BGRA picture, for a call that takes RGB."""
    image = plain(image)
    if tuple(getattr(image, "shape", ()))[2:] not in ((3,), (4,)):
        return image
    # A view costs nothing, but PyTorch has none that runs backwards.
    return image[..., 2::-1] if isinstance(image, np.ndarray) else image[..., [2, 1, 0]]


def number(name: str, value: Any) -> float:
    if not isinstance(value, _NUMBERS):
        raise OptionError(f"{name} must be a number, not {value!r}")
    return float(value)


def integer(name: str, value: Any) -> int:
    try:
        whole = operator.index(value)
    except TypeError:
        raise OptionError(f"{name} must be a whole number, not {value!r}") from None
    if not -(2**31) <= whole < 2**31:
        raise OptionError(f"{name} is {whole}, which does not fit 32 bits")
    return whole


def size(name: str, value: Any) -> tuple[int, int]:
    try:
        width, height = value
        return integer(name, width), integer(name, height)
    except (TypeError, ValueError):
        raise OptionError(f"{name} must be (width, height) in whole pixels, not {value!r}") from None


def as_opencv_error(error: Error) -> Error:
    """The same error, which `except cv2.error` catches too."""
    cv2 = opencv()
    kind: type = type(error)
    return error if cv2 is None else _joint_class(kind, cv2.error)(*error.args)


@functools.cache
def _joint_class(ours: type[Error], theirs: type[Exception]) -> type[Error]:
    members = {"__module__": ours.__module__, "__reduce__": lambda error: (ours, error.args)}
    return type(ours.__name__, (ours, theirs), members)


@contextmanager
def opencv_errors() -> Iterator[None]:
    """Lets `except cv2.error` catch the errors of a block."""
    try:
        yield
    except Error as error:
        raise as_opencv_error(error) from None
