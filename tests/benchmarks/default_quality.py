"""The default settings beside a sweep of 12 runs with `--preset trainer`, and beside the frozen model.

Usage: tests/peer/run default_quality.py DATA FOLDER [PAIR]... [--only defaults|sweep|frozen]
Every run is scored on a test file. The sweep's figure is that of its best run there, which favours it. FOLDER keeps the
files and each result, so a later call goes on from them. Times are processor seconds of the app and its workers.
"""

import argparse
import csv
import json
import random
import resource
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from truestep_runs import truestep, write_rows

MINILM, E5 = "sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-small-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DISTILBERT, DISTILGPT2 = "distilbert/distilbert-base-uncased", "distilbert/distilgpt2"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def table(path, text, label, kind=str, keep=lambda _: True):
    with open(path, newline="", encoding="utf-8") as file:
        return [{"text": row[text], "label": kind(row[label])} for row in csv.DictReader(file) if keep(row)]


def some(rows, count):
    return random.Random(0).sample(rows, count)


def banking(data):
    return [table(data / "banking77" / name, "text", "category") for name in ["train.csv", "test.csv"]]


def tickets(data):
    """3,000 rows, of which the first 2% have a wrong label."""
    train, test = banking(data)
    train, classes, draw = some(train, 3000), sorted({row["label"] for row in test}), random.Random(1)
    for row in train[:60]:
        row["label"] = draw.choice([name for name in classes if name != row["label"]])
    return train, test


def ten_each(data):
    train, test = banking(data)
    train = some(train, len(train))
    classes = sorted({row["label"] for row in test})[::2]
    chosen = [row for name in classes for row in [each for each in train if each["label"] == name][:10]]
    return some(chosen, len(chosen)), [row for row in test if row["label"] in classes]


def sentiments(data):
    return [table(data / "nusax-indonesian" / name, "text", "label") for name in ["train.csv", "test.csv"]]


def emotions(column, count):
    def read(data):
        path = data / "emobank/emobank.csv"
        train, test = (
            table(path, "text", column, float, lambda row, part=part: row["split"] == part)
            for part in ["train", "test"]
        )
        return some(train, count), test

    return read


def entities(data):
    from check_entities import read_sentences  # noqa: PLC0415 - it takes seconds to load.

    train, test = (
        [{"tokens": words, "tags": tags} for words, tags in read_sentences(data / "wnut17" / name)]
        for name in ["train.conll", "dev.conll"]
    )
    return some(train, 1000), test


def instructions(data):
    rows = some(json.loads((data / "alpaca-style/instruction-data.json").read_text()), 300)
    return rows[:200], rows[200:]


def sums(data):
    rows = some([json.loads(line) for line in (data / "gsm8k/train.jsonl").read_text().splitlines()], 70)
    return rows[:50], rows[50:]


@dataclass
class Pair:
    model: str
    read: Callable
    metric: str

    @property
    def sweep(self):
        epochs = [1, 2, 3] if self.metric == "loss" else [3, 5, 10]
        return [(rate, count) for rate in [2e-5, 5e-5, 1e-4, 2e-4] for count in epochs]


# The rules were chosen on the first four.
PAIRS = {
    "tickets": Pair(MINILM, tickets, "accuracy"),
    "valence": Pair(MINILM, emotions("V", 1000), "pearson"),
    "entities": Pair(MINILM, entities, "entity_f1"),
    "instructions": Pair(DISTILGPT2, instructions, "loss"),
    "ten_each": Pair(DISTILBERT, ten_each, "accuracy"),
    "sentiments": Pair(MULTILINGUAL, sentiments, "accuracy"),
    "arousal": Pair(E5, emotions("A", 600), "pearson"),
    "sums": Pair(SMOL, sums, "loss"),
}


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def remembered(path, measure):
    if not path.exists():
        path.write_text(json.dumps(measure()))
    return json.loads(path.read_text())


def trained(pair, folder, name, **settings):
    def measure():
        home, start = folder / f"{name}-home", processor_seconds()
        run = truestep(home, "train", model=pair.model, train_file=folder / "train.jsonl", **settings)
        seconds = processor_seconds() - start
        scores = truestep(home, "evaluate", run["id"], folder / "test.jsonl")["metrics"]
        shutil.rmtree(home)
        return {"score": scores[pair.metric], "seconds": seconds}

    return remembered(folder / f"{name}.json", measure)


def frozen(pair, train, test):
    """A linear model of the mean of the tokens, on all training rows, with its penalty cross-validated."""
    import numpy  # noqa: PLC0415 - these take seconds to load.
    import torch  # noqa: PLC0415
    import transformers  # noqa: PLC0415
    from sklearn import linear_model  # noqa: PLC0415

    tokenizer = transformers.AutoTokenizer.from_pretrained(pair.model)
    model = transformers.AutoModel.from_pretrained(pair.model).eval()

    def features(rows):
        means = []
        for start in range(0, len(rows), 16):
            batch = tokenizer([row["text"] for row in rows[start : start + 16]], padding=True, return_tensors="pt")
            with torch.no_grad():
                means.append((model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
        return torch.nn.functional.normalize(torch.cat(means)).numpy(), numpy.array([row["label"] for row in rows])

    train = features(sorted(train, key=lambda row: len(row["text"])))
    inputs, labels = features(sorted(test, key=lambda row: len(row["text"])))
    if pair.metric == "pearson":
        return numpy.corrcoef(linear_model.RidgeCV(numpy.logspace(-3, 2)).fit(*train).predict(inputs), labels)[0, 1]
    fitted = linear_model.LogisticRegressionCV(Cs=[1, 10, 30, 100, 1000], cv=3, max_iter=300).fit(*train)
    return (fitted.predict(inputs) == labels).mean()


def compare(name, pair, options):
    folder = options.folder / name
    folder.mkdir(parents=True, exist_ok=True)
    train, test = pair.read(options.data)
    write_rows(folder / "train.jsonl", train)
    write_rows(folder / "test.jsonl", test)
    parts = []
    if options.only in [None, "defaults"]:
        parts.append("defaults {score:.4f} in {seconds:.0f} s".format(**trained(pair, folder, "defaults")))
    if options.only in [None, "sweep"]:
        runs = [
            trained(pair, folder, f"{rate}x{epochs}", preset="trainer", learning_rate=rate, num_train_epochs=epochs)
            for rate, epochs in pair.sweep
        ]
        best = (min if pair.metric == "loss" else max)(run["score"] for run in runs if run["score"] is not None)
        parts.append(f"sweep {best:.4f} in {sum(run['seconds'] for run in runs):.0f} s")
    if options.only in [None, "frozen"] and pair.metric in ["accuracy", "pearson"]:
        parts.append(f"frozen {remembered(folder / 'frozen.json', lambda: float(frozen(pair, train, test))):.4f}")
    print(f"{name}, {pair.metric}: {'; '.join(parts)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("names", nargs="*", metavar="PAIR", help=", ".join(PAIRS))
    parser.add_argument("--only", choices=["defaults", "sweep", "frozen"])
    options = parser.parse_intermixed_args()
    for name in options.names or PAIRS:
        compare(name, PAIRS[name], options)


if __name__ == "__main__":
    main()
