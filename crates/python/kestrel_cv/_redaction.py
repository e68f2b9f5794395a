"""Hiding faces."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np

from . import _native
from ._cascade import Cascade
from ._detection import DetectorOptions, ModelLike, Network, as_model
from ._hog import Hog
from ._types import BoxesLike, PathLike, Picture, Pixels, as_boxes
from ._workers import device_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

Style: TypeAlias = Literal["blur", "pixelate", "fill"]


def redact(picture: Picture, boxes: BoxesLike, style: Style = "blur", *, margin: float = 0.0) -> Pixels:
    """A copy of the picture with the boxes hidden, and `margin` of each one's size on every side of it.

    A box may have fractions: every pixel that it touches is hidden.
    """
    return _native.redact(picture, as_boxes(boxes, np.float64), style, margin)


class RedactOptions(DetectorOptions, total=False):
    """The options of `redact_files`, which are those of `kestrel redact`."""

    style: Style
    margin: float
    """The share of a box's size that is added on each side. Default 0.25."""
    hold: int
    """In video, a face is also hidden in this many frames before it is first seen and after it is last. Default 8."""
    gap: int
    """In video, it stays hidden while it is unseen for up to this many frames. Default 30."""
    keep: Sequence[int]
    """The numbers of the faces and tracks to leave visible."""
    sheet: PathLike | None
    """A picture to write, which shows each face or track with its number."""
    boxes: PathLike | None
    """A file of records that says what to hide. Nothing is detected then."""
    existing: Literal["refuse", "resume", "overwrite"]
    """What to do about files that are already in the output folder. Default "refuse"."""
    keep_metadata: bool
    """Keeps each input's credit, copyright, caption and date."""


@dataclass(slots=True)
class RedactSummary:
    """What `redact_files` did."""

    pictures: int
    videos: int
    faces: int
    """The faces in pictures, and the tracks in videos."""
    resumed: int
    """The inputs whose outputs were there already, and were left as they were."""
    without_faces: list[str]
    """The pictures and videos in which nothing was found. Look at these first."""
    failures: list[Exception]
    """An error for each input that could not be done."""


def redact_files(
    inputs: PathLike | Iterable[PathLike],
    output: PathLike | None,
    *,
    detectors: ModelLike | Iterable[ModelLike] | None = None,
    device: str = "auto",
    on_record: Callable[[dict[str, Any]], object] | None = None,
    **options: Unpack[RedactOptions],
) -> RedactSummary:
    """Hides the faces in pictures, folders and videos, as `kestrel redact` does, with YuNet or with `detectors`.

    `output` is a file, a folder if there are several, or None to write nothing. `on_record` gets each of the command's
    records. An input that fails gives a `RuntimeWarning`, and the rest are done; if none could be, its error is raised.
    """
    if detectors is None:
        detectors = [] if options.get("boxes") is not None else ["yunet"]
    named = [detectors] if isinstance(detectors, str | os.PathLike | Cascade | Hog | Network) else detectors
    models = [as_model(model)._native for model in named]
    paths = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    report = None if on_record is None else lambda text: on_record(json.loads(text))
    done = _native.redact_files(paths, output, models, dict(options), device_name(device), report)
    summary = RedactSummary(*done[:6])
    for message in *summary.failures, *done[6]:
        warnings.warn(str(message), RuntimeWarning, stacklevel=2)
    return summary
