"""Boxes on photos, in the formats of labelling tools, and detectors trained from them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._cascade import Cascade
from ._detection import Detections
from ._hog import Hog
from ._media import Pictures
from ._types import Box, PathLike, as_boxes
from ._workers import device_name
from .training import Stage, _samples

__all__ = ["HeldAside", "Label", "Round", "Trained", "read", "train", "write"]


@dataclass(slots=True)
class Label:
    """A labelled object."""

    box: Box
    """In the pixels of the upright picture, and clipped to it."""
    class_name: str
    ignored: bool
    """Marked as difficult or as a crowd."""


@dataclass(slots=True)
class Round:
    """A finished round of HOG's training."""

    round: int
    positives: int
    negatives: int
    """Those that the fit rests on."""
    mined: int
    """The negatives that this round added."""
    seconds: float


@dataclass(slots=True)
class HeldAside:
    """How a new detector does, with the default options, on whole photos that it was not trained on."""

    pictures: int
    objects: int
    found: int
    false_detections: int
    average_precision: float


@dataclass(eq=False, slots=True)
class Trained:
    """The outcome of `train`."""

    model: Cascade | Hog
    window: tuple[int, int]
    """The size of the smallest object that it finds."""
    jitter: int
    mirror: bool
    held_aside: HeldAside | None
    """None if the objects are too few to spare some."""


def read(path: PathLike) -> dict[Path, list[Label]]:
    """The labels of each picture of a VOC, YOLO or COCO folder, a data.yaml, a COCO file or a list."""
    return {Path(picture): [Label(*label) for label in labels] for picture, labels in _native.read_labels(path)}


def write(
    path: PathLike,
    found: Mapping[Any, Detections | ArrayLike] | Iterable[tuple[PathLike, Detections | ArrayLike]],
    *,
    format: Literal["voc", "yolo", "coco", "csv"] | None = None,
    class_name: str = "object",
    overwrite: bool = False,
) -> None:
    """Writes the detections or boxes of each picture's file as labels, as `kestrel detect --save-labels` does.

    By default the format is COCO for a .json file, CSV for a .csv file, and otherwise a folder of VOC files.
    """

    def rows(boxes: Detections | ArrayLike) -> list[tuple[list[int], float]]:
        if not isinstance(boxes, Detections):
            return [(box, 1.0) for box in as_boxes(boxes).tolist()]
        confidences = np.where(boxes.neighbors > 0, boxes.neighbors, boxes.scores)
        return list(zip(boxes.boxes.tolist(), confidences.tolist(), strict=True))

    pairs = found.items() if isinstance(found, Mapping) else found
    _native.write_labels(path, [(picture, rows(boxes)) for picture, boxes in pairs], format, class_name, overwrite)


def train(
    labels: PathLike,
    *,
    features: Literal["haar", "haar-tilted", "lbp", "hog"] = "haar",
    class_name: str | None = None,
    backgrounds: Pictures = (),
    device: str = "auto",
    progress: Callable[[Stage | Round], object] | None = None,
    **options: Any,
) -> Trained:
    """Trains a cascade or a HOG model on labelled photos. It is the model of `kestrel train --labels`, byte for byte.

    `window`, `jitter` and `mirror` follow from the boxes unless they are among the options. Those may also hold
    `holdout`, `background_memory`, `seed` and, for a cascade, the rest of `training.Options`. `progress` follows
    each stage or round, and stops the training if it raises.
    """
    is_hog = isinstance(features, str) and features.lower() == "hog"

    def on_step(*fields: Any) -> None:
        if progress is not None:
            progress(Round(*fields) if is_hog else Stage(*fields))

    given = options if is_hog else {"features": features, **options}
    more = _samples("backgrounds", backgrounds)
    native, recipe, held = _native.train_from_labels(
        (labels, class_name), more, is_hog, given, device_name(device), on_step
    )
    model = Hog._around(native) if isinstance(native, _native.Hog) else Cascade._around(native)
    return Trained(model, *recipe, None if held is None else HeldAside(*held))
