"""What all results share: they index, slice and iterate, and become the rows of a table."""

from __future__ import annotations

import dataclasses
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError
from ._types import as_boxes

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Self

R = TypeVar("R")
_SIDES = "x", "y", "width", "height"


class Rows(Generic[R]):
    """A dataclass of arrays that is also a sequence of their rows."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _row: ClassVar[Any]

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[R]:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> Self: ...
    @overload
    def __getitem__(self, index: SupportsIndex) -> R: ...
    def __getitem__(self, index: Any) -> R | Self:
        """A row for a number; and for a slice, a mask or a list of numbers, a result like this with those rows."""
        if isinstance(index, tuple) or np.ndim(index) > 1:
            raise TypeError(f"{type(self).__name__} has one axis; index one of its arrays for more")
        if not isinstance(index, slice) and np.ndim(index) == 0:
            return next(iter(self[[operator.index(index)]]))
        arrays = {name: value for name, value in _fields_of(self).items() if isinstance(value, np.ndarray)}
        # An array that does not apply, such as a cascade's landmarks, is empty.
        return dataclasses.replace(self, **{name: it[index] for name, it in arrays.items() if len(it) == len(self)})


def _fields_of(result: Any) -> dict[str, Any]:
    return {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}


def rows_of(results: Any) -> Iterator[dict[str, Any]]:
    """The fields of each thing in `results`, which are as for `to_pandas`."""
    if results is None:
        return
    if isinstance(results, Mapping):
        yield from _rows_of_record(results) if "detections" in results else _tagged("source", results.items())
    elif dataclasses.is_dataclass(results) and not isinstance(results, Rows):
        yield _fields_of(results)
    elif isinstance(results, np.ndarray) or _are_plain_boxes(results):
        boxes = as_boxes(np.atleast_2d(results), np.float64)
        yield from ({"box": tuple(box)} for box in as_boxes(boxes.round()).tolist())
    elif isinstance(results, Iterable) and not isinstance(results, str | bytes):
        for index, item in enumerate(results):
            yield from _tagged("picture", [(index, item)]) if isinstance(item, Rows | list) else rows_of(item)
    else:
        raise InputError(f"expected results, records or boxes, not {type(results).__name__}")


def _are_plain_boxes(results: object) -> bool:
    """Whether it is a list of numbers, or of such lists."""
    while isinstance(results, list | tuple) and results:
        results = results[0]
        if isinstance(results, int | float | np.number) or (isinstance(results, np.ndarray) and results.ndim == 1):
            return True
    return False


def _tagged(column: str, groups: Iterable[tuple[Any, Any]]) -> Iterator[dict[str, Any]]:
    for key, results in groups:
        tag = os.fspath(key) if isinstance(key, os.PathLike) else key
        yield from ({column: tag, **row} for row in rows_of(results))


def _rows_of_record(record: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """A row for each detection, and one without a box for a picture that has none, so that no file goes missing."""
    renamed = {"width": "picture_width", "height": "picture_height"}
    shared = {renamed.get(name, name): value for name, value in record.items() if name != "detections"}
    return ({**shared, **found} for found in record["detections"] or [{"box": None, "score": None}])


def to_pandas(results: object) -> pandas.DataFrame:
    """A table with a row for each thing found, and its box as the columns x, y, width and height.

    It takes any result, or a list or iterator of them. The results of several pictures get the column `picture`, with
    their index, or `source` if they come as a dict. So it takes the records of `detect_files` too; there a picture
    without detections, or a bad file, has one row without a box.
    """
    import pandas

    rows = [_with_sides(row) for row in rows_of(results)]
    if not rows and isinstance(results, Rows):
        names = _with_sides(dict.fromkeys(field.name for field in dataclasses.fields(results._row)))
    else:
        names = {name: None for row in rows for name in row}

    def column(values: list[Any]) -> Any:
        # A gap would otherwise turn whole numbers into floats.
        is_whole_with_gaps = set(map(type, values)) == {int, type(None)}
        return pandas.Series(values, dtype="Int64" if is_whole_with_gaps else None)

    return pandas.DataFrame({name: column([row.get(name) for row in rows]) for name in names})


def _with_sides(row: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in row.items():
        flat |= dict(zip(_SIDES, value or [None] * 4, strict=True)) if name == "box" else {name: value}
    return flat
