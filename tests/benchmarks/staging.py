"""What the benchmark needs on a GPU host with no network: tokenized examples, and the peer's packages."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version

import workloads

PEER_PACKAGES = ["transformers", "accelerate", "peft"]


def emptied(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def stage_examples(data, folder):
    """A GPU needs more steps for a steady figure."""
    for name, make in (workloads.MAIN | {"large": workloads.large}).items():
        (folder / f"{name}.json").write_text(json.dumps(vars(make(data, steps=45)) | {"warm_up_steps": 5}))


def stage_wheels(folder, python):
    """Of the versions that are installed here, with all that they need except PyTorch and NumPy."""
    platforms = [f"--platform=manylinux{each}_x86_64" for each in ["2014", "_2_17", "_2_28"]]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:", f"--dest={folder}"]
    download += [f"--python-version={python}", *platforms]
    transformers, *others = (f"{name}=={version(name)}" for name in PEER_PACKAGES)
    # The others need only PyTorch and psutil besides what transformers does.
    subprocess.run([*download, transformers, "psutil"], check=True)
    subprocess.run([*download, "--no-deps", *others], check=True)
    for wheel in folder.glob("numpy-*"):
        wheel.unlink()


def stage(data, folder, python):
    if data:
        stage_examples(data, emptied(folder / "workloads"))
    stage_wheels(emptied(folder / "wheels"), python)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"{folder} holds {size / 1e6:.0f} MB. Its wheels are for Python {python}.")


def staged(folder):
    """For each name, a function that makes the workload. Those of random tokens are made on the host."""
    paths = sorted((folder / "workloads").glob("*.json"))
    files = {path.stem: lambda path=path: workloads.Workload(**json.loads(path.read_text())) for path in paths}
    return files | workloads.PUBLISHED
