"""Writes tests/references/tokenizers: small tokenizers, and the ids that the tokenizers library gives with them.

Usage: tests/peer/run make_tokenizer_references.py
"""

import json
from pathlib import Path

from awkward_texts import TEXTS, random_texts
from tokenizers import AddedToken, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

FOLDER = Path(__file__).resolve().parent.parent / "references" / "tokenizers"


def word_piece(lowercase):
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]", max_input_chars_per_word=20))
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=lowercase)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokenizer.train_from_iterator(TEXTS, trainers.WordPieceTrainer(vocab_size=400, special_tokens=specials))
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]", special_tokens=[("[CLS]", 2), ("[SEP]", 3)]
    )
    tokenizer.add_tokens(["New York", AddedToken("step", single_word=True)])
    return tokenizer


def byte_level(like_roberta):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=like_roberta)
    trainer = trainers.BpeTrainer(
        vocab_size=480, special_tokens=["<|endoftext|>"], initial_alphabet=pre_tokenizers.ByteLevel.alphabet()
    )
    tokenizer.train_from_iterator(TEXTS, trainer)
    if like_roberta:
        tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase()])
        tokenizer.add_special_tokens([AddedToken("[MASK]", lstrip=True), AddedToken("[SEP]", rstrip=True)])
        tokenizer.post_processor = processors.RobertaProcessing(("[SEP]", 481), ("<|endoftext|>", 0))
    return tokenizer


def main():
    FOLDER.mkdir(exist_ok=True)
    texts = TEXTS + random_texts(60)
    tokenizers = {
        "uncased.json": word_piece(True),
        "cased.json": word_piece(False),
        "byte_level.json": byte_level(False),
        "byte_level_spaced.json": byte_level(True),
    }
    ids = {}
    for name, tokenizer in tokenizers.items():
        tokenizer.save(str(FOLDER / name), pretty=False)
        ids[name] = [tokenizer.encode(text).ids for text in texts]
    (FOLDER / "expected.json").write_text(json.dumps({"texts": texts, "ids": ids}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
