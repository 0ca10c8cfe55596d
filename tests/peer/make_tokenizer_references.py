"""Writes tests/references/tokenizers: small tokenizers, and the ids that the tokenizers library gives with them.

Usage: tests/peer/run make_tokenizer_references.py
"""

import io
import json
import tempfile
from pathlib import Path

import sentencepiece
from awkward_texts import TEXTS, random_texts
from sentencepiece import sentencepiece_model_pb2
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers

FOLDER = Path(__file__).resolve().parent.parent / "references" / "tokenizers"


def word_piece(lowercase):
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]", max_input_chars_per_word=20))
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=lowercase)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokenizer.train_from_iterator(TEXTS, trainers.WordPieceTrainer(vocab_size=400, special_tokens=specials))
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]", pair="[CLS] $A [SEP] $B:1 [SEP]:1", special_tokens=[("[CLS]", 2), ("[SEP]", 3)]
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


def with_start(tokenizer):
    tokenizer.post_processor = processors.TemplateProcessing(
        single="<s> $A", pair="<s> $A <s>:1 $B:1", special_tokens=[("<s>", tokenizer.token_to_id("<s>"))]
    )
    return tokenizer


def byte_fallback(texts, size, legacy):
    """Llama 2 marks spaces in its normalizer, and Mistral in its pre-tokenizer. Neither splits words."""
    trained = Tokenizer(models.BPE())
    trained.pre_tokenizer = pre_tokenizers.Metaspace()
    trained.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=size, limit_alphabet=60, show_progress=False))
    model = json.loads(trained.to_str())["model"]
    # One byte is left out, so that some characters are unknown.
    pieces = [
        "<unk>",
        "<s>",
        "</s>",
        *(f"<0x{byte:02X}>" for byte in range(256) if byte != 0xF0),
        *model["vocab"],
        "▁▁",
    ]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    merges = [*map(tuple, model["merges"]), ("▁", "▁")]
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, unk_token="<unk>", fuse_unk=True, byte_fallback=True))
    if legacy:
        tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    else:
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    tokenizer.decoder = decoders.Sequence(steps)
    tokenizer.add_special_tokens(["<unk>", "<s>", "</s>", "<|endoftext|>"])
    return with_start(tokenizer)


def split_bytes(texts, size, digits):
    """Llama 3 takes up to three digits together and Qwen one. SmolLM2 has a step of its own for that."""
    words = rf"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{{L}}\p{{N}}]?\p{{L}}+|\p{{N}}{{1,{digits}}}"
    split = (
        pre_tokenizers.Split(Regex(words + r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"), "isolated")
        if digits
        else pre_tokenizers.Digits(True)
    )
    tokenizer = Tokenizer(models.BPE(ignore_merges=digits == 3))
    tokenizer.normalizer = normalizers.NFC() if digits == 1 else None
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [split, pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=not digits)]
    )
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=size + 200,
        special_tokens=["<s>", "</s>", "<end>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(texts, trainer)
    return with_start(tokenizer) if digits == 3 else tokenizer


def decoder_tokenizers(texts, size):
    return {
        "like_llama2.json": byte_fallback(texts, size, True),
        "like_mistral.json": byte_fallback(texts, size, False),
        "like_llama3.json": split_bytes(texts, size, 3),
        "like_qwen.json": split_bytes(texts, size, 1),
        "like_smollm2.json": split_bytes(texts, size, 0),
    }


def unigram():
    """As XLM-R's, with a table of a few replacements in place of all of NFKC."""
    trained = io.BytesIO()
    with tempfile.NamedTemporaryFile("w") as rules:
        rules.write("FB01\t66 69\n65 300\tE8\n3000\t20\nA\t20\n200B\t\nFF55\t75\n")
        rules.flush()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(TEXTS[:3] * 3),
            model_writer=trained,
            vocab_size=150,
            hard_vocab_limit=False,
            normalization_rule_tsv=rules.name,
            minloglevel=2,
        )
    model = sentencepiece_model_pb2.ModelProto.FromString(trained.getvalue())
    tokenizer = Tokenizer(models.Unigram([(piece.piece, piece.score) for piece in model.pieces], 0))
    table = normalizers.Precompiled(model.normalizer_spec.precompiled_charsmap)
    tokenizer.normalizer = normalizers.Sequence(
        [table, normalizers.Strip(False, True), normalizers.Replace(Regex(" {2,}"), " ")]
    )
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()])
    tokenizer.decoder = decoders.Metaspace()
    tokenizer.add_special_tokens(["<unk>", "<s>", "</s>"])
    tokenizer.post_processor = processors.TemplateProcessing(
        single="<s> $A </s>", pair="<s> $A </s> </s> $B </s>", special_tokens=[("<s>", 1), ("</s>", 2)]
    )
    return tokenizer


def pairs_of(tokenizer):
    tokenizer.enable_truncation(24)
    for texts in [(TEXTS[0][:first], TEXTS[1][:second]) for first in [3, 25, 60] for second in [4, 20, 50]]:
        encoding = tokenizer.encode(*texts)
        yield {"texts": texts, "ids": encoding.ids, "second_start": ([*encoding.type_ids, 1].index(1)) % len(encoding)}
    tokenizer.no_truncation()


def words_of(tokenizer):
    words = ["The", "run's", "façade", "語言", "12:30"]
    encoding = tokenizer.encode(words, is_pretokenized=True)
    return {"words": words, "ids": encoding.ids, "starts": [encoding.word_ids.index(i) for i in range(len(words))]}


def main():
    FOLDER.mkdir(exist_ok=True)
    texts = TEXTS + random_texts(60)
    tokenizers = {
        "uncased.json": word_piece(True),
        "cased.json": word_piece(False),
        "byte_level.json": byte_level(False),
        "byte_level_spaced.json": byte_level(True),
        "unigram.json": unigram(),
        **decoder_tokenizers(TEXTS, 200),
    }
    expected = {"texts": texts, "ids": {}, "decoded": {}}
    for name, tokenizer in tokenizers.items():
        tokenizer.save(str(FOLDER / name), pretty=False)
        expected["ids"][name] = [tokenizer.encode(text).ids for text in texts]
        if tokenizer.decoder:
            expected["decoded"][name] = [tokenizer.decode(ids, False) for ids in expected["ids"][name][: len(TEXTS)]]
    framed = ["uncased.json", "byte_level_spaced.json", "unigram.json", "like_llama2.json"]
    expected["pairs"] = {name: list(pairs_of(tokenizers[name])) for name in framed}
    expected["words"] = {name: words_of(tokenizers[name]) for name in framed}
    (FOLDER / "expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
