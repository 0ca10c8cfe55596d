"""Compares Truestep with transformers on Hub models and real data. Exits with 1 on a difference.

Usage: tests/peer/run check_real_models.py first-loss DATA
       tests/peer/run check_real_models.py predictions TRUESTEP_HOME RUN

DATA holds banking77/ and shakespeare/. RUN is a finished classification run with a CSV eval_file.
"""

import csv
import json
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from truestep_runs import query, truestep


def read_csv(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def first_loss(data):
    name, path, length = "distilbert/distilgpt2", Path(data) / "shakespeare/input.txt", 256
    with tempfile.TemporaryDirectory() as home:
        held_out = Path(home) / "held_out.txt"
        held_out.write_text(path.read_text()[-5500:])
        run = truestep(
            home,
            "train",
            preset="trainer",
            task="causal_lm",
            model=name,
            train_file=path,
            eval_file=held_out,
            max_length=length,
            batch_size=4,
            max_steps=3,
            devices="cpu,cpu",
            precision="fp32",
        )
        (first,), (last,) = query(home, "SELECT value FROM metrics WHERE name = 'eval/loss' ORDER BY step")
        agree = True
        for which, ours, folder in [("first", first, name), ("last", last, run["model_dir"])]:
            ids = transformers.AutoTokenizer.from_pretrained(folder)(held_out.read_text(), verbose=False)["input_ids"]
            model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
            blocks = [block[None] for block in torch.tensor(ids).split(length) if len(block) > 1]
            total = sum(model(block, labels=block).loss.item() * (block.numel() - 1) for block in blocks)
            theirs = total / sum(block.numel() - 1 for block in blocks)
            print(f"{which} eval loss: Truestep {ours:.7f}, transformers {theirs:.7f}")
            agree &= abs(ours - theirs) < 1e-4
    return agree and last < first


def predictions(home, run_name):
    run = truestep(home, "show", run_name)
    folder, settings = Path(run["model_dir"]), run["settings"]
    model, report = transformers.AutoModelForSequenceClassification.from_pretrained(folder, output_loading_info=True)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    ours = [json.loads(line)["prediction"] for line in (folder.parent / "eval_predictions.jsonl").open()]
    rows = read_csv(settings["eval_file"])
    cases = sorted(zip(rows, ours, strict=True), key=lambda case: len(case[0][settings["text_column"]]))
    same = right = 0
    for start in range(0, len(cases), 64):
        batch = cases[start : start + 64]
        inputs = tokenizer([row[settings["text_column"]] for row, _ in batch], padding=True, return_tensors="pt")
        for (row, label), index in zip(batch, model(**inputs).logits.argmax(1).tolist(), strict=True):
            same += model.config.id2label[index] == label
            right += model.config.id2label[index] == row[settings["label_column"]]
    print(f"{same} of {len(rows)} labels agree; accuracy {right / len(rows):.4f}, logged {run['eval_accuracy']:.4f}")
    return same == len(rows) and not any(report.values())


if __name__ == "__main__":
    checks = {"first-loss": first_loss, "predictions": predictions}
    if len(sys.argv) < 3 or sys.argv[1] not in checks:
        sys.exit(__doc__)
    transformers.logging.disable_progress_bar()
    with torch.no_grad():
        sys.exit(0 if checks[sys.argv[1]](*sys.argv[2:]) else 1)
