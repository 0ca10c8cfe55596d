"""One timed run of a workload by transformers.Trainer, as it comes or tuned.

A way is `default`, or one of these, with `+compile` for torch.compile:
  padded   batches in the order of the examples
  grouped  batches of examples that are sorted by length
  even     those batches with their tokens dealt out evenly: a large file that is sorted by length needs no padding
  flat     no padding. A GPU takes PyTorch's varlen_attn in bf16, and otherwise a mask separates the examples.
  flash    no padding, through the flash-attn package
All but `default` have the rest of the tuning: see `tuned_arguments` and `tune`.
"""

import functools
import inspect
import itertools
import math
import multiprocessing
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

import torch
import transformers
from contestants import Result, RunFailed
from truestep_runs import peak_of


def flash_package():
    """The name in transformers of the newest one that is installed, or None."""
    utils = transformers.utils
    found = {"flash_attention_3": utils.is_flash_attn_3_available, "flash_attention_2": utils.is_flash_attn_2_available}
    return next((name for name, available in found.items() if available()), None)


def ways_for(workload, precision, compiles):
    """The tuned ways that apply."""
    mixed = workload.uneven and workload.batch_size > 1
    ways = ["grouped" if mixed and workload.timed_steps > 1 else "padded"]
    if mixed:
        ways.append("even")
    if mixed and workload.causal:
        ways += ["flat", "flash"] if precision == "bf16" and flash_package() else ["flat"]
    return ways + [f"{way}+compile" for way in ways if compiles]


def evened(examples):
    """As many examples, all of the mean length, cut from the same tokens and targets."""
    length = round(statistics.mean(len(example["input_ids"]) for example in examples))
    streams = {
        key: itertools.cycle([each for example in examples for each in example[key]])
        for key, value in examples[0].items()
        if isinstance(value, list)
    }
    return [
        example | {key: list(itertools.islice(stream, length)) for key, stream in streams.items()}
        for example in examples
    ]


def causal_attention(*arguments, **options):
    """transformers builds no mask for a name that it does not know, so PyTorch's causal kernels apply.

    They skip half of the work, and no real token sees padding on its right. `sdpa` loses them to any padding, and to
    torch.compile.
    """
    return transformers.AttentionInterface()["sdpa"](*arguments, **options)


def varlen_attention():
    """Skips the pairs of tokens from different examples, with nothing but PyTorch."""
    from torch.nn.attention.varlen import varlen_attn  # noqa: PLC0415 - PyTorch has had it only since 2.10.

    # Versions differ in how they are told of causality and of grouped queries.
    wanted = {"is_causal": True, "window_size": (-1, 0), "enable_gqa": True}
    options = {name: value for name, value in wanted.items() if name in inspect.signature(varlen_attn).parameters}

    def attend(_module, query, key, value, _mask, *, scaling, cu_seq_lens_q, max_length_q, dropout=0, **_):
        if dropout or not math.isclose(scaling, query.shape[-1] ** -0.5):
            raise ValueError("this model's attention has dropout, or a scale of its own")
        # [1, heads, tokens, size] -> [tokens, heads, size]
        parts = [part[0].transpose(0, 1).to(value.dtype) for part in (query, key, value)]
        layout = cu_seq_lens_q, cu_seq_lens_q, max_length_q, max_length_q
        return varlen_attn(*parts, *layout, **options)[None], None

    return attend


def padded(examples, masked):
    def stack(rows, padding):
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, padding)

    ids, labels = ([example[key] for example in examples] for key in ["input_ids", "labels"])
    batch = {
        "input_ids": stack(ids, 0),
        "labels": stack(labels, -100) if isinstance(labels[0], list) else torch.tensor(labels),
    }
    return batch | {"attention_mask": stack([[1] * len(row) for row in ids], 0)} if masked else batch


def tune(model):
    """Spares two casts to fp32 that training does not need: of the adapters' inputs, and of the logits."""
    for module in model.modules():
        if hasattr(module, "cast_input_dtype_enabled"):
            module.cast_input_dtype_enabled = False
    forward = model.forward
    model.forward = functools.wraps(forward)(lambda **inputs: {"loss": forward(**inputs).loss})


@dataclass
class PeerRun:
    workload: object
    way: str
    device: str
    precision: str
    pretrained: bool
    micro_batches: int

    @property
    def batching(self):
        return self.way.removesuffix("+compile")

    @property
    def tuned(self):
        return self.way != "default"

    @property
    def on_gpu(self):
        return self.device != "cpu"

    def attention(self):
        if self.batching == "flash":
            return flash_package()
        if self.batching == "flat" and self.on_gpu and self.precision == "bf16":
            transformers.AttentionInterface.register("varlen", varlen_attention())
            return "varlen"
        if self.batching in ["padded", "grouped", "even"] and self.workload.causal:
            transformers.AttentionInterface.register("causal", causal_attention)
            return "causal"
        # transformers has nothing else for MPNet.
        return "eager" if self.workload.config["model_type"] == "mpnet" else "sdpa"

    def model(self):
        workload = self.workload
        auto_class = {
            "classification": transformers.AutoModelForSequenceClassification,
            "token_classification": transformers.AutoModelForTokenClassification,
            "masked_lm": transformers.AutoModelForMaskedLM,
        }.get(workload.task, transformers.AutoModelForCausalLM)
        config = workload.transformers_config()
        config.num_labels = workload.classes or 2
        # Trained weights are in fp32, as Truestep's are. PEFT sees to that for the adapters.
        narrow = self.tuned and workload.lora_rank and self.precision == "bf16"
        dtype = torch.bfloat16 if narrow else torch.float32
        options = {"config": config, "dtype": dtype, "attn_implementation": self.attention()}
        if self.pretrained:
            model = auto_class.from_pretrained(workload.model, **options)
        else:
            with torch.device("cuda" if self.on_gpu else "cpu"):
                model = auto_class.from_config(**options)
        model.config.use_cache = False
        if workload.lora_rank:
            import peft  # noqa: PLC0415 - a GPU host may lack it, and can still run the other workloads.

            model = peft.get_peft_model(model, peft.LoraConfig(r=workload.lora_rank, target_modules="all-linear"))
        if self.tuned:
            tune(model)
        return model

    def collate(self, examples):
        if self.batching in ["flat", "flash"]:
            return transformers.DataCollatorWithFlattening(return_flash_attn_kwargs=self.on_gpu)(examples)
        if self.batching == "even":
            return padded(evened(examples), masked=False)
        return padded(examples, masked=not self.tuned or (self.workload.uneven and not self.workload.causal))

    def batches(self):
        """The micro-batches before the clock starts, and after. They are collated beforehand."""
        workload = self.workload
        timed = workload.timed
        if self.batching in ["grouped", "even"]:
            timed = sorted(timed, key=lambda example: len(example["input_ids"]))
        # The compiler and cuDNN prepare for each new shape, so they meet all of them before the clock starts.
        meets_every_shape = workload.uneven and ("compile" in self.way or (self.tuned and self.on_gpu))
        size = workload.batch_size // self.micro_batches
        return [
            [self.collate(examples[start : start + size]) for start in range(0, len(examples), size)]
            for examples in (timed if meets_every_shape else workload.warm_up, timed)
        ]

    def tuned_arguments(self):
        return {
            "bf16": self.precision == "bf16",
            "tf32": True if self.on_gpu and transformers.utils.is_torch_tf32_available() else None,
            "optim": "adamw_torch_fused",
            "torch_compile": "compile" in self.way,
            # These two would wait for the GPU at every micro-batch.
            "logging_nan_inf_filter": False,
            "accelerator_config": {"non_blocking": self.on_gpu},
        }

    def train(self, started):
        warm_up, timed = self.batches()
        first, last = (len(batches) // self.micro_batches for batches in (warm_up, warm_up + timed))
        times, on_gpu = {}, self.on_gpu

        class Clock(transformers.TrainerCallback):
            def on_step_begin(self, *_, **__):
                times.setdefault(0, time.time())

            def on_step_end(self, _arguments, state, *_, **__):
                if on_gpu and state.global_step in (first, last):
                    torch.cuda.synchronize()
                times[state.global_step] = time.time()

        with tempfile.TemporaryDirectory() as scratch:
            arguments = transformers.TrainingArguments(
                scratch,
                per_device_train_batch_size=1,
                gradient_accumulation_steps=self.micro_batches,
                num_train_epochs=1,
                use_cpu=not on_gpu,
                train_sampling_strategy="sequential",
                remove_unused_columns=False,
                save_strategy="no",
                logging_strategy="no",
                disable_tqdm=True,
                **(self.tuned_arguments() if self.tuned else {}),
            )
            trainer = transformers.Trainer(
                self.model(), arguments, lambda one: one[0], warm_up + timed, callbacks=[Clock()]
            )
            trainer.remove_callback(transformers.PrinterCallback)
            if self.tuned:
                # For its log, it would count the model's weights at every micro-batch.
                trainer.floating_point_ops = lambda _: 0
            if not math.isfinite(trainer.train().training_loss):
                raise ValueError("the loss is not finite")
        peak = torch.cuda.max_memory_reserved() / 1e6 if on_gpu else peak_of(os.getpid())
        even = self.batching == "even"
        tokens = sum(batch["input_ids"].numel() for batch in timed) if even else self.workload.timed_tokens
        return Result(tokens / (times[last] - times[first]), peak, times[0] - started)

    def in_child(self, started):
        if self.on_gpu:
            # Trainer would spread over every card that it sees.
            index, visible = torch.device(self.device).index or 0, os.environ.get("CUDA_VISIBLE_DEVICES")
            os.environ["CUDA_VISIBLE_DEVICES"] = visible.split(",")[index] if visible else str(index)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            return self.train(started)
        except Exception as error:
            # The compiler wraps this error in others.
            if "out of memory" in str(error):
                raise MemoryError from None
            # Not every exception of the compiler can be sent to another process.
            raise RunFailed(f"{type(error).__name__}: {' '.join(str(error).split())[:400]}") from None

    def result(self):
        """From a process of its own."""
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            try:
                return pool.submit(self.in_child, time.time()).result()
            except BrokenProcessPool:
                raise RunFailed("its process was killed or crashed") from None


def contestant(workload, way, most_tokens, **conditions):
    """A function for one run. Micro-batches start at about `most_tokens`, and halve for good when memory runs out."""
    run = PeerRun(workload, way, micro_batches=1, **conditions)

    def can_halve():
        return workload.batch_size % (2 * run.micro_batches) == 0

    while workload.timed_tokens > most_tokens * workload.timed_steps * run.micro_batches and can_halve():
        run.micro_batches *= 2

    def result():
        while True:
            try:
                return run.result()
            except MemoryError:
                problem = f"out of memory with micro-batches of {workload.batch_size // run.micro_batches}"
                if not can_halve():
                    raise RunFailed(problem) from None
                print(f"    {way}: {problem}; trying half", flush=True)
                run.micro_batches *= 2

    return result
