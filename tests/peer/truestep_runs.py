"""Drives the built program and reads what it wrote."""

import json
import os
import sqlite3
import struct
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import numpy
import psutil

PROGRAM = Path(os.environ.get("TRUESTEP_PROGRAM", Path(__file__).resolve().parents[2] / "build/bin/truestep"))


def command_line(command, *operands, **settings):
    flags = [f"--{key}" if value is True else f"--{key}={value}" for key, value in settings.items()]
    return [PROGRAM, command, *map(str, operands), *flags, "--json"]


def output_of(home, command):
    environment = {**os.environ, "TRUESTEP_HOME": str(home)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return done.stdout


def truestep(home, command, *operands, **settings):
    return json.loads(output_of(home, command_line(command, *operands, **settings)))


def peak_of(process):
    """In MB, as the kernel has counted it."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def peak_memory(home, command):
    """Runs the command. Gives its own peak, then each worker's."""
    environment = {**os.environ, "TRUESTEP_HOME": str(home)}
    peaks = {}
    with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as engine:
        while engine.poll() is None:
            with suppress(psutil.Error, OSError, IndexError):  # A process has just ended.
                for process in [engine, *(child for child in engine.children() if "--job" in child.cmdline())]:
                    peaks[process.pid] = peak_of(process.pid)
            time.sleep(0.1)
    if engine.returncode != 0:
        raise SystemExit(f"{command} failed")
    return list(peaks.values())


def write_rows(path, rows):
    Path(path).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def predict(home, run, rows, **options):
    with tempfile.NamedTemporaryFile(suffix=".jsonl") as file:
        lines = output_of(home, command_line("predict", run["id"], write_rows(file.name, rows), **options))
    return [json.loads(line) for line in lines.split("\n") if line]


def query(home, sql, *values):
    with closing(sqlite3.connect(Path(home) / "runs.db")) as log:
        return log.execute(sql, values).fetchall()


def cache_parts(path):
    """The ids, the entries and the facts of a token cache. engine/contract/token_cache.h has the layout."""
    data = Path(path).read_bytes()
    index_start, facts_start = numpy.frombuffer(data[-32:-16], "<i8")
    entry = numpy.dtype(
        [("offset", "<i8"), ("line", "<i8"), ("value", "<f8"), ("tokens", "<i4"), ("labels", "<i4"), ("rest", "V16")]
    )
    entries = numpy.frombuffer(data[index_start:facts_start], entry)
    return numpy.frombuffer(data[:index_start], "<i4"), entries, json.loads(data[facts_start:-32])


def cached_lines(path):
    return cache_parts(path)[1]["line"].tolist()


def cached_facts(path):
    return cache_parts(path)[2]


def cached_examples(path, with_labels=False):
    ids, entries, _ = cache_parts(path)
    parts = [
        numpy.split(ids[each["offset"] :][: each["tokens"] + each["labels"]], [each["tokens"]]) for each in entries
    ]
    return [(tokens.tolist(), labels.tolist()) if with_labels else tokens.tolist() for tokens, labels in parts]


def write_cache(path, examples, classes):
    """A token cache of rows that hold `input_ids` and `labels`."""
    ids, index = [], b""
    for line, example in enumerate(examples, 1):
        labels = example["labels"] if isinstance(example["labels"], list) else [example["labels"]]
        index += struct.pack("<qqdii16x", len(ids), line, 0, len(example["input_ids"]), len(labels))
        ids += example["input_ids"] + labels
    data = numpy.array(ids + [0] * (len(ids) % 2), "<i4").tobytes()
    facts = {"labelNames": list(map(str, range(classes))), "classIds": [], "columns": {}, "endTokens": []}
    facts |= {"skippedRows": 0, "truncatedRows": 0, "maskToken": -1}
    footer = struct.pack("<qqq8s", len(data), len(data + index), 3, b"TSTOKENS")
    Path(path).write_bytes(data + index + json.dumps(facts).encode() + footer)
