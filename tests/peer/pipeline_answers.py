"""Compares transformers' pipelines with what `predict` gave. check_pipelines.py runs it under each version.

Usage: pipeline_answers.py CASES.json
"""

import json
import sys
from pathlib import Path

import transformers

CLOSE = 2e-4


def classes(case, batch_size):
    pipe = transformers.pipeline("text-classification", case["folder"], device="cpu")
    inputs = [row if "text_pair" in row else row["text"] for row in case["rows"]]
    options = {"function_to_apply": "none"} if case["task"] == "regression" else {}
    results = pipe(inputs, batch_size=batch_size, truncation=True, top_k=None, **options)
    for ours, result in zip(case["answers"], results, strict=True):
        scores = {each["label"]: each["score"] for each in result}
        if case["task"] == "regression":
            yield abs(ours["prediction"] - result[0]["score"]) < CLOSE
        elif case["task"] == "multi_label":
            yield all(abs(share - scores[label]) < CLOSE for label, share in ours["probability"].items())
        else:
            yield ours["prediction"] == result[0]["label"] and abs(ours["probability"] - result[0]["score"]) < CLOSE


def tags(case, batch_size):
    pipe = transformers.pipeline("token-classification", case["folder"], device="cpu", ignore_labels=[])
    results = pipe([" ".join(row["tokens"]) for row in case["rows"]], batch_size=batch_size)
    for row, ours, tokens in zip(case["rows"], case["answers"], results, strict=True):
        # The pipeline tags every token. A word's first one carries its tag, and for an encoder that may be a space.
        for index, (tag, share) in enumerate(zip(ours["prediction"], ours["probability"], strict=True)):
            before = " ".join(row["tokens"][:index])
            position = len(pipe.tokenizer(before, add_special_tokens=False).input_ids) if before else 0
            if case["decoder"] and not tokens[position]["word"].strip(" Ġ▁"):
                position += 1
            yield tokens[position]["entity"] == tag and abs(tokens[position]["score"] - share) < CLOSE


def masks(case, batch_size):
    pipe = transformers.pipeline("fill-mask", case["folder"], device="cpu")
    results = pipe([row["text"] for row in case["rows"]], batch_size=batch_size)
    for ours, (best, *_) in zip(case["answers"], results, strict=True):
        same_token = best["token_str"].strip() == ours["prediction"][0].strip()
        yield same_token and abs(best["score"] - ours["probability"][0]) < CLOSE


def texts(case, batch_size):
    pipe = transformers.pipeline("text-generation", case["folder"], device="cpu")
    # In a batch, transformers penalizes the padding token too.
    if case["options"].get("repetition_penalty"):
        batch_size = 1
    inputs = [row.get("messages") or row["text"] for row in case["rows"]]
    results = pipe(inputs, batch_size=batch_size, do_sample=False, return_tensors=True, **case["options"])
    ends = pipe.model.generation_config.eos_token_id
    ends = ends if isinstance(ends, list) else [ends]
    prompts = [
        pipe.tokenizer.apply_chat_template(each, add_generation_prompt=True, return_dict=True).input_ids
        if isinstance(each, list)
        else pipe.tokenizer(each).input_ids
        for each in inputs
    ]
    for index, (ours, (result,)) in enumerate(zip(case["answers"], results, strict=True)):
        batch = prompts[index // batch_size * batch_size :][:batch_size]
        ids = result["generated_token_ids"][max(map(len, batch)) :]
        length = next((place for place, token in enumerate(ids) if token in ends), len(ids))
        text = pipe.tokenizer.decode(ids[:length], clean_up_tokenization_spaces=False)
        # The two replace broken characters in different ways, and the library then gives up the bytes beside them.
        same_text = text == ours["prediction"] or "\ufffd" in text and "\ufffd" in ours["prediction"]
        logits = pipe.model(pipe.tokenizer.pad({"input_ids": [prompts[index]]}, return_tensors="pt").input_ids).logits
        same_logits = (logits[0, -1] - logits.new_tensor(ours["logits"][0])).abs().max() < 10 * CLOSE
        yield same_text and same_logits and ours["stopped"] == (length < len(ids))


COMPARISONS = {"token_classification": tags, "masked_lm": masks, "causal_lm": texts, "instruction": texts}


def main(cases):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    wrong = 0
    for case in cases:
        for batch_size in [1, 4]:
            try:
                agreed = [bool(each) for each in COMPARISONS.get(case["task"], classes)(case, batch_size)]
                problem = None if agreed and all(agreed) else f"{agreed.count(False)} of {len(agreed)} differ"
            except Exception as error:
                problem = repr(error)[:200]
            if problem:
                wrong += 1
                print(f"{transformers.__version__}, {case['name']}, batches of {batch_size}: {problem}", flush=True)
    print(f"transformers {transformers.__version__}: {wrong} of {2 * len(cases)} comparisons differ")
    return wrong == 0


if __name__ == "__main__":
    sys.exit(0 if main(json.loads(Path(sys.argv[1]).read_text())) else 1)
