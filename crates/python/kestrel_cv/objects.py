"""Learning an object from one picture, then finding or naming it from new viewpoints (RFCH)."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict

from . import _native
from ._inputs import as_pixels
from ._types import Box, BoxLike, PathLike, Picture, Pixels, as_box, as_mask
from ._workers import Updatable, Worker, device_for

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Classifier", "FindOptions", "Finder", "Found", "LearnOptions", "Learner", "Model", "Named", "VoteMap"]


class LearnOptions(TypedDict, total=False):
    """The options of a `Learner`."""

    descriptors: Sequence[Literal["colour", "brightness", "gradient", "laplacian", "gabor"]]
    """What to measure at each pixel."""
    clusters: int
    """More tell similar objects apart, and need steadier light."""
    alpha: float
    """A pixel farther than this many radii from its nearest cluster is background."""
    pair_distance: int
    """The longest pair of pixels that is counted."""
    rounds: int
    """Rounds of k-means."""
    seed: int


class FindOptions(TypedDict, total=False):
    """The options of a `Finder`."""

    min_score: float
    """The least score that is reported, from 0 to 1."""
    candidates: int
    """How many places are examined for each view. A row or a grid of copies counts as one."""
    step: int | None
    """Pixels between samples. The smallest box is 24 steps square."""


@dataclass(slots=True)
class Found:
    """An object in a scene."""

    name: str
    box: Box
    score: float
    """From 0 to 1."""


@dataclass(slots=True)
class Named:
    """The object that a picture is most like."""

    name: str
    score: float
    """1 for the same histogram, 0 for nothing in common."""


@dataclass(eq=False, slots=True)
class VoteMap:
    """How much each part of a scene looks like any of the objects."""

    votes: Pixels
    """One for each cell of the scene, where 255 is a score of 1."""
    cell_side: int
    """In pixels of the scene."""


class Model(Updatable[_native.ObjectModel]):
    """Named objects, each with one or more views."""

    _kind = _native.ObjectModel

    def __init__(self) -> None:
        """An empty model."""
        self._native = _native.ObjectModel()

    @property
    def views(self) -> dict[str, int]:
        """Each object's name, with its number of views."""
        return dict(self._native.objects())

    def without(self, *names: str) -> Model:
        """The model without these objects."""
        native = self._native
        for name in names:
            native = native.without(name)
        return self._around(native)

    def only(self, *names: str) -> Model:
        """A model of these objects alone."""
        return self._around(self._native.only(names))

    def __repr__(self) -> str:
        return f"<Model of {self.views}>"


class Learner(Worker[_native.Learner]):
    """Learns views of objects."""

    def __init__(self, *, device: str = "auto", **options: Unpack[LearnOptions]) -> None:
        super().__init__(device, options)

    def _new_engine(self, device: str) -> _native.Learner:
        return _native.Learner(self._options, device)

    def learn(
        self,
        name: str,
        picture: Picture | PathLike,
        *,
        box: BoxLike | None = None,
        mask: Picture | None = None,
        model: Model | PathLike | None = None,
    ) -> Model:
        """A new model with this view of the object, or one from each picture of a folder, and all that `model` has.

        The object is what is in `box` and bright in `mask`. A plain backdrop and transparent pixels are left out.
        """
        base = Model() if model is None else Model._given(model)
        outline = None if box is None else as_box(box), None if mask is None else as_mask(mask)
        if isinstance(picture, str | os.PathLike):
            return Model._around(self._call(None, _native.Learner.learn_path, base._native, name, picture, *outline))
        picture = as_pixels(picture, "alpha")
        return Model._around(self._call(picture, _native.Learner.learn, base._native, name, picture, *outline))

    def learn_labels(
        self,
        labels: PathLike,
        name: str | None = None,
        *,
        max_views: int | None = None,
        model: Model | PathLike | None = None,
    ) -> Model:
        """A new model with views from the boxes of VOC, YOLO or COCO labels, and all that `model` has.

        Each class becomes an object. A `name` chooses one of several classes, or names the only one. At most
        `max_views` boxes of a class are learnt, 16 by default.
        """
        base = Model() if model is None else Model._given(model)
        return Model._around(self._call(None, _native.Learner.learn_labels, base._native, labels, name, max_views))


class Finder(Worker[_native.ObjectFinder]):
    """Searches scenes for all the objects of a model."""

    def __init__(self, model: Model | PathLike, *, device: str = "auto", **options: Unpack[FindOptions]) -> None:
        super().__init__(device, options, Model._given(model))

    def _new_engine(self, device: str) -> _native.ObjectFinder:
        return _native.ObjectFinder(self._model._native, self._options, False, device)

    def find(self, scene: Picture) -> list[Found]:
        """The objects in a scene, best first."""
        found, _ = self._call(scene, _native.ObjectFinder.find, scene)
        return [Found(*each) for each in found]

    def vote_map(self, scene: Picture) -> VoteMap:
        """Searches a scene, and shows where the evidence is. It is slower than `find`."""
        engine = _native.ObjectFinder(self._model._native, self._options, True, device_for(self._device, scene))
        _, votes = engine.find(scene)
        assert votes is not None
        return VoteMap(*votes)


class Classifier(Worker[_native.Classifier]):
    """Names pictures that each show one object, such as product photographs."""

    def __init__(self, model: Model | PathLike, *, device: str = "auto") -> None:
        super().__init__(device, {}, Model._given(model))

    def _new_engine(self, device: str) -> _native.Classifier:
        return _native.Classifier(self._model._native, device)

    def classify(self, picture: Picture) -> Named | None:
        """The object that the picture is most like, or None if it has nothing in common with any."""
        named = self._call(picture, _native.Classifier.classify, picture)
        return None if named is None else Named(*named)
