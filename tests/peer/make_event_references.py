"""Writes tests/references/events with TensorBoard's own writer."""

import shutil
from pathlib import Path

import numpy
from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter
from tensorboard.util.tensor_util import make_tensor_proto

FOLDER = Path(__file__).parent.parent / "references/events"


def write(name, points):
    (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
    with open(FOLDER / name, "wb") as file:
        for step, value in points:
            event = Event(wall_time=1.7e9 + step, step=step, summary=Summary(value=[value]))
            RecordWriter(file).write(event.SerializeToString())


def plain(step, tag, number):
    return step, Summary.Value(tag=tag, simple_value=number)


shutil.rmtree(FOLDER, ignore_errors=True)
first = [plain(1, "train/loss", 4), plain(2, "train/loss", numpy.nan), plain(2, "eval/loss", 0.25)]
write("plain/events.out.tfevents.1", [*first, plain(3, "train/loss", 3)])
write("plain/events.out.tfevents.2", [plain(3, "train/loss", 1.5), plain(4, "train/loss", 1)])
tensors = {"float": numpy.float32(0.5), "double": numpy.float64(0.1), "half": numpy.float16(2.5)}
tensors |= {"long": numpy.int64(-7), "vector": numpy.float32([1, 2]), "text": "words"}
write(
    "tensors/events.out.tfevents.1",
    [(5, Summary.Value(tag=tag, tensor=make_tensor_proto(value))) for tag, value in tensors.items()],
)
