"""OpenCV's ECC on a pyramid stands beside a frame, and a least-squares step in PyTorch beside one step."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import Case, Photo, photo

SIZES = [(320, 240), (640, 480), (1920, 1080)]
SCENE = (2112, 1188)
FRAMES = 8
STEPS = 20

FLOORS = {
    # Two copies and a launch with its wait (0.009), and 9 steps that each wait for the one before (0.002 a launch).
    "next frame, 320x240": 0.03,
    # 2.1 MB over the bus (0.048), the same launches, and 200 operations on 2.8 million pixels at 30 T a second.
    "next frame, 1920x1080": 0.1,
    # One launch that waits for the one before.
    "one step, 320x240": 0.002,
    # 200 operations on 2.1 million pixels at 30 T a second, and a launch.
    "one step, 1920x1080": 0.016,
    # 7.5 MB up and 6.2 MB down, one after the other.
    "warp colour, 1920x1080": 0.33,
}

Grey = NDArray[np.uint8]


def camera(width: int, height: int, index: int) -> NDArray[np.float64]:
    """From the scene to a frame, as in `kestrel bench`."""
    sin, cos = math.sin(math.tau * index / FRAMES), math.cos(math.tau * index / FRAMES)
    zoom, roll = height / 1080 * (1 + 0.005 * sin), height / 1080 * 0.005 * cos
    x, y = width * (0.5 + 0.012 * cos) - zoom * SCENE[0] / 2, height * (0.5 + 0.012 * sin) - zoom * SCENE[1] / 2
    return np.array([[zoom, -roll, x], [roll, zoom, y], [2e-6 * sin, 2e-6 * cos, 1]])


def shoot(scene: Grey, width: int, height: int, index: int) -> Grey:
    factor = math.ceil(1080 / height)
    back = np.linalg.inv(np.diag([factor, factor, 1]) @ camera(width, height, index))
    size, entries = (factor * width, factor * height), (back / back[2, 2]).ravel()[:8].tolist()
    large = Image.fromarray(scene).transform(size, Image.Transform.PERSPECTIVE, entries, Image.Resampling.BICUBIC)
    return np.array(large.reduce(factor))


def cases(photos: list[Photo]) -> Iterator[Case]:
    scene = photo(photos, *SCENE)
    pairs = {size: (shoot(scene.grey, *size, 0), shoot(scene.grey, *size, 1)) for size in SIZES}
    if find_spec("torch"):
        import torch

        for (width, height), pair in pairs.items() if torch.cuda.is_available() else []:
            yield Case(f"one step, {width}x{height}", "PyTorch", torch_steps(*pair), STEPS, on_gpu=True)
    yield from opencv_cases(scene, pairs)


def torch_steps(first: Grey, second: Grey) -> Callable[[], Any]:
    """Warp, derivatives and an 8x8 solve, with the pictures already on the device and no weights or exposure."""
    import torch

    template, other = (torch.from_numpy(picture).cuda().float() for picture in (first, second))
    axes = [torch.linspace(-1, 1, side, device="cuda") for side in first.shape]
    y, x = torch.meshgrid(*axes, indexing="ij")
    points = torch.stack([x, y, torch.ones_like(x)], -1)
    spacing = [2 / (side - 1) for side in first.shape]

    def steps() -> Any:
        warp = torch.eye(3, device="cuda")
        for _ in range(STEPS):
            moved = points @ warp.T
            grid = (moved[..., :2] / moved[..., 2:])[None]
            seen = torch.nn.functional.grid_sample(other[None, None], grid, "bilinear", "border", True)[0, 0]
            gy, gx = torch.gradient(seen, spacing=spacing)
            radial = -(gx * x + gy * y)
            slopes = torch.stack([gx * x, gx * y, gx, gy * x, gy * y, gy, radial * x, radial * y]).flatten(1)
            step = torch.linalg.solve_ex(slopes @ slopes.T, slopes @ (template - seen).flatten())[0]
            warp = warp + warp @ torch.nn.functional.pad(step, (0, 1)).view(3, 3)
        return warp.cpu()

    return steps


def opencv_cases(scene: Photo, pairs: dict[tuple[int, int], tuple[Grey, Grey]]) -> Iterator[Case]:
    import cv2

    def ecc(first: Grey, second: Grey, warp: NDArray[Any], steps: int, tolerance: float) -> Any:
        criteria = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, steps, tolerance)
        return cv2.findTransformECC(first, second, warp.astype(np.float32), cv2.MOTION_HOMOGRAPHY, criteria, None, 3)[1]

    def on_pyramid(first: Grey, second: Grey) -> Any:
        double = np.diag([2, 2, 1])
        coarse = on_pyramid(cv2.pyrDown(first), cv2.pyrDown(second)) if len(first) > 60 else np.eye(3)
        return ecc(first, second, double @ coarse @ np.linalg.inv(double), 30, 1e-5)

    for (width, height), pair in pairs.items():
        motion = camera(width, height, 1) @ np.linalg.inv(camera(width, height, 0))
        yield Case(f"next frame, {width}x{height}", "OpenCV ECC", partial(on_pyramid, *pair))
        yield Case(f"one step, {width}x{height}", "OpenCV ECC", partial(ecc, *pair, motion / motion[2, 2], 5, -1), 5)
    warp = partial(cv2.warpPerspective, scene.colour, camera(*SIZES[2], 1), SIZES[2], flags=cv2.INTER_CUBIC)
    yield Case("warp colour, 1920x1080", "OpenCV", warp)
