"""Decoding pictures on a CUDA device, into tensors that stay there."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._files import FileLike, name_and_content
from ._media import Mode
from ._workers import Worker


class DevicePicture:
    """A picture in a device's memory. `torch.from_dlpack`, CuPy and Kestrel's workers take it without a copy."""

    shape: tuple[int, ...]
    """Rows and columns, and channels unless it is grey."""
    decoded_on: str
    """The id of the device that decoded it."""

    def __init__(self, native: _native.Decoded) -> None:
        self._native = native
        shape, self._device, self.decoded_on = native.describe()
        self.shape = tuple(shape)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device

    def __dlpack__(
        self,
        *,
        stream: object = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        """The pixels have been written already, so no stream has to wait."""
        if copy or dl_device not in (None, self._device):
            raise BufferError("a DevicePicture is shared where it is; copy or move the tensor afterwards")
        return self._native.export()

    def __repr__(self) -> str:
        return f"DevicePicture(shape={self.shape}, decoded_on={self.decoded_on!r})"


class Decoder(Worker[_native.Decoder]):
    """Decodes baseline JPEGs on a CUDA device, to the pixels of `read_picture` and of OpenCV.

    Any other picture is decoded by the CPU and then uploaded. Keep it for many calls: it reuses its memory.
    """

    def __init__(self, device: str = "cuda") -> None:
        super().__init__(device, {})

    def _new_engine(self, device: str) -> _native.Decoder:
        return _native.Decoder(device)

    def decode(self, file: FileLike, mode: Mode = "rgb") -> DevicePicture:
        """Takes the path of a picture file, or its content."""
        return self.decode_batch([file], mode)[0]

    def decode_batch(self, files: Iterable[FileLike], mode: Mode = "rgb") -> list[DevicePicture]:
        """`decode` for each file, and several times faster. They may differ in size."""
        named = (name_and_content(file, index) for index, file in enumerate(files))
        read = [(name, Path(name).read_bytes() if content is None else content) for name, content in named]
        return [DevicePicture(decoded) for decoded in self._call(None, _native.Decoder.decode, read, mode)]
