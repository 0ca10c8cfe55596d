"""One timed run of a workload, by Truestep or by Trainer."""

import json
import multiprocessing
import os
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers
from truestep_runs import command_line, peak_memory, peak_of, query, truestep, write_cache, write_rows
from workloads import WARM_UP_STEPS


@dataclass
class Result:
    tokens_per_second: float
    megabytes: float
    seconds_to_first_step: float


def settings_of(workload):
    shared = {"task": workload.task, "batch_size": workload.batch_size, "lora_rank": workload.lora_rank}
    return shared | {"max_steps": workload.steps, "shuffle": False, "eval_fraction": 0}


def through_truestep(workload, **changes):
    with tempfile.TemporaryDirectory() as home:
        rows = write_rows(Path(home) / "rows.jsonl", workload.examples)
        settings = settings_of(workload) | {"model": workload.model, "train_file": rows} | changes
        truestep(home, "check", quick=True, **settings)
        started = time.time()
        peaks = peak_memory(home, command_line("train", **settings))
        steps = query(home, "SELECT tokens, wall_time, seconds FROM steps ORDER BY step")
    if sum(step[0] for step in steps[WARM_UP_STEPS:]) != workload.timed_tokens:
        raise SystemExit("The two sides did not see the same tokens.")
    speed = workload.timed_tokens / (steps[-1][1] - steps[WARM_UP_STEPS - 1][1])
    return Result(speed, sum(peaks), steps[0][1] - steps[0][2] - started)


def through_worker(workload, worker, device, precision):
    """Where only the worker is built. The weights are random, and the memory is the GPU's."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "config.json").write_text(json.dumps(workload.config))
        write_cache(folder / "rows.tokens", workload.examples, workload.classes)
        settings = settings_of(workload) | {"from_scratch": True, "devices": device, "precision": precision}
        job = {"model_folder": ".", "train_cache": "rows.tokens", "output_folder": "out", "token_budget": 16384}
        (folder / "job.json").write_text(json.dumps(job | {"settings": settings}))

        def used():
            return 0 if device == "cpu" else -torch.cuda.mem_get_info(device)[0] / 1e6

        idle, started, steps, peak = used(), time.time(), [], 0
        with subprocess.Popen([worker, "--job", folder / "job.json"], stdout=subprocess.PIPE) as process:
            for event in map(json.loads, process.stdout):
                if event["event"] == "step":
                    steps.append(event)
                    peak = max(peak, used() - idle)
    if process.returncode != 0:
        raise SystemExit("The worker failed.")
    speed = workload.timed_tokens / (steps[-1]["wallTime"] - steps[WARM_UP_STEPS - 1]["wallTime"])
    return Result(speed, peak, steps[0]["wallTime"] - steps[0]["seconds"] - started)


def peer_model(workload, pretrained):
    auto_class = {
        "classification": transformers.AutoModelForSequenceClassification,
        "token_classification": transformers.AutoModelForTokenClassification,
        "masked_lm": transformers.AutoModelForMaskedLM,
    }.get(workload.task, transformers.AutoModelForCausalLM)
    config = workload.transformers_config()
    config.num_labels = workload.classes or 2
    options = {"config": config, "dtype": torch.float32}
    model = auto_class.from_pretrained(workload.model, **options) if pretrained else auto_class.from_config(**options)
    if workload.lora_rank:
        import peft  # noqa: PLC0415 - a GPU host may lack it, and can still run the other workloads.

        model = peft.get_peft_model(model, peft.LoraConfig(r=workload.lora_rank, target_modules="all-linear"))
    return model


def padded(examples):
    def stack(rows, padding):
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, padding)

    ids, labels = ([example[key] for example in examples] for key in ["input_ids", "labels"])
    return {
        "input_ids": stack(ids, 0),
        "attention_mask": stack([[1] * len(row) for row in ids], 0),
        "labels": stack(labels, -100) if isinstance(labels[0], list) else torch.tensor(labels),
    }


def run_trainer(workload, options, device, pretrained, started):
    begins, ends = [], []

    class Clock(transformers.TrainerCallback):
        def on_step_begin(self, *_, **__):
            begins.append(time.time())

        def on_step_end(self, *_, **__):
            if device != "cpu":
                torch.cuda.synchronize()
            ends.append(time.time())

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # Sorting outright is the best that length grouping can do.
    timed = sorted(workload.timed, key=lambda each: len(each["input_ids"])) if "grouped" in options else workload.timed
    # The compiler must have met every shape before the clock starts.
    warm_up = timed if "compile" in options else workload.examples[: WARM_UP_STEPS * workload.batch_size]
    model = peer_model(workload, pretrained)
    model.config.use_cache = False
    with tempfile.TemporaryDirectory() as scratch:
        arguments = transformers.TrainingArguments(
            scratch,
            per_device_train_batch_size=workload.batch_size,
            num_train_epochs=1,
            use_cpu=device == "cpu",
            bf16="bf16" in options,
            torch_compile="compile" in options,
            train_sampling_strategy="sequential",
            save_strategy="no",
            disable_tqdm=True,
        )
        collate = transformers.DataCollatorWithFlattening() if "flat" in options else padded
        trainer = transformers.Trainer(model, arguments, collate, warm_up + timed, callbacks=[Clock()])
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.train()
    speed = workload.timed_tokens / (ends[-1] - ends[len(warm_up) // workload.batch_size - 1])
    peak = peak_of(os.getpid()) if device == "cpu" else torch.cuda.max_memory_reserved() / 1e6
    return Result(speed, peak, begins[0] - started)


def through_trainer(workload, options=(), device="cpu", pretrained=True):
    """In a process of its own. `options` are among grouped, flat, bf16 and compile."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(run_trainer, workload, options, device, pretrained, time.time()).result()
