"""Picture files."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

from . import _native
from ._inputs import Mode as Mode
from ._inputs import as_pixels
from ._types import PathLike, Picture, Pixels, refuse_one_picture
from ._workers import as_bytes

Pictures: TypeAlias = PathLike | Iterable[Picture]
"""A folder, one file, or any number of arrays and files."""


def read_picture(path: PathLike, mode: Mode = "rgb") -> Pixels:
    """Reads a picture of any format that the `kestrel` command reads, upright as a viewer shows it.

    "grey" is the fastest mode, and gives the pixels that the `kestrel` command works on. "alpha" gives RGBA if the file
    has transparency, or else RGB.
    """
    return _native.read_picture(path, mode)


def decode_picture(
    content: bytes | bytearray | memoryview, mode: Mode = "rgb", *, name: PathLike = "<bytes>"
) -> Pixels:
    """As `read_picture`, from the content of a file. Errors call it `name`."""
    return _native.decode_picture(as_bytes(content), name, mode)


def write_picture(path: PathLike, picture: Picture) -> None:
    """Writes a picture whole or not at all, in the format that the suffix names."""
    _native.write_picture(path, as_pixels(picture, "alpha"))


def list_pictures(folder: PathLike) -> list[Path]:
    """The pictures in a folder and its subfolders, in natural order: 2.jpg before 10.jpg."""
    return [Path(path) for path in _native.list_pictures(folder)]


def listed(pictures: Pictures) -> Iterable[Picture]:
    if isinstance(pictures, str | os.PathLike):
        return list_pictures(pictures) if os.path.isdir(pictures) else [pictures]
    return pictures


def each_picture(what: str, pictures: Pictures, mode: Mode) -> Iterator[tuple[str, Picture]]:
    """Each picture, read if need be, with a name for messages."""
    refuse_one_picture(what, pictures)
    for index, item in enumerate(listed(pictures)):
        if isinstance(item, str | os.PathLike):
            yield os.fspath(item), read_picture(item, mode)
        else:
            yield f"{what}, number {index}", as_pixels(item, mode)
