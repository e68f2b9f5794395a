"""`cv2.BFMatcher`."""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._errors import InputError, OptionError
from .._workers import device_name
from ..features import Matcher
from ._opencv import original
from ._records import record_type
from ._support import integer, opencv_errors, plain

NORM_L1, NORM_L2, NORM_HAMMING = 2, 4, 6

_Neighbours = tuple[tuple[Any, ...], ...]


class BFMatcher:
    """`cv2.BFMatcher`. Unlike that, it pickles, threads can share it, and it takes a `device`.

    Kestrel finds the one or two nearest, by the Euclidean distance of up to 128 numbers or the Hamming distance of up
    to 64 bytes. Any other search is passed on to OpenCV.
    """

    def __init__(self, normType: int = NORM_L2, crossCheck: bool = False, *, device: str = "auto") -> None:
        with opencv_errors():
            self._norm, self._cross_check = integer("normType", normType), bool(crossCheck)
            self._device = device_name(device)
            self._matcher = Matcher(device=self._device, ratio=1, cross_check=True)
        self._collection: list[NDArray[Any]] = []

    @classmethod
    def create(cls, *args: Any, **options: Any) -> BFMatcher:
        """The same as the constructor."""
        return cls(*args, **options)

    def add(self, descriptors: Sequence[Any]) -> None:
        """Adds the descriptors of some pictures to those that are searched when no `trainDescriptors` are given."""
        self._collection += [np.asarray(plain(each)) for each in descriptors]

    def getTrainDescriptors(self) -> tuple[NDArray[Any], ...]:
        """What has been added."""
        return tuple(self._collection)

    def clear(self) -> None:
        """Forgets what has been added."""
        self._collection = []

    def empty(self) -> bool:
        """Whether nothing has been added."""
        return not self._collection

    def train(self) -> None:
        """Does nothing, as in OpenCV."""

    def isMaskSupported(self) -> bool:
        """True."""
        return True

    def clone(self, emptyTrainData: bool = False) -> BFMatcher:
        """A matcher with the same settings."""
        twin = BFMatcher(self._norm, self._cross_check, device=self._device)
        twin.add([] if emptyTrainData else self._collection)
        return twin

    def match(
        self, queryDescriptors: Any, trainDescriptors: Any = (), mask: Any = None, masks: Any = None
    ) -> tuple[Any, ...]:
        """The nearest neighbour of each query that has one."""
        if isinstance(trainDescriptors, list | tuple):
            nearest = self.knnMatch(queryDescriptors, k=1, masks=trainDescriptors or masks)
        else:
            nearest = self.knnMatch(queryDescriptors, trainDescriptors, 1, mask)
        return tuple(itertools.chain.from_iterable(nearest))

    def knnMatch(
        self,
        queryDescriptors: Any,
        trainDescriptors: Any = (),
        k: Any = None,
        mask: Any = None,
        compactResult: bool = False,
        *,
        masks: Any = None,
    ) -> _Neighbours:
        """For each query, its `k` nearest, as far as they exist. Without `trainDescriptors`, of all that were added."""
        if isinstance(trainDescriptors, int):
            # OpenCV's other signature is (queryDescriptors, k, masks, compactResult).
            k, masks, compactResult = trainDescriptors, masks if k is None else k, compactResult or bool(mask)
            trainDescriptors, mask = (), None
        if isinstance(trainDescriptors, tuple):
            pictures = self._collection
        else:
            pictures = [] if trainDescriptors is None else [np.asarray(plain(trainDescriptors))]
            masks = None if mask is None else [mask]
        with opencv_errors():
            count = integer("k", k)
            if count < 1 or (self._cross_check and count > 1):
                raise OptionError(
                    f"k must be {'1 with crossCheck' if self._cross_check else 'at least 1'}, not {count}"
                )
            if queryDescriptors is None or len(query := np.asarray(plain(queryDescriptors))) == 0 or not pictures:
                return ()
            sets = self._prepared(query, pictures) if count <= 2 and not masks else None
            if sets is None:
                theirs = self._opencvs(pictures, f"k={count}, masks, this norm or descriptors this long")
                return tuple(theirs.knnMatch(query, k=count, masks=masks, compactResult=compactResult))
            found = self._search(sets[0], sets[1], count, np.cumsum([0, *map(len, pictures)]))
        return tuple(filter(None, found)) if compactResult else found

    def radiusMatch(self, queryDescriptors: Any, *args: Any, **options: Any) -> _Neighbours:
        """For each query, all within a distance. OpenCV does this."""
        with opencv_errors():
            return tuple(self._opencvs(self._collection, "radiusMatch").radiusMatch(queryDescriptors, *args, **options))

    def _prepared(self, query: NDArray[Any], pictures: list[NDArray[Any]]) -> list[NDArray[Any]] | None:
        """Both sets, filled up with zeros to a length that Kestrel searches; None if there is none."""
        for each in query, *pictures:
            if each.ndim != 2 or each.dtype not in (np.uint8, np.float32):
                raise InputError(
                    f"descriptors must be rows of uint8 or float32, not {each.dtype} of the shape {each.shape}"
                )
            if (each.dtype, each.shape[1]) != (query.dtype, query.shape[1]):
                kinds = " and ".join(f"{it.shape[1]} {it.dtype}" for it in (query, each))
                raise InputError(f"descriptors of {kinds} cannot be compared")
        sets, length = [query, pictures[0] if len(pictures) == 1 else np.concatenate(pictures)], query.shape[1]
        if self._norm == NORM_HAMMING and query.dtype == np.uint8 and length <= 64:
            room = 64
        elif self._norm == NORM_L2 and length <= 128:
            # OpenCV's SIFT gives bytes as floats. As bytes they are searched several times as fast.
            with np.errstate(invalid="ignore"):
                as_bytes = [each.astype(np.uint8, copy=False) for each in sets]
            are_bytes = query.dtype == np.uint8 or all(map(np.array_equal, sets, as_bytes))
            sets, room = (as_bytes, 128) if are_bytes else (sets, 64 if length <= 64 else 128)
        else:
            return None
        return [np.pad(each, ((0, 0), (0, room - length))) if length < room else each for each in sets]

    def _search(self, query: NDArray[Any], train: NDArray[Any], count: int, starts: NDArray[Any]) -> _Neighbours:
        """`starts` has the index in `train` of each picture's first descriptor."""
        indexes: NDArray[Any]
        distances: NDArray[Any]
        if self._cross_check:
            mutual = self._matcher.match(query, train)
            indexes, distances = np.full((len(query), 1), -1, np.int32), np.zeros((len(query), 1), np.float32)
            indexes[mutual.pairs[:, 0], 0], distances[mutual.pairs[:, 0], 0] = mutual.pairs[:, 1], mutual.distances
        else:
            indexes, distances = (each[:, :count] for each in self._matcher.two_nearest(query, train))
        exists = indexes >= 0
        pictures = np.searchsorted(starts, indexes[exists], "right") - 1
        columns = exists.nonzero()[0], indexes[exists] - starts[pictures], pictures, distances[exists]
        matches = map(record_type("DMatch"), *(column.tolist() for column in columns))
        return tuple(tuple(itertools.islice(matches, found)) for found in exists.sum(1).tolist())

    def _opencvs(self, pictures: list[NDArray[Any]], what: str) -> Any:
        kind = original("BFMatcher")
        if kind is None:
            raise OptionError(f"Kestrel has no search for {what}: install OpenCV for it")
        if self._device not in ("auto", "cpu"):
            warnings.warn(
                f"OpenCV searches on the CPU, not on {self._device}, for {what}", RuntimeWarning, stacklevel=3
            )
        theirs = kind(self._norm, self._cross_check)
        if pictures:
            theirs.add(pictures)
        return theirs


BFMatcher_create = BFMatcher.create
