"""Writes tests/references: tiny models, and what transformers computes with them in fp64.

Usage: tests/peer/run make_references.py
"""

import json
import random
import shutil
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file

FOLDER = Path(__file__).resolve().parent.parent / "references"
VOCABULARY, CLASSES, EXAMPLES = 37, 3, 11
SETTINGS = {
    "batch_size": 4,
    "max_steps": 10,
    "learning_rate": 0.01,
    "warmup_steps": 2,
    "weight_decay": 0.1,
    "max_grad_norm": 0.9,
    "dropout": 0,
    "shuffle": False,
}


def cases():
    shared = {"vocab_size": VOCABULARY, "initializer_range": 0.3, "num_labels": CLASSES}
    bert = transformers.BertConfig(
        hidden_size=12,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=20,
        max_position_embeddings=16,
        **shared,
    )
    distilbert = transformers.DistilBertConfig(
        dim=12, n_layers=2, n_heads=2, hidden_dim=20, max_position_embeddings=16, **shared
    )
    gpt2 = {"n_embd": 12, "n_layer": 2, "n_head": 2, "n_positions": 16, "bos_token_id": 1, "eos_token_id": 1}
    classifier = transformers.AutoModelForSequenceClassification
    yield "bert-classification", classifier, bert, "linear"
    yield "distilbert-classification", classifier, distilbert, "cosine"
    yield "gpt2-classification", classifier, transformers.GPT2Config(**gpt2, **shared), "constant"
    language_model = transformers.AutoModelForCausalLM
    yield "gpt2-causal_lm", language_model, transformers.GPT2Config(**gpt2, **shared), "constant_with_warmup"


def make_rows(task):
    draw = random.Random(1)
    rows = []
    for index in range(EXAMPLES):
        ids = [draw.randrange(VOCABULARY) for _ in range(draw.randint(3, 16))]
        labels = [token if draw.random() < 0.7 else -100 for token in ids]
        rows.append({"input_ids": ids, "labels": index % CLASSES if task == "classification" else labels})
    return rows


def mean_loss(model, rows):
    """An example at a time and in fp64, since transformers' own loss rounds the logits to fp32."""
    total, targets = 0, 0
    for row in rows:
        logits = model(torch.tensor([row["input_ids"]])).logits
        labels = torch.tensor(row["labels"])
        logits, labels = (logits[0, :-1], labels[1:]) if labels.dim() else (logits, labels[None])
        total = total + torch.nn.functional.cross_entropy(logits, labels, reduction="sum")
        targets += (labels != -100).sum().item()
    return total / targets


def train(model, rows, schedule):
    decaying = transformers.Trainer.get_decay_parameter_names(None, model)
    groups = [
        {"params": [p for name, p in model.named_parameters() if (name in decaying) == decays], "weight_decay": decay}
        for decays, decay in [(True, SETTINGS["weight_decay"]), (False, 0)]
    ]
    optimizer = torch.optim.AdamW(groups, lr=SETTINGS["learning_rate"])
    scheduler = transformers.get_scheduler(schedule, optimizer, SETTINGS["warmup_steps"], SETTINGS["max_steps"])
    size = SETTINGS["batch_size"]
    batches = [rows[start : start + size] for start in range(0, len(rows), size)]
    for step in range(SETTINGS["max_steps"]):
        loss = mean_loss(model, batches[step % len(batches)])
        loss.backward()
        norm = torch.nn.utils.clip_grad_norm_(model.parameters(), SETTINGS["max_grad_norm"])
        yield {"loss": loss.item(), "grad_norm": norm.item(), "learning_rate": scheduler.get_last_lr()[0]}
        optimizer.step()
        scheduler.step()
        optimizer.zero_grad()


def main():
    for name, auto_class, config, schedule in cases():
        folder, task = FOLDER / name, name.split("-")[1]
        shutil.rmtree(folder, ignore_errors=True)
        torch.manual_seed(0)
        model = auto_class.from_config(config).eval()
        for parameter in model.parameters():  # Biases and norms start out too plain to show a mix-up.
            parameter.data += 0.1 * torch.randn_like(parameter)
        model.save_pretrained(folder)
        (folder / "generation_config.json").unlink(missing_ok=True)
        model.double()

        rows = make_rows(task)
        expected = {
            "settings": {**SETTINGS, "task": task, "lr_scheduler_type": schedule},
            "rows": rows,
            "first_eval_loss": mean_loss(model, rows).item(),
            "steps": list(train(model, rows, schedule)),
            "last_eval_loss": mean_loss(model, rows).item(),
        }
        (folder / "expected.json").write_text(json.dumps(expected) + "\n")
        save_file({key: value.data for key, value in model.named_parameters()}, folder / "trained.safetensors")


if __name__ == "__main__":
    main()
