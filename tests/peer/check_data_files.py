"""Every data set previews as Python reads it, and trains with only its task named. Exits with 1 on a difference.

Usage: tests/peer/run check_data_files.py DATA
The models are tiny and random, with real tokenizers: it is the reading that is checked.
"""

import csv
import json
import sys
import tempfile
from pathlib import Path

import transformers
from truestep_runs import truestep

TASKS = {
    "banking77/*.csv": "classification",
    "wnut17/*.conll": "token_classification",
    "wikitext-2/valid.txt": "masked_lm",
    "shakespeare/input.txt": "causal_lm",
    "gsm8k/*.jsonl": "instruction",
    "alpaca-style/*.json": "instruction",
    "chat-messages/*.jsonl": "instruction",
}


def rows_of(path):
    text = path.read_bytes().decode()
    if path.suffix == ".csv":
        return list(csv.DictReader(text.splitlines(keepends=True)))
    if path.suffix == ".json":
        return json.loads(text)
    lines = [line.rstrip("\r") for line in text.split("\n")]
    if path.suffix == ".conll":
        sentences = "\n".join(line.strip() for line in lines).split("\n\n")
        words = [[line.split("\t") for line in each.split("\n") if line] for each in sentences if each.strip()]
        return [{"tokens": [word[0] for word in each], "tags": [word[1] for word in each]} for each in words]
    return [json.loads(line) if path.suffix == ".jsonl" else {"text": line} for line in lines if line.strip()]


def tiny_model(folder, name):
    config = transformers.AutoConfig.from_pretrained(name)
    config.update({"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "head_dim": 8})
    config.update({"num_attention_heads": 2, "num_key_value_heads": 2})
    config.save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(name).save_pretrained(folder)
    return folder


def main(data, home):
    def previews(path, expected):
        return truestep(home, "preview", path, rows=10**6) == {"row_count": len(expected), "rows": expected}

    spectrum = sorted(data.glob("csv-spectrum/csvs/*.csv"))
    right = [
        previews(path, json.loads((data / f"csv-spectrum/json/{path.stem}.json").read_text())) for path in spectrum
    ]
    print(f"csv-spectrum: {sum(right)} of {len(spectrum)} match")
    encoder = tiny_model(home / "encoder", "google-bert/bert-base-uncased")
    decoder = tiny_model(home / "decoder", "HuggingFaceTB/SmolLM2-135M-Instruct")
    for pattern, task in TASKS.items():
        for path in sorted(data.glob(pattern)):
            model = decoder if task in ["causal_lm", "instruction"] else encoder
            run = truestep(home, "train", task=task, model=model, from_scratch=True, train_file=path, max_steps=2)
            right += [previews(path, rows_of(path)), run["state"] == "finished"]
            print(f"{path.relative_to(data)}: same rows {right[-2]}, {run['state']}, {run['facts']}", flush=True)
    return len(right) > len(spectrum) > 0 and all(right)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(sys.argv[1]), Path(scratch)) else 1)
