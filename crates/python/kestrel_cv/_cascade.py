"""Viola-Jones cascades."""

from __future__ import annotations

import errno
import os

from . import _native
from ._types import PathLike
from ._workers import Immutable


class Cascade(Immutable[_native.Cascade]):
    """A trained detector. Its file is OpenCV's XML."""

    _kind = _native.Cascade

    def __init__(self, name: PathLike = "face") -> None:
        """A bundled cascade ("face", "frontalface_default", "profile" or "eye"), or else the one in that file."""
        bundled = _native.Cascade.named(name) if isinstance(name, str) and name.isascii() else None
        if bundled is None and not os.path.splitext(name)[1] and not os.path.exists(name):
            cause = f"No such cascade file (the bundled ones are {', '.join(_native.Cascade.names())})"
            raise FileNotFoundError(errno.ENOENT, cause, name)
        self._native = bundled or _native.Cascade.load(name)

    @property
    def window(self) -> tuple[int, int]:
        """The width and height of the smallest object that it finds."""
        return self._native.window()

    @property
    def stages(self) -> int:
        """The number of stages."""
        return self._native.stages()

    def __repr__(self) -> str:
        return f"<Cascade of {self.stages} stages, {self.window[0]}x{self.window[1]}>"
