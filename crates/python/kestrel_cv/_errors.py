"""The package's exceptions. A file that cannot be read or written raises `OSError`, as `open` does."""

from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """The base of Kestrel's own exceptions."""


class OptionError(Error, ValueError):
    """An option is out of range or of the wrong type, whatever the input."""


class InputError(Error, ValueError):
    """A picture, box or other input cannot be used."""


class PictureTypeError(InputError, TypeError):
    """A picture is of a type that cannot be read, or its pixels are not uint8."""


class FileFormatError(Error, ValueError):
    """A picture, video, cascade or model is damaged, too large, too new or of an unknown kind."""


class FfmpegError(Error, RuntimeError):
    """The `ffmpeg` program, which reads and writes video, is absent or has failed."""


class DeviceError(Error, RuntimeError):
    """A GPU is absent or failing."""


class GpuMemoryError(DeviceError, MemoryError):
    """A GPU's memory has run out. The object that raised this is still usable."""


class ForkError(Error, RuntimeError):
    """Something that does not survive `fork` was used in the child."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Says which of many pictures could not be used."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{name}: {error}") from None
