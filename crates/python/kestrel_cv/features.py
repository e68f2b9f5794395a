"""Keypoints, their descriptors, and finding a pictured object by matching them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, pixels
from ._errors import InputError
from ._inputs import as_pixels
from ._results import Rows
from ._types import Homography, Picture, as_array
from ._workers import Worker

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "ExtractOptions",
    "Extractor",
    "Features",
    "FindOptions",
    "Finder",
    "FitOptions",
    "Instance",
    "Keypoint",
    "Location",
    "Match",
    "MatchOptions",
    "Matcher",
    "Matches",
    "fit_homography",
]


class ExtractOptions(TypedDict, total=False):
    """The options of an `Extractor`. The defaults are OpenCV's, but for `upscale`."""

    detector: Literal["surf", "corners", "sift"]
    descriptor: Literal["freak", "surf", "sift", "root-sift", "none"]
    """By default "sift" for the detector "sift", and otherwise "freak"."""
    threshold: float | None
    """A keypoint's response must be above this. For SIFT it is OpenCV's `contrastThreshold`."""
    octaves: int
    """How many doublings of size are searched. SIFT searches all."""
    layers: int
    """Sizes searched in each octave."""
    upright: bool
    """Measures no angles, which is faster if nothing turns by more than about 15 degrees."""
    max_keypoints: int | None
    """Keeps only this many, the strongest."""
    pattern_scale: float
    """The radius in pixels of FREAK's pattern around a keypoint of size 7."""
    keep_border: bool
    """Cuts FREAK's pattern off at the picture's border, where OpenCV drops the keypoint."""
    edge_ratio: float
    """SIFT drops a blob that curves this many times more one way than the other."""
    sigma: float
    """The blur of the first layer of SIFT's octaves."""
    upscale: Literal["precise", "shifted", "none"]
    """How SIFT doubles the picture. "shifted" is OpenCV's default; "none" is faster, and misses the smallest blobs."""


class MatchOptions(TypedDict, total=False):
    """The options of a `Matcher`."""

    ratio: float
    """A match must be nearer than this share of the distance to the runner-up. 1 turns the test off."""
    cross_check: bool
    """Each descriptor of a match must be the other's nearest."""
    search: Literal["exact", "saccadic"]
    saccade_threshold: int
    """The saccadic search discards a pair whose first 128 bits differ by more than this."""
    count_lost: bool
    """Runs the exact search after a saccadic one, to count the matches lost."""


class FitOptions(TypedDict, total=False):
    """The options of `fit_homography`."""

    tolerance: float | None
    """How far an inlier may be from where the map puts it, in pixels of the scene."""
    min_inliers: int
    """The fewest inliers at separate places that count as found."""
    seed: int


class FindOptions(ExtractOptions, MatchOptions, FitOptions, total=False):
    """The options of a `Finder`. By default it keeps the 4,000 strongest keypoints, also at the border."""

    all: bool
    """Finds every copy of an object, and not just one. The default `max_keypoints` is then 20,000."""


@dataclass(eq=False, slots=True)
class Keypoint:
    """One row of `Features`."""

    x: float
    y: float
    size: float
    angle: float
    response: float
    octave: int
    laplacian: int
    descriptor: NDArray[Any] | None


@dataclass(eq=False, slots=True)
class Features(Rows[Keypoint]):
    """The keypoints of one picture, in OpenCV's units, as a sequence of `Keypoint`. Each array has a row for each."""

    _row = Keypoint

    points: NDArray[np.float32]
    """x and y."""
    sizes: NDArray[np.float32]
    """Diameters in pixels."""
    angles: NDArray[np.float32]
    """Degrees clockwise from the x axis; -1 if not measured."""
    responses: NDArray[np.float32]
    octaves: NDArray[np.int32]
    laplacians: NDArray[np.int32]
    """1 for a dark blob, -1 for a bright one, 0 for a corner."""
    descriptors: NDArray[Any] | None
    """64 uint8 for FREAK, 64 float32 for SURF, or 128 uint8 for SIFT."""
    picture_size: tuple[int, int]
    """Width and height."""
    layers: NDArray[np.int32] | None = None
    """The layer of its octave that SIFT found each in; -1 for other detectors."""

    def __len__(self) -> int:
        return len(self.points)

    def __iter__(self) -> Iterator[Keypoint]:
        columns = *self.points.T, self.sizes, self.angles, self.responses, self.octaves, self.laplacians
        descriptors = [None] * len(self) if self.descriptors is None else self.descriptors
        return map(Keypoint, *(column.tolist() for column in columns), descriptors)


@dataclass(slots=True)
class Match:
    """One row of `Matches`."""

    query: int
    train: int
    distance: float


@dataclass(eq=False, slots=True)
class Matches(Rows[Match]):
    """Pairs of descriptors that are alike, as a sequence of `Match`."""

    _row = Match

    pairs: NDArray[np.int32]
    """The index of each in the query set, and in the train set."""
    distances: NDArray[np.float32]
    """The number of bits that differ, or the Euclidean distance."""
    discarded: float | None = None
    """The share of candidates that a saccadic search discarded early."""
    lost: int | None = None
    """With `count_lost`, how many of the exact search's matches are missing."""

    def __len__(self) -> int:
        return len(self.pairs)

    def __iter__(self) -> Iterator[Match]:
        return map(Match, *self.pairs.T.tolist(), self.distances.tolist())


@dataclass(eq=False, slots=True)
class Instance:
    """One copy of an object in a scene. Its fields are those of a `Location`."""

    homography: Homography
    inliers: NDArray[np.int32]
    corners: NDArray[np.float64]


@dataclass(eq=False, slots=True)
class Location:
    """Where an object is in a scene, and the evidence. It is true if the object was found."""

    homography: Homography | None
    """From the object to the scene."""
    verdict: str
    """Is "found", "too few inliers" or "degenerate"."""
    inliers: NDArray[np.int32]
    """The indexes of the matches that agree with the best map, believed or not."""
    corners: NDArray[np.float64] | None
    """Where the object's corners are, clockwise from its top left."""
    object_points: NDArray[np.float32]
    """Where each match is in the object."""
    scene_points: NDArray[np.float32]
    """Where each match is in the scene."""
    instances: list[Instance] = field(default_factory=list)
    """The copies that a `Finder` found, with the most inliers first. There is at most one, without the option `all`."""

    def __bool__(self) -> bool:
        return self.homography is not None


class Extractor(Worker[_native.Extractor]):
    """Finds keypoints and describes them."""

    def __init__(self, *, device: str = "auto", **options: Unpack[ExtractOptions]) -> None:
        super().__init__(device, options)

    def _new_engine(self, device: str) -> _native.Extractor:
        return _native.Extractor(self._options, device)

    def extract(self, picture: Picture) -> Features:
        """The keypoints of a picture, strongest first."""
        picture = as_pixels(picture, "grey")
        return _features(*self._call(picture, _native.Extractor.extract, picture, False))

    def describe(self, picture: Picture, points: ArrayLike, sizes: ArrayLike = 7.0, angles: ArrayLike = -1) -> Features:
        """Describes keypoints found elsewhere, in their order. Without `keep_border`, FREAK leaves out those near it.

        SIFT keeps the `angles` that are not -1. The other descriptors always measure their own.
        """
        picture = as_pixels(picture, "grey")
        places = as_array("points", points, np.float32, (-1, 2))
        rows = np.full((len(places), 6), -1, np.float32)
        rows[:, :2] = places
        for column, name, values in (2, "sizes", sizes), (3, "angles", angles):
            rows[:, column] = as_array(name, values, np.float32, (len(places),) if np.ndim(values) else ())
        return _features(*self._call(picture, _native.Extractor.describe, picture, rows, False))


class Matcher(Worker[_native.Matcher]):
    """Matches two sets of descriptors, each given as `Features` or as an array.

    Rows of 64 uint8 are compared as bits. Rows of 128 uint8, and of 64 or 128 floats, are compared as numbers.
    """

    def __init__(self, *, device: str = "auto", **options: Unpack[MatchOptions]) -> None:
        super().__init__(device, options)

    def _new_engine(self, device: str) -> _native.Matcher:
        return _native.Matcher(self._options, device)

    def match(self, query: Features | NDArray[Any], train: Features | NDArray[Any]) -> Matches:
        """The nearest neighbours that pass the ratio test and the cross-check."""
        pairs, distances, saccade = self._call(None, _native.Matcher.matches, _descriptors(query), _descriptors(train))
        return Matches(pairs, distances, *saccade) if saccade else Matches(pairs, distances)

    def two_nearest(
        self, query: Features | NDArray[Any], train: Features | NDArray[Any]
    ) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        """For each query, the indexes and the distances of its two nearest; -1 and infinity where there is none."""
        return self._call(None, _native.Matcher.two_nearest, _descriptors(query), _descriptors(train))


class Finder(Worker[_native.FeatureFinder]):
    """Finds flat objects in any number of scenes."""

    def __init__(
        self, picture: Picture, *others: Picture, device: str = "auto", **options: Unpack[FindOptions]
    ) -> None:
        """Each picture shows one object. What is transparent is not part of it."""
        super().__init__(device, options, [_own_copy(each) for each in (picture, *others)])

    def _new_engine(self, device: str) -> _native.FeatureFinder:
        return _native.FeatureFinder(self._model, self._options, device)

    def find(self, scene: Picture) -> Location:
        """Looks for the first object in a scene."""
        return self._find(scene, False)[0]

    def find_each(self, scene: Picture) -> list[Location]:
        """Looks for each object in a scene, which is described only once."""
        return self._find(scene, True)

    def _find(self, scene: Picture, each: bool) -> list[Location]:
        scene = as_pixels(scene, "grey")
        return [
            Location(*fit, object_points, scene_points, [Instance(it[0], it[2], it[3]) for it in copies])
            for fit, object_points, scene_points, copies in self._call(scene, _native.FeatureFinder.find, scene, each)
        ]


def _own_copy(picture: Any) -> NDArray[np.uint8]:
    """The grey of a picture, with its alpha if it has one."""
    picture = as_pixels(picture, "alpha")
    grey = pixels.grey(picture)
    has_alpha = tuple(getattr(picture, "shape", ()))[2:] == (4,)
    return np.dstack([grey, grey, grey, pixels.grey(picture[..., 3])]) if has_alpha else grey


def fit_homography(pictured: Features, scene: Features, matches: Matches, **options: Unpack[FitOptions]) -> Location:
    """The map from a pictured object to a scene that most of the matches agree on. It runs on the CPU."""
    pairs = as_array("pairs", matches.pairs, np.int32, (-1, 2))
    distances = as_array("distances", matches.distances, np.float32, (len(pairs),)).tolist()
    first, second = (
        (
            np.column_stack([side.points, side.sizes, side.angles, np.zeros((len(side), 2))]).astype("f4"),
            side.picture_size,
        )
        for side in (pictured, scene)
    )
    fit = _native.fit_homography(first, second, pairs, distances, dict(options))
    return Location(*fit, pictured.points[pairs[:, 0]], scene.points[pairs[:, 1]])


def _features(rows: NDArray[np.float32], descriptors: NDArray[Any] | None, size: tuple[int, int]) -> Features:
    octaves, laplacians, layers = rows[:, 5:].astype(np.int32).T
    return Features(rows[:, :2], rows[:, 2], rows[:, 3], rows[:, 4], octaves, laplacians, descriptors, size, layers)


def _descriptors(given: Features | NDArray[Any]) -> NDArray[Any]:
    descriptors = given.descriptors if isinstance(given, Features) else given
    dtype = getattr(descriptors, "dtype", None)
    if not isinstance(descriptors, np.ndarray) or not (dtype == np.uint8 or descriptors.dtype.kind == "f"):
        found = type(descriptors).__name__ if dtype is None else dtype
        raise InputError(f"descriptors must be a NumPy array of uint8 (FREAK, SIFT) or of floats (SURF), not {found}")
    length = 128 if descriptors.shape[1:] == (128,) else 64
    return as_array("descriptors", descriptors, np.uint8 if dtype == np.uint8 else np.float32, (-1, length))
