"""Following objects through a video, and finding them again after they have gone (TLD)."""

from __future__ import annotations

import os
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict

from numpy.typing import ArrayLike

from . import _native
from ._types import Box, BoxLike, PathLike, Picture, as_box, as_boxes
from ._workers import Immutable, device_for, device_name, first_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Object", "Options", "Sighting", "Tracker"]


class Options(TypedDict, total=False):
    """The options of a `Tracker`."""

    learn: bool
    """Whether to go on learning after the first frame."""
    min_size: int | None
    """The smallest size at which a lost object is looked for, as the square root of its area."""
    seed: int


@dataclass(slots=True)
class Sighting:
    """Where one object is in one frame."""

    id: int
    """From 0, in the order in which objects were added."""
    box: Box | None
    """None while it is lost. It may stick out of the frame."""
    confidence: float
    """From 0 to 1: how surely the box is on the object. Above 0.7, nine boxes in ten are."""


class Object(Immutable[_native.TrackedObject]):
    """All that a tracker has learned of one object, with which another can find it."""

    _kind = _native.TrackedObject

    def __init__(self, path: PathLike) -> None:
        """As `load`."""
        self._native = _native.TrackedObject.load(path)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the box that it was first learned from."""
        return self._native.size()


class Tracker:
    """Follows objects through one video. Threads that share it take turns.

    A pickled one keeps its objects, their ids and all that it has learned, and looks for them afresh in the next frame.
    """

    def __init__(self, *, device: str = "auto", **options: Unpack[Options]) -> None:
        self._device, self._options = device_name(device), dict(options)
        self._engine, self._engine_device = _native.Tracker(self._options, self._device), self._device
        self._has_frame = False
        # By process, since a forked child must not wait for a thread of its parent.
        self._locks: dict[int, threading.RLock] = {}

    def start(self, frame: Picture, boxes: ArrayLike) -> list[Sighting]:
        """Begins a video: forgets all objects, and learns one from each box of this frame."""
        with self._turn(), first_of(None):
            self._follow_to_its_device(frame)
            sightings = self._engine.start(frame, as_boxes(boxes))
            self._has_frame = True
        return [Sighting(*sighting) for sighting in sightings]

    def update(self, frame: Picture) -> list[Sighting]:
        """Takes the next frame, and says where each object is in it. All frames must have one size."""
        with self._turn():
            if self._has_frame:
                sightings = self._engine.update(frame)
            else:
                with first_of(None):
                    self._follow_to_its_device(frame)
                    sightings = self._engine.update(frame)
                self._has_frame = True
        return [Sighting(*sighting) for sighting in sightings]

    def add(self, target: BoxLike | Object) -> int:
        """Also follows a box of the latest frame, or an object that was learned before. Returns its id."""
        with self._turn():
            if isinstance(target, Object):
                return self._engine.add_object(target._native)
            return self._engine.add(as_box(target))

    def remove(self, id: int) -> None:
        """Stops following an object. The others keep their ids."""
        with self._turn():
            self._engine.remove(id)

    def objects(self) -> dict[int, Object]:
        """What has been learned of each object so far, by id."""
        with self._turn():
            return {id: Object._around(self._engine.learned(id)) for id, _, _ in self._engine.sightings()}

    @property
    def device(self) -> str:
        """The id of the device in use, such as "cpu" or "cuda:0"."""
        with self._turn():
            return self._engine.device() or _native.device_id(self._engine_device)

    def _turn(self) -> threading.RLock:
        return self._locks.get(os.getpid()) or self._locks.setdefault(os.getpid(), threading.RLock())

    def _follow_to_its_device(self, frame: Picture) -> None:
        """`auto` goes to where a first frame is."""
        if (device := device_for(self._device, frame)) != self._engine_device:
            objects = self.objects()
            self._engine, self._engine_device = _native.Tracker(self._options, device), device
            self._restore(objects)

    def _restore(self, objects: dict[int, Object]) -> None:
        for id, learned in objects.items():
            # Ids count up, so those of removed objects have to be used up.
            while (given := self.add(learned)) < id:
                self.remove(given)

    def __getstate__(self) -> tuple[str, Any, dict[int, Object]]:
        return self._device, self._options, self.objects()

    def __setstate__(self, state: tuple[str, Any, dict[int, Object]]) -> None:
        device, options, objects = state
        Tracker.__init__(self, device=device, **options)
        self._restore(objects)
