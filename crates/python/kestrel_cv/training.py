"""Training cascades from crops, and measuring any detector. `kestrel_cv.labels` trains from labelled photos."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from numpy.typing import ArrayLike

from . import _native
from ._cascade import Cascade
from ._detection import DetectorOptions, ModelLike, as_model
from ._errors import OptionError, blaming
from ._inputs import as_pixels
from ._media import Mode, Pictures, read_picture
from ._types import Box, PathLike, Picture, Pixels, SizeLike, as_boxes, refuse_one_picture
from ._workers import Worker, device_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Curve",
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
    background_memory: int
    """Large backgrounds are reduced to fit this many megabytes."""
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
    """What a detector finds at one setting of `min_neighbors` or `min_score`."""

    neighbors: int
    recall: float
    false_detections: int
    found: int
    threshold: float
    """The setting, whichever it is."""
    precision: float


class Curve(list[OperatingPoint]):
    """A detector's results, from its most lenient setting to its strictest."""

    average_precision: float
    """The area under precision against recall."""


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
        background_memory: int | None = None,
        progress: Callable[[Stage], object] | None = None,
    ) -> Trained:
        """Trains on crops of the object, and on pictures without it. Each is arrays and files, or a path.

        A path is anything that `kestrel train` takes, and gives the same cascade. `window` is the size of the smallest
        object to find; by default it has the crops' shape. Large backgrounds are reduced to fit `background_memory`
        megabytes. `progress` is called after each stage, and stops the training if it raises.
        """

        def on_stage(*fields: Any) -> None:
            if progress is not None:
                progress(Stage(*fields))

        samples = _samples("positives", positives), _samples("backgrounds", backgrounds)
        reading = _reading(window, background_memory)
        cascade, stages, stop, holdout = self._engine_for(None).train(*samples, reading, on_stage)
        return Trained(Cascade._around(cascade), [Stage(*stage) for stage in stages], stop, Holdout(*holdout))


def synthesize(
    picture: Picture, backgrounds: Pictures, *, window: SizeLike | None = None, **options: Unpack[SynthesisOptions]
) -> Pixels:
    """Positives made from one picture of a flat object, in random poses and lighting, as (count, height, width)."""
    return _native.synthesize(as_pixels(picture, "alpha"), _samples("backgrounds", backgrounds), window, dict(options))


def read_vec(path: PathLike, window: SizeLike | None = None) -> Pixels:
    """The samples of an `opencv_createsamples` file. Without a `window`, their shape is found from their pixels."""
    return _native.read_vec(path, window)


def write_vec(path: PathLike, positives: Pictures, window: SizeLike | None = None) -> None:
    """Writes crops, stretched to the window, as such a file."""
    _native.write_vec(path, _samples("positives", positives), window)


def read_list(path: PathLike) -> list[tuple[Path, list[Box]]]:
    """The pictures and boxes of an OpenCV info list or background list, or of a JSON file of labels."""
    return [(Path(picture), boxes or []) for picture, boxes in _native.read_list(path)]


def evaluate(
    cascade: ModelLike,
    labelled: PathLike | Iterable[tuple[Picture | PathLike, ArrayLike]],
    *,
    overlap: float | None = None,
    class_name: str | None = None,
    sheet: PathLike | None = None,
    device: str = "auto",
    **options: Unpack[DetectorOptions],
) -> Curve:
    """Precision, recall and false detections, at each `min_neighbors` or `min_score` that changes them.

    `labelled` is a path for `labels.read`, or pairs of a picture and its boxes. A detection matches a label if their
    intersection over union is above `overlap`, by default 0.3. With a path, `class_name` chooses among several classes,
    and `sheet` is a picture to draw the misses and false detections in.
    """
    evaluation = _native.Evaluation(as_model(cascade)._native, overlap, dict(options), device_name(device))
    if isinstance(labelled, str | os.PathLike):
        evaluation.add_labels(labelled, class_name, sheet)
    elif class_name is not None or sheet is not None:
        raise OptionError("class_name and sheet need the labels as a folder or a file")
    else:
        mode: Mode = "alpha" if evaluation.needs_colour() else "grey"
        for index, (picture, boxes) in enumerate(labelled):
            if isinstance(picture, str | os.PathLike):
                name, picture = os.fspath(picture), read_picture(picture, mode)
            else:
                name = f"labelled, number {index}"
            with blaming(name):
                evaluation.add(picture, as_boxes(boxes))
    curve = Curve(OperatingPoint(*point) for point in evaluation.curve())
    curve.average_precision = evaluation.average_precision()
    return curve


def _samples(what: str, pictures: Pictures) -> PathLike | _native.Samples:
    if isinstance(pictures, str | os.PathLike):
        return pictures
    refuse_one_picture(what, pictures)
    samples = _native.Samples()
    for index, item in enumerate(pictures):
        if isinstance(item, str | os.PathLike):
            samples.add_file(item)
        else:
            with blaming(name := f"{what}, number {index}"):
                samples.add_array(name, item)
    return samples


def _reading(window: SizeLike | None, background_memory: int | None) -> dict[str, Any]:
    return {"window": window} | ({} if background_memory is None else {"background_memory": background_memory})
