import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from os import cpu_count

from . import Case, Photo
from .detection import CASCADES

FLOORS: dict[str, float] = {
    # The scan's own floor. The file's 0.74 MB cross the bus meanwhile.
    "faces in JPEGs, group_1920x1080": 0.065,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    own = threading.local()
    pools = {threads: ThreadPoolExecutor(threads) for threads in (1, cpu_count() or 1)}

    def on_each_thread(work: Callable[[], object], count: int) -> None:
        threads = 1 if cv2.getNumThreads() == 1 else max(pools)
        list(pools[threads].map(lambda _: work(), range(count * threads)))

    def detect(decode: Callable[[], cv2.typing.MatLike]) -> None:
        if not hasattr(own, "classifier"):
            own.classifier = cv2.CascadeClassifier(str(CASCADES / "haarcascade_frontalface_alt2.xml"))
        own.classifier.detectMultiScale(decode(), 1.1, 3)

    # As Kestrel writes them.
    settings = [cv2.IMWRITE_JPEG_QUALITY, 92, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
    for photo in photos:
        jpeg = cv2.imencode(".jpg", photo.colour[..., ::-1], settings)[1]
        decode = partial(cv2.imdecode, jpeg, cv2.IMREAD_GRAYSCALE)
        for name, work, count in ("decode", decode, 8), ("faces in", partial(detect, decode), 1):
            batch = partial(on_each_thread, work, count)
            yield Case(f"{name} JPEGs, {photo.name}", "OpenCV", batch, count, on_each_thread=True)
