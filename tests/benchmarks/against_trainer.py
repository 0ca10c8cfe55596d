"""Truestep and transformers.Trainer in turn, on the same examples, batch size and device.

Usage: tests/peer/run against_trainer.py DATA [WORKLOAD]... [--ways WAY,...] [--rounds N] [--precision fp32]
       tests/peer/run against_trainer.py [DATA] --stage FOLDER [--host-python 3.12]
Prints each run as it ends, then the median of the rounds, with the lowest and the highest. Every tuned way of Trainer
runs in every round, unless it falls far behind, and the best is the one with the highest median. tests/gpu/benchmark
runs what --stage has written.

The ways are truestep, two_ranks (only in tests/gpu/benchmark), and Trainer's: default, padded, grouped, even,
flat and flash, the last five also with +compile. peer_trainer.py describes them.
"""

import argparse
import statistics
import time
from functools import partial
from importlib.metadata import version
from pathlib import Path

import peer_trainer
import staging
import torch
import workloads
from contestants import RunFailed, through_truestep, through_worker, two_devices

OURS = ["truestep", "two_ranks"]
# A machine's speed varies by about a tenth. A tuned way that stays below this share of the best one is not run again.
FAR_BEHIND = 0.7


def matmul_speed(precision, device):
    """The best FLOP/s of a large product, through the BLAS or oneDNN."""
    size, dtype = 2048 if device == "cpu" else 8192, torch.bfloat16 if precision == "bf16" else torch.float32
    left, right = torch.randn(2, size, size, dtype=dtype, device=device)
    products = [lambda: left @ right]
    if device != "cpu":
        torch.set_float32_matmul_precision("high")
    elif precision != "bf16" or torch.ops.mkldnn._is_mkldnn_bf16_supported():
        products.append(lambda: torch.ops.mkldnn._linear_pointwise(left, right, None, "none", [], ""))
    seconds = []
    # An idle card takes a while to reach its full clock.
    for product in products * (4 if device == "cpu" else 100):
        start = time.perf_counter()
        product()[0, 0].item()
        seconds.append(time.perf_counter() - start)
    return 2 * size**3 / min(seconds)


def contestants_for(name, workload, options):
    """For each chosen way that applies, a function that makes one run."""
    device, precision = options.device, options.precision
    if options.worker:
        on = partial(through_worker, workload, options.worker, precision)
        found = {"truestep": partial(on, [device]), "two_ranks": partial(on, two_devices(device))}
    else:
        found = {"truestep": partial(through_truestep, workload, devices=device, precision=precision)}
    conditions = {"device": device, "precision": precision, "pretrained": not options.worker}
    for way in ["default", *peer_trainer.ways_for(workload, precision, options.compile)]:
        found[way] = peer_trainer.contestant(workload, way, options.peer_tokens, **conditions)
    # In fp32, the published workloads would take the default Trainer minutes.
    chosen = options.ways or [way for way in found if way != "default" or name not in workloads.PUBLISHED]
    for way in chosen:
        if way not in found:
            print(f"    {way} does not apply. The ways here are {', '.join(found)}.")
    return {way: found[way] for way in chosen if way in found}


def speeds(runs):
    return [run.tokens_per_second for run in runs]


def tuned_medians(results):
    return {way: statistics.median(speeds(runs)) for way, runs in results.items() if way not in [*OURS, "default"]}


def run_round(contestants, results):
    """Gives the ways that failed. They leave `contestants`, as do those that are far behind."""
    failed = []
    for way, contestant in list(contestants.items()):
        try:
            result = contestant()
        except RunFailed as error:
            print(f"    {way} failed, and is skipped: {error}", flush=True)
            failed.append(way)
            del contestants[way]
        else:
            print(f"    {way}: {result.tokens_per_second:,.0f} tokens/s, {result.megabytes:,.0f} MB", flush=True)
            results.setdefault(way, []).append(result)
    medians = tuned_medians(results)
    for way in medians:
        if max(speeds(results[way])) < FAR_BEHIND * max(medians.values()):
            contestants.pop(way, None)
    return failed


def spread(values, digits=0):
    low, middle, high = (f"{pick(values):,.{digits}f}" for pick in (min, statistics.median, max))
    return middle if len(values) == 1 else f"{middle} ({low} to {high})"


def summarize(results, flops, limit):
    print(f"  the matmul limit is {limit:,.0f} tokens/s, at {flops / 1e9:,.0f} GFLOP/s")
    medians = tuned_medians(results)
    best = max(medians, key=medians.get, default=None)
    for way, runs in results.items():
        label = way if way in OURS else f"Trainer {way}" + " (best)" * (way == best)
        ratios = [a / b for a, b in zip(speeds(results.get("truestep", [])), speeds(runs), strict=False)]
        share = statistics.median(speeds(runs)) / limit
        print(
            f"  {label:<30} {spread(speeds(runs))} tokens/s, {share:.0%} of the limit,",
            f"ratio {spread(ratios, 2) if ratios else 'unknown'}; {spread([run.megabytes for run in runs])} MB;",
            f"first step after {spread([run.seconds_to_first_step for run in runs], 1)} s",
            flush=True,
        )


def compare(name, workload, options):
    """Gives the ways that failed."""
    print(
        f"{name} in {options.precision}: {workload.timed_tokens:,} tokens in {workload.timed_steps} timed steps",
        flush=True,
    )
    contestants, results, failed, flops = contestants_for(name, workload, options), {}, [], 0
    for _ in range(options.rounds):
        failed += run_round(contestants, results)
        flops = max(flops, matmul_speed(options.precision, options.device))
        torch.cuda.empty_cache()
    summarize(results, flops, flops * workload.timed_tokens / workload.operations())
    return failed


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?", metavar="DATA")
    names = ", ".join(workloads.MAIN | workloads.OTHERS)
    names += ". On a GPU host, those that are staged, " + ", ".join(workloads.PUBLISHED)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=names)
    parser.add_argument("--ways", type=lambda text: text.split(","), metavar="WAY,...", help="run only these")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--compile", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--precision", choices=["bf16", "fp32"], help="by default bf16, if the device has it")
    parser.add_argument("--peer-tokens", type=int, default=16384, help="the most in a micro-batch of Trainer")
    parser.add_argument("--stage", type=Path, metavar="FOLDER")
    parser.add_argument("--host-python", default="3.12", metavar="VERSION", help="what the staged wheels are for")
    parser.add_argument("--worker", help="run this program on the workloads that are staged in DATA")
    parser.add_argument("--device", default="cpu")
    options = parser.parse_intermixed_args()
    if not options.data and not options.stage:
        parser.error("name the DATA folder")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    return options


def main():
    options = parse_options()
    if options.stage:
        staging.stage(options.data, options.stage, options.host_python)
        return
    on_cpu = options.device == "cpu"
    if not on_cpu and not torch.cuda.is_available():
        raise SystemExit(f"PyTorch {torch.__version__} finds no GPU.")
    has_bf16 = torch.cpu._is_avx512_bf16_supported() if on_cpu else torch.cuda.is_bf16_supported(False)
    options.precision = options.precision or ("bf16" if has_bf16 else "fp32")

    if options.worker:
        makers = staging.staged(options.data)
    else:
        makers = {name: partial(make, options.data) for name, make in (workloads.MAIN | workloads.OTHERS).items()}
    names = options.names or (makers if options.worker else workloads.MAIN)
    if unknown := [name for name in names if name not in makers]:
        raise SystemExit(f"There is no workload {', '.join(unknown)}. Choose among {', '.join(makers)}.")
    versions = ", ".join(f"{package} {version(package)}" for package in ["torch", *staging.PEER_PACKAGES])
    print(f"{'CPU' if on_cpu else torch.cuda.get_device_name(options.device)}; {versions}")
    failed = [way for name in names for way in compare(name, makers[name](), options)]
    if any(way in OURS for way in failed):
        raise SystemExit("A run of Truestep failed.")


if __name__ == "__main__":
    main()
