"""Training cascades, and measuring them on labelled pictures."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._cascade import Cascade, SearchOptions, as_cascade
from ._errors import blaming
from ._media import Pictures, each_picture, read_picture
from ._types import Box, PathLike, Picture, Pixels, SizeLike, as_boxes
from ._workers import Worker, device_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Holdout",
    "OperatingPoint",
    "Options",
    "Stage",
    "SynthesisOptions",
    "Trained",
    "Trainer",
    "evaluate",
    "read_list",
    "read_vec",
    "synthesize",
    "write_vec",
]

# The window is chosen from this many of the positives.
_MEASURED = 64


class Options(TypedDict, total=False):
    """The options of a `Trainer`."""

    features: Literal["haar", "haar-tilted", "lbp"]
    boosting: Literal["gentle", "discrete", "real"]
    stages: int
    """The most stages."""
    negatives: int
    """Negatives to mine for each stage."""
    hit_rate: float
    """The least share of its positives that a stage must accept."""
    false_alarm_rate: float
    """A stage grows until it accepts no more than this share of its negatives."""
    max_trees: int
    """A stage also stops growing at this many trees."""
    trees: int | None
    """Gives each stage this many trees, whatever its false-alarm rate."""
    depth: int
    """Levels of splits in a tree; 1 gives stumps."""
    weight_trim: float
    """The split search sees only the heaviest samples, which hold this share of the weight."""
    exhaustive: bool
    """Scores each feature on every sample, rather than narrowing the features down on a few first."""
    max_features: int
    """If the window has more features, each stage chooses among a fresh subset of this size."""
    mirror: bool
    """Also trains on mirror images, for objects that may face either way."""
    jitter: int
    """Adds this many slightly moved and relit copies of each positive."""
    holdout: float
    """The share of the samples that is kept out of training for the final report."""
    seed: int
    checkpoint: PathLike | None
    """A file that is rewritten after every stage. If it exists, training goes on from where it ends."""


class SynthesisOptions(TypedDict, total=False):
    """The options of `synthesize`."""

    count: int
    """How many samples to make."""
    max_tilt: float
    """The most that the object leans away from the camera, in degrees."""
    max_turn: float
    """The most that it turns within the picture, in degrees."""
    max_brightness: int
    """The most grey levels that are added or taken away."""
    transparent: tuple[int, int] | None
    """The lowest and highest grey level that count as transparent, as alpha always does."""
    invert: bool
    """Swaps dark and light in half of the samples."""
    seed: int


@dataclass(slots=True)
class Stage:
    """A finished stage."""

    stage: int
    """From 0."""
    trees: int
    hit_rate: float
    false_alarm_rate: float
    positives: int
    negatives: int
    acceptance: float
    """The share of background windows that pass the stages before it."""
    seconds: float


@dataclass(slots=True)
class Holdout:
    """How a cascade does on the samples that it was not trained on."""

    positives: int
    hits: int
    windows: int
    false_alarms: int


@dataclass(eq=False, slots=True)
class Trained:
    """The outcome of training."""

    cascade: Cascade
    stages: list[Stage]
    stop: str
    """Why it has no more stages, in words."""
    holdout: Holdout


@dataclass(slots=True)
class OperatingPoint:
    """What a detector finds at one setting of `min_neighbors`."""

    neighbors: int
    recall: float
    false_detections: int
    found: int


class Trainer(Worker[_native.Trainer]):
    """Trains cascades. The result depends only on the samples and the options."""

    def __init__(self, *, device: str = "auto", **options: Unpack[Options]) -> None:
        super().__init__(device, options)

    def _new_engine(self, device: str) -> _native.Trainer:
        return _native.Trainer(self._options, device)

    def train(
        self,
        positives: Pictures,
        backgrounds: Pictures,
        *,
        window: SizeLike | None = None,
        progress: Callable[[Stage], object] | None = None,
    ) -> Trained:
        """Trains on crops of the object, and on pictures without it. Each is a folder, or arrays and files.

        `window` is the size of the smallest object to find; by default it has the crops' shape. `progress` is called
        after each stage, and stops the training if it raises.
        """

        def on_stage(*fields: Any) -> None:
            if progress is not None:
                progress(Stage(*fields))

        samples = _positives(positives, window), _backgrounds(backgrounds)
        cascade, stages, stop, holdout = self._engine_for(None).train(*samples, on_stage)
        return Trained(Cascade._around(cascade), [Stage(*stage) for stage in stages], stop, Holdout(*holdout))


def synthesize(
    picture: Picture, backgrounds: Pictures, *, window: SizeLike | None = None, **options: Unpack[SynthesisOptions]
) -> Pixels:
    """Positives made from one picture of a flat object, in random poses and lighting, as (count, height, width)."""
    samples = _native.Positives(_window_for([picture]) if window is None else window)
    samples.synthesize(picture, _backgrounds(backgrounds), dict(options))
    return samples.to_array()


def read_vec(path: PathLike, window: SizeLike | None = None) -> Pixels:
    """The samples of an `opencv_createsamples` file. It does not record their shape, so give any that is not square."""
    return _native.Positives.load_vec(path, window).to_array()


def write_vec(path: PathLike, positives: Pictures, window: SizeLike | None = None) -> None:
    """Writes crops, stretched to the window, as such a file."""
    _positives(positives, window).save_vec(path)


def read_list(path: PathLike) -> list[tuple[Path, list[Box]]]:
    """The pictures and boxes of an OpenCV info list or background list, or of a JSON file of labels."""
    return [(Path(picture), boxes or []) for picture, boxes in _native.read_list(path)]


def evaluate(
    cascade: Cascade | PathLike,
    labelled: PathLike | Iterable[tuple[Picture | PathLike, ArrayLike]],
    *,
    overlap: float = 0.3,
    device: str = "auto",
    **options: Unpack[SearchOptions],
) -> list[OperatingPoint]:
    """Recall against false detections, at each `min_neighbors` that changes them.

    `labelled` is a file for `read_list`, or pairs of a picture and its boxes. A detection matches a label if their
    intersection over union is above `overlap`.
    """
    evaluation = _native.Evaluation(as_cascade(cascade)._native, overlap, dict(options), device_name(device))
    pairs = read_list(labelled) if isinstance(labelled, str | os.PathLike) else labelled
    for index, (picture, boxes) in enumerate(pairs):
        if isinstance(picture, str | os.PathLike):
            name, picture = os.fspath(picture), read_picture(picture, "grey")
        else:
            name = f"labelled, number {index}"
        with blaming(name):
            evaluation.add(picture, as_boxes(boxes))
    return [OperatingPoint(*point) for point in evaluation.curve()]


def _window_for(crops: Iterable[Any]) -> tuple[int, int]:
    shapes = (np.shape(crop) for crop in crops)
    return _native.suggest_window([(shape[1], shape[0]) for shape in shapes if len(shape) > 1])


def _positives(pictures: Pictures, window: SizeLike | None) -> _native.Positives:
    crops = each_picture("positives", pictures, "grey")
    first = list(islice(crops, _MEASURED))
    positives = _native.Positives(_window_for(crop for _, crop in first) if window is None else window)
    for name, crop in chain(first, crops):
        with blaming(name):
            positives.add(crop)
    return positives


def _backgrounds(pictures: Pictures) -> _native.Backgrounds:
    backgrounds = _native.Backgrounds()
    for name, picture in each_picture("backgrounds", pictures, "grey"):
        with blaming(name):
            backgrounds.add(picture)
    return backgrounds
