"""Tensors that stay on an NVIDIA GPU. These are skipped without one, and PyTorch or CuPy."""

import numpy as np
import pytest
from conftest import ROOT, examples

import kestrel_cv
from kestrel_cv import compat, features, objects, pixels, registration, tracking

pytestmark = pytest.mark.skipif(
    not any(device.id == "cuda:0" for device in kestrel_cv.devices()), reason="needs an NVIDIA GPU"
)
# About a tenth of a second, which is far longer than a call.
DELAY_CYCLES = 200_000_000


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


def test_torch_tensors_of_any_layout(torch, photo):
    tensor, detector = torch.tensor(photo, device="cuda"), kestrel_cv.Detector()
    planar = tensor.permute(2, 0, 1).contiguous().permute(1, 2, 0)
    for view in tensor, planar, tensor[10:300, 100::2], tensor[..., 1], tensor.transpose(0, 1), tensor[5:, 7:, :1]:
        on_host = view.cpu().numpy()
        np.testing.assert_array_equal(pixels.grey(view), pixels.grey(on_host, device="cpu"))
        assert (
            detector.detect(view).scores.tolist() == kestrel_cv.Detector(device="cpu").detect(on_host).scores.tolist()
        )
        assert detector.device == "cuda:0"
    faces = len(detector.detect(tensor.cpu()))
    assert [len(found) for found in detector.detect_batch(torch.stack([tensor] * 5))] == [faces] * 5

    classifier = compat.CascadeClassifier(compat.data.haarcascades + "haarcascade_frontalface_alt2.xml")
    np.testing.assert_array_equal(classifier.detectMultiScale(tensor), classifier.detectMultiScale(photo))
    with pytest.raises(kestrel_cv.InputError, match="on cuda:0"):
        kestrel_cv.Detector(device="cpu").detect(tensor)
    with pytest.raises(kestrel_cv.PictureTypeError, match="float32"):
        detector.detect(tensor.float())
    with pytest.raises(kestrel_cv.InputError, match="channels first"):
        detector.detect(tensor.permute(2, 0, 1))


def test_cupy_arrays_of_any_layout(cupy, photo):
    array = cupy.asarray(photo)
    for view in array, array[..., ::-1], array[3:, 5::3], array[::-1, ::-1, 0]:
        np.testing.assert_array_equal(pixels.grey(view), pixels.grey(view.get(), device="cpu"))


@pytest.mark.parametrize("on_default_stream", [True, False])
def test_torchs_queued_work_comes_first(torch, photo, on_default_stream):
    source, detector = torch.tensor(photo, device="cuda"), kestrel_cv.Detector(device="cuda")
    expected, target = len(detector.detect(source)), torch.zeros_like(source)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.default_stream() if on_default_stream else torch.cuda.Stream()):
        torch.cuda._sleep(DELAY_CYCLES)
        target.copy_(source)
        assert not torch.cuda.current_stream().query()
        assert len(detector.detect(target)) == expected > 0


def test_cupys_queued_work_comes_first(cupy, photo):
    source, detector = cupy.asarray(photo), kestrel_cv.Detector(device="cuda")
    expected, target = len(detector.detect(source)), cupy.zeros_like(source)
    spin = f"long long end = clock64() + {DELAY_CYCLES}; while (clock64() < end);"
    delay = cupy.RawKernel(f'extern "C" __global__ void delay() {{ {spin} }}', "delay")
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        delay((1,), (1,), ())
        target.data.copy_from_device_async(source.data, source.nbytes, stream)
        assert not stream.done
        assert len(detector.detect(target)) == expected > 0


def test_every_system_reads_tensors_in_place(torch, pan):
    def results(frames, device):
        tracker = tracking.Tracker(device=device)
        tracker.start(frames[0], [(116, 66, 96, 96)])
        model = objects.Learner(device=device).learn("face", frames[0], box=(116, 66, 96, 96))
        return [
            features.Extractor(device=device).extract(frames[0]).descriptors.tolist(),
            features.Finder(frames[0], device=device).find(frames[1]).homography.tolist(),
            tracker.update(frames[1]),
            registration.Aligner(device=device).align(frames[0], frames[1]).homography.tolist(),
            [it.tobytes() for it in registration.Stabilizer(tripod=True, device=device).stabilize(frames[:2])],
            objects.Finder(model, device=device).find(frames[1]),
        ]

    assert results([torch.tensor(frame, device="cuda") for frame in pan], "auto") == results(pan, "cpu")


def test_the_manuals_example(torch, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(examples("python.md")["CUDA tensors"], {})
    assert capsys.readouterr().out.startswith("[[")


def test_jpegs_are_decoded_into_tensors_that_outlive_later_calls(torch, photo, tmp_path):
    paths = [tmp_path / name for name in ("a.jpg", "b.jpg", "c.png")]
    for index, path in enumerate(paths):
        kestrel_cv.write_picture(path, photo[50 * index :, 77 * index :])
    decoder = kestrel_cv.Decoder()
    for mode in "rgb", "grey":
        pictures = decoder.decode_batch(paths, mode)
        assert [picture.decoded_on for picture in pictures] == ["cuda:0", "cuda:0", "cpu"]
        tensors = [torch.from_dlpack(picture) for picture in pictures]
        del pictures
        # The first tensor is dropped while PyTorch has yet to read it.
        torch.cuda._sleep(DELAY_CYCLES)
        tensors[0] = tensors[0].clone()
        decoder.decode_batch(paths[1:2] * 3, mode)
        for tensor, path in zip(tensors, paths, strict=True):
            np.testing.assert_array_equal(tensor.cpu().numpy(), kestrel_cv.read_picture(path, mode))
