"""`cv2.legacy`: the TLD tracker."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

# These are absolute, since this file is `cv2.legacy` too when `compat` stands in for cv2.
from kestrel_cv._types import Picture, as_array
from kestrel_cv.compat._opencv import passing_on
from kestrel_cv.compat._support import as_rgb, opencv_errors
from kestrel_cv.tracking import Tracker

__all__ = ["MultiTracker", "MultiTracker_create", "TrackerTLD", "TrackerTLD_create"]
__getattr__ = passing_on("legacy")


class TrackerTLD:
    """`cv2.legacy.TrackerTLD`, on Kestrel's tracker. It is called alike, and its boxes are its own."""

    def __init__(self, *, device: str = "auto") -> None:
        with opencv_errors():
            self._tracker = Tracker(device=device)
        self._has_object = False

    @classmethod
    def create(cls, *, device: str = "auto") -> TrackerTLD:
        """The same as the constructor."""
        return cls(device=device)

    def init(self, image: Picture, boundingBox: ArrayLike) -> bool:
        """Learns the object in a box of a grey or BGR frame, in place of any earlier one."""
        with opencv_errors():
            box = as_array("boundingBox", boundingBox, np.float64, (4,)).round()
            self._has_object = False
            self._tracker.start(as_rgb(image), [box])
            self._has_object = True
        return True

    def update(self, image: Picture | None) -> tuple[bool, tuple[float, ...]]:
        """Whether the object is in the next frame, and its box; which is all zeros if it is not."""
        # Scripts pass on the None that a capture gives after its last frame.
        with opencv_errors():
            box = self._tracker.update(as_rgb(image))[0].box if self._has_object and image is not None else None
        return box is not None, tuple(map(float, box or (0, 0, 0, 0)))


class MultiTracker:
    """`cv2.legacy.MultiTracker`. It takes this module's trackers and OpenCV's, where OpenCV's takes only its own."""

    def __init__(self) -> None:
        self._trackers: list[Any] = []
        self._boxes: list[Any] = []

    @classmethod
    def create(cls) -> MultiTracker:
        """The same as the constructor."""
        return cls()

    def add(self, newTracker: Any, image: Picture, boundingBox: ArrayLike) -> bool:
        """Starts a tracker on a box, and keeps it."""
        self._trackers.append(newTracker)
        self._boxes.append(boundingBox)
        return newTracker.init(image, boundingBox) is not False

    def update(self, image: Picture) -> tuple[bool, NDArray[np.float64] | tuple[()]]:
        """Whether all objects are in the next frame, and a box for each. One that is lost keeps its last box."""
        results = [tracker.update(image) for tracker in self._trackers]
        self._boxes = [box if is_seen else last for (is_seen, box), last in zip(results, self._boxes, strict=True)]
        return all(is_seen for is_seen, _ in results), self.getObjects()

    def getObjects(self) -> NDArray[np.float64] | tuple[()]:
        """The latest boxes."""
        return np.array(self._boxes, np.float64) if self._boxes else ()


TrackerTLD_create = TrackerTLD.create
MultiTracker_create = MultiTracker.create
