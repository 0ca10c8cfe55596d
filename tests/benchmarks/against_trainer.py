"""Truestep and a default transformers.Trainer in turn, on the same batches and cores.

Usage: tests/peer/run against_trainer.py DATA [--rounds N] [--workload classify|blocks]

DATA holds banking77/ and shakespeare/. Prints the median of the rounds, with the lowest and the highest.
"""

import argparse
import csv
import multiprocessing
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers
from truestep_runs import query, truestep

WARM_UP_STEPS = 1


@dataclass
class Workload:
    model: str
    batch_size: int
    steps: int
    settings: dict
    examples: list
    multiplications_per_token: float


def layer_weights(config):
    """Of the matrices that every token passes through."""
    return 12 * config.hidden_size**2 * config.num_hidden_layers


def classify(data, scratch):
    model, batch_size, steps = "distilbert/distilbert-base-uncased", 32, 9
    with open(data / "banking77/train.csv", newline="", encoding="utf-8") as file:
        rows = random.Random(0).sample(list(csv.reader(file))[1:], batch_size * steps)
    with open(scratch / "rows.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    labels = sorted({label for _, label in rows})
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    examples = [{**tokenizer(text), "labels": labels.index(label)} for text, label in rows]
    config = transformers.AutoConfig.from_pretrained(model)
    # After its attention, the last layer is needed for one token of each example only.
    spared = 9 * config.hidden_size**2 * (1 - len(examples) / sum(len(each["input_ids"]) for each in examples))
    settings = {"task": "classification", "train_file": scratch / "rows.csv"}
    return Workload(model, batch_size, steps, settings, examples, layer_weights(config) - spared)


def blocks(data, _scratch):
    model, batch_size, steps, length = "distilbert/distilgpt2", 4, 4, 256
    path = data / "shakespeare/input.txt"
    ids = transformers.AutoTokenizer.from_pretrained(model)(path.read_text(), verbose=False)["input_ids"]
    pieces = [ids[start * length : (start + 1) * length] for start in range(batch_size * steps)]
    config = transformers.AutoConfig.from_pretrained(model)
    settings = {"task": "causal_lm", "train_file": path, "max_length": length}
    examples = [{"input_ids": piece, "labels": piece} for piece in pieces]
    weights = layer_weights(config) + config.vocab_size * config.hidden_size
    return Workload(model, batch_size, steps, settings, examples, weights)


def timed_tokens(workload):
    return sum(len(example["input_ids"]) for example in workload.examples[WARM_UP_STEPS * workload.batch_size :])


def truestep_speed(workload, scratch):
    run = truestep(
        scratch,
        "train",
        model=workload.model,
        batch_size=workload.batch_size,
        max_steps=workload.steps,
        shuffle=False,
        eval_fraction=0,
        devices="cpu",
        **workload.settings,
    )
    steps = query(scratch, "SELECT tokens, wall_time FROM steps WHERE run_id = ? ORDER BY step", run["id"])
    if sum(tokens for tokens, _ in steps[WARM_UP_STEPS:]) != timed_tokens(workload):
        raise SystemExit("The two sides did not see the same tokens.")
    return timed_tokens(workload) / (steps[-1][1] - steps[WARM_UP_STEPS - 1][1]), run["settings"]["precision"]


def trainer_speed(workload, scratch):
    ends = []

    class Clock(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            ends.append(time.perf_counter())

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if workload.settings["task"] == "classification":
        classes = 1 + max(example["labels"] for example in workload.examples)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(workload.model, num_labels=classes)
        tokenizer = transformers.AutoTokenizer.from_pretrained(workload.model)
    else:
        model, tokenizer = transformers.AutoModelForCausalLM.from_pretrained(workload.model), None
    arguments = transformers.TrainingArguments(
        scratch,
        per_device_train_batch_size=workload.batch_size,
        max_steps=workload.steps,
        use_cpu=True,
        train_sampling_strategy="sequential",
        save_strategy="no",
        disable_tqdm=True,
    )
    trainer = transformers.Trainer(
        model, arguments, train_dataset=workload.examples, processing_class=tokenizer, callbacks=[Clock()]
    )
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train()
    return timed_tokens(workload) / (ends[-1] - ends[WARM_UP_STEPS - 1])


def matmul_speed(precision):
    """The best FLOP/s of a large product, through the BLAS or oneDNN."""
    left, right = torch.randn(2, 2048, 2048, dtype=torch.bfloat16 if precision == "bf16" else torch.float32)
    products = [lambda: left @ right, lambda: torch.ops.mkldnn._linear_pointwise(left, right, None, "none", [], "")]
    seconds = []
    for product in products * 4:
        start = time.perf_counter()
        product()
        seconds.append(time.perf_counter() - start)
    return 2 * 2048**3 / min(seconds)


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def spread(values, digits=0):
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def main():
    workloads = {"classify": classify, "blocks": blocks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--workload", choices=workloads)
    options = parser.parse_args()
    for name in [options.workload] if options.workload else workloads:
        with tempfile.TemporaryDirectory() as scratch:
            workload = workloads[name](options.data, Path(scratch))
            ours, theirs, flops = [], [], 0
            for _ in range(options.rounds):
                speed, precision = truestep_speed(workload, scratch)
                ours.append(speed)
                theirs.append(in_new_process(trainer_speed, workload, scratch))
                flops = max(flops, matmul_speed(precision))
        limit = flops / (6 * workload.multiplications_per_token)
        print(
            f"{name}: Truestep ({precision}) {spread(ours)} tokens/s, Trainer {spread(theirs)}, "
            f"ratio {spread([a / b for a, b in zip(ours, theirs, strict=True)], 2)}; matmul limit {limit:.0f} "
            f"at {flops / 1e9:.0f} GFLOP/s, of which Truestep reaches {statistics.median(ours) / limit:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
