"""The files of OpenCV's eigenfaces and Fisherfaces, through OpenCV's own `FileStorage`."""

import gzip
import os
import re
import tempfile
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._errors import Error, FileFormatError
from .._types import PathLike
from ._opencv import opencv

Matrix: TypeAlias = NDArray[np.float64]


class FaceSpace(NamedTuple):
    """A trained recogniser, in the shapes that OpenCV has."""

    mean: Matrix
    eigenvalues: Matrix
    eigenvectors: Matrix
    projections: Matrix
    """A row for each trained picture."""
    labels: NDArray[np.int32]


def _needed_opencv() -> Any:
    if (cv2 := opencv()) is None:
        raise Error("a recogniser's file is read and written by OpenCV, of any version: pip install opencv-python")
    return cv2


def write_space(path: PathLike, kind: str, space: FaceSpace, threshold: float, label_info: dict[int, str]) -> None:
    """Writes the file whole or not at all."""
    cv2, target = _needed_opencv(), Path(path).resolve()
    try:
        if target.exists() and target.stat().st_size and not _holds_faces(target):
            raise FileFormatError(f"{os.fspath(path)}: this is not a recogniser's file, so it is not replaced")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as folder:
            unfinished = Path(folder, Path(path).name)
            storage = cv2.FileStorage(str(unfinished), cv2.FILE_STORAGE_WRITE)
            _write_nodes(cv2, storage, kind, space, threshold, label_info)
            storage.release()
            if not _reads_back(unfinished, kind, label_info):
                causes = "the disk is full, or a label's text is one that OpenCV garbles, such as one in quotes"
                raise FileFormatError(f"{os.fspath(path)}: it could not be written: {causes}")
            if target.exists():
                unfinished.chmod(target.stat().st_mode)
            unfinished.replace(target)
    except OSError as error:
        raise FileFormatError(f"{os.fspath(path)}: {error.strerror or error}") from None


def _reads_back(path: Path, kind: str, label_info: dict[int, str]) -> bool:
    """OpenCV reports no fault in writing."""
    try:
        return read_space(path, kind)[2] == label_info
    except FileFormatError:
        return False


def _holds_faces(path: Path) -> bool:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return re.search(rb"opencv_\w+faces", file.read(4096)) is not None


def _write_nodes(cv2: Any, storage: Any, kind: str, space: FaceSpace, threshold: float, texts: dict[int, str]) -> None:
    storage.startWriteStruct(kind, cv2.FILE_NODE_MAP)
    storage.write("threshold", threshold)
    storage.write("num_components", space.eigenvectors.shape[1])
    for name in "mean", "eigenvalues", "eigenvectors":
        storage.write(name, getattr(space, name))
    storage.startWriteStruct("projections", cv2.FILE_NODE_SEQ)
    for row in space.projections:
        storage.write("", row[None])
    storage.endWriteStruct()
    storage.write("labels", space.labels)
    storage.startWriteStruct("labelsInfo", cv2.FILE_NODE_SEQ)
    for label, text in sorted(texts.items()):
        storage.startWriteStruct("", cv2.FILE_NODE_MAP)
        storage.write("label", label)
        storage.write("value", text)
        storage.endWriteStruct()
    storage.endWriteStruct()
    storage.endWriteStruct()


def read_space(path: PathLike, kind: str) -> tuple[FaceSpace, float, dict[int, str]]:
    """The recogniser, its threshold or 0, and the text of each label."""
    cv2, name = _needed_opencv(), os.fspath(path)
    storage = cv2.FileStorage()
    try:
        Path(path).open("rb").close()
        storage.open(name, cv2.FILE_STORAGE_READ)
        root = storage.getNode(kind)
        if root.empty():
            raise FileFormatError(f"{name}: this file holds no {kind}, but {', '.join(storage.root().keys())}")
        mean, values, vectors, labels = (
            root.getNode(each).mat() for each in ("mean", "eigenvalues", "eigenvectors", "labels")
        )
        projections = np.vstack([node.mat() for node in _items(root.getNode("projections"))])
        if projections.shape != (labels.size, vectors.shape[1]) or mean.size != len(vectors):
            raise FileFormatError(f"{name}: the sizes of its matrices do not agree")
        entries = _items(root.getNode("labelsInfo"))
        if any(node.getNode("value").isSeq() for node in entries):
            raise FileFormatError(f"{name}: the text of a label has several words, and needs quotes")
        label_info = {int(node.getNode("label").real()): node.getNode("value").string() for node in entries}
        threshold = root.getNode("threshold")
        space = FaceSpace(mean.reshape(1, -1), values, vectors, projections, labels.reshape(-1, 1))
        return space, 0 if threshold.empty() else threshold.real(), label_info
    except OSError as error:
        raise FileFormatError(f"{name}: {error.strerror or error}") from None
    except Error:
        raise
    except (cv2.error, ValueError, AttributeError) as error:
        raise FileFormatError(f"{name}: this is damaged, or not a recogniser's file: {str(error).strip()}") from None


def _items(sequence: Any) -> list[Any]:
    return [sequence.at(index) for index in range(sequence.size() if sequence.isSeq() else 0)]
