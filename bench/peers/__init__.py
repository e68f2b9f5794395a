"""What other libraries need for the cases of `kestrel bench`.

Each module is named after a system and has `cases(photos)`, which yields a `Case` under the name that `kestrel bench`
gives the same work. Modules import their peer inside that function, so an absent library skips only its own cases.
Its `FLOORS` give the least time in ms that an H100 could take for some cases.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image


@dataclass
class Case:
    name: str
    peer: str
    work: Callable[[], Any]
    items: int = 1
    """The time is divided by this."""
    on_each_thread: bool = False
    """Each thread does `items`."""
    on_gpu: bool = False
    """Timed once, where a CPU peer is timed on one thread and on all. `work` must wait for the GPU."""


@dataclass
class Photo:
    name: str
    grey: NDArray[np.uint8]
    colour: NDArray[np.uint8]
    """RGB."""

    @staticmethod
    def load(path: Path) -> "Photo":
        with Image.open(path) as luma, Image.open(path) as colour:
            luma.draft("L", luma.size)
            return Photo(path.stem, np.array(luma.convert("L")), np.array(colour.convert("RGB")))

    def tiled(self, width: int, height: int) -> "Photo":
        """Cut to this size, or mirrored at the edges to fill it, as `kestrel bench` does."""
        missing = [(0, max(side - have, 0)) for side, have in zip((height, width), self.grey.shape, strict=True)]
        colour = np.pad(self.colour, [*missing, (0, 0)], "symmetric")[:height, :width].copy()
        grey = (colour.astype(np.uint32) @ np.array([9798, 19235, 3735], np.uint32) + 16384) >> 15
        return Photo(f"{width}x{height}", grey.astype(np.uint8), colour)


def photo(photos: list[Photo], width: int, height: int) -> Photo:
    """The picture for a case of a fixed size."""
    return max(reversed(photos), key=lambda photo: photo.grey.size).tiled(width, height)
