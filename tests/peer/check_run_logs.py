"""Imports and exports, against Python's json, TensorBoard's reader and transformers.

Usage: tests/peer/run check_run_logs.py DATA
"""

import json
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import transformers
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.utils.tensorboard import SummaryWriter
from truestep_runs import PROGRAM, query

COLUMNS = ["loss", "learning_rate", "grad_norm", "epoch"]


def run(home, *arguments):
    start = time.perf_counter()
    subprocess.run([PROGRAM, *map(str, arguments)], env={"TRUESTEP_HOME": home}, check=True, capture_output=True)
    return time.perf_counter() - start


def logged(home, name):
    where = f"WHERE run_id = (SELECT id FROM runs WHERE name = '{name}')"
    values = {(step, key): value for step, key, value in query(home, f"SELECT step, name, value FROM metrics {where}")}
    for step, *row in query(home, f"SELECT step, {', '.join(COLUMNS)} FROM steps {where}"):
        values |= {(step, key): value for key, value in zip(COLUMNS, row, strict=True) if value is not None}
    return values


def state_values(history):
    rows = [(row["step"], key, value) for row in history for key, value in row.items() if key != "step"]
    return {(step, key.replace("eval_", "eval/", 1)): value for step, key, value in rows}


def event_values(path):
    reader = EventAccumulator(str(path), {"scalars": 0}).Reload()
    names = {f"train/{column}": column for column in COLUMNS}
    return {(e.step, names.get(tag, tag)): e.value for tag in reader.Tags()["scalars"] for e in reader.Scalars(tag)}


def require(name, ours, theirs):
    if ours != theirs or not ours:
        sys.exit(f"{name} differs: {list(set(ours.items()) ^ set(theirs.items()))[:5]}")
    print(f"{name}: {len(ours):,} values are equal")


def real_logs(data, home):
    run(home, "import", data / "run-logs", "--name", "real")
    for name in ["grpo", "mt5"]:
        state = json.loads((data / "run-logs" / name / "trainer_state.json").read_text())
        require(name, logged(home, f"real/{name}"), state_values(state["log_history"]))
    require("tensorboard", logged(home, "real/tensorboard"), event_values(data / "run-logs/tensorboard"))


def exports(home):
    run(home, "train", "--example", "--name", "own")
    for name in ["own.tfevents", "trainer_state.json"]:
        run(home, "export", "own", "--output", Path(home, name))
    ours = logged(home, "own")
    rounded = {key: struct.unpack("f", struct.pack("f", value))[0] for key, value in ours.items()}
    require("our event file", event_values(Path(home, "own.tfevents")), rounded)
    state = transformers.TrainerState.load_from_json(Path(home, "trainer_state.json"))
    kept = {key: value for key, value in ours.items() if key[1] != "best/step"}
    require("our trainer_state.json", state_values(state.log_history), kept)


def large_logs(home):
    for name, tags in {"steps": ["train/loss"], "metrics": [f"metric/{number}" for number in range(10)]}.items():
        with SummaryWriter(Path(home, name), max_queue=10**5) as writer:
            for step in range(1, 10**6 // len(tags) + 1):
                for tag in tags:
                    writer.add_scalar(tag, 1 / step + step * 7919 % 101 / 100, step)
        print(f"a million points as {name}: imported in {run(home, 'import', Path(home, name)):.2f} s")
        if len(logged(home, name)) != 10**6:
            sys.exit("Points were lost.")


with tempfile.TemporaryDirectory() as scratch:
    real_logs(Path(sys.argv[1]), scratch)
    exports(scratch)
    large_logs(scratch)
