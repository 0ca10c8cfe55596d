"""From raw text, transformers' `pipeline` on an export gives what `predict` gives. Exits with 1 on a difference.

Usage: tests/peer/run check_pipelines.py [MODEL]...
It covers every task and family on tiny models, alone and in batches, under transformers 5 and 4.57. It also compares
the ids of each base folder with AutoTokenizer's, and a PEFT adapter that serves as a model with PEFT.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import peft
import torch
import transformers
from awkward_texts import TEXTS
from tiny_models import MODELS, SENTENCES, is_decoder, write_model
from transformers.models.auto import modeling_auto
from truestep_runs import cached_examples, predict, truestep, write_rows

OLDER = ["transformers==4.57.6", "huggingface_hub==0.36.2", "tokenizers==0.22.2", "requests", "urllib3"]


def older_transformers():
    """A folder to put in front of the peers, which leaves their torch in use."""
    folder = Path(sys.prefix) / "transformers-4.57.6"
    if not (folder / "transformers").exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder]
        subprocess.run([*install, *OLDER, "charset_normalizer"], check=True)
    return folder


def tasks_of(name, tokenizer):
    """For each task: its settings, the rows to train on, and the rows to answer."""
    ending = [SENTENCES[0] + (tokenizer.eos_token or ""), " ".join(SENTENCES)]
    texts = [{"text": text} for text in SENTENCES + ending]
    pairs = [{"text": text, "text_pair": other} for text, other in zip(SENTENCES, SENTENCES[::-1], strict=True)]
    words = [{"tokens": text.split()} for text in SENTENCES]

    def labelled(rows, labels):
        return [{**row, "label": labels[index % len(labels)]} for index, row in enumerate(rows)]

    tagged = [{**row, "tags": ["B-X" if word.istitle() else "O" for word in row["tokens"]]} for row in words]
    tasks = {
        "classification": ({"max_length": 24}, labelled(texts, ["a", "b", "c"]), texts),
        "pairs": ({"text_column": "text", "text_pair_column": "text_pair"}, labelled(pairs, ["a", "b"]), pairs),
        "multi_label": ({"multi_label": True, "lora_rank": 2}, labelled(texts, [["a"], ["b", "c"]]), texts),
        "regression": ({"task": "regression"}, labelled(texts, [0.5, 2.0, -1.0]), texts),
        "token_classification": ({"task": "token_classification"}, tagged, words),
    }
    if MODELS[name][0] not in modeling_auto.MODEL_FOR_TOKEN_CLASSIFICATION_MAPPING_NAMES:
        del tasks["token_classification"]
    if not is_decoder(name):
        masked = [{"text": f"{text} {tokenizer.mask_token} now"} for text in SENTENCES]
        return tasks | {"masked_lm": ({"task": "masked_lm", "mlm_probability": 0.5}, texts, masked)}
    asked = [{"messages": [{"role": "user", "content": text}]} for text in SENTENCES]
    chats = [{"messages": [*row["messages"], {"role": "assistant", "content": "it rains"}]} for row in asked]
    return tasks | {
        "causal_lm": ({"task": "causal_lm"}, texts, texts[:6]),
        "instruction": ({"task": "instruction", "lora_rank": 2}, chats, asked),
    }


def trained(home, model, rows, **settings):
    file = write_rows(home / "train.jsonl", rows)
    plan = {"max_steps": 2, "batch_size": 4, "learning_rate": 1e-3, "eval_fraction": 0, "precision": "fp32"}
    return truestep(home, "train", model=model, train_file=file, devices="cpu", **plan | settings)


def ids_agree(home, model, tokenizer):
    texts = [text for text in [*SENTENCES, *TEXTS, "a <think> b<think>c"] if text.replace("\ufeff", "").strip()]
    texts = [text for text in texts if 0 < len(tokenizer(text).input_ids) < 250]
    file = write_rows(home / "ids.jsonl", [{"text": text, "label": i % 2} for i, text in enumerate(texts)])
    truestep(home / "ids", "check", quick=True, model=model, train_file=file)
    pairs = zip(texts, cached_examples(*(home / "ids").glob("cache/*.tokens")), strict=True)
    differing = [text for text, ours in pairs if ours != tokenizer(text).input_ids]
    print(f"{model.name}: the ids of {len(differing)} of {len(texts)} texts differ", *map(ascii, differing[:2]))
    return not differing


def adapter_agrees(home, model, tokenizer):
    """It also shows that the base's weights were read as transformers reads them."""
    config = peft.LoraConfig(r=2, lora_alpha=6, target_modules="all-linear", init_lora_weights=False, use_rslora=True)
    config.exclude_modules = ".*(vision_tower|multi_modal_projector).*"
    config.fan_in_fan_out = model.name == "gpt2"
    # The default attention leaves out Gemma 2's cap.
    base = transformers.AutoModelForCausalLM.from_pretrained(model, attn_implementation="eager")
    adapted = peft.get_peft_model(base, config).eval()
    adapted.save_pretrained(home / "adapter")
    rows = [{"text": text} for text in SENTENCES]
    run = trained(home, home / "adapter", rows, task="causal_lm", learning_rate=1e-12)
    (ours,) = predict(home, run, rows[:1], logits=True, max_new_tokens=1)
    theirs = adapted(tokenizer(SENTENCES[0], return_tensors="pt").input_ids).logits[0, -1]
    gap = (theirs - torch.tensor(ours["logits"][0])).abs().max().item()
    print(f"{model.name}: with an adapter as the model, logits are within {gap:.1e} of PEFT's")
    return gap < 1e-3


def exported_cases(home, model, tokenizer):
    for task, (settings, rows, asked) in tasks_of(model.name, tokenizer).items():
        run = trained(home, model, rows, **settings)
        truestep(home, "export", run["id"], model="last", output=home / task)
        case = {"name": f"{model.name}, {task}", "task": task, "folder": str(home / task), "rows": asked}
        case["decoder"] = is_decoder(model.name)
        choices = [{}]
        if task in ["causal_lm", "instruction"]:
            choices = [{"max_new_tokens": 4}, {"max_new_tokens": 8, "repetition_penalty": 0.5}]
        for options in choices:
            yield case | {"options": options, "answers": predict(home, run, asked, logits=True, **options)}


def main(names, scratch):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    os.environ["HF_HUB_CACHE"] = str(scratch / "hub")
    agreed, cases = [], []
    for name in names:
        model = write_model(name, scratch / name)
        home = scratch / f"{name}-home"
        home.mkdir()
        tokenizer = transformers.AutoTokenizer.from_pretrained(model)
        agreed.append(ids_agree(home, model, tokenizer))
        if is_decoder(name):
            agreed.append(adapter_agrees(home, model, tokenizer))
        cases += exported_cases(home, model, tokenizer)
    (scratch / "cases.json").write_text(json.dumps(cases))
    command = [sys.executable, Path(__file__).with_name("pipeline_answers.py"), scratch / "cases.json"]
    for path in ["", older_transformers()]:
        agreed.append(subprocess.run(command, env={**os.environ, "PYTHONPATH": str(path)}, check=False).returncode == 0)
    return all(agreed)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(MODELS):
        sys.exit(f"{__doc__}The models are {', '.join(MODELS)}.")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if main(sys.argv[1:] or MODELS, Path(folder)) else 1)
