"""Each worker's peak resident memory under several placements: SmolLM2-135M, four GSM8K rows a step, two steps.

Usage: tests/peer/run worker_memory.py DATA
"""

import sys
import tempfile
from pathlib import Path

from truestep_runs import command_line, peak_memory

PLACEMENTS = {
    "one rank": {"devices": "cpu"},
    "data, 2 ranks": {"devices": "cpu,cpu"},
    "data, 4 ranks": {"devices": "cpu,cpu,cpu,cpu"},
    "pipeline, 2 stages": {"devices": "cpu,cpu", "parallelism": "pipeline"},
    "pipeline, 4 stages": {"devices": "cpu,cpu,cpu,cpu", "parallelism": "pipeline"},
    "one rank, gradient checkpointing": {"devices": "cpu", "gradient_checkpointing": True},
    "one rank, LoRA 16": {"devices": "cpu", "lora_rank": 16},
}


def main(data):
    settings = {
        "task": "instruction",
        "model": "HuggingFaceTB/SmolLM2-135M-Instruct",
        "train_file": Path(data) / "gsm8k/test.jsonl",
        "eval_fraction": 0,
        "batch_size": 4,
        "micro_batch_size": 1,
        "max_steps": 2,
        "precision": "fp32",
    }
    for name, placement in PLACEMENTS.items():
        with tempfile.TemporaryDirectory() as home:
            _, *workers = peak_memory(home, command_line("train", **settings, **placement))
        print(f"| {name} |", ", ".join(f"{peak:,.0f}" for peak in workers), "MB |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
