"""BERT's masked-LM loss on the same rows and weights, split in several ways, in Truestep and in Trainer.

Usage: tests/peer/run split_table.py DATA
The masks are drawn once, and dropout and the learning rate are 0, so every split should report the same two losses.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from truestep_runs import query, truestep, write_rows

MODEL, ROWS, BATCH = "google-bert/bert-base-uncased", 11, 8
# Processes, and examples in a pass.
SPLITS = {"8x1": (1, 8), "2x4": (1, 2), "2 processes": (2, 4), "2 processes, 2x2": (2, 2)}


def masked_rows(data):
    transformers.set_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    collate = transformers.DataCollatorForLanguageModeling(tokenizer)
    lines = [line for line in (Path(data) / "wikitext-2/valid.txt").open() if len(line) > 60][:ROWS]
    batches = [collate([tokenizer(line, truncation=True, max_length=12 + 7 * i)]) for i, line in enumerate(lines)]
    return [{key: batch[key][0].tolist() for key in ["input_ids", "labels"]} for batch in batches]


def load_model():
    return transformers.AutoModelForMaskedLM.from_pretrained(
        MODEL, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
    )


@torch.no_grad()
def true_loss(model, rows):
    counts = [sum(label >= 0 for label in row["labels"]) for row in rows]
    losses = [model(**{key: torch.tensor([ids]) for key, ids in row.items()}).loss.item() for row in rows]
    return sum(loss * count for loss, count in zip(losses, counts, strict=True) if count) / sum(counts)


def run_trainer(path, size):
    """One of the processes that torchrun starts."""
    rows = [json.loads(line) for line in Path(path).read_text().splitlines()]
    arguments = transformers.TrainingArguments(
        Path(path).parent,
        per_device_train_batch_size=size,
        per_device_eval_batch_size=size,
        gradient_accumulation_steps=BATCH // size // int(os.environ["WORLD_SIZE"]),
        max_steps=1,
        learning_rate=0,
        save_strategy="no",
        use_cpu=True,
        ddp_backend="gloo",
        disable_tqdm=True,
    )
    collate = transformers.DataCollatorForTokenClassification(transformers.AutoTokenizer.from_pretrained(MODEL))
    trainer = transformers.Trainer(load_model(), arguments, collate, rows[:BATCH], rows)
    losses = [trainer.train().training_loss, trainer.evaluate()["eval_loss"]]
    if trainer.is_world_process_zero():
        Path(path).with_suffix(".out").write_text(json.dumps(losses))


def trainer_losses(path, processes, size):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    command = [*launcher, f"--nproc-per-node={processes}", __file__, path, str(size)]
    subprocess.run(command, env={**os.environ, "GLOO_SOCKET_IFNAME": "lo"}, check=True, capture_output=True)
    return json.loads(path.with_suffix(".out").read_text())


def truestep_losses(path, processes, size, **placement):
    settings = {
        "preset": "trainer",
        "batch_size": BATCH,
        "max_steps": 1,
        "learning_rate": 0,
        "dropout": 0,
        "shuffle": False,
    }
    placement |= {"devices": ",".join(["cpu"] * processes), "micro_batch_size": size, "precision": "fp32"}
    with tempfile.TemporaryDirectory() as home:
        files = {"train_file": path, "eval_file": path}
        run = truestep(home, "train", task="masked_lm", model=MODEL, **files, **settings, **placement)
        return [query(home, "SELECT loss FROM steps")[0][0], run["eval_loss"]]


def main(data):
    def show(name, losses):
        print(f"| {name} |", " | ".join(f"{loss:.5f}" for loss in losses), "|", flush=True)

    rows, model = masked_rows(data), load_model()
    print("| split | Truestep, step | Truestep, evaluation | Trainer, step | Trainer, evaluation |")
    show("true value", [true_loss(model, rows[:BATCH]), true_loss(model, rows)])
    with tempfile.TemporaryDirectory() as scratch:
        path = write_rows(Path(scratch) / "rows.jsonl", rows)
        for name, split in SPLITS.items():
            show(name, truestep_losses(path, *split) + trainer_losses(path, *split))
        show("pipeline of 2", truestep_losses(path, 2, 2, parallelism="pipeline"))


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if len(sys.argv) == 3:
        run_trainer(sys.argv[1], int(sys.argv[2]))
    elif len(sys.argv) == 2:
        main(sys.argv[1])
    else:
        sys.exit(__doc__)
