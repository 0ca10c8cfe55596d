"""Writes tests/references/models: what transformers, PEFT, scikit-learn, SciPy and seqeval make of tiny models in fp64.

Weights follow from their names (see `pattern`), so only their shapes are stored, and a scale for wide layers.
Logits, gradients and trained weights are stored as each tensor's product with another such pattern.

Usage: tests/peer/run make_references.py
"""

import itertools
import json
import math
import random
import warnings
from pathlib import Path

import peft
import scipy.stats
import seqeval.metrics
import torch
import transformers
from sklearn import metrics
from torch.nn import functional
from transformers.models.auto import modeling_auto

FOLDER = Path(__file__).resolve().parent.parent / "references" / "models"
LINEAR = torch.nn.Linear | transformers.pytorch_utils.Conv1D
VOCABULARY, EXAMPLES, TAGS = 37, 11, ["B-x", "I-x", "O"]
# On both sides of the block sizes of attention kernels.
LONG_LENGTHS = [150, 3, 64, 33, 17, 129]
SETTINGS = {
    "batch_size": 4,
    "max_steps": 10,
    "learning_rate": 0.01,
    "warmup_steps": 2,
    "weight_decay": 0.1,
    "max_grad_norm": 0.9,
    "dropout": 0,
    "shuffle": False,
}
# Truestep's settings, and transformers' for the same.
SCHEDULES = itertools.cycle(
    [
        *[(name, {}, {}) for name in ["linear", "cosine", "constant", "constant_with_warmup", "inverse_sqrt"]],
        ("polynomial", {}, {}),
        ("polynomial", {"min_learning_rate": 0.002, "lr_power": 2}, {"lr_end": 0.002, "power": 2}),
        ("cosine_with_min_lr", {"min_learning_rate": 0.003}, {"min_lr": 0.003}),
        ("cosine_with_min_lr", {}, {"min_lr_rate": 0.1}),
        ("warmup_stable_decay", {"decay_steps": 0.3}, {"num_decay_steps": 3}),
        (
            "warmup_stable_decay",
            {"decay_steps": 4, "min_learning_rate": 0.001},
            {"num_decay_steps": 4, "min_lr_ratio": 0.1},
        ),
    ]
)


DISENTANGLED = {"relative_attention": True, "pos_att_type": "p2c|c2p", "norm_rel_ebd": "layer_norm"}
DEBERTA_V3 = {**DISENTANGLED, "share_att_key": True, "position_biased_input": False}
NO_SPECIAL_TOKENS = {"pad_token_id": 0, "cls_token_id": None, "sep_token_id": None}


def long_rope(pairs):
    factors = {"short_factor": [1 + i / 8 for i in range(pairs)], "long_factor": [2.0 + i for i in range(pairs)]}
    return {"rope_scaling": {"type": "longrope", **factors}, "rope_theta": 50.0, "pad_token_id": 0}


def families():
    """By the file's name, which is the model type unless the shape has one. A shape may list some cases as "only"."""
    encoder = {"hidden_size": 12, "num_hidden_layers": 3, "num_attention_heads": 2, "max_position_embeddings": 24}
    decoder = {**encoder, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6, "intermediate_size": 20}
    llama3 = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 20}
    yarn = {"original_max_position_embeddings": 20, "beta_fast": 2.0, "beta_slow": 0.5, "truncate": False}
    yarn |= {"mscale": 2.0, "mscale_all_dim": 0.5}
    modernbert = {**encoder, **NO_SPECIAL_TOKENS, "intermediate_size": 10, "local_attention": 6}
    deberta = {**encoder, "intermediate_size": 20}
    gemma = {**decoder, "sliding_window": 5, "query_pre_attn_scalar": 10}
    return {
        "bert": {**encoder, "intermediate_size": 20},
        "distilbert": {"dim": 12, "n_layers": 3, "n_heads": 2, "hidden_dim": 20, "max_position_embeddings": 24},
        "roberta": {**encoder, "intermediate_size": 20, "type_vocab_size": 1},
        "xlm-roberta": {**encoder, "intermediate_size": 20, "type_vocab_size": 1, "hidden_act": "relu"},
        "gpt2": {"n_embd": 12, "n_layer": 3, "n_head": 2, "n_positions": 24},
        "llama": {
            **decoder,
            "tie_word_embeddings": True,
            "attention_bias": True,
            "mlp_bias": True,
            "rope_theta": 50.0,
            "rope_scaling": {"rope_type": "llama3", **llama3},
        },
        "mistral": {**decoder, "sliding_window": 5},
        "qwen2": {**decoder, "rope_parameters": {"rope_type": "linear", "factor": 2.0, "rope_theta": 300.0}},
        "qwen3": {**decoder, "num_key_value_heads": 1, "tie_word_embeddings": True},
        "qwen3_yarn": {
            **decoder,
            "model_type": "qwen3",
            "rope_theta": 6.0,
            "rope_scaling": {"rope_type": "yarn", "factor": 3.0, "original_max_position_embeddings": 8},
            "only": ["causal_lm"],
        },
        "llama_yarn": {
            **decoder,
            "model_type": "llama",
            "rope_parameters": {"rope_type": "yarn", "rope_theta": 6.0, "factor": 4.0, **yarn},
            "only": ["causal_lm"],
        },
        "modernbert": {**modernbert, "classifier_pooling": "mean", "global_rope_theta": 90.0, "local_rope_theta": 7.0},
        "modernbert_biases": {
            **modernbert,
            "model_type": "modernbert",
            **dict.fromkeys(["norm_bias", "attention_bias", "mlp_bias", "classifier_bias"], True),
            "layer_types": ["sliding_attention", "sliding_attention", "full_attention"],
            "rope_parameters": {"full_attention": {"rope_theta": 30.0}, "sliding_attention": {"rope_theta": 5.0}},
            "only": ["classification", "masked_lm"],
        },
        "mpnet": {**encoder, "intermediate_size": 20},
        "deberta-v2": {**deberta, **DEBERTA_V3, "position_buckets": 6, "max_relative_positions": 10},
        "deberta-v2_convolution": {
            **deberta,
            **DISENTANGLED,
            "model_type": "deberta-v2",
            "max_relative_positions": 5,
            "conv_kernel_size": 3,
            "conv_act": "gelu",
            "type_vocab_size": 2,
            "only": ["token_classification", "lora"],
        },
        "deberta-v2_one_term": {
            **deberta,
            "model_type": "deberta-v2",
            "relative_attention": True,
            "pos_att_type": ["c2p"],
            "only": ["regression"],
        },
        "gemma2": {**gemma, "attn_logit_softcapping": 1.5, "final_logit_softcapping": 4.0},
        "gemma3_text": {
            **gemma,
            "sliding_window_pattern": 2,
            "rope_theta": 80.0,
            "rope_local_base_freq": 9.0,
            "rope_scaling": {"rope_type": "linear", "factor": 8.0},
        },
        # Texts cross from the short factors to the long ones, also while they are generated.
        "phi3": {
            **encoder,
            **long_rope(2),
            "hidden_size": 16,
            "intermediate_size": 20,
            "num_key_value_heads": 1,
            "partial_rotary_factor": 0.5,
            "original_max_position_embeddings": 10,
            "sliding_window": 12,
        },
        "smollm3": {
            **decoder,
            "pad_token_id": 0,
            "rope_theta": 40.0,
            "no_rope_layer_interval": 2,
            "use_sliding_window": True,
            "sliding_window": 4,
        },
    }


def large_heads():
    """For the fused attention kernels, which take whole vectors: a file's name, its family, its shape and its cases."""
    encoder = {
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 24,
        "max_position_embeddings": 160,
    }
    decoder = {**encoder, "hidden_size": 16, "num_attention_heads": 4, "num_key_value_heads": 2}
    distilbert = {"dim": 128, "n_layers": 2, "n_heads": 2, "hidden_dim": 24, "max_position_embeddings": 160}
    yield "bert_head_8", "bert", {**encoder, "hidden_size": 16}, ["token_classification"]
    yield "distilbert_head_64", "distilbert", distilbert, ["masked_lm"]
    gpt2 = {"n_embd": 64, "n_layer": 2, "n_head": 1, "n_inner": 24, "n_positions": 160}
    yield "gpt2_head_64", "gpt2", gpt2, ["causal_lm"]
    yield "mistral_head_64", "mistral", {**decoder, "head_dim": 64, "sliding_window": 41}, ["lora"]
    yield "qwen3_head_128", "qwen3", {**decoder, "head_dim": 128}, ["causal_lm"]
    qwen2 = {**decoder, "head_dim": 256, "num_attention_heads": 2, "num_key_value_heads": 1}
    yield "qwen2_head_256", "qwen2", qwen2, ["causal_lm"]
    wide = {**encoder, "hidden_size": 64}
    modernbert = {**wide, **NO_SPECIAL_TOKENS, "local_attention": 24, "classifier_pooling": "mean"}
    yield "modernbert_head_32", "modernbert", modernbert, ["masked_lm"]
    yield "mpnet_head_32", "mpnet", wide, ["token_classification"]
    deberta = {**wide, **DEBERTA_V3, "position_buckets": 32, "max_relative_positions": 100, "conv_kernel_size": 3}
    yield "deberta-v2_head_32", "deberta-v2", deberta, ["token_classification"]
    gemma = {**decoder, "head_dim": 64, "query_pre_attn_scalar": 48, "sliding_window": 17}
    caps = {"attn_logit_softcapping": 2.0, "final_logit_softcapping": 5.0}
    yield "gemma2_head_64", "gemma2", gemma | caps, ["causal_lm"]
    yield "gemma3_head_64", "gemma3_text", gemma | {"sliding_window_pattern": 2}, ["causal_lm"]
    phi3 = {**wide, **long_rope(12), "partial_rotary_factor": 0.75, "original_max_position_embeddings": 66}
    yield "phi3_head_32", "phi3", phi3, ["lora"]


def cases(family):
    """A name, the kind of rows, Truestep's settings and transformers' class."""
    classifier = transformers.AutoModelForSequenceClassification
    yield "classification", "class", {"task": "classification"}, classifier
    yield "multi_label", "classes", {"task": "classification", "multi_label": True}, classifier
    yield "regression", "value", {"task": "regression"}, classifier
    if family in modeling_auto.MODEL_FOR_TOKEN_CLASSIFICATION_MAPPING_NAMES:
        tagger = transformers.AutoModelForTokenClassification
        yield "token_classification", "tags", {"task": "token_classification"}, tagger
    if family in modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES:
        yield "masked_lm", "tokens", {"task": "masked_lm"}, transformers.AutoModelForMaskedLM
        yield "lora", "class", {"task": "classification", "lora_rank": 2}, classifier
    else:
        chosen = {"lora_target_modules": "q_proj,v_proj,up_proj"} if family.startswith("qwen") else {}
        yield "causal_lm", "tokens", {"task": "causal_lm"}, transformers.AutoModelForCausalLM
        lora = {"task": "instruction", "lora_rank": 3, "lora_alpha": 2, **chosen}
        yield "lora", "tokens", lora, transformers.AutoModelForCausalLM


def pattern(name, shape):
    """As in tests/trainer/references.cpp. Exact in fp32."""
    seed = sum(place * byte for place, byte in enumerate(name.encode(), 1))
    index = torch.arange(math.prod(shape))
    values = ((index + seed) ** 2 * 7919 + index * seed) % 1009 / 1024 - 0.5
    return values.view(shape).double() + (len(shape) == 1 and name.endswith(".weight"))


def fingerprints(tensors):
    """In the order of their names."""
    products = ((tensor * pattern(name + "?", tensor.shape)).sum().item() for name, tensor in sorted(tensors.items()))
    return [round(product, 12) for product in products]


def make_rows(lengths):
    """A length of None is drawn."""
    draw = random.Random(1)
    rows = []
    for index, length in enumerate(lengths):
        ids = [draw.randrange(VOCABULARY) for _ in range(length or draw.randint(3, 16))]
        rows.append(
            {
                "input_ids": ids,
                "second_start": index % 3,
                "class": [index % 3],
                "classes": [label for label in range(3) if draw.random() < 0.5],
                "value": draw.randrange(5) / 2,
                "tags": [draw.choice([0, 1, 2, -100]) for _ in ids],
                "tokens": [draw.choice([token, token, 5, -100]) for token in ids],
            }
        )
    return rows


def targets_of(model, row, kind):
    """[targets, outputs] logits, and their labels."""
    ids, inputs = torch.tensor([row["input_ids"]]), {}
    if getattr(model.config, "type_vocab_size", 0) > 1 and row["second_start"]:
        inputs["token_type_ids"] = (torch.arange(ids.shape[1])[None] >= row["second_start"]).long()
    logits = model(input_ids=ids, **inputs).logits
    if kind == "classes":
        return logits, torch.tensor([[float(label in row[kind]) for label in range(3)]])
    if kind == "value":
        return logits, torch.tensor([[row[kind]]])
    labels = torch.tensor(row[kind])
    if kind == "class":
        return logits, labels
    logits, labels = (logits[0, :-1], labels[1:]) if kind == "tokens" and model.can_generate() else (logits[0], labels)
    return logits[labels >= 0], labels[labels >= 0]


def all_targets(model, rows, kind):
    return [torch.cat(part) for part in zip(*(targets_of(model, row, kind) for row in rows), strict=True)]


def mean_loss(model, rows, kind):
    losses = {"classes": functional.binary_cross_entropy_with_logits, "value": functional.mse_loss}
    return losses.get(kind, functional.cross_entropy)(*all_targets(model, rows, kind))


def scores(kind, labels, predictions, tags):
    """Both hold a list for each example."""
    truth, guess = ([value for example in part for value in example] for part in (labels, predictions))
    if kind == "value":
        return {
            "mse": metrics.mean_squared_error(truth, guess),
            "pearson": scipy.stats.pearsonr(truth, guess).statistic,
            "spearman": scipy.stats.spearmanr(truth, guess).statistic,
        }
    result = {"accuracy": metrics.accuracy_score(truth, guess)}
    if kind != "tokens":
        result |= {f"f1_{how}": metrics.f1_score(truth, guess, average=how) for how in ["macro", "micro"]}
    if kind == "class":
        result["matthews"] = metrics.matthews_corrcoef(truth, guess)
    if kind == "tags":
        named = ([[tags[tag] for tag in example] for example in part] for part in (labels, predictions))
        result["entity_f1"] = float(seqeval.metrics.f1_score(*named))
    return result


@torch.no_grad()
def evaluate(model, rows, kind):
    labels, predictions = [], []
    for logits, each in (targets_of(model, row, kind) for row in rows):
        labels.append((each[:, 0] if kind == "value" else each).tolist())
        predictions.append(
            {"value": logits[:, 0], "classes": (logits > 0).double()}.get(kind, logits.argmax(1)).tolist()
        )
    loss = mean_loss(model, rows, kind).item()
    perplexity = {"perplexity": math.exp(loss)} if kind == "tokens" else {}
    return {"loss": loss, **perplexity, **scores(kind, labels, predictions, TAGS)}


def trained_weights(model):
    """Under their names in a checkpoint."""
    weights = {name.replace(".modules_to_save", "").replace(".default", ""): p for name, p in model.named_parameters()}
    if "lm_head.decoder.weight" in weights:
        weights[model.base_model_prefix + ".embeddings.word_embeddings.weight"] = weights.pop("lm_head.decoder.weight")
    return {name: weight for name, weight in weights.items() if weight.requires_grad}


def scales_for_width(model):
    """For each wide layer, the power of two that keeps its outputs near 1 in size, and so the softmax unsaturated."""
    inputs = {}
    for module in model.modules():
        if isinstance(module, LINEAR):
            inputs[id(module.weight)] = module.weight.shape[int(isinstance(module, torch.nn.Linear))]
    counts = {name: inputs.get(id(weight), 0) for name, weight in trained_weights(model).items()}
    return {name: 0.5 ** int(math.log2(count / 16) / 2) for name, count in counts.items() if count >= 64}


def scales_for_offset(model):
    """Gemma adds 1 to its norms' weights. At the pattern's size they would double each norm's output."""
    norms = [name for name, weight in trained_weights(model).items() if weight.dim() == 1 and name.endswith(".weight")]
    return dict.fromkeys(norms, 0.125) if model.config.model_type.startswith("gemma") else {}


def fill(model, scales):
    for name, weight in trained_weights(model).items():
        weight.data = pattern(name, weight.shape) * scales.get(name, 1)
    return {name: list(weight.shape) for name, weight in trained_weights(model).items()}


def with_adapters(model, settings):
    layers = [
        name for name, module in model.named_modules() if isinstance(module, LINEAR) and any(map(str.isdigit, name))
    ]
    whole = ["bert.pooler.dense", "pooler.dense", "pre_classifier", "head.dense", "head.norm", "classifier"]
    heads = [name for name, _ in model.named_modules() if name in whole]
    config = peft.LoraConfig(
        r=settings["lora_rank"],
        lora_alpha=settings.get("lora_alpha", 2 * settings["lora_rank"]),
        target_modules=settings["lora_target_modules"].split(",") if "lora_target_modules" in settings else layers,
        modules_to_save=heads,
    )
    return peft.get_peft_model(model, config).double().eval()


def train(model, rows, kind, settings, options):
    weights = trained_weights(model).values()
    decaying = transformers.Trainer.get_decay_parameter_names(None, model)
    groups = [
        {"params": [p for name, p in model.named_parameters() if (name in decaying) == decays], "weight_decay": decay}
        for decays, decay in [(True, SETTINGS["weight_decay"]), (False, 0)]
    ]
    optimizer = torch.optim.AdamW(groups, lr=settings["learning_rate"])
    scheduler = transformers.get_scheduler(
        settings["lr_scheduler_type"], optimizer, SETTINGS["warmup_steps"], SETTINGS["max_steps"], options
    )
    size = SETTINGS["batch_size"]
    batches = [rows[start : start + size] for start in range(0, len(rows), size)]
    for step in range(SETTINGS["max_steps"]):
        optimizer.zero_grad()
        loss = mean_loss(model, batches[step % len(batches)], kind)
        loss.backward()
        norm = torch.nn.utils.clip_grad_norm_(weights, SETTINGS["max_grad_norm"])
        yield [loss.item(), norm.item(), scheduler.get_last_lr()[0]]
        optimizer.step()
        scheduler.step()


@torch.no_grad()
def continuation(model, ids):
    """Each token from a pass over the whole text, with no cache."""
    for _ in range(8):
        ids = torch.cat([ids, model(input_ids=ids).logits[:, -1:].argmax(-1)], 1)
    return ids[0, -8:].tolist()


def make_case(config, rows, kind, settings, auto_class, scaled=False):
    classes = 1 if kind == "value" else 3
    config = {**config, "id2label": {str(i): TAGS[i] if kind == "tags" else str(i) for i in range(classes)}}
    # The other ways leave out the cap of the scores.
    way = {"attn_implementation": "eager"} if "attn_logit_softcapping" in config else {}
    model = auto_class.from_config(transformers.AutoConfig.for_model(**json.loads(json.dumps(config))), **way)
    model = model.double().eval()
    schedule, ours, theirs = ("linear", {}, {}) if scaled else next(SCHEDULES)
    case = {
        "labels": kind,
        "config": {"architectures": [type(model).__name__], "id2label": config["id2label"]},
        "settings": {**SETTINGS, **settings, "lr_scheduler_type": schedule, **ours},
    }
    scales = scales_for_offset(model) | (scales_for_width(model) if scaled else {})
    case["weights"] = fill(model, scales)
    if "lora_rank" in settings:
        model = with_adapters(model, settings)
        scales |= scales_for_width(model) if scaled else {}
        case["adapter"] = fill(model, scales)
    if scales:
        case["scales"] = scales
    if model.can_generate():
        prompts = [torch.tensor([row["input_ids"]]) for row in rows]
        case["generated"] = [continuation(model, ids) for ids in prompts]
    mean_loss(model, rows, kind).backward()
    return case | {
        "logits": fingerprints({"logits": all_targets(model, rows, kind)[0]}),
        "gradients": fingerprints({name: weight.grad for name, weight in trained_weights(model).items()}),
        "first_evaluation": evaluate(model, rows, kind),
        "steps": list(train(model, rows, kind, case["settings"], theirs)),
        "last_evaluation": evaluate(model, rows, kind),
        "trained": fingerprints(trained_weights(model)),
    }


def metric_cases():
    """Classes that never occur, ill-formed tags and ties, which the tiny models seldom give."""
    draw = random.Random(2)
    tags = ["O", "B-a", "I-a", "E-a", "S-a", "B-b", "I-b", "B", "I", "S-unused"]
    values = {
        "class": lambda: draw.randrange(9),
        "classes": lambda: [int(draw.random() < 0.15) for _ in range(9)] + [0],
        "value": lambda: draw.randrange(6) / 4,
        "tags": lambda: draw.randrange(9),
    }
    for kind, value in values.items():
        labels = [[value() for _ in range(draw.randint(1, 9) if kind == "tags" else 1)] for _ in range(60)]
        predictions = [[label if draw.random() < 0.7 else value() for label in example] for example in labels]
        expected = scores(kind, labels, predictions, tags)
        yield {"kind": kind, "classes": tags, "labels": labels, "predictions": predictions, "expected": expected}


def write(name, content):
    (FOLDER / f"{name}.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")


def config_of(family, shape):
    return {"model_type": family, "vocab_size": VOCABULARY, "bos_token_id": None, "eos_token_id": None, **shape}


def write_cases(stem, config, made):
    shared = dict(set.intersection(*({(n, tuple(s)) for n, s in case["weights"].items()} for case in made.values())))
    for case in made.values():
        case["weights"] = {name: size for name, size in case["weights"].items() if name not in shared}
    write(stem, {"config": config, "weights": dict(sorted(shared.items())), "cases": made})


def main():
    warnings.simplefilter("ignore")
    transformers.logging.set_verbosity_error()
    # transformers drops to fp32 for norms, rotations and softmax even in an fp64 model. Here it must not.
    torch.set_default_dtype(torch.float64)
    torch.float32 = torch.float = torch.float64
    torch.Tensor.float = torch.Tensor.double

    FOLDER.mkdir(exist_ok=True)
    rows = make_rows([None] * EXAMPLES)
    write("rows", rows)
    write("metrics", list(metric_cases()))
    for stem, shape in families().items():
        only = shape.pop("only", None)
        config = config_of(stem, shape)
        chosen = [case for case in cases(config["model_type"]) if not only or case[0] in only]
        write_cases(stem, config, {name: make_case(config, rows, *rest) for name, *rest in chosen})

    rows = make_rows(LONG_LENGTHS)
    write("long_rows", rows)
    for stem, family, shape, chosen in large_heads():
        config = config_of(family, shape)
        made = {
            # Wide layers take smaller steps, or rounding would soon decide where training goes.
            name: make_case(config, rows, kind, settings | {"learning_rate": 0.001}, auto_class, scaled=True)
            | {"rows": "long_rows"}
            for name, kind, settings, auto_class in cases(family)
            if name in chosen
        }
        write_cases(stem, config, made)


if __name__ == "__main__":
    main()
