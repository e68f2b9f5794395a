"""What makes the package's objects picklable, and safe to share between threads and with forked children."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from numpy import ndarray

from . import _native
from ._errors import OptionError
from ._types import PathLike

if TYPE_CHECKING:
    from typing_extensions import Self

# DLPack's device types for CUDA's plain and managed memory.
_DLPACK_CUDA = (2, 13)
# A video of unknown length counts as long, so that `auto` takes a GPU for it.
_FRAMES_IF_UNKNOWN = 1000

E = TypeVar("E")
"""An engine: a worker of the Rust library, with scratch memory and a GPU stream, for one call at a time."""
R = TypeVar("R")


def device_for(device: str, picture: Any) -> str:
    """`auto` goes to where a CUDA tensor is."""
    if device == "auto" and type(picture) is not ndarray and hasattr(picture, "__dlpack_device__"):
        kind, index = picture.__dlpack_device__()
        if kind in _DLPACK_CUDA:
            return f"cuda:{index}"
    return device


def device_name(device: object) -> str:
    """Takes a `torch.device` too."""
    if not isinstance(device, str) and not hasattr(device, "type"):
        raise OptionError(f'device must be a name such as "cpu" or "cuda:0", not {device!r}')
    return str(device).strip().lower()


@contextmanager
def first_of(frames: object) -> Iterator[None]:
    """Around the first frame of a job with state, where `auto` chooses its device for good."""
    count = len(frames) if isinstance(frames, Sized) else getattr(frames, "frame_count", None)
    _native.expect(_FRAMES_IF_UNKNOWN if count is None else count)
    try:
        yield
    finally:
        _native.expect(0)


class Worker(Generic[E]):
    """Lends an engine to each call, so that threads work side by side. Only the settings are pickled."""

    def __init__(self, device: str, options: Any, model: Any = None) -> None:
        self._settings = self._device, self._options, self._model = device_name(device), dict(options), model
        self._process = os.getpid()
        self._latest_device = self._device
        # Wrong options and absent devices are found now.
        self._idle = {self._device: [self._new_engine(self._device)]}

    def _new_engine(self, device: str) -> E:
        raise NotImplementedError

    def _engine_for(self, picture: object) -> E:
        """An engine of its own, for a job that keeps state in it."""
        self._latest_device = device = device_for(self._device, picture)
        return self._new_engine(device)

    def _call(self, picture: object, method: Callable[..., R], *args: object) -> R:
        """Calls `method` of an idle engine on the device for `picture`."""
        if self._process != os.getpid():
            self._idle, self._process = {}, os.getpid()
        self._latest_device = device = device_for(self._device, picture)
        idle = self._idle.setdefault(device, [])
        try:
            engine = idle.pop()
        except IndexError:
            engine = self._new_engine(device)
        try:
            return method(engine, *args)
        finally:
            idle.append(engine)

    @property
    def device(self) -> str:
        """The id of the device that work goes to now, such as "cpu" or "cuda:0"."""
        return _native.device_id(self._latest_device)

    def __getstate__(self) -> tuple[str, dict[str, Any], Any]:
        return self._settings

    def __setstate__(self, settings: tuple[str, dict[str, Any], Any]) -> None:
        Worker.__init__(self, *settings)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options.items())
        return f"{type(self).__name__}(device={self._device!r}{options})"


class Stored(Protocol):
    def save(self, path: PathLike) -> None: ...
    def to_bytes(self) -> bytes: ...


M = TypeVar("M", bound=Stored)


class Immutable(Generic[M]):
    """A model. It pickles as the content of its file."""

    _kind: ClassVar[Any]
    _native: M

    @classmethod
    def _around(cls, native: M) -> Self:
        model = cls.__new__(cls)
        model._native = native
        return model

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Reads a file that `save` or the `kestrel` command wrote."""
        return cls._around(cls._kind.load(path))

    @classmethod
    def from_bytes(cls, content: bytes | bytearray | memoryview) -> Self:
        """Reads the content of such a file."""
        return cls._around(cls._kind.from_bytes(as_bytes(content)))

    def save(self, path: PathLike) -> None:
        """Writes the file, whole or not at all. A file of another kind is never replaced."""
        self._native.save(path)

    def to_bytes(self) -> bytes:
        """The content of the file."""
        return self._native.to_bytes()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_bytes, (self.to_bytes(),)

    @classmethod
    def _given(cls, model: Self | PathLike) -> Self:
        """A model, or the path of one."""
        if isinstance(model, cls):
            return model
        if isinstance(model, str | os.PathLike):
            return cls.load(model)
        raise TypeError(f"expected a {cls.__name__} or the path of its file, not {type(model).__name__}")


class Updatable(Immutable[M]):
    """A model that is added to over time."""

    @classmethod
    def update(cls, path: PathLike, change: Callable[[Self | None], Self]) -> Self:
        """Saves and returns what `change` makes of the model in a file, or of None if there is none yet.

        Updates of one file take turns with each other and with the `kestrel` command, in any number of processes, so
        none is lost. If `change` raises, the file stays as it was.
        """

        def change_native(old: M | None) -> M:
            new = change(None if old is None else cls._around(old))
            if not isinstance(new, cls):
                raise TypeError(f"the change must return a {cls.__name__}, not {type(new).__name__}")
            return new._native

        return cls._around(cls._kind.update(path, change_native))


def as_bytes(content: bytes | bytearray | memoryview) -> bytes:
    return content if isinstance(content, bytes) else memoryview(content).tobytes()
