"""Writes tests/references/tables: the same rows as datasets, pyarrow and Python save them, and as JSON.

Usage: tests/peer/run make_table_references.py
"""

import gzip
import json
import shutil
from pathlib import Path

import datasets
import pyarrow
import pyarrow.feather

FOLDER = Path(__file__).resolve().parents[1] / "references/tables"
ROWS = [
    {
        "text": f"Crème 語 {index}\n",
        "label": ["spam", "ham", None][index % 3],
        "tags": ["O", "B-x"][: index % 3],
        "count": index - 1,
        "score": index / 4,
        "messages": [{"role": "user", "content": "007"}, {"role": "tool", "content": "NA", "name": "look"}],
    }
    for index in range(12)
]


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS).encode()
    (FOLDER / "rows.jsonl").write_bytes(lines)
    # Two members, as `cat a.gz b.gz` gives.
    (FOLDER / "rows.JSONL.GZ").write_bytes(b"".join(gzip.compress(part, mtime=0) for part in [lines[:99], lines[99:]]))

    table = pyarrow.Table.from_pylist(ROWS)
    rows = datasets.Dataset(table).cast_column("label", datasets.ClassLabel(names=["spam", "ham"]))
    rows = rows.cast_column("tags", datasets.List(datasets.ClassLabel(names=["O", "B-x"])))
    rows.to_parquet(FOLDER / "rows.parquet", batch_size=5)
    rows.save_to_disk(FOLDER / "saved", num_shards=2)
    table = table.set_column(0, "text", table["text"].cast(pyarrow.large_string()))
    pyarrow.feather.write_feather(
        table.set_column(1, "label", table["label"].dictionary_encode()), FOLDER / "rows.feather"
    )


if __name__ == "__main__":
    main()
