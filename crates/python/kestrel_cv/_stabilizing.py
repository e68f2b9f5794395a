"""Taking the shake out of a video. Its public home is `kestrel_cv.registration`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, TypeVar

from . import _native
from ._aligning import AlignOptions, copy_of_mask, push_each
from ._inputs import as_pixels
from ._types import Homography, Picture, Pixels
from ._workers import Worker, device_for

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")


class StabilizeOptions(AlignOptions, total=False):
    """The options of a `Stabilizer`."""

    tripod: bool
    """Holds the view of the first frame, instead of following the camera."""
    smoothing: int
    """How many frames the path looks ahead. As many are held back."""
    crop: float | None
    """The share of the width and of the height that is given up to hide the borders; None for what each shot needs."""
    max_crop: float
    """The most that is given up if `crop` is None."""


class Stabilizer(Worker[_native.Stabilizer]):
    """Removes a camera's shake."""

    crop: float = 0.0
    """The share of the width and of the height that the frame last yielded gives up."""
    largest_crop: float = 0.0
    """The most that a frame of the latest video has given up."""

    def __init__(
        self, *, mask: Picture | None = None, device: str = "auto", **options: Unpack[StabilizeOptions]
    ) -> None:
        """With a `mask`, only the pixels of each frame where it is not 0 are used to measure the shake."""
        super().__init__(device, options, copy_of_mask(mask))

    def _new_engine(self, device: str) -> _native.Stabilizer:
        return _native.Stabilizer(self._model, self._options, device)

    def corrections(self, frames: Iterable[Picture]) -> Iterator[Homography]:
        """For each frame, the map from it to the steady picture."""
        batches = push_each(self._engine_for, _native.Stabilizer.push, frames, lambda engine: engine.push(None))
        return self._noting_crops(batches)

    def stabilize(self, frames: Iterable[Picture]) -> Iterator[Pixels]:
        """Each frame, steadied. What a frame does not cover keeps its last pixels."""

        def start(frame: Picture) -> _native.SteadyVideo:
            self._latest_device = device_for(self._device, frame)
            return _native.SteadyVideo(self._model, self._options, self._latest_device)

        def push(video: _native.SteadyVideo, frame: Picture | None) -> _native.SteadyVideo:
            # From Python 3.14 on, a path has a `copy` too, which copies its file.
            frame = None if frame is None else as_pixels(frame)
            # A capture loop may reuse its array while this frame still waits for its correction.
            duplicate = getattr(frame, "copy", None) or getattr(frame, "clone", None)
            video.push(duplicate() if duplicate else frame)
            return video

        videos = push_each(start, push, frames, lambda video: push(video, None))
        return self._noting_crops(iter(video.pop, None) for video in videos)

    def _noting_crops(self, batches: Iterable[Iterable[tuple[T, float]]]) -> Iterator[T]:
        self.crop = self.largest_crop = 0.0
        for result, crop in chain.from_iterable(batches):
            self.crop, self.largest_crop = crop, max(crop, self.largest_crop)
            yield result
