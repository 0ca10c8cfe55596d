"""The examples that the benchmarks train on, tokenized once so that both sides get the very same."""

import csv
import json
import random
from dataclasses import dataclass, field

import transformers

DISTILBERT, SMOL = "distilbert/distilbert-base-uncased", "HuggingFaceTB/SmolLM2-135M-Instruct"
MINILM, MPNET = "sentence-transformers/all-MiniLM-L6-v2", "sentence-transformers/all-mpnet-base-v2"
MODERNBERT = "answerdotai/ModernBERT-base"
QWEN = {"num_hidden_layers": 28, "vocab_size": 151936, "tie_word_embeddings": True}
QWEN2_5_1_5B = QWEN | {
    "model_type": "qwen2",
    "hidden_size": 1536,
    "intermediate_size": 8960,
    "num_attention_heads": 12,
    "num_key_value_heads": 2,
}
QWEN3_1_7B = QWEN | {
    "model_type": "qwen3",
    "hidden_size": 2048,
    "intermediate_size": 6144,
    "num_attention_heads": 16,
    "num_key_value_heads": 8,
    "head_dim": 128,
}


@dataclass
class Workload:
    model: str
    task: str
    batch_size: int
    examples: list
    classes: int = 0
    lora_rank: int = 0
    config: dict = field(default_factory=dict)
    warm_up_steps: int = 1

    def __post_init__(self):
        self.config = self.config or transformers.AutoConfig.from_pretrained(self.model).to_dict()

    @property
    def steps(self):
        return len(self.examples) // self.batch_size

    @property
    def causal(self):
        return self.task in ["causal_lm", "instruction"]

    @property
    def uneven(self):
        return len({len(example["input_ids"]) for example in self.examples}) > 1

    @property
    def warm_up(self):
        return self.examples[: self.warm_up_steps * self.batch_size]

    @property
    def timed(self):
        return self.examples[self.warm_up_steps * self.batch_size :]

    @property
    def timed_steps(self):
        return self.steps - self.warm_up_steps

    @property
    def timed_tokens(self):
        return sum(len(example["input_ids"]) for example in self.timed)

    def transformers_config(self):
        return transformers.AutoConfig.for_model(**self.config)

    def operations(self):
        """Of the products with weight matrices that the timed steps need."""
        config = self.transformers_config()
        hidden, layers = config.hidden_size, config.num_hidden_layers
        inner = getattr(config, "intermediate_size", 4 * hidden)
        heads = config.num_attention_heads
        head_size = getattr(config, "head_dim", None) or hidden // heads
        queries, keys = heads * head_size, getattr(config, "num_key_value_heads", heads) * head_size
        before = hidden * (queries + 2 * keys)
        gated = hasattr(config, "rms_norm_eps") or config.model_type == "modernbert"
        after = hidden * (queries + (3 if gated else 2) * inner)
        labels = [example["labels"] for example in self.timed]
        if self.task == "classification":
            targets = len(labels)
        else:
            # Nothing predicts a causal model's first token.
            targets = sum(label >= 0 for row in labels for label in (row[1:] if self.causal else row))
        # After its attention, the last layer is needed for the targets only, unless the head takes the mean.
        needed = self.timed_tokens if getattr(config, "classifier_pooling", None) == "mean" else targets
        weights = self.timed_tokens * (layers * (before + after) - after) + needed * after
        weights += targets * hidden * (self.classes or config.vocab_size)
        return weights * (4 if self.lora_rank else 6)


def banking_rows(data, name="train.csv"):
    with open(data / "banking77" / name, newline="", encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


def classify(data, model=DISTILBERT, batch_size=32, steps=6):
    rows = random.Random(0).sample(banking_rows(data), batch_size * steps)
    labels, tokenizer = sorted({label for _, label in rows}), transformers.AutoTokenizer.from_pretrained(model)
    examples = [{"input_ids": tokenizer(text)["input_ids"], "labels": labels.index(label)} for text, label in rows]
    return Workload(model, "classification", batch_size, examples, len(labels))


def documents(data, model=MODERNBERT, length=4096, steps=3):
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    text = (data / "wikitext-2/valid.txt").read_text()
    pieces = [text[step * 8 * length :][: 8 * length] for step in range(steps)]
    rows = tokenizer(pieces, truncation=True, max_length=length)["input_ids"]
    examples = [{"input_ids": ids, "labels": index % 2} for index, ids in enumerate(rows)]
    return Workload(model, "classification", 1, examples, 2)


def mask(data, model="google-bert/bert-base-uncased", batch_size=8, steps=4):
    lines = [line for line in (data / "wikitext-2/valid.txt").read_text().split("\n") if line.strip()]
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    transformers.set_seed(0)
    collate = transformers.DataCollatorForLanguageModeling(tokenizer)
    chosen = random.Random(0).sample(lines, batch_size * steps)
    batches = [collate([tokenizer(line, truncation=True, max_length=256)]) for line in chosen]
    examples = [{key: batch[key][0].tolist() for key in ["input_ids", "labels"]} for batch in batches]
    return Workload(model, "masked_lm", batch_size, examples)


def blocks(data, model="distilbert/distilgpt2", batch_size=4, steps=3, length=256):
    text = (data / "shakespeare/input.txt").read_text()
    ids = transformers.AutoTokenizer.from_pretrained(model)(text, verbose=False)["input_ids"]
    pieces = [ids[start * length : (start + 1) * length] for start in range(batch_size * steps)]
    return Workload(model, "causal_lm", batch_size, [{"input_ids": piece, "labels": piece} for piece in pieces])


def adapt(data, batch_size=8, steps=3, config=None):
    tokenizer, examples = transformers.AutoTokenizer.from_pretrained(SMOL), []
    for row in map(json.loads, (data / "gsm8k/train.jsonl").read_text().split("\n")[: batch_size * steps]):
        chat = [{"role": "user", "content": row["question"]}]
        prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
        answer = tokenizer(row["answer"] + tokenizer.eos_token)["input_ids"]
        examples.append({"input_ids": prompt + answer, "labels": [-100] * len(prompt) + answer})
    return Workload(SMOL, "instruction", batch_size, examples, lora_rank=16, config=config)


def tag(data, model="FacebookAI/roberta-base", batch_size=16, steps=4):
    from check_entities import encode, read_sentences  # noqa: PLC0415 - it needs seqeval, which a GPU host may lack.

    sentences = read_sentences(data / "wnut17/train.conll")[: batch_size * steps]
    tags = sorted({each for _, row in sentences for each in row})
    tokenizer = transformers.AutoTokenizer.from_pretrained(model, add_prefix_space=True)
    return Workload(
        model, "token_classification", batch_size, [encode(tokenizer, tags, s) for s in sentences], len(tags)
    )


def whole_config(shape):
    return transformers.AutoConfig.for_model(**shape).to_dict()


def large(data, steps=3):
    """Qwen2.5-1.5B's shape. It only runs staged, on random weights."""
    return adapt(data, steps=steps, config=whole_config(QWEN2_5_1_5B))


def random_tokens(shape, length, batch_size, steps, **rest):
    """Where every example has one length and every token is a target, the text does not affect the speed."""
    draw = random.Random(0)
    rows = [draw.choices(range(shape["vocab_size"]), k=length) for _ in range(batch_size * steps)]
    examples = [{"input_ids": row, "labels": row} for row in rows]
    return Workload("", "causal_lm", batch_size, examples, config=whole_config(shape), **rest)


MAIN = {make.__name__: make for make in [classify, mask, blocks, adapt]}
OTHERS = {
    "minilm": lambda data: classify(data, MINILM, steps=12),
    "mpnet": lambda data: classify(data, MPNET),
    "modernbert": lambda data: classify(data, MODERNBERT),
    "documents": documents,
    "tag": tag,
    "long": lambda data: blocks(data, "openai-community/gpt2", batch_size=1, length=1024),
    "batch1": lambda data: classify(data, batch_size=1, steps=25),
    "batch128": lambda data: classify(data, batch_size=128, steps=4),
}
# The conditions of figures that the makers of other trainers have published for an H100.
PUBLISHED = {
    "qwen3_lora": lambda: random_tokens(QWEN3_1_7B, 2048, batch_size=8, steps=15, warm_up_steps=5, lora_rank=16),
    # Its one warm-up step is dozens of micro-batches and an update.
    "qwen2_full": lambda: random_tokens(QWEN2_5_1_5B, 1024, batch_size=512, steps=3),
}
