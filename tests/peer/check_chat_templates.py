"""Seeded random chats through every template that trl ships with a _training twin. Exits with 1 on a difference.

Usage: tests/peer/run check_chat_templates.py [PATTERN [CHATS [SEED]]]
Every word of a chat is unique, and the tokenizer is byte-level, so a decoded token tells where it came from. For each
answer:
- the tokens before its targets are transformers' generation prompt, in the model's own template;
- its words are targets exactly once, and no other message's are;
- its targets end with a token at which the saved model stops;
- they are the text that the twin marks as the assistant's, but for what the prompt has written already.
A chat may be refused only if the template cannot write it, and text may be missing only with a finding.
"""

import copy
import importlib.util
import itertools
import json
import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import transformers
from transformers.utils.chat_template_utils import render_jinja_template
from truestep_runs import cached_examples, cached_facts, cached_lines, truestep, write_rows

TEMPLATES = Path(importlib.util.find_spec("trl").origin).parent / "chat_templates"
# What these models' generation configs stop at.
STOPS = [
    "<|im_end|>",
    "<|eot_id|>",
    "<|eom_id|>",
    "<end_of_turn>",
    "<turn|>",
    "<|tool_response>",
    "<|END_OF_TURN_TOKEN|>",
    "<|return|>",
    "<|call|>",
    "<｜end▁of▁sentence｜>",
    "<end_of_utterance>",
    "<|content_model_end_sampling|>",
    "<|eot|>",
    "</assistant>",
]
STOPS_OF = {"glm": ["<|user|>", "<|observation|>"], "phi": ["<|end|>"]}
WORD = re.compile(r"[a-z]+\d+x")
THINKING = re.compile(r"\s|</?think>|<\|channel>thought|<channel\|>")


def random_chat(draw):
    numbers = itertools.count()

    def words(kind, ending=True):
        text = " ".join(f"{kind}{next(numbers)}x" for _ in range(draw.randint(1, 3)))
        return text + (draw.choice(["", "", ".", " 語 👩\u200d💻", "\n{{ a }} 'b'", " <c>"]) if ending else "")

    thinks, calls = draw.random() < 0.5, draw.random() < 0.4
    tools = [f"tool{next(numbers)}x" for _ in range(2)]

    def answer(**fields):
        reasoning = {"reasoning": words("thought")} if thinks and draw.random() < 0.8 else {}
        return {"role": "assistant", **fields, **reasoning}

    messages = [{"role": "system", "content": words("system")}] if draw.random() < 0.5 else []
    for _ in range(draw.randint(1, 3)):
        messages.append({"role": "user", "content": words("user")})
        if calls and draw.random() < 0.7:
            made = [
                {
                    "id": f"id{next(numbers):07}",
                    "name": name,
                    "arguments": {"city": words("argument", False), "days": 2},
                }
                for name in tools[: draw.choice([1, 1, 2])]
            ]
            messages.append(answer(content=words("answer") if draw.random() < 0.2 else "", calls=made))
            messages += [
                {"role": "tool", "content": words("result"), "tool_call_id": call["id"], "name": call["name"]}
                for call in made
            ]
        messages.append(answer(content=words("answer")))
    properties = {"city": {"type": "string", "description": "Zürich"}, "days": {"type": "integer", "description": "n"}}
    parameters = {"type": "object", "properties": properties, "required": ["city"]}
    listed = [
        {"type": "function", "function": {"name": n, "description": "Rain", "parameters": parameters}} for n in tools
    ]
    return {"messages": messages, "tools": listed if calls else None}


def written(messages, tagged=False, as_text=False, null=False, parts=False):
    """In one of the forms that files have and templates want."""
    result = copy.deepcopy(messages)
    for message in result:
        if reasoning := message.pop("reasoning", None):
            fields = dict.fromkeys(["reasoning_content", "reasoning", "thinking"], reasoning)
            message |= {"content": f"<think>\n{reasoning}\n</think>\n\n{message['content']}"} if tagged else fields
        if parts:
            message["content"] = [{"type": "text", "text": message["content"]}]
        for call in message.pop("calls", []):
            arguments = json.dumps(call["arguments"], ensure_ascii=False) if as_text else call["arguments"]
            function = {"name": call["name"], "arguments": arguments}
            message.setdefault("tool_calls", []).append({"id": call["id"], "type": "function", "function": function})
            message["content"] = None if null else message["content"]
    return result


def renderings(template, chat, count, prompt):
    """For each form of the first messages that the template takes: the text, and the part that it marks last."""
    answer = chat["messages"][count if prompt else count - 1]
    options = [{}, *([{"enable_thinking": True}, {"thinking": True}] if "reasoning" in answer else [])]
    found = []
    for form, extra in itertools.product(itertools.product([False, True], repeat=4), options):
        with suppress(Exception):  # Python's own errors pass through Jinja.
            [text], marks = render_jinja_template(
                [written(chat["messages"][:count], *form)],
                chat["tools"],
                chat_template=template,
                add_generation_prompt=prompt,
                return_assistant_tokens_mask=not prompt and "endgeneration" in template,
                bos_token="<bos>",
                eos_token="</s>",
                **extra,
            )
            found.append((text, "".join(text[start:end] for start, end in marks[0][-1:]) if marks else ""))
    return found


def words_of(message, *keys):
    return WORD.findall(json.dumps([message.get(key) for key in keys]))


def answers_of(chat):
    return [index for index, message in enumerate(chat["messages"]) if message["role"] == "assistant"]


def can_write(template, chat):
    """Every answer's calls, after a prompt that has the tools' results."""
    for index in answers_of(chat):
        results = [w for m in chat["messages"][:index] if m["role"] == "tool" for w in words_of(m, "content")]
        needs = [(index, True, results), (index + 1, False, words_of(chat["messages"][index], "calls"))]
        for count, prompt, words in needs:
            if not any(all(word in text for word in words) for text, _ in renderings(template, chat, count, prompt)):
                return False
    return True


def turns_in(examples, tokenizer):
    """The prompt, the targets and the last token of each run of targets."""
    for ids, labels in examples:
        for is_target, places in itertools.groupby(range(len(ids)), lambda place, labels=labels: labels[place] >= 0):
            first, *rest = places
            end = first + len(rest) + 1
            if is_target:
                yield tokenizer.decode(ids[:first]), tokenizer.decode(ids[first:end]), ids[end - 1]


def differences_in_turn(template, twin, chat, index, turn, has_finding):
    prompt, targets = turn
    message = chat["messages"][index]
    if prompt not in [text for text, _ in renderings(template, chat, index, True)]:
        yield f"the prompt {prompt!r} is none of transformers'"
    missing = Counter(words_of(message, "content", "reasoning", "calls")) - Counter(WORD.findall(targets))
    extra = set(WORD.findall(targets)) - set(words_of(message, "content", "reasoning", "calls"))
    repeated = [word for word, count in Counter(WORD.findall(targets)).items() if count > 1 and "tool" not in word]
    if (
        extra
        or repeated
        or (missing and not (has_finding and "calls" in message and all("answer" in w for w in missing)))
    ):
        yield f"the targets {targets!r} lack {list(missing)}, or have {[*extra, *repeated]}"
    if prompt.rstrip().endswith("<think>") and targets.count("</think>") != 1:
        yield f"the targets {targets!r} do not end the thinking that their prompt began"

    # The twin rewrites calls and reasoning at times, so it counts only where it has the same words in the same order.
    marks = [
        mark for _, mark in renderings(twin, chat, index + 1, False) if WORD.findall(mark) == WORD.findall(targets)
    ]
    ours, before = THINKING.sub("", targets), THINKING.sub("", prompt)
    if marks and not any(is_marked(ours, before, THINKING.sub("", mark)) for mark in marks):
        yield f"the targets {targets!r} are not the twin's {marks[0]!r}"


def is_marked(targets, prompt, mark):
    """Twins also mark some of the prompt's heading, and may leave the end to the next turn or add another."""
    for start in range(len(mark)):
        if prompt.endswith(mark[:start]):
            # OLMo 3 ends the last turn with the end of text, and its twin every turn as an earlier one.
            if targets == mark[start:].removesuffix("<|im_end|>") + "</s>":
                return True
            shorter, longer = sorted([targets, mark[start:]], key=len)
            if longer.startswith(shorter) and re.fullmatch(r"(<[^<>]*>)?", longer[len(shorter) :]):
                return True
    return False


def prepare(name, template, rows, folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained("distilbert/distilgpt2", bos_token="<bos>", eos_token="</s>")
    stops = [*STOPS, *(stop for family, own in STOPS_OF.items() if name.startswith(family) for stop in own)]
    controls = set(re.findall(r"<[|｜][^<>\s'\"]+>|\[/?[A-Z_]{4,}\]", template))
    tokenizer.add_special_tokens({"extra_special_tokens": sorted(controls | set(stops))})
    tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)
    ends = tokenizer.convert_tokens_to_ids(stops)
    transformers.GPT2Config(vocab_size=len(tokenizer), eos_token_id=ends, n_positions=8192).save_pretrained(folder)
    settings = {"task": "instruction", "model": folder, "from_scratch": True, "eval_fraction": 0, "max_length": 8192}
    file = write_rows(folder / "rows.jsonl", rows)
    report = truestep(folder / "home", "check", quick=True, skip_bad_rows=True, train_file=file, **settings)
    return tokenizer, report, next(folder.glob("home/cache/*.tokens"))


def differences(twin_path, chats, rows, counts):
    name = twin_path.name.removesuffix("_training.jinja")
    template, twin = (TEMPLATES / f"{name}.jinja").read_text(), twin_path.read_text()
    with tempfile.TemporaryDirectory() as folder:
        tokenizer, report, cache = prepare(name, template, rows, Path(folder))
        examples = list(zip(cached_lines(cache), cached_examples(cache, with_labels=True), strict=True))
        stops = cached_facts(cache)["endTokens"]
    noted = {each["kind"]: {row["line"]: row["note"] for row in each["rows"]} for each in report["findings"]}
    for line, chat in enumerate(chats, 1):
        turns = list(turns_in([example for at, example in examples if at == line], tokenizer))
        counts["refused" if not turns else "trained"] += 1
        if not turns and can_write(template, chat):
            yield f"chat {line} was refused: {noted['bad_rows'][line]}"
        elif turns and len(turns) != len(answers_of(chat)):
            yield f"chat {line} has {len(turns)} runs of targets: {turns}"
        elif turns:
            has_finding = line in noted.get("dropped_text", {})
            given = {
                w
                for message in chat["messages"]
                if message["role"] != "assistant"
                for w in words_of(message, "content")
            }
            if (lost := given - set(WORD.findall(turns[-1][0]))) and not has_finding:
                yield f"chat {line} loses {lost} in silence"
            for index, (*turn, last) in zip(answers_of(chat), turns, strict=True):
                counts["answers"] += 1
                yield from differences_in_turn(template, twin, chat, index, turn, has_finding)
                if last not in stops:
                    yield f"the targets {turn[1]!r} do not end with a stop token"


def main(pattern="", count=12, seed=0):
    transformers.logging.set_verbosity_error()
    paths = sorted(path for path in TEMPLATES.glob("*_training.jinja") if re.match(pattern, path.name))
    wrong, counts = 0, Counter()
    for path in paths:
        draw = random.Random(f"{seed} {path.name}")
        # The first is one that every template can write.
        plain = [{"role": "user", "content": "user0x"}, {"role": "assistant", "content": "answer1x"}]
        chats = [{"messages": plain, "tools": None}, *(random_chat(draw) for _ in range(int(count) - 1))]
        rows = [
            chat | {"messages": written(chat["messages"], draw.random() < 0.5, draw.random() < 0.5)} for chat in chats
        ]
        try:
            found = list(differences(path, chats, rows, counts))
        except SystemExit as refusal:
            found = [str(refusal)]
        wrong += bool(found)
        for difference in found[:3]:
            print(f"{path.name}: {difference}", flush=True)
    print(f"{len(paths) - wrong} of {len(paths)} templates agree: {dict(counts)}")
    return paths and not wrong


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
