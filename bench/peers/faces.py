"""OpenCV's EigenFaceRecognizer, and the projection and search in PyTorch at fp32. Neither evens out the light."""

import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import Case, Photo, photo

COMPONENTS = 128
BATCH = "10000 crops against 10000"
SINGLE = "1 crop against 10000"

FLOORS = {
    # 103 MB over the bus, which hides the 26 G multiplications.
    BATCH: 2.4,
    # A copy each way and a wait (0.009), and five launches that each wait for the one before (0.002).
    SINGLE: 0.02,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    grey = photo(photos, 512, 512).grey
    crops = np.array([grey[y : y + 112, x : x + 92] for y in range(0, 400, 4) for x in range(0, 400, 4)])
    # The time of a search does not depend on the basis, and OpenCV would take very long to learn one from all crops.
    rows = crops.reshape(len(crops), -1).astype(np.float32)
    mean = rows.mean(0)
    basis = np.linalg.svd(rows[::51] - mean, full_matrices=False).Vh[:COMPONENTS].T.copy()
    gallery = (rows - mean) @ basis
    for module, peer in ("torch", pytorch), ("cv2", opencv):
        if find_spec(module):
            yield from peer(crops, mean, basis, gallery)


def opencv(
    crops: NDArray[np.uint8], mean: NDArray[np.float32], basis: NDArray[np.float32], gallery: NDArray[np.float32]
) -> Iterator[Case]:
    import cv2

    if not hasattr(cv2, "face"):
        return
    recognizer = cv2.face.EigenFaceRecognizer.create()
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "model.yml")
        file = cv2.FileStorage(path, cv2.FILE_STORAGE_WRITE)
        file.startWriteStruct("opencv_eigenfaces", cv2.FILE_NODE_MAP)
        file.write("num_components", COMPONENTS)
        file.write("mean", mean[None].astype(np.float64))
        file.write("eigenvalues", np.ones((COMPONENTS, 1)))
        file.write("eigenvectors", basis.astype(np.float64))
        file.startWriteStruct("projections", cv2.FILE_NODE_SEQ)
        for projection in gallery:
            file.write("", projection[None].astype(np.float64))
        file.endWriteStruct()
        file.write("labels", np.arange(len(gallery), dtype=np.int32)[:, None])
        file.endWriteStruct()
        file.release()
        recognizer.read(path)
    assert recognizer.predict(crops[4321])[0] == 4321
    # It takes one crop at a time, so a hundredth of the batch takes a hundredth of the time.
    yield Case(BATCH, "OpenCV", lambda: [recognizer.predict(crop) for crop in crops[::100]], items=0.01)
    yield Case(SINGLE, "OpenCV", partial(recognizer.predict, crops[0]))


def pytorch(
    crops: NDArray[np.uint8], mean: NDArray[np.float32], basis: NDArray[np.float32], gallery: NDArray[np.float32]
) -> Iterator[Case]:
    import torch

    if not torch.cuda.is_available():
        return
    torch.backends.cuda.matmul.allow_tf32 = False
    centre, axes, entries = (torch.from_numpy(array).cuda() for array in (mean, basis, gallery))
    squares = (entries * entries).sum(1)

    def identify(batch: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        coefficients = (batch.cuda(non_blocking=True) - centre) @ axes
        scores, nearest = torch.addmm(squares, coefficients, entries.T, alpha=-2).min(1)
        return scores.cpu(), nearest.cpu()

    batch = torch.from_numpy(crops).flatten(1)
    yield Case(BATCH, "PyTorch", partial(identify, batch), on_gpu=True)
    yield Case(BATCH, "PyTorch, input already pinned", partial(identify, batch.pin_memory()), on_gpu=True)
    yield Case(SINGLE, "PyTorch", partial(identify, batch[:1]), on_gpu=True)
