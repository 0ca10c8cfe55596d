"""How good the estimates of `check` are, and what a very large file costs.

Usage: tests/peer/run preflight.py DATA estimates [WORKLOAD]...
       tests/peer/run preflight.py DATA large [MEGABYTES]
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workloads
from contestants import settings_of
from truestep_runs import PROGRAM, command_line, peak_memory, query, truestep, write_rows


def estimates(data, home, *names):
    for name in names or workloads.MAIN:
        workload = workloads.MAIN[name](data)
        rows = write_rows(home / "rows.jsonl", workload.examples)
        settings = settings_of(workload) | {
            "model": workload.model,
            "train_file": rows,
            "name": name,
            "preset": "trainer",
        }
        started = time.time()
        estimate = truestep(home, "check", **settings)["estimate"]
        checked = time.time()
        expected = estimate["peak_bytes"] / 1e6
        megabytes = max(peak_memory(home, command_line("train", **settings))[1:])
        [(seconds,)] = query(
            home,
            "SELECT max(wall_time) - min(wall_time - seconds) FROM steps JOIN runs ON id = run_id WHERE name = ?",
            name,
        )
        print(
            f"{name}: {expected:,.0f} MB for {megabytes:,.0f} ({expected / megabytes - 1:+.0%}),",
            f"{estimate['seconds']:.1f} s for {seconds:.1f} ({estimate['seconds'] / seconds - 1:+.0%});",
            f"check took {checked - started:.0f} s, and all of train {time.time() - checked:.1f} s",
            flush=True,
        )


def large(data, home, megabytes=2000):
    """Short rows that all differ, which is the hardest on memory."""
    path, rows, count = home / "large.csv", workloads.banking_rows(data), 0
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "label"])
        while file.tell() < int(megabytes) * 1e6:
            writer.writerows((f"{text} {count + index}", label) for index, (text, label) in enumerate(rows))
            count += len(rows)

    started = time.time()
    environment = {**os.environ, "TRUESTEP_HOME": str(home)}
    with subprocess.Popen([PROGRAM, "preview", path], env=environment, stdout=subprocess.PIPE) as preview:
        preview.stdout.readline()
        print(f"{count:,} rows in {megabytes} MB: the first shows after {time.time() - started:.2f} s", flush=True)
        preview.terminate()
    started = time.time()
    [peak] = peak_memory(home, command_line("check", model=workloads.DISTILBERT, train_file=path, quick=True))
    print(f"check --quick: {time.time() - started:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    measures = {each.__name__: each for each in [estimates, large]}
    if len(sys.argv) < 3 or sys.argv[2] not in measures:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measures[sys.argv[2]](Path(sys.argv[1]), Path(scratch), *sys.argv[3:])
