"""The chat templates that trl ships, in Truestep and in transformers. Exits with 1 on a difference.

Usage: tests/peer/run check_chat_templates.py [PATTERN]
The tokenizer is byte-level, so equal ids mean equal bytes. Where a template marks its answers, the targets are
compared too.
"""

import importlib.util
import re
import sys
import tempfile
from pathlib import Path

import jinja2
import transformers
from truestep_runs import cached_examples, truestep, write_rows

TEMPLATES = Path(importlib.util.find_spec("trl").origin).parent / "chat_templates"
ENDS = ["<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<end_of_turn>", "<turn|>", "</s>"]
WEATHER = {
    "name": "weather",
    "description": 'Today\'s "weather"',
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string", "description": "Zürich, 東京"}, "days": {"type": "integer"}},
        "required": ["city"],
    },
}


def chat(*turns):
    return [{"role": role, "content": content} for role, content in turns]


CALL = {"type": "function", "function": {"name": "weather", "arguments": {"city": "Zürich", "days": 2, "rate": 0.5}}}
ROWS = [
    {"messages": chat(("user", "Hello"), ("assistant", "Hi there."))},
    {"messages": chat(("system", "Be brief."), ("user", " 2 + 2?\n"), ("assistant", "4 "))},
    {
        "messages": chat(
            ("user", "語 👩\u200d💻"), ("assistant", "{{ a }}"), ("user", "\u00a0'b'"), ("assistant", "c\\n")
        )
    },
    {
        "messages": chat(
            ("user", "Why?"), ("assistant", "<think>\nHm.\n</think>\n\nSo."), ("user", "?"), ("assistant", "!")
        )
    },
    {
        "messages": [
            *chat(("user", "Rain?")),
            {"role": "assistant", "content": "", "tool_calls": [CALL]},
            *chat(("tool", '{"rain": true}'), ("assistant", "Yes.")),
        ],
        "tools": [{"type": "function", "function": WEATHER}],
    },
]


def differences(path, tokenizer, folder):
    tokenizer.chat_template = path.read_text()
    tokenizer.save_pretrained(folder)
    # From Qwen 3.5 on, the generation prompt opens the thinking itself. Those marks count that as the answer's.
    marked = "endgeneration" in tokenizer.chat_template and not re.match(r"qwen3_\d", path.name)
    rows, expected = [], []
    for row in ROWS:
        try:
            expected.append(
                tokenizer.apply_chat_template(row["messages"], row.get("tools"), return_assistant_tokens_mask=marked)
            )
            rows.append(row)
        except jinja2.TemplateError:
            continue
    with tempfile.TemporaryDirectory() as home:
        settings = {"task": "instruction", "model": folder, "from_scratch": True, "eval_fraction": 0}
        truestep(home, "check", quick=True, train_file=write_rows(folder / "rows.jsonl", rows), **settings)
        ours = cached_examples(*Path(home).glob("cache/*.tokens"), with_labels=True)
    for (ids, labels), theirs in zip(ours, expected, strict=True):
        if ids != theirs["input_ids"]:
            yield f"text {tokenizer.decode(ids)!r}, not {tokenizer.decode(theirs['input_ids'])!r}"
        elif marked:
            answers = tokenizer.decode([label for label in labels if label >= 0])
            wanted = tokenizer.decode([i for i, marks in zip(ids, theirs["assistant_masks"], strict=True) if marks])
            # trl also marks the line end after an answer's end token, which no model has to write.
            if "".join(answers.split()) != "".join(wanted.split()):
                yield f"targets {answers!r}, not {wanted!r}"


def main(pattern="smollm2|qwen|llama3|gemma"):
    transformers.logging.set_verbosity_error()
    tokenizer = transformers.AutoTokenizer.from_pretrained("distilbert/distilgpt2", bos_token="<bos>")
    tokenizer.add_special_tokens({"extra_special_tokens": [*ENDS, "<|channel>"]})
    paths = sorted(path for path in TEMPLATES.glob("*.jinja") if re.match(pattern, path.name))
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        ends = tokenizer.convert_tokens_to_ids(ENDS)
        transformers.GPT2Config(vocab_size=len(tokenizer), eos_token_id=ends).save_pretrained(folder)
        for path in paths:
            try:
                found = list(differences(path, tokenizer, Path(folder)))
            except SystemExit as refusal:
                found = [str(refusal)]
            wrong += bool(found)
            for difference in found:
                print(f"{path.name}: {difference}")
    print(f"{len(paths) - wrong} of {len(paths)} templates agree")
    return paths and not wrong


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
