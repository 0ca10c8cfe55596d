"""Tiny models of every family with random weights, whose folders have the layouts that are found on the Hub."""

import io
import json
import shutil
from pathlib import Path

import sentencepiece
import torch
import transformers
from awkward_texts import TEXTS
from make_tokenizer_references import decoder_tokenizers
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer, processors
from transformers.models.auto import modeling_auto

SENTENCES = [
    "Anna flew to Paris on Monday",
    "The bank of England raised its rate by 25 points",
    "it rains",
    "Berlin is where Marta and her two brothers live now",
    "We didn't like the café",
    "Order 66 came late",
]
CORPUS = (SENTENCES + TEXTS[:3]) * 4
CHAT_ML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def write_json(path, value):
    Path(path).write_text(json.dumps(value))


def word_pieces(folder, lower, **options):
    tokenizer = BertWordPieceTokenizer(lowercase=lower)
    tokenizer.train_from_iterator(CORPUS, vocab_size=300, show_progress=False, **options)
    tokenizer.save_model(str(folder))
    write_json(folder / "tokenizer_config.json", {"do_lower_case": lower})
    write_json(folder / "added_tokens.json", {"Monday": tokenizer.get_vocab_size()} if not lower else {})
    return {}


def byte_pairs(folder, specials, **config):
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(CORPUS, vocab_size=400, special_tokens=specials, show_progress=False)
    tokenizer.save_model(str(folder))
    return config


def sentence_pieces(path, **options):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(CORPUS), model_writer=model, hard_vocab_limit=False, minloglevel=2, **options
    )
    path.write_bytes(model.getvalue())


def xlm_roberta(folder):
    sentence_pieces(folder / "sentencepiece.bpe.model", vocab_size=200)
    return {}


def deberta(folder):
    names = {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
    ids = {"pad_id": 0, "bos_id": 1, "eos_id": 2, "unk_id": 3}
    sentence_pieces(folder / "spm.model", vocab_size=200, normalization_rule_name="identity", **names, **ids)
    write_json(folder / "tokenizer_config.json", {"do_lower_case": False, "vocab_type": "spm"})
    relative = {"relative_attention": True, "position_buckets": 16, "pos_att_type": "p2c|c2p", "share_att_key": True}
    return relative | {"position_biased_input": False, "norm_rel_ebd": "layer_norm"}


def mpnet(folder):
    return word_pieces(folder, True, special_tokens=["<s>", "<pad>", "</s>", "<unk>", "[UNK]", "<mask>"])


def modernbert(folder):
    specials = ["[UNK]", "[CLS]", "[SEP]", "[PAD]", "[MASK]"]
    tokenizer = ByteLevelBPETokenizer(unicode_normalizer="nfc")
    tokenizer.train_from_iterator(CORPUS, vocab_size=400, special_tokens=specials, show_progress=False)
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", "[CLS] $A [SEP] $B [SEP]", [("[CLS]", 1), ("[SEP]", 2)]
    )
    tokenizer.save(str(folder / "tokenizer.json"))
    settings = {f"{token[1:-1].lower()}_token": token for token in specials}
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "PreTrainedTokenizerFast", **settings})
    ids = {"bos_token_id": 1, "cls_token_id": 1, "eos_token_id": 2, "sep_token_id": 2, "pad_token_id": 3}
    return ids | {"num_hidden_layers": 2, "local_attention": 8, "classifier_pooling": "mean"}


def gemma(folder):
    names = {"pad_piece": "<pad>", "eos_piece": "<eos>", "bos_piece": "<bos>", "unk_piece": "<unk>"}
    ids = {"pad_id": 0, "eos_id": 1, "bos_id": 2, "unk_id": 3}
    options = {"normalization_rule_name": "identity", "remove_extra_whitespaces": False, "add_dummy_prefix": False}
    options |= {"model_type": "bpe", "byte_fallback": True, "user_defined_symbols": ["<mask>"]}
    sentence_pieces(folder / "tokenizer.model", vocab_size=480, **options, **names, **ids)
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "GemmaTokenizer", "add_bos_token": True})
    return {"num_hidden_layers": 2, "sliding_window": 6, "layer_types": ["sliding_attention", "full_attention"]}


def phi3(folder):
    factors = {"short_factor": [1.0, 1.1, 1.2, 1.3], "long_factor": [2.0, 3.0, 4.0, 5.0]}
    rotation = {"rope_scaling": {"type": "longrope", **factors}, "original_max_position_embeddings": 200}
    ids = whole_file(folder, "like_llama2.json", "LlamaTokenizer")
    return ids | rotation | {"partial_rotary_factor": 0.5, "pad_token_id": ids["eos_token_id"]}


def smollm3(folder):
    ids = whole_file(folder, "like_llama3.json", "PreTrainedTokenizerFast")
    return ids | {"pad_token_id": None, "num_hidden_layers": 2, "no_rope_layers": [1, 0]}


def llama2(folder):
    options = {"normalization_rule_name": "identity", "remove_extra_whitespaces": False}
    sentence_pieces(folder / "tokenizer.model", vocab_size=480, model_type="bpe", byte_fallback=True, **options)
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "LlamaTokenizer", "add_bos_token": True})
    return {"bos_token_id": 1, "eos_token_id": 2}


def whole_file(folder, name, tokenizer_class, added=(), **settings):
    """`added` tokens are only in tokenizer_config.json, as <think> is in Qwen3's base models."""
    tokenizer = decoder_tokenizers(CORPUS, 200)[name]
    tokenizer.save(str(folder / "tokenizer.json"))
    described = {index: token.__getstate__() for index, token in tokenizer.get_added_tokens_decoder().items()}
    for index, token in enumerate(added, tokenizer.get_vocab_size()):
        described[index] = {"content": token, "special": token.startswith("<|"), "normalized": False}
    settings |= {"tokenizer_class": tokenizer_class, "added_tokens_decoder": described}
    settings |= {"bos_token": "<s>", "eos_token": "</s>", "unk_token": None, "pad_token": None}
    write_json(folder / "tokenizer_config.json", settings)
    return {"bos_token_id": tokenizer.token_to_id("<s>"), "eos_token_id": tokenizer.token_to_id("</s>")}


def qwen(folder):
    added = ["<|im_start|>", "<|im_end|>", "<think>"]
    return whole_file(folder, "like_qwen.json", "Qwen2Tokenizer", added, chat_template=CHAT_ML)


# By name: the model type, what writes its tokenizer and gives its config, and the format of its weights.
MODELS = {
    "bert": ("bert", lambda folder: word_pieces(folder, False), "legacy"),
    "distilbert": ("distilbert", lambda folder: word_pieces(folder, True), "zip"),
    "roberta": ("roberta", lambda folder: byte_pairs(folder, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]), "shards"),
    "xlm-roberta": ("xlm-roberta", xlm_roberta, "safetensors"),
    "mpnet": ("mpnet", mpnet, "safetensors"),
    "deberta": ("deberta-v2", deberta, "zip"),
    "modernbert": ("modernbert", modernbert, "safetensors"),
    "gpt2": ("gpt2", lambda folder: byte_pairs(folder, ["<|endoftext|>"], bos_token_id=0, eos_token_id=0), "own_head"),
    "llama2": ("llama", llama2, "zip"),
    "llama3": ("llama", lambda folder: whole_file(folder, "like_llama3.json", "PreTrainedTokenizerFast"), "zip"),
    "smollm2": ("llama", lambda folder: whole_file(folder, "like_smollm2.json", "GPT2Tokenizer"), "safetensors"),
    "mistral": ("mistral", lambda folder: whole_file(folder, "like_mistral.json", "LlamaTokenizer"), "shards"),
    "qwen2": ("qwen2", qwen, "safetensors"),
    "qwen3": ("qwen3", qwen, "safetensors"),
    "gemma2": ("gemma2", gemma, "safetensors"),
    "gemma3_text": ("gemma3_text", gemma, "safetensors"),
    "gemma3": ("gemma3", gemma, "safetensors"),
    "phi3": ("phi3", phi3, "safetensors"),
    "smollm3": ("smollm3", smollm3, "safetensors"),
}


def is_decoder(name):
    return MODELS[name][0] not in modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES


def save_weights(model, folder, form):
    if form == "safetensors":
        model.save_pretrained(folder)
        return
    model.config.save_pretrained(folder)
    state = model.state_dict()
    if form == "own_head":
        state["lm_head.weight"] = torch.randn_like(state["lm_head.weight"])
    if form != "shards":
        torch.save(state, folder / "pytorch_model.bin", _use_new_zipfile_serialization=form != "legacy")
        return
    files = {name: f"pytorch_model-{index % 2}.bin" for index, name in enumerate(state)}
    for file in set(files.values()):
        torch.save({name: state[name] for name in state if files[name] == file}, folder / file)
    write_json(folder / "pytorch_model.bin.index.json", {"metadata": {}, "weight_map": files})


def write_model(name, folder):
    model_type, write_tokenizer, form = MODELS[name]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "max_position_embeddings": 256}
    shape |= {"vocab_size": 700, "initializer_range": 0.3}
    if model_type == "distilbert":
        shape["hidden_dim"] = 64
    elif model_type != "gpt2":
        shape["intermediate_size"] = 64
    if is_decoder(name) and model_type != "gpt2":
        shape |= {"num_key_value_heads": 1, "head_dim": 16}
    shape |= write_tokenizer(folder)
    if model_type == "gemma3":
        vision = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
        shape = {"text_config": shape, "vision_config": vision | {"image_size": 8, "patch_size": 4}}
        shape["mm_tokens_per_image"] = 4
    config = transformers.AutoConfig.for_model(model_type, **shape)
    config.save_pretrained(folder)
    config.get_text_config().vocab_size = len(transformers.AutoTokenizer.from_pretrained(folder))
    torch.manual_seed(0)
    kind = transformers.AutoModelForCausalLM if is_decoder(name) else transformers.AutoModelForMaskedLM
    save_weights(kind.from_config(config), folder, form)
    return folder
