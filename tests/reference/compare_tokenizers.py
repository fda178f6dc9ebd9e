"""Compares `li4 tokenize` with Transformers: ids and offsets, on every text in a folder of data files.

    compare_tokenizers.py build/bin/li4 DATA_FOLDER MODEL_FOLDER...

Exits with 1 if any ids or offsets differ.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path

from transformers import AutoTokenizer


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def records_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            return list(csv.reader(file))
        if path.suffix == ".tsv":
            return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        return json.load(file) if path.suffix == ".json" else [json.loads(line) for line in file]


def texts_in(folder):
    """Every distinct field. The command reads lines, so a field with line breaks counts as several texts."""
    files = [path for path in folder.rglob("*") if path.suffix in {".csv", ".tsv", ".json", ".jsonl"}]
    fields = {field for path in files for field in strings_in(records_in(path))}
    return sorted({line.rstrip("\r") for field in fields for line in field.split("\n")})


def compare(program, model, texts):
    """Prints the first differences and a summary, and returns how many texts differ."""
    tokenizer = AutoTokenizer.from_pretrained(model, split_special_tokens=True)
    command = [program, "tokenize", "--json", "--model", model]
    lines = subprocess.run(command, input="\n".join([*texts, ""]).encode(), stdout=subprocess.PIPE, check=True).stdout
    wrong = {"ids": 0, "offsets": 0}
    tokens = 0
    for text, line in zip(texts, lines.splitlines(), strict=True):
        ours = json.loads(line)
        encoding = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        theirs = {"ids": encoding["input_ids"], "offsets": [list(pair) for pair in encoding["offset_mapping"]]}
        tokens += len(theirs["ids"])
        if key := next((key for key in wrong if ours[key] != theirs[key]), None):
            wrong[key] += 1
            if wrong[key] <= 3:
                print(f"  {key} of {text!a}\n    li4          {ours[key]}\n    Transformers {theirs[key]}")
    print(f"{model}: {len(texts)} texts, {tokens} tokens; ids differ in {wrong['ids']}, offsets in {wrong['offsets']}")
    return sum(wrong.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="+")
    arguments = parser.parse_args()
    texts = texts_in(arguments.data)
    if not texts:
        parser.error(f"{arguments.data} has no csv, tsv, json or jsonl file")
    return int(sum(compare(arguments.program, model, texts) for model in arguments.models) > 0)


if __name__ == "__main__":
    sys.exit(main())
