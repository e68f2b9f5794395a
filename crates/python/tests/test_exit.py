"""A program that ends while a daemon thread is in a call."""

import shutil
import subprocess
import sys

import pytest
from conftest import PHOTO, lacking, run_python

# What is said as the process ends is part of the result.
ALL_OUTPUT = """
import os, sys, threading, time
os.dup2(1, 2)
in_daemon = lambda work, *args, **options: threading.Thread(target=work, args=args, kwargs=options, daemon=True).start()
"""

# As LLVM inside a real driver, it cannot bear its globals being destroyed while it loads.
SLOW_DRIVER = r"""
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static volatile int is_destroyed;
static void destroy(void) { is_destroyed = 1; }

__attribute__((constructor)) static void load(void) {
    atexit(destroy);
    fclose(fopen(getenv("LOADING"), "w"));
    sleep(1);
    dprintf(1, is_destroyed ? "destroyed\n" : "whole\n");
}
"""


def test_the_interpreter_can_exit_during_a_call():
    assert (
        run_python("""
import threading, time
detector = kestrel_cv.Detector(scale_factor=1.001)
threading.Thread(target=detector.detect, args=[np.tile(photo[..., 1], (8, 8))], daemon=True).start()
time.sleep(0.3)
""")
        == []
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's OpenCL loader")
@pytest.mark.usefixtures("gpu")
def test_the_exit_waits_for_a_driver_that_is_loading(tmp_path):
    compiler, driver, loading = shutil.which("cc") or lacking("cc"), tmp_path / "driver.so", tmp_path / "loading"
    subprocess.run([compiler, "-shared", "-fPIC", "-o", driver, "-xc", "-"], input=SLOW_DRIVER, text=True, check=True)
    (tmp_path / "slow.icd").write_text(f"{driver}\n")
    assert run_python(f"""{ALL_OUTPUT}
os.environ.update(OCL_ICD_VENDORS={str(tmp_path)!r}, LOADING={str(loading)!r})
in_daemon(kestrel_cv.devices)
while not os.path.exists(os.environ["LOADING"]):
    time.sleep(0.001)
""") == ["whole"]


# None of these would end by itself for many minutes.
UNFINISHED = {
    "busy": """
in_daemon(kestrel_cv.Detector(scale_factor=1.001, device="cpu").detect, np.tile(photo[..., 1], (16, 16)))
time.sleep(0.3)
# From here on, the call's own thread waits for the interpreter lock, and so cannot stop it.
sys.setswitchinterval(1000)
start = time.monotonic()
while time.monotonic() < start + 0.2:
    pass
""",
    "in a callback": """
crops, has_come = [photo[66 + step : 162, 176:272] for step in range(20)], threading.Event()
progress = lambda stage: (has_come.set(), time.sleep(1000))
in_daemon(kestrel_cv.training.Trainer(stages=2, negatives=50).train, crops, [photo[200:]], window=10, progress=progress)
has_come.wait()
""",
    "with records that nobody takes": """
for index in range(2000):
    kestrel_cv.write_picture(f"{index}.png", photo[:8, :8])

def take_one():
    for _ in kestrel_cv.Detector(device="cpu").detect_files("."):
        has_come.set()
        time.sleep(1000)

has_come = threading.Event()
in_daemon(take_one)
has_come.wait()
time.sleep(0.5)
""",
}


@pytest.mark.parametrize("name", UNFINISHED)
def test_the_exit_stops_a_call(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_python(ALL_OUTPUT + UNFINISHED[name]) == []


def test_exit_functions_can_still_use_a_daemon_thread():
    source = f"""
import atexit, queue, threading
asked, answers = threading.Event(), queue.Queue()
# It is registered before the import, and so runs after any function that the package might register.
atexit.register(lambda: print(asked.set() or len(answers.get())))
import kestrel_cv
answer = lambda: asked.wait() and answers.put(kestrel_cv.Detector().detect({str(PHOTO)!r}))
threading.Thread(target=answer, daemon=True).start()
"""
    assert subprocess.check_output([sys.executable, "-c", source], timeout=120).split() == [b"1"]
