"""Drives the built program and reads what it wrote."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import numpy

PROGRAM = Path(__file__).resolve().parents[2] / "build" / "bin" / "truestep"


def truestep(home, command, *operands, **settings):
    flags = [f"--{key}={value}" for key, value in settings.items()]
    environment = {**os.environ, "TRUESTEP_HOME": str(home)}
    done = subprocess.run(
        [PROGRAM, command, *operands, *flags, "--json"], env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)


def query(home, sql, *values):
    with closing(sqlite3.connect(Path(home) / "runs.db")) as log:
        return log.execute(sql, values).fetchall()


def cached_examples(path):
    """The token ids in a token cache. engine/core/token_cache.h has the layout."""
    data = Path(path).read_bytes()
    index_start, facts_start = numpy.frombuffer(data[-32:-16], "<i8")
    ids = numpy.frombuffer(data[:index_start], "<i4")
    entry = numpy.dtype([("offset", "<i8"), ("line", "<i8"), ("tokens", "<i4"), ("rest", "<i4", 3)])
    entries = numpy.frombuffer(data[index_start:facts_start], entry)
    return [ids[each["offset"] : each["offset"] + each["tokens"]].tolist() for each in entries]
