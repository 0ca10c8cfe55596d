"""The speed of what is not a training step, beside the peer's where it has one.

Usage: tests/peer/run around_training.py DATA [tokenizing|inference|ranks|logging|bf16]...
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import huggingface_hub
import psutil
import tokenizers
import torch
import transformers
import workloads
from against_trainer import spread
from contestants import through_truestep
from truestep_runs import PROGRAM, command_line, predict, query, truestep, write_rows

ROUNDS = 3


def seconds_of(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def tokenizing(data, home):
    """Truestep's time is that of all of `check`, less that of a file of one line."""
    lines = [line for line in (data / "wikitext-2/valid.txt").read_text().split("\n") if line.strip()] * 10
    files = [
        write_rows(home / f"{n}.jsonl", [{"text": line, "label": 1} for line in lines[:n]]) for n in [len(lines), 1]
    ]
    megabytes = sum(len(line.encode()) for line in lines) / 1e6
    for model in [workloads.DISTILBERT, "distilbert/distilgpt2", "FacebookAI/xlm-roberta-base"]:
        tokenizer = tokenizers.Tokenizer.from_file(huggingface_hub.hf_hub_download(model, "tokenizer.json"))
        ours, theirs = [], []
        for turn in range(ROUNDS):
            theirs.append(megabytes / seconds_of(tokenizer.encode_batch_fast, lines))
            settings = {"quick": True, "task": "regression", "model": model}
            # A home of its own has no tokens cached.
            whole, fixed = (seconds_of(truestep, home / str(turn), "check", train_file=f, **settings) for f in files)
            ours.append(megabytes / (whole - fixed))
        print(f"{model}: Truestep {spread(ours, 1)} MB/s, tokenizers {spread(theirs, 1)} MB/s")


def inference(data, home):
    """The peer has its model loaded already. Truestep's `predict` is timed from its start to its end."""
    rows = [{"text": text, "label": label} for text, label in workloads.banking_rows(data, "test.csv")[::3]]
    path = write_rows(home / "rows.jsonl", rows)
    files = {"train_file": path, "eval_file": path}
    run = truestep(home, "train", model=workloads.DISTILBERT, max_steps=2, eval_steps=1, **files)
    evaluation = query(home, "SELECT sum(evaluation) / 3 FROM device_rows")[0][0]
    print(f"Truestep: evaluation {evaluation:.1f} s, predict {seconds_of(predict, home, run, rows):.1f} s")

    tokenizer = transformers.AutoTokenizer.from_pretrained(run["model_dir"])
    model = transformers.AutoModelForSequenceClassification.from_pretrained(run["model_dir"])
    examples = [{**tokenizer(row["text"]), "labels": model.config.label2id[row["label"]]} for row in rows]
    by_length = sorted(examples, key=lambda example: len(example["input_ids"]))
    bf16_too = run["settings"]["precision"] == "bf16"
    for name, size, ordered in [("default", 8, examples), ("sorted by length", 32, by_length)]:
        arguments = transformers.TrainingArguments(
            home, per_device_eval_batch_size=size, use_cpu=True, disable_tqdm=True, bf16=bf16_too and size > 8
        )
        trainer = transformers.Trainer(model, arguments, processing_class=tokenizer)
        print(f"Trainer.predict, {name}: {seconds_of(trainer.predict, ordered):.1f} s")


def ranks(data, _home):
    """Two runs of 16 blocks a step do the work of one run of 32, without talking."""
    together = through_truestep(workloads.blocks(data, batch_size=32, steps=2), devices="cpu,cpu").tokens_per_second
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = str(torch.get_num_threads() // 2)
    with ThreadPoolExecutor() as pool:
        halves = pool.map(through_truestep, [workloads.blocks(data, batch_size=16, steps=2)] * 2)
        apart = sum(result.tokens_per_second for result in halves)
    del os.environ["OMP_NUM_THREADS"], os.environ["MKL_NUM_THREADS"]
    print(f"two ranks {together:.0f} tokens/s, two separate runs {apart:.0f}: {together / apart:.0%}")


def logging(data, home):
    """The bundled example has the shortest steps, and MiniLM the shortest of a real model."""
    real = {"model": workloads.MINILM, "train_file": data / "banking77/train.csv", "batch_size": 32, "eval_fraction": 0}
    logging_of(home / "real", **real)
    logging_of(home / "example", example=True)


def logging_of(home, **settings):
    """The window follows the run from another page, so it draws no chart."""
    environment = {**os.environ, "TRUESTEP_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    engine = psutil.Popen(command_line("train", max_steps=10**6, eval_steps=10**6, **settings), **quiet)
    window = psutil.Popen([PROGRAM], **quiet)
    time.sleep(5)
    before, seconds = [sum(each.cpu_times()[:2]) for each in (engine, window)], 15
    time.sleep(seconds)
    for name, each, earlier in zip(["engine and log", "window"], (engine, window), before, strict=True):
        print(f"{name}: {(sum(each.cpu_times()[:2]) - earlier) / seconds / torch.get_num_threads():.1%} of the cores")
        each.terminate()
        each.wait()
    print(f"at {1 / query(home, 'SELECT avg(seconds) FROM steps')[0][0]:.0f} steps a second")


def bf16(data, home, model=workloads.MINILM):
    files = {"train_file": data / "banking77/train.csv", "eval_file": data / "banking77/test.csv"}
    settings = {
        "preset": "trainer",
        "batch_size": 32,
        "num_train_epochs": 2,
        "learning_rate": 4e-4,
        "warmup_steps": 0.1,
        "eval_steps": 10**6,
    }
    for precision in ["fp32", "bf16"]:
        run = truestep(home, "train", model=model, precision=precision, **files, **settings)
        print(f"BANKING77 in {precision}: {run['eval_accuracy']:.2%}", flush=True)


if __name__ == "__main__":
    measures = {each.__name__: each for each in [tokenizing, inference, ranks, logging, bf16]}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(measures):
        sys.exit(__doc__)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for chosen in sys.argv[2:] or measures:
        with tempfile.TemporaryDirectory() as scratch:
            measures[chosen](Path(sys.argv[1]), Path(scratch))
