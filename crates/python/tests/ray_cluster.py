"""Runs the Ray example on a cluster of two nodes on loopback, and kills a worker midway. `test_ray.py` starts it."""

import json
import os
import runpy
import signal
import sys
from pathlib import Path

import ray
from ray.cluster_utils import Cluster

import kestrel_cv.ray

example, pictures, output, log, manuals_example = sys.argv[1:]


class Detect(kestrel_cv.ray.Detect):
    """Logs what each worker does. The first to finish a second batch is killed before it can hand that in."""

    def __init__(self, *args, **keywords):
        super().__init__(*args, **keywords)
        self.batches = 0
        self.note("loaded")

    def __call__(self, batch):
        rows = super().__call__(batch)
        self.batches += 1
        self.note("batch")
        if self.batches == 2:
            try:
                Path(log + ".killed").touch(exist_ok=False)
            except FileExistsError:
                return rows
            self.note("killed")
            os.kill(os.getpid(), signal.SIGKILL)
        return rows

    def note(self, event):
        with open(log, "a") as file:
            file.write(json.dumps([event, ray.get_runtime_context().get_node_id(), os.getpid()]) + "\n")


# The time limit is here, so that the cluster is shut down after it too.
signal.signal(signal.SIGALRM, lambda *_: sys.exit("the cluster took too long"))
signal.alarm(500)
cluster = Cluster()
try:
    for _ in range(2):
        cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
    ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"] * 2
    ray.data.DataContext.get_current().wait_for_min_actors_s = 300
    exec(manuals_example, {})
    kestrel_cv.ray.Detect = Detect
    sys.argv = [example, pictures, output, "--workers=2", "--batch-size=4"]
    runpy.run_path(example, run_name="__main__")
finally:
    ray.shutdown()
    cluster.shutdown()
