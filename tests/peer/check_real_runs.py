"""Real models on real data, then what Truestep saved, in transformers or PEFT. Exits with 1 on a difference.

Usage: tests/peer/run check_real_runs.py masked|instruction|checkpoints|adapters DATA
"""

import json
import re
import sys
import tempfile
from pathlib import Path

import peft
import torch
import transformers
from truestep_runs import predict, query, truestep, write_rows

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODERNBERT = "answerdotai/ModernBERT-base"
TEXTS = ["The run keeps every step in its log.", "Crème brûlée costs 12.50 € in Zürich.", "It is"]


def agree(what, ours, theirs):
    apart = max((torch.tensor(row["logits"]) - each).abs().max().item() for row, each in zip(ours, theirs, strict=True))
    print(f"{what}: logits differ by {apart:.1e} at most", flush=True)
    return apart < 2e-3


def load(auto_class, folder):
    model, report = auto_class.from_pretrained(folder, dtype=torch.float32, output_loading_info=True)
    if report["missing_keys"] or report["mismatched_keys"]:
        raise SystemExit(f"{folder}: {report}")
    return model.eval()


def improved(home, run):
    losses = query(home, "SELECT value FROM metrics WHERE run_id = ? AND name = 'eval/loss' ORDER BY step", run["id"])
    print(f"evaluation loss {losses[0][0]:.4f} to {losses[-1][0]:.4f} in {run['last_step']} steps", flush=True)
    return losses[-1] < losses[0]


def masks_agree(home, run, folder):
    tokenizer, model = (
        transformers.AutoTokenizer.from_pretrained(folder),
        load(transformers.AutoModelForMaskedLM, folder),
    )
    # The last is longer than ModernBERT's window.
    texts = [f"{text}{tokenizer.mask_token}" for text in [*TEXTS, " ".join(TEXTS * 10)]]
    inputs = [tokenizer(text, return_tensors="pt") for text in texts]
    theirs = [model(**each).logits[each["input_ids"] == tokenizer.mask_token_id] for each in inputs]
    return agree(folder, predict(home, run, [{"text": text} for text in texts], logits=True), theirs)


def masked(home, data):
    settings = {"preset": "trainer", "max_length": 256, "max_steps": 12, "eval_fraction": 0.01, "precision": "fp32"}
    path = data / "wikitext-2/valid.txt"
    run = truestep(home, "train", task="masked_lm", model="google-bert/bert-base-uncased", train_file=path, **settings)
    return improved(home, run) & masks_agree(home, run, run["model_dir"])


def count_formatted(answers):
    count = sum(row["stopped"] and bool(re.search(r"\n#### [-\d,.]+$", row["prediction"])) for row in answers)
    print(f"{sum(row['stopped'] for row in answers)} of {len(answers)} answers stop, {count} after '#### number'")
    return count


def instruction(home, data):
    held_out = [json.loads(line) for line in (data / "gsm8k/test.jsonl").open()][:16]
    run = truestep(
        home,
        "train",
        preset="trainer",
        task="instruction",
        model=SMOL,
        train_file=data / "gsm8k/train.jsonl",
        eval_file=write_rows(home / "held_out.jsonl", held_out),
        lora_rank=16,
        learning_rate=1e-3,
        batch_size=4,
        max_steps=40,
        merge_lora=True,
        precision="fp32",
    )
    formatted = count_formatted(predict(home, run, held_out, max_new_tokens=300))
    answers = predict(home, run, held_out[:2], logits=True, max_new_tokens=300)

    folder = Path(run["model_dir"])
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    chats = [[{"role": "user", "content": row["question"]}] for row in held_out[:2]]
    prompts = [tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt") for chat in chats]
    merged = load(transformers.AutoModelForCausalLM, folder)
    adapted = peft.AutoPeftModelForCausalLM.from_pretrained(folder / "adapter", dtype=torch.float32).eval()
    good = improved(home, run) and formatted >= len(held_out) * 3 / 4
    for what, model in [("merged", merged), ("adapter", adapted)]:
        good &= agree(what, answers, [model(**prompt).logits[:, -1] for prompt in prompts])
    same = 0
    for prompt, answer in zip(prompts, answers, strict=True):
        generated = merged.generate(**prompt, max_new_tokens=300, do_sample=False)[0, prompt["input_ids"].shape[1] :]
        same += tokenizer.decode(generated, skip_special_tokens=True) == answer["prediction"]
    unending = sum(not answer["stopped"] for answer in answers)
    print(f"transformers generates the same for {same} of 2 questions; {unending} of those answers do not stop")
    return good and same == 2


def checkpoints(home, _data):
    """At a rate of 0, the run's model is the Hub's."""
    rows = write_rows(home / "rows.jsonl", [{"text": text} for text in TEXTS])
    settings = {"train_file": rows, "eval_fraction": 0, "max_steps": 1, "learning_rate": 0, "precision": "fp32"}
    good = True
    for name in [
        "google-bert/bert-base-uncased",
        "distilbert/distilbert-base-uncased",
        "FacebookAI/roberta-base",
        "FacebookAI/xlm-roberta-base",
        MODERNBERT,
    ]:
        good &= masks_agree(home, truestep(home, "train", task="masked_lm", model=name, lora_rank=1, **settings), name)
    for name in ["distilbert/distilgpt2", SMOL]:
        run = truestep(home, "train", task="causal_lm", model=name, **settings)
        tokenizer, model = (
            transformers.AutoTokenizer.from_pretrained(name),
            load(transformers.AutoModelForCausalLM, name),
        )
        theirs = [model(**tokenizer(text, return_tensors="pt")).logits[:, -1] for text in TEXTS]
        good &= agree(name, predict(home, run, [{"text": t} for t in TEXTS], logits=True, max_new_tokens=1), theirs)
    return good


def adapters(home, _data):
    """Classifiers of pairs, whose heads PEFT must take from the adapter too."""
    rows = [{"premise": a, "hypothesis": b, "label": len(a + b) % 3} for a in TEXTS for b in TEXTS]
    settings = {"eval_fraction": 0, "max_steps": 2, "learning_rate": 1e-3, "lora_rank": 4, "precision": "fp32"}
    path, good = write_rows(home / "rows.jsonl", rows), True
    for name in [
        "sentence-transformers/all-MiniLM-L6-v2",
        "distilbert/distilbert-base-uncased",
        "FacebookAI/roberta-base",
        "sentence-transformers/all-mpnet-base-v2",
        MODERNBERT,
        "distilbert/distilgpt2",
        SMOL,
    ]:
        run = truestep(home, "train", model=name, train_file=path, **settings)
        config = transformers.AutoConfig.from_pretrained(Path(run["model_dir"]) / "model_config.json")
        base = transformers.AutoModelForSequenceClassification.from_pretrained(name, config=config)
        model = peft.PeftModel.from_pretrained(base, run["model_dir"]).eval()
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        theirs = [model(**tokenizer(row["premise"], row["hypothesis"], return_tensors="pt")).logits for row in rows]
        good &= agree(name, predict(home, run, rows, logits=True), theirs)
    return good


if __name__ == "__main__":
    checks = {check.__name__: check for check in [masked, instruction, checkpoints, adapters]}
    if len(sys.argv) != 3 or sys.argv[1] not in checks:
        sys.exit(__doc__)
    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()
    with torch.no_grad(), tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if checks[sys.argv[1]](Path(scratch), Path(sys.argv[2])) else 1)
