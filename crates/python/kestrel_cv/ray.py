"""Detection on many machines, with Ray Data. It needs the extra `kestrel-cv[ray]`."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

try:
    import pyarrow as pa
    import ray.data
except ImportError as error:
    raise ImportError(f'kestrel_cv.ray needs Ray Data: pip install "kestrel-cv[ray]" ({error})') from error

from . import _native
from ._cascade import Cascade
from ._detection import Detector, DetectorOptions, ModelLike, Network, as_model
from ._errors import DeviceError, InputError, OptionError
from ._hog import Hog
from ._runtime import devices, set_threads
from ._types import PathLike

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["SCHEMA", "Detect", "detect"]

_DETECTION = pa.struct([("box", pa.list_(pa.int32())), ("neighbors", pa.int32()), ("score", pa.float64())])
SCHEMA = pa.schema(
    [
        ("source", pa.string()),
        ("width", pa.int32()),
        ("height", pa.int32()),
        ("detections", pa.list_(_DETECTION)),
        ("error", pa.string()),
    ]
)
"""The record of `kestrel detect --json`. A bad file has only its `source` and its `error`."""


class Detect:
    """A batch function for `Dataset.map_batches`. Ray makes one for each worker, and that loads the cascade once.

    A batch has the column `path`, and `bytes` too if the files have been read already. Each row gives one of `SCHEMA`.
    """

    def __init__(
        self,
        cascade: ModelLike | bytes = "face",
        *,
        device: str | None = None,
        _kind: type[Cascade | Hog | Network] = Cascade,
        **options: Unpack[DetectorOptions],
    ) -> None:
        """Without a `device`, it uses the GPU that Ray gave the worker, or the CPU if it gave none."""
        resources = _resources_of_worker()
        if resources is not None:
            set_threads(max(1, math.floor(resources.get("CPU", 1))))
        model = _kind.from_bytes(cascade) if isinstance(cascade, bytes) else as_model(cascade)
        self._detector = Detector(model, device=device or _device_of_worker(resources), **options)

    def __call__(self, batch: pa.Table | Mapping[str, Any]) -> pa.Table:
        columns = batch.to_pydict() if isinstance(batch, pa.Table) else batch
        if "path" not in columns:
            raise InputError(f"a batch needs the column `path`, but has {list(columns)}")
        paths = columns["path"]
        contents = columns["bytes"] if "bytes" in columns else [None] * len(paths)
        names = [None if path is None else os.fsdecode(path) for path in paths]
        named = ((name, content) for name, content in zip(names, contents, strict=True) if name is not None)
        files = (name if content is None else (name, content) for name, content in named)
        records = self._detector._file_search.records(files, are_pictures=True)
        firsts = iter([record for record in records if not record.get("page")])
        rows = [{"error": "the row has no path"} if name is None else _row(name, next(firsts)) for name in names]
        return pa.Table.from_pylist(rows, SCHEMA)


def _row(name: str, record: dict[str, Any]) -> dict[str, Any]:
    source = os.fsencode(name).decode(errors="backslashreplace")
    if "page" in record:
        return {"source": source, "error": f"{source}: a row holds one picture, and this file has several"}
    error = record["error"] and re.sub(r" \(os error \d+\)$", "", record["error"].replace(record["source"], source, 1))
    return {**record, "source": source, "error": error}


def detect(
    pictures: PathLike | Iterable[PathLike] | ray.data.Dataset,
    cascade: ModelLike = "face",
    *,
    workers: int | None = None,
    cpus_per_worker: float = 1,
    gpus_per_worker: float = 0,
    batch_size: int = 64,
    **options: Unpack[DetectorOptions],
) -> ray.data.Dataset:
    """A dataset of `SCHEMA`, with one row for each picture of a folder, a list of files, or a dataset for `Detect`.

    The pictures must have the same paths on every machine. The cascade is read here, and sent to the workers. Without
    `workers`, Ray adds them while it has room.
    """
    model = as_model(cascade)
    # A wrong option fails here, and not on every worker.
    Detector(model, device="cpu", **options)
    if batch_size < 1:
        raise OptionError(f"batch_size must be at least 1, not {batch_size}")
    dataset = pictures if isinstance(pictures, ray.data.Dataset) else _dataset_of(pictures, batch_size)
    return dataset.map_batches(
        Detect,
        # Unpickling a `Cascade` would start a thread for each core, before the worker has limited them.
        fn_constructor_args=[model._native.to_bytes()],
        fn_constructor_kwargs={"_kind": type(model), **options},
        batch_format="pyarrow",
        batch_size=batch_size,
        compute=ray.data.ActorPoolStrategy(size=workers),
        num_cpus=cpus_per_worker,
        num_gpus=gpus_per_worker,
    )


def _dataset_of(pictures: PathLike | Iterable[PathLike], batch_size: int) -> ray.data.Dataset:
    if isinstance(pictures, str | os.PathLike):
        folder, pictures = pictures, _native.list_candidates(pictures) if not os.path.isfile(pictures) else [pictures]
        if not pictures:
            raise InputError(f"{os.fspath(folder)}: there are no pictures in this folder")
    # As bytes, since a file's name need not be UTF-8.
    paths = [os.fsencode(os.path.abspath(path)) for path in pictures]
    blocks = (paths[start : start + batch_size] for start in range(0, max(len(paths), 1), batch_size))
    return ray.data.from_arrow([pa.table({"path": pa.array(block, pa.binary())}) for block in blocks])


def _resources_of_worker() -> dict[str, float] | None:
    """None outside a Ray actor."""
    if not ray.is_initialized() or ray.get_runtime_context().get_actor_id() is None:
        return None
    return dict(ray.get_runtime_context().get_assigned_resources())


def _device_of_worker(resources: dict[str, float] | None) -> str:
    if resources is None:
        return "auto"
    if not resources.get("GPU"):
        return "cpu"
    # Ray hides the machine's other GPUs from the worker. For AMD's it tells only HIP, so OpenCL is told here.
    if given := os.environ.get("HIP_VISIBLE_DEVICES"):
        os.environ["GPU_DEVICE_ORDINAL"] = given
    gpu = next((device.id for device in devices() if not device.is_cpu), None)
    if gpu is None:
        raise DeviceError("Ray gave this worker a GPU, but none is usable here; `kestrel devices` says why")
    return gpu
