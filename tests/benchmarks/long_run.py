"""The memory of the engine and its worker over a long run that evaluates and saves as it goes.

Usage: tests/peer/run long_run.py [STEPS]
"""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
from truestep_runs import command_line, query


def main(home, steps=100_000):
    settings = {"max_steps": steps, "batch_size": 2, "eval_steps": 500, "save_steps": 500, "eval_fraction": 0.01}
    quiet = {"env": {**os.environ, "TRUESTEP_HOME": home}, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    marks = [int(steps) * share // 100 for share in [10, 50, 95]]
    with psutil.Popen(command_line("train", example=True, **settings), **quiet) as engine:
        while marks and engine.poll() is None:
            time.sleep(1)
            with suppress(sqlite3.OperationalError):  # There is no log yet.
                [(step,)] = query(home, "SELECT coalesce(max(step), 0) FROM steps WHERE run_id = 1")
                if step >= marks[0]:
                    marks.pop(0)
                    sizes = [f"{each.memory_info().rss / 1e6:.1f} MB" for each in [engine, *engine.children()]]
                    print(f"step {step:,}: engine {sizes[0]}, worker {sizes[1]}", flush=True)
    return engine.returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(scratch, *sys.argv[1:]))
