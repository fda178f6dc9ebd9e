"""Times `li4 data` on a large data set: python3 tests/bench/large_data_set.py [--rows N] [--format csv|jsonl].

The rows have HealthVer's columns and about its lengths, and are made from the starter examples.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def make_rows(count):
    starter = [json.loads(line) for line in (ROOT / "resources/starter/train.jsonl").read_text().splitlines()]
    choose = random.Random(1).choice
    for number in range(count):
        row = choose(starter)
        yield {
            "id": number,
            "evidence": f"{row['evidence']} See report {number // 2}.",
            "claim": f"{row['claim']} Case {number // 4}.",
            "label": row["label"],
            "topic": row["topic"],
            "question": choose(starter)["claim"],
        }


def write_file(path, count):
    with path.open("w", newline="") as file:
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(row) + "\n" for row in make_rows(count))
        else:
            writer = csv.DictWriter(file, next(make_rows(1)))
            writer.writeheader()
            writer.writerows(make_rows(count))


def measure(title, command):
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{title} failed.")
    wall, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    print(f"| {title} | {wall:.1f} s | {cpu:.1f} s | {usage.ru_maxrss * 1024 / 1e6:.0f} MB |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--format", choices=["csv", "jsonl"], default="csv")
    parser.add_argument("--workspace", type=Path, help="keep the data set here, to try it in the window")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / f"large.{arguments.format}"
        write_file(source, arguments.rows)
        print(f"{arguments.rows:,} rows, {source.stat().st_size / 1e6:.0f} MB of {arguments.format}\n")
        print("| Work | Wall | CPU | Peak memory |\n|---|---|---|---|")
        data = [ROOT / "build/bin/li4", "--workspace", arguments.workspace or Path(folder) / "workspace", "data"]
        for title, command in [
            ("Import", ["import", source]),
            ("Search for a word that no row has", ["show", "large", "--search", "zyzzyva"]),
            ("Sort by claim", ["show", "large", "--sort", "claim", "--rows", "1"]),
            ("Summary", ["summary", "large"]),
            ("Split", ["split", "large"]),
            ("Undo the split", ["undo", "large"]),
            ("Export to CSV", ["export", "large", Path(folder) / "out.csv"]),
        ]:
            measure(title, data + command)


if __name__ == "__main__":
    main()
