"""Writes tests/references/folders: tokenizers in their older files with AutoTokenizer's ids, and PyTorch files.

Usage: tests/peer/run make_folder_references.py
"""

import os
import shutil
from contextlib import chdir
from pathlib import Path

import torch
import transformers
from awkward_texts import TEXTS
from tiny_models import MODELS, SENTENCES, sentence_pieces, write_json

FOLDER = Path(__file__).resolve().parents[1] / "references/folders"


class Command:
    def __reduce__(self):
        return os.system, ("false",)


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    texts = [*SENTENCES, *TEXTS[:3], "a <think> b<s>c [MASK] <mask>"]
    ids = {}
    for name in ["bert", "roberta", "xlm-roberta", "mpnet", "deberta", "llama2", "qwen3", "gemma2"]:
        model_type, write_tokenizer, _ = MODELS[name]
        (folder := FOLDER / name).mkdir(parents=True)
        write_json(folder / "config.json", {"model_type": model_type, **write_tokenizer(folder)})
        if name == "xlm-roberta":  # The usual table of replacements is large.
            with chdir(folder):
                Path("rules").write_text("FB01\t66 69\n41\t61\n")
                sentence_pieces(folder / "sentencepiece.bpe.model", vocab_size=200, normalization_rule_tsv="rules")
                Path("rules").unlink()
        ids[name] = transformers.AutoTokenizer.from_pretrained(folder)(texts).input_ids
    write_json(FOLDER / "expected.json", {"texts": texts, "ids": ids})

    numbers = torch.arange(12.0)
    state = {"whole": numbers.view(3, 4), "turned": numbers[6:].view(2, 3).t(), "half": torch.ones(2).half()}
    torch.save(state, FOLDER / "zip.bin")
    torch.save(state, FOLDER / "legacy.bin", _use_new_zipfile_serialization=False)
    torch.save({"command": Command()}, FOLDER / "command.bin")


if __name__ == "__main__":
    main()
