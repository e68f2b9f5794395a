"""Naming faces with eigenfaces or Fisherfaces."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Literal

from . import _native
from ._detection import DetectorOptions, ModelLike, as_model
from ._errors import InputError, blaming
from ._media import Pictures
from ._types import Box, BoxLike, PathLike, Picture, Pixels, as_box, refuse_one_picture
from ._workers import Updatable, Worker, device_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["EnrollOptions", "Face", "Model", "Options", "Portrait", "Recognizer", "enroll"]

# Enough to keep a GPU busy, and few enough that Ctrl-C is not kept waiting.
_BATCH = 4096


class EnrollOptions(DetectorOptions, total=False):
    """The options of `enroll`. A model keeps the last four for when people are added or removed."""

    method: Literal["eigen", "fisher"]
    components: int
    """The most principal components to keep."""
    jitter: bool
    """Also learns from moved and relit copies, which forgives loose framing and shadows, and slows the search."""
    seed: int


class Options(DetectorOptions, total=False):
    """The options of a `Recognizer`."""

    threshold: float | None
    """The largest distance at which a face is named, in place of the model's own. At 2, all are named."""


@dataclass(slots=True)
class Face:
    """The answer for one face."""

    box: Box | None
    """Where it is in the photo; None for a crop."""
    name: str | None
    """None for a stranger."""
    nearest: str
    """The enrolled person who is most alike."""
    distance: float
    """How unlike that person it is, from 0 to 2."""


@dataclass(eq=False, slots=True)
class Portrait:
    """One person in a group photo, for `enroll`."""

    picture: Picture | PathLike
    box: BoxLike
    """Round the person's face; with `cropped`, round the head."""


class Model(Updatable[_native.FaceModel]):
    """Enrolled people, and what was learned from their pictures. `enroll` makes one."""

    _kind = _native.FaceModel

    def __init__(self, path: PathLike) -> None:
        """As `load`."""
        self._native = _native.FaceModel.load(path)

    @property
    def views(self) -> dict[str, int]:
        """Each person's name, with their number of pictures."""
        return dict(self._native.people())

    @property
    def threshold(self) -> float | None:
        """The largest distance at which a face is named; None if removals have left too little to identify with."""
        return self._native.threshold()

    def without(self, *names: str) -> Model:
        """The model learned again without these people, so that nothing of them remains."""
        return self._around(self._native.without(names))

    def sheet(self) -> Pixels:
        """An RGB picture of all that is enrolled, with the names."""
        return self._native.sheet()

    def eigenfaces(self, count: int = 15) -> Pixels:
        """A grey sheet with the mean face and then up to `count` eigenfaces or Fisherfaces."""
        return self._native.eigenfaces(count)

    def __repr__(self) -> str:
        return f"<Model of {len(self.views)} people>"


def enroll(
    people: Mapping[str, Pictures | Iterable[Portrait | Picture | PathLike]] | PathLike,
    *,
    cropped: bool = False,
    model: Model | PathLike | None = None,
    detector: ModelLike = "face",
    device: str = "auto",
    **options: Unpack[EnrollOptions],
) -> Model:
    """A new model of these people, and of all that `model` has.

    `people` is a folder with a subfolder for each person, or it maps each name to a folder or to arrays and files.
    Five pictures are a good start. Each shows one face, or with `cropped` one head and little else.
    A `Portrait` picks one face of several. `detector` finds the face, and may be "yunet"; one that it is unsure of is
    refused.
    """
    base = None if model is None else Model._given(model)._native
    enrolment = _native.Enrolment(base, cropped, as_model(detector)._native, dict(options), device_name(device))
    if isinstance(people, str | os.PathLike):
        enrolment.add_path(None, people, None)
    else:
        for person, pictures in people.items():
            _add_person(enrolment, person, pictures)
    return Model._around(enrolment.learn())


def _add_person(
    enrolment: _native.Enrolment, person: str, pictures: Pictures | Iterable[Portrait | Picture | PathLike]
) -> None:
    refuse_one_picture(f"the pictures of {person}", pictures)
    index = None
    for index, item in enumerate([pictures] if isinstance(pictures, str | os.PathLike | Portrait) else pictures):
        picture, box = (item.picture, as_box(item.box).tolist()) if isinstance(item, Portrait) else (item, None)
        if isinstance(picture, str | os.PathLike):
            enrolment.add_path(person, picture, box)
        else:
            with blaming(f"the pictures of {person}, number {index}"):
                enrolment.add(person, picture, box)
    if index is None:
        raise InputError(f"there are no pictures of {person}")


class Recognizer(Worker[_native.Recognizer]):
    """Finds faces and names them."""

    def __init__(
        self, model: Model | PathLike, *, detector: ModelLike = "face", device: str = "auto", **options: Unpack[Options]
    ) -> None:
        """`detector` finds the faces, and may be "yunet". It need not be the one that the model was enrolled with."""
        super().__init__(device, options, (Model._given(model), as_model(detector)))

    def _new_engine(self, device: str) -> _native.Recognizer:
        model, detector = self._model
        return _native.Recognizer(model._native, detector._native, self._options, device)

    def identify(self, photo: Picture) -> list[Face]:
        """Every face in a photo."""
        return [_face(box, *answer) for box, answer in self._call(None, _native.Recognizer.identify, photo)]

    def identify_crops(self, crops: Iterable[Picture], *, reframe: bool = True) -> list[Face]:
        """The answer for each picture of one head.

        Without `reframe` the crops are compared as they are, which is far faster if they are framed as the gallery is.
        """
        refuse_one_picture("crops", crops)
        remaining, faces = iter(crops), []
        while batch := list(islice(remaining, _BATCH)):
            faces += [_face(None, *it) for it in self._call(None, _native.Recognizer.identify_crops, batch, reframe)]
        return faces


def _face(box: Box | None, nearest: str, distance: float, is_known: bool) -> Face:
    return Face(box, nearest if is_known else None, nearest, distance)
