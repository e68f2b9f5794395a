"""Drawing results, and showing pictures in a notebook."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from . import _native
from ._errors import InputError
from ._results import rows_of
from ._types import Picture

# A notebook stores what it shows, so a larger picture goes into it as a JPEG.
_MOST_PNG_PIXELS = 1_000_000
# Places in the cycle of colours, by a keypoint's `laplacian`: green, blue and yellow, as the command has them.
_KEYPOINT_COLOURS = {0: 0, 1: 2, -1: 1}
_PLACES = {"box", "corners", "quad", "laplacian"}


class Drawing(np.ndarray[Any, np.dtype[np.uint8]]):
    """An array of pixels that a notebook shows as a picture."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        """Sums, comparisons and the like are not pictures."""
        return np.asarray(array)[()]

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, Any] | None:
        if self.dtype != np.uint8 or self.size == 0 or self.ndim < 2 or self.shape[2:] not in ((), (3,), (4,)):
            return None
        height, width = self.shape[:2]
        kind = "png" if width * height <= _MOST_PNG_PIXELS else "jpeg"
        with tempfile.TemporaryDirectory() as folder:
            _native.write_picture(path := Path(folder, f"drawing.{kind}"), self)
            return {f"image/{kind}": path.read_bytes(), "text/plain": f"<Drawing, {width}x{height}>"}


def draw(picture: Picture, *results: object, labels: bool = True) -> Drawing:
    """A copy of the picture in colour, with results or plain boxes drawn on it. A notebook shows it.

    Boxes get their name or number and their score, unless `labels` is false. Outlines, landmarks and keypoints are
    drawn too.
    """
    keypoints: list[Any] = []
    outlines: list[Any] = []
    boxes: list[Any] = []
    colours: dict[object, int] = {}
    for layer, result in enumerate(results):
        for row in rows_of(result):
            if _PLACES.isdisjoint(row):
                raise InputError(f"a result with the fields {', '.join(row)} has no box, outline or keypoint to draw")
            if "laplacian" in row:
                keypoints.append(([row["x"], row["y"], row["size"], row["angle"]], _KEYPOINT_COLOURS[row["laplacian"]]))
                continue
            name = row.get("name", row.get("class_name", row.get("id", "")))
            # A name or number keeps its colour within a picture, and a number also from frame to frame.
            colour = name if isinstance(name, int) else colours.setdefault(name or layer, len(colours))
            quads = [copy.corners for copy in row.get("instances", ())] or [row.get("corners", row.get("quad"))]
            outlines += [(np.asarray(quad).tolist(), colour) for quad in quads if quad is not None]
            if row.get("box") is not None:
                label = _label("stranger" if name is None else name, row) if labels else ""
                landmarks = [] if row.get("landmarks") is None else np.asarray(row["landmarks"]).tolist()
                boxes.append((row["box"], label, None if name is None else colour, landmarks))
    return _native.draw(picture, keypoints, outlines, boxes).view(Drawing)


def _label(name: object, row: dict[str, Any]) -> str:
    # A cascade's score says little of how sure it is.
    has_score = row.get("score") is not None and not row.get("neighbors")
    return f"{name} {row['score']:.2f}".strip() if has_score else str(name)
