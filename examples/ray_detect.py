#!/usr/bin/env python3
"""Find the faces in a folder of pictures on a Ray cluster, and write a row for each picture to Parquet.

It uses the cluster that RAY_ADDRESS names, or else this machine.
"""

import argparse
from pathlib import Path

import kestrel_cv.ray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path, help="a folder that has this path on every machine")
    parser.add_argument("output", type=Path, help="a new folder for the Parquet files, which every machine can write")
    parser.add_argument("--cascade", default="face", help="a bundled cascade's name, or a file")
    parser.add_argument("--workers", type=int, help="default: as many as there is room for")
    parser.add_argument("--cpus-per-worker", type=float, default=1)
    parser.add_argument("--gpus-per-worker", type=float, default=0)
    parser.add_argument("--batch-size", type=int, default=64)
    args = parser.parse_args()
    if args.output.is_dir() and any(args.output.iterdir()):
        parser.error(f"{args.output} is not empty, and its rows would be mixed with the new ones")

    rows = kestrel_cv.ray.detect(
        args.pictures,
        args.cascade,
        workers=args.workers,
        cpus_per_worker=args.cpus_per_worker,
        gpus_per_worker=args.gpus_per_worker,
        batch_size=args.batch_size,
    )
    # The workers give their cores back before the writers need them.
    rows.materialize().write_parquet(str(args.output.absolute()))


if __name__ == "__main__":
    main()
