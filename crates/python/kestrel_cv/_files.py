"""Searching files in the background, while the caller takes their records."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from . import _native
from ._types import PathLike
from ._workers import Worker, as_bytes

Content: TypeAlias = bytes | bytearray | memoryview
FileLike: TypeAlias = PathLike | Content | tuple[str, Content]
"""A path; the content of a picture file; or a name and such content."""
_Named: TypeAlias = tuple[str, bytes | None]

# Inputs are taken in chunks. The first is small so that records come soon, and later ones are large to keep a GPU busy.
_FIRST_CHUNK = 32
_LARGEST_CHUNK = 2048
_CHUNK_BYTES = 128 << 20


def is_one_file(files: object) -> bool:
    """Whether it is a `FileLike`, and not several."""
    if isinstance(files, tuple):
        return len(files) == 2 and isinstance(files[0], str) and isinstance(files[1], bytes | bytearray | memoryview)
    return isinstance(files, str | os.PathLike | bytes | bytearray | memoryview)


def name_and_content(file: FileLike, index: int) -> _Named:
    if isinstance(file, str | os.PathLike):
        return os.fsdecode(file), None
    if isinstance(file, bytes | bytearray | memoryview):
        return f"<bytes {index}>", as_bytes(file)
    if isinstance(file, tuple) and len(file) == 2:
        return os.fsdecode(file[0]), as_bytes(file[1])
    raise TypeError(f"expected a path or the content of a file, not {type(file).__name__}")


def _chunks(files: Iterable[FileLike]) -> Iterator[list[_Named]]:
    chunk: list[_Named] = []
    size, most = 0, _FIRST_CHUNK
    for index, file in enumerate(files):
        chunk.append(name_and_content(file, index))
        size += len(chunk[-1][1] or b"")
        if len(chunk) == most or size >= _CHUNK_BYTES:
            yield chunk
            chunk, size, most = [], 0, min(4 * most, _LARGEST_CHUNK)
    if chunk:
        yield chunk


class FileSearch(Worker[_native.FileSearch]):
    def _new_engine(self, device: str) -> _native.FileSearch:
        return _native.FileSearch(self._model._native, self._options, device)

    def records(self, files: Iterable[FileLike], *, are_pictures: bool = False) -> Iterator[dict[str, Any]]:
        """With `are_pictures`, a path that is a folder or a video is an error."""
        for chunk in _chunks(files):
            yield from self._records_of(chunk, are_pictures)

    def _records_of(self, chunk: list[_Named], are_pictures: bool) -> Iterator[dict[str, Any]]:
        queue = _native.RecordQueue()
        failures: list[BaseException] = []

        def search() -> None:
            try:
                self._call(None, _native.FileSearch.run, chunk, are_pictures, queue)
            except BaseException as failure:
                failures.append(failure)
            finally:
                queue.close()

        # As a daemon, it does not keep alive a program that never takes the last record.
        threading.Thread(target=search, name="kestrel-files", daemon=True).start()
        try:
            while (records := queue.take()) is not None:
                yield from json.loads(records)
        finally:
            queue.close()
        if failures:
            raise failures[0]
