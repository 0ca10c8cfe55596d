"""Truestep and transformers.Trainer in turn, on the same examples, batch size and cores.

Usage: tests/peer/run against_trainer.py DATA [WORKLOAD]... [--rounds N] [--no-compile] [--precision fp32]
       tests/peer/run against_trainer.py DATA --stage FOLDER
The first round tries each way of tuning Trainer, and the later ones repeat the best. Prints the median of the rounds,
with the lowest and the highest. tests/gpu/benchmark runs what --stage has written.
"""

import argparse
import statistics
import time
from functools import partial
from pathlib import Path

import torch
import workloads
from contestants import through_trainer, through_truestep, through_worker


def matmul_speed(precision, device):
    """The best FLOP/s of a large product, through the BLAS or oneDNN."""
    size, dtype = 2048 if device == "cpu" else 8192, torch.bfloat16 if precision == "bf16" else torch.float32
    left, right = torch.randn(2, size, size, dtype=dtype, device=device)
    products = [lambda: left @ right]
    if device == "cpu":
        products.append(lambda: torch.ops.mkldnn._linear_pointwise(left, right, None, "none", [], ""))
    seconds = []
    for product in products * 4:
        start = time.perf_counter()
        product()[0, 0].item()
        seconds.append(time.perf_counter() - start)
    return 2 * size**3 / min(seconds)


def tunings(workload, precision, compiles):
    uneven = len({len(example["input_ids"]) for example in workload.timed}) > 1 and workload.steps > 2
    grouped = ["grouped"] if uneven and workload.batch_size > 1 else []
    ways = [grouped, *([["flat"]] if uneven and workload.task == "instruction" else [])]
    ways += [[*way, "compile"] for way in ways if compiles]
    return [way for way in (tuple(each + ["bf16"] * (precision == "bf16")) for each in ways) if way]


def spread(values, digits=0):
    low, middle, high = (f"{pick(values):,.{digits}f}" for pick in (min, statistics.median, max))
    return middle if len(values) == 1 else f"{middle} ({low} to {high})"


def compare(name, workload, ours, theirs, options):
    results = {way: [] for way in ["Truestep", (), *tunings(workload, options.precision, options.compile)]}
    speeds, flops = {way: [] for way in results}, 0
    ways = list(results)
    for _ in range(options.rounds):
        for way in ways:
            results[way].append(ours(workload) if way == "Truestep" else theirs(workload, way))
            speeds[way].append(results[way][-1].tokens_per_second)
        best = max(list(results)[1:], key=lambda way: speeds[way][0])
        ways = list(dict.fromkeys(["Truestep", (), best]))
        flops = max(flops, matmul_speed(options.precision, options.device))

    limit = flops * workload.timed_tokens / workload.operations()
    print(f"{name} in {options.precision}: the matmul limit is {limit:,.0f} tokens/s, at {flops / 1e9:,.0f} GFLOP/s")
    for way, runs in results.items():
        label = way if way == "Truestep" else "Trainer " + (" ".join(way) or "default")
        ratios = [a / b for a, b in zip(speeds["Truestep"], speeds[way], strict=False)]
        print(
            f"  {label:<30} {spread(speeds[way])} tokens/s, {statistics.median(speeds[way]) / limit:.0%} of the limit,",
            f"ratio {spread(ratios, 2)}; {spread([run.megabytes for run in runs])} MB;",
            f"first step after {spread([run.seconds_to_first_step for run in runs], 1)} s",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(workloads.MAIN | workloads.OTHERS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--compile", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--precision", choices=["bf16", "fp32"], help="by default bf16, if the device has it")
    parser.add_argument("--stage", metavar="FOLDER")
    parser.add_argument("--worker", help="run this program on the workloads that are staged in DATA")
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    if options.stage:
        workloads.stage(options.data, options.stage)
        return
    has_bf16 = torch.cpu._is_avx512_bf16_supported() if options.device == "cpu" else torch.cuda.is_bf16_supported(False)
    options.precision = options.precision or ("bf16" if has_bf16 else "fp32")

    theirs = partial(through_trainer, device=options.device, pretrained=not options.worker)
    if options.worker:
        ours = partial(through_worker, worker=options.worker, device=options.device, precision=options.precision)
        staged = workloads.staged(options.data)
        for name in options.names or staged:
            compare(name, staged[name], ours, theirs, options)
    else:
        ours = partial(through_truestep, devices=options.device, precision=options.precision)
        for name in options.names or workloads.MAIN:
            compare(name, (workloads.MAIN | workloads.OTHERS)[name](options.data), ours, theirs, options)


if __name__ == "__main__":
    main()
