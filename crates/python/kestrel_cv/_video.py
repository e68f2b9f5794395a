"""Video, through the `ffmpeg` program."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from . import _native
from ._errors import OptionError
from ._media import Mode
from ._types import PathLike, Picture, Pixels, refuse_one_picture


@dataclass(eq=False, slots=True)
class Frame:
    """A video's frame, with its place in it."""

    picture: Pixels
    index: int
    """From 0. Frames that a live source dropped are counted too."""
    time: float
    """The video's own timestamp, in seconds."""


class Video:
    """A video file, a stream's URL or "camera:N". Iterating gives its pictures, from the start each time.

    A damaged video gives its good frames, and then raises `FileFormatError`. `trust` is a PEM file of certificates
    to trust besides the system's.
    """

    frame_rate: float
    """Frames a second; the average, if it varies."""
    frame_count: int | None
    """About how many frames there are, if that is known."""
    is_live: bool
    """Whether frames come at their own pace, so that late ones are dropped."""

    def __init__(self, source: PathLike, mode: Mode = "rgb", trust: PathLike | None = None) -> None:
        self._arguments = source, mode, trust
        self._source, self._mode = source, mode
        reader = _native.VideoReader(*self._arguments)
        # Kept for the first reading, since a pipe cannot be opened twice.
        self._unread = {os.getpid(): reader}
        self._info = reader.info()
        self._was_read_to_the_end = False
        self.frame_rate, self.frame_count, self.is_live = self._info.describe()

    def frames(self) -> Iterator[Frame]:
        """The pictures, each with its index and timestamp."""
        reader = self._unread.pop(os.getpid(), None) or _native.VideoReader(*self._arguments)
        self._was_read_to_the_end = False
        while frame := reader.read():
            yield Frame(*frame)
        self._was_read_to_the_end = True

    def __iter__(self) -> Iterator[Pixels]:
        return (frame.picture for frame in self.frames())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def __repr__(self) -> str:
        return f"Video({self._source!r}, {self._mode!r})"


def write_video(
    path: PathLike,
    frames: Iterable[Picture | Frame],
    *,
    frame_rate: float | None = None,
    like: Video | None = None,
    encoder: str | None = None,
    quality: int | None = None,
    keep_metadata: bool = False,
) -> None:
    """Writes a video whole or not at all, in the container that the suffix names.

    Give a `frame_rate`, or a video whose rate, colours and sound to keep. A `Frame` keeps its timestamp.
    `encoder` is any of ffmpeg's, and `quality` is from 1 to 100. `keep_metadata` keeps the credit, copyright, caption
    and date of `like`. A warning names each track that is left out.
    """
    if like is not None and frame_rate is None:
        info = like._info
    elif like is None and frame_rate is not None and 0.001 <= frame_rate <= 100_000:
        info = _native.VideoInfo(frame_rate)
    else:
        raise OptionError("write_video needs either `like`, or a `frame_rate` from 0.001 to 100,000")
    if any(isinstance(video, Video) and _is_same_file(path, video._source) for video in (frames, like)):
        raise OptionError(f"{os.fspath(path)}: a video cannot be written over the one that it is made from")
    if quality is not None and quality not in range(1, 101):
        raise OptionError(f"a quality is a whole number from 1 to 100, not {quality!r}")
    refuse_one_picture("frames", frames)
    writer = _native.VideoWriter(path, info, encoder, None if quality is None else int(quality), keep_metadata)
    interval = 1 / info.describe()[0]
    try:
        for note in writer.notes():
            warnings.warn(note, stacklevel=2)
        time = -interval
        for frame in frames:
            time, picture = (frame.time, frame.picture) if isinstance(frame, Frame) else (time + interval, frame)
            writer.write(time, picture)
        writer.finish(like is None or like._was_read_to_the_end)
    finally:
        writer.discard()


def _is_same_file(first: PathLike, second: PathLike) -> bool:
    return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)
