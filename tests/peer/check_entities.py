"""DistilBERT on wnut17, in Truestep and in Trainer, from the same weights and on the same batches.

Usage: tests/peer/run check_entities.py DATA FOLDER
FOLDER keeps Trainer's result, which is the slow part. Exits with 1 if the two are over 2 points of entity F1 apart.
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from seqeval.metrics import f1_score
from truestep_runs import predict, truestep

MODEL = "distilbert/distilbert-base-uncased"
BATCH_SIZE, LEARNING_RATE = 16, 1e-4


def read_sentences(path):
    sentences = [[]]
    for line in Path(path).read_text(encoding="utf-8").split("\n"):
        if line.strip():
            sentences[-1].append(line.split("\t"))
        elif sentences[-1]:
            sentences.append([])
    return [tuple(zip(*sentence, strict=True)) for sentence in sentences if sentence]


def encode(tokenizer, tags, sentence):
    """The first token of a word carries its tag."""
    encoding = tokenizer(list(sentence[0]), is_split_into_words=True)
    words = encoding.word_ids()
    first = [word is not None and word != before for word, before in zip(words, [None, *words], strict=False)]
    labels = [tags.index(sentence[1][word]) if starts else -100 for word, starts in zip(words, first, strict=True)]
    return {"input_ids": encoding["input_ids"], "labels": labels}


@torch.no_grad()
def word_logits(model, example):
    return model.eval()(torch.tensor([example["input_ids"]])).logits[0][torch.tensor(example["labels"]) >= 0]


def trainer_f1(start, tokenizer, tags, train, held_out):
    model = transformers.AutoModelForTokenClassification.from_pretrained(start)
    arguments = transformers.TrainingArguments(
        start.parent / "trainer",
        per_device_train_batch_size=BATCH_SIZE,
        learning_rate=LEARNING_RATE,
        num_train_epochs=1,
        train_sampling_strategy="sequential",
        save_strategy="no",
        use_cpu=True,
    )
    collator = transformers.DataCollatorForTokenClassification(tokenizer)
    transformers.Trainer(model, arguments, collator, train).train()
    expected = [[tags[label] for label in each["labels"] if label >= 0] for each in held_out]
    return f1_score(expected, [[tags[i] for i in word_logits(model, each).argmax(1)] for each in held_out])


def main(data, folder):
    files = [Path(data) / "wnut17" / name for name in ["train.conll", "dev.conll"]]
    sentences = [read_sentences(file) for file in files]
    tags = sorted({tag for _, row in sentences[0] for tag in row})
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    train, held_out = ([encode(tokenizer, tags, each) for each in part] for part in sentences)

    start, result, home = (Path(folder).resolve() / name for name in ["start", "trainer_f1.json", "home"])
    if not result.exists():
        torch.manual_seed(0)
        transformers.AutoModelForTokenClassification.from_pretrained(
            MODEL, id2label=dict(enumerate(tags)), dropout=0.0, attention_dropout=0.0
        ).save_pretrained(start)
        tokenizer.save_pretrained(start)
        result.write_text(json.dumps(trainer_f1(start, tokenizer, tags, train, held_out)))

    run = truestep(
        home,
        "train",
        preset="trainer",
        task="token_classification",
        model=start,
        train_file=files[0],
        eval_file=files[1],
        batch_size=BATCH_SIZE,
        learning_rate=LEARNING_RATE,
        num_train_epochs=1,
        shuffle=False,
    )
    ours = next(metric["value"] for metric in reversed(run["metrics"]) if metric["name"] == "eval/entity_f1")
    theirs = json.loads(result.read_text())

    model, report = transformers.AutoModelForTokenClassification.from_pretrained(
        run["model_dir"], output_loading_info=True
    )
    rows = predict(home, run, [{"tokens": words} for words, _ in sentences[1][:20]], logits=True)
    pairs = zip(rows, held_out, strict=False)
    apart = max((torch.tensor(row["logits"]) - word_logits(model, each)).abs().max().item() for row, each in pairs)
    print(f"entity F1: Truestep {ours:.4f}, Trainer {theirs:.4f}; the saved model's logits differ by {apart:.1e}")
    return abs(ours - theirs) < 0.02 and apart < 1e-3 and not any(report.values())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(0 if main(*sys.argv[1:]) else 1)
