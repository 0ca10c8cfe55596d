"""One timed run of a workload, by Truestep, and what a run of either side gives."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import torch
from truestep_runs import command_line, peak_memory, query, truestep, write_cache, write_rows


class RunFailed(Exception):
    """The benchmark goes on without this way."""


@dataclass
class Result:
    tokens_per_second: float
    megabytes: float
    seconds_to_first_step: float


def settings_of(workload):
    shared = {"task": workload.task, "batch_size": workload.batch_size, "lora_rank": workload.lora_rank}
    # Left to itself, it cuts examples at 1,024 tokens.
    if (longest := max(len(example["input_ids"]) for example in workload.examples)) > 1024:
        shared["max_length"] = longest
    return shared | {"max_steps": workload.steps, "shuffle": False, "eval_fraction": 0}


def result_of(workload, steps, megabytes, started):
    """Each step is its tokens, the time of its end, and its seconds."""
    tokens, ends, seconds = zip(*steps, strict=True)
    if sum(tokens[workload.warm_up_steps :]) != workload.timed_tokens:
        raise RunFailed("the two sides did not see the same tokens")
    speed = workload.timed_tokens / (ends[-1] - ends[workload.warm_up_steps - 1])
    return Result(speed, megabytes, ends[0] - seconds[0] - started)


def through_truestep(workload, **changes):
    with tempfile.TemporaryDirectory() as home:
        rows = write_rows(Path(home) / "rows.jsonl", workload.examples)
        settings = settings_of(workload) | {"model": workload.model, "train_file": rows, "preset": "trainer"} | changes
        truestep(home, "check", quick=True, **settings)
        started = time.time()
        peaks = peak_memory(home, command_line("train", **settings))
        steps = query(home, "SELECT tokens, wall_time, seconds FROM steps ORDER BY step")
    return result_of(workload, steps, sum(peaks), started)


def two_devices(device):
    """The device and the next card, which is the same one if there is no other."""
    if device == "cpu":
        return [device, device]
    return [device, f"cuda:{((torch.device(device).index or 0) + 1) % torch.cuda.device_count()}"]


def worker_events(worker, job, devices):
    """Starts a worker for each device, and yields what any of them reports. They end when this is closed."""
    reading, writing = os.pipe()
    with ExitStack() as stack:
        lines = stack.enter_context(open(reading))
        with open(writing) as output:
            for rank in range(len(devices)):
                # NCCL refuses two ranks on one GPU unless it takes them for different hosts.
                host = {"NCCL_HOSTID": f"rank{rank}"} if len(set(devices)) < len(devices) else {}
                command = [worker, "--job", job, "--rank", str(rank)]
                process = stack.enter_context(subprocess.Popen(command, stdout=output, env=os.environ | host))
                stack.callback(process.kill)
        yield from map(json.loads, lines)


def through_worker(workload, worker, precision, devices):
    """Where only the worker is built. The weights are random, and the memory is that of the first GPU."""

    def used():
        return 0 if devices[0] == "cpu" else -torch.cuda.mem_get_info(devices[0])[0] / 1e6

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "config.json").write_text(json.dumps(workload.config))
        write_cache(folder / "rows.tokens", workload.examples, workload.classes)
        settings = settings_of(workload) | {"from_scratch": True, "devices": ",".join(devices), "precision": precision}
        # If one rank crashes, the other must not wait for long.
        settings["ddp_timeout"] = 120
        # With a budget of 0, the worker derives its default.
        job = {"model_folder": ".", "train_cache": "rows.tokens", "output_folder": "out", "token_budget": 0}
        (folder / "job.json").write_text(json.dumps(job | {"settings": settings}))

        idle, started, steps, peak = used(), time.time(), [], 0
        with closing(worker_events(worker, folder / "job.json", devices)) as events:
            for event in events:
                if event["event"] == "failed":
                    # It has printed the cause.
                    raise RunFailed("a worker reported an error")
                if event["event"] == "step":
                    if event["status"] != "ok":
                        raise RunFailed(f"step {event['step']} has the status {event['status']}")
                    steps.append((event["tokens"], event["wallTime"], event["seconds"]))
                    peak = max(peak, used() - idle)
                    # Saving a large model would take longer than the steps did.
                    if len(steps) == workload.steps:
                        return result_of(workload, steps, peak, started)
    raise RunFailed(f"the worker ended after {len(steps)} of {workload.steps} steps")
