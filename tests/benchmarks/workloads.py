"""The examples that the benchmarks train on, tokenized once so that both sides get the very same."""

import csv
import json
import random
from dataclasses import dataclass, field
from pathlib import Path

import transformers

WARM_UP_STEPS = 1
DISTILBERT, SMOL = "distilbert/distilbert-base-uncased", "HuggingFaceTB/SmolLM2-135M-Instruct"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"


@dataclass
class Workload:
    model: str
    task: str
    batch_size: int
    examples: list
    classes: int = 0
    lora_rank: int = 0
    config: dict = field(default_factory=dict)

    def __post_init__(self):
        self.config = self.config or transformers.AutoConfig.from_pretrained(self.model).to_dict()

    @property
    def steps(self):
        return len(self.examples) // self.batch_size

    @property
    def timed(self):
        return self.examples[WARM_UP_STEPS * self.batch_size :]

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
        keys = hidden * getattr(config, "num_key_value_heads", config.num_attention_heads) // config.num_attention_heads
        before = hidden * (hidden + 2 * keys)
        after = hidden * (hidden + (3 if hasattr(config, "rms_norm_eps") else 2) * inner)
        labels = [example["labels"] for example in self.timed]
        targets = len(labels) if self.task == "classification" else sum(x >= 0 for row in labels for x in row)
        # After its attention, the last layer is needed for the targets only.
        weights = self.timed_tokens * (layers * (before + after) - after)
        weights += targets * (after + hidden * (self.classes or config.vocab_size))
        return weights * (4 if self.lora_rank else 6)


def banking_rows(data, name="train.csv"):
    with open(data / "banking77" / name, newline="", encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


def classify(data, model=DISTILBERT, batch_size=32, steps=6):
    rows = random.Random(0).sample(banking_rows(data), batch_size * steps)
    labels, tokenizer = sorted({label for _, label in rows}), transformers.AutoTokenizer.from_pretrained(model)
    examples = [{"input_ids": tokenizer(text)["input_ids"], "labels": labels.index(label)} for text, label in rows]
    return Workload(model, "classification", batch_size, examples, len(labels))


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


def large(data, steps=3):
    """Qwen2.5-1.5B's shape. It only runs staged, on random weights."""
    shape = {"hidden_size": 1536, "intermediate_size": 8960, "num_hidden_layers": 28, "num_attention_heads": 12}
    config = transformers.Qwen2Config(**shape, num_key_value_heads=2, tie_word_embeddings=True)
    return adapt(data, steps=steps, config=config.to_dict())


MAIN = {make.__name__: make for make in [classify, mask, blocks, adapt]}
OTHERS = {
    "minilm": lambda data: classify(data, MINILM, steps=12),
    "tag": tag,
    "long": lambda data: blocks(data, "openai-community/gpt2", batch_size=1, length=1024),
    "batch1": lambda data: classify(data, batch_size=1, steps=25),
    "batch128": lambda data: classify(data, batch_size=128, steps=4),
}


def stage(data, folder):
    """For a host with no network. A GPU needs more steps for a steady figure."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, make in (MAIN | {"large": large}).items():
        (Path(folder) / f"{name}.json").write_text(json.dumps(vars(make(data, steps=40))))


def staged(folder):
    return {path.stem: Workload(**json.loads(path.read_text())) for path in sorted(Path(folder).glob("*.json"))}
