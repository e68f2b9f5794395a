"""Threads, Ctrl-C and fork. Whatever could hang runs in a process of its own."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import PHOTO, run_python

import kestrel_cv
from kestrel_cv import compat, tracking

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")

FORK = """
import os, sys, threading, time
head = photo[20:220, 120:340]

def in_child(work):
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            print(work())
        except Exception as error:
            print(type(error).__name__)
        sys.exit()
    assert os.waitpid(child, 0)[1] == 0
"""


def test_threads_share_one_detector(photo):
    classifier = compat.CascadeClassifier(compat.data.haarcascades + "haarcascade_frontalface_alt2.xml")
    jobs = [(photo[step : 200 + 3 * step, 120:340], 1.1 + step / 100, 0) for step in range(24)]
    expected = [classifier.detectMultiScale(*job).tolist() for job in jobs]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda job: classifier.detectMultiScale(*job).tolist(), jobs)) == expected


def test_threads_take_turns_with_one_tracker(pan):
    tracker = tracking.Tracker()
    tracker.start(pan[0], [(116, 66, 96, 96)])
    with ThreadPoolExecutor(4) as pool:
        assert all(face.box for (face,) in pool.map(tracker.update, [pan[0]] * 12))


def test_python_runs_during_a_short_call():
    # With so long an interval, the other thread runs only if this one lets go of the lock.
    assert run_python("""
import sys, threading
detector, has_run, go = kestrel_cv.Detector(), [], threading.Event()
threading.Thread(target=lambda: has_run.append(go.wait())).start()
detector.detect(photo[:100, :100])
sys.setswitchinterval(1000)
go.set()
for _ in range(2000):
    if not has_run:
        detector.detect(photo[:100, :100])
print(*has_run)
""") == ["True"]


def test_the_number_of_threads_can_change(head):
    before = kestrel_cv.threads()
    try:
        kestrel_cv.set_threads(3)
        assert (kestrel_cv.threads(), len(kestrel_cv.Detector().detect(head))) == (3, 1)
    finally:
        kestrel_cv.set_threads(0)
    assert kestrel_cv.threads() == before
    with pytest.raises(kestrel_cv.OptionError):
        kestrel_cv.set_threads(-1)


def test_a_progress_function_can_use_the_only_thread():
    assert run_python("""
kestrel_cv.set_threads(1)
detect = lambda stage: print(len(kestrel_cv.Detector().detect(photo[20:220, 120:340])))
crops = [photo[66 + step : 162, 176:272] for step in range(20)]
kestrel_cv.training.Trainer(stages=1, negatives=50).train(crops, [photo[200:]], window=10, progress=detect)
""") == ["1"]


# Each long call takes many minutes, so only Ctrl-C can end it before the test's time limit.
LONG_CALLS = {
    "detection": """
worker = kestrel_cv.Detector(scale_factor=1.001, device="cpu")
large = np.tile(photo[..., 1], (16, 16))
short_call, long_call = lambda: worker.detect(photo[:30, :30]), lambda: worker.detect(large)
""",
    "matching": """
worker = kestrel_cv.features.Matcher(device="cpu")
rows = np.random.default_rng(0).integers(0, 256, (2_000_000, 64), np.uint8)
short_call, long_call = lambda: worker.match(rows[:9], rows[:9]), lambda: worker.match(rows, rows)
""",
    "training": """
worker = kestrel_cv.training.Trainer(trees=10_000, stages=20, exhaustive=True, device="cpu")
noise = np.random.default_rng(0).integers(0, 256, (3000, 24, 24), np.uint8)
short_call, long_call = lambda: None, lambda: worker.train(noise, [noise.reshape(-1, 1200)])
""",
}
INTERRUPT = """
import os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
short_call()
threading.Timer(0.7, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    long_call()
except KeyboardInterrupt:
    short_call()
    print("stopped")
"""


@on_unix
@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_a_long_call_and_leaves_the_object_usable(name):
    assert run_python("kestrel_cv.set_threads(1)" + LONG_CALLS[name] + INTERRUPT, timeout=60) == ["stopped"]


@on_unix
def test_ctrl_c_stops_the_wait_for_a_stream(ffmpeg):
    silent_server = """
import socket
server = socket.create_server(("127.0.0.1", 0))
short_call, long_call = lambda: None, lambda: kestrel_cv.Video(f"tcp://127.0.0.1:{server.getsockname()[1]}")
"""
    assert run_python(silent_server + INTERRUPT) == ["stopped"]


@on_unix
def test_ctrl_c_ends_the_command(tmp_path):
    for index in range(2000):
        (tmp_path / f"{index}.png").symlink_to(PHOTO)
    arguments = [sys.executable, "-m", "kestrel_cv", "detect", tmp_path, "--json", "--device=cpu"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        records, messages = process.communicate()
    assert process.returncode == 130
    assert len(records.splitlines()) < 1999 and b"Traceback" not in messages


@on_unix
def test_the_cpu_works_after_a_fork():
    assert run_python(f"""{FORK}
detector, tracker = kestrel_cv.Detector(), kestrel_cv.tracking.Tracker()
tracker.start(head, detector.detect(head).boxes)
in_child(lambda: len(detector.detect(head)))
in_child(lambda: tracker.update(head)[0].box is not None)
in_child(lambda: detector.detect(head) and in_child(lambda: len(detector.detect(head))))
print(len(detector.detect(head)))
""") == ["1", "True", "1", "None", "1"]


@on_unix
def test_a_gpu_is_refused_after_a_fork(gpu):
    assert run_python(f"""{FORK}
detector = kestrel_cv.Detector(device={gpu!r})
detector.detect(head)
in_child(lambda: detector.detect(head))
in_child(lambda: len(kestrel_cv.Detector().detect(head)))
print(len(detector.detect(head)))
""") == ["ForkError", "1", "1"]


@on_unix
def test_a_fork_during_a_call_never_hangs():
    answers = run_python(f"""{FORK}
detector, tracker, is_over = kestrel_cv.Detector(), kestrel_cv.tracking.Tracker(), False
tracker.start(head, detector.detect(head).boxes)

def work():
    while not is_over:
        tracker.update(head)

thread = threading.Thread(target=work)
thread.start()
for _ in range(10):
    in_child(lambda: len(tracker.update(head)))
is_over = True
""")
    assert len(answers) == 10
    assert "ForkError" in answers and set(answers) <= {"ForkError", "1"}


@on_unix
def test_video_works_in_a_program_that_reaps_its_own_children(ffmpeg, tmp_path):
    assert run_python(f"""
import signal
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
path = {str(tmp_path / "clip.mp4")!r}
kestrel_cv.write_video(path, [photo[:64, :64]] * 5, frame_rate=30)
print(len(list(kestrel_cv.Video(path))))
""") == ["5"]


@on_unix
def test_a_child_leaves_its_parents_video_alone(ffmpeg, tmp_path):
    assert run_python(f"""{FORK}
path = {str(tmp_path / "clip.mp4")!r}
kestrel_cv.write_video(path, [head] * 60, frame_rate=30)
video = kestrel_cv.Video(path)
frames = iter(video)
next(frames)
in_child(lambda: next(frames))
in_child(lambda: len(list(video)))
in_child(lambda: kestrel_cv.write_video(path + ".mkv", video, like=video))
print(len(list(frames)))
""") == ["ForkError", "60", "None", "59"]
