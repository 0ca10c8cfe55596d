"""Truestep's ids against those of the tokenizers library, on every text in DATA. Exits with 1 on a difference.

Usage: tests/peer/run check_tokenizers.py DATA
Hub tokenizers come first. Those built like Llama 2's, Mistral's, Llama 3's and Qwen's are trained here on DATA.
"""

import json
import sys
import tempfile
from pathlib import Path

import huggingface_hub
from awkward_texts import TEXTS, random_texts
from make_tokenizer_references import decoder_tokenizers
from tokenizers import Tokenizer
from truestep_runs import cached_examples, truestep, write_rows

HUB = [
    "distilbert/distilbert-base-uncased",
    "google-bert/bert-base-cased",
    "distilbert/distilgpt2",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
]


def texts_in(data):
    for path in sorted(Path(data).rglob("*")):
        if path.suffix in [".csv", ".txt", ".conll", ".jsonl", ".json"]:
            lines = path.read_text(encoding="utf-8").split("\n")
            yield from ("\n".join(lines[start : start + 8]) for start in range(0, len(lines), 8))
        if path.suffix == ".jsonl":
            yield from (text for line in lines if line for text in json.loads(line).values() if isinstance(text, str))


def prepared(tokenizer, **settings):
    with tempfile.TemporaryDirectory() as home:
        tokenizer.save(f"{home}/tokenizer.json")
        config = {"model_type": "llama", "vocab_size": 300_000, "max_position_embeddings": 1 << 20}
        (Path(home) / "config.json").write_text(json.dumps(config))
        truestep(home, "check", quick=True, model=home, from_scratch=True, max_length=1 << 20, **settings)
        return cached_examples(*Path(home).glob("cache/*.tokens"))


def main(data):
    texts = [text for text in [*texts_in(data), *TEXTS, *random_texts(5000)] if text.replace("\ufeff", "").strip()]
    named = {name: Tokenizer.from_file(huggingface_hub.hf_hub_download(name, "tokenizer.json")) for name in HUB}
    named |= decoder_tokenizers(texts[::20], 4000)
    running = Path(data) / "shakespeare/input.txt"
    wrong = 0
    with tempfile.NamedTemporaryFile(suffix=".jsonl") as file:
        write_rows(file.name, [{"text": text, "label": i % 2} for i, text in enumerate(texts)])
        for name, tokenizer in named.items():
            pairs = zip(texts, prepared(tokenizer, train_file=file.name), tokenizer.encode_batch(texts), strict=True)
            differing = [text for text, ours, theirs in pairs if ours != theirs.ids]
            (block,) = prepared(tokenizer, task="causal_lm", train_file=running)
            whole = tokenizer.encode(running.read_text(), add_special_tokens=False).ids
            same = block[-len(whole) :] == whole
            print(
                f"{name}: {len(differing)} of {len(texts)} differ; running text {'agrees' if same else 'differs'}",
                *map(ascii, sorted(differing, key=len)[:3]),
                flush=True,
            )
            wrong += len(differing) + (not same)
    return wrong == 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(0 if main(sys.argv[1]) else 1)
