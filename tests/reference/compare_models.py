"""Compares `li4 predict --json` with Transformers in fp32, on a real checkpoint of each encoder family.

    compare_models.py build/bin/li4 DATA_FOLDER [MODEL...]

A model without an NLI head gets a seeded random one. Exits with 1 if any probability differs by more than 1e-3.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers as tf

MODELS = [
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "google-bert/bert-base-uncased",
    "google-bert/bert-base-multilingual-cased",
    "FacebookAI/xlm-roberta-base",
]
LABELS = {"entailment": "SUPPORTED", "contradiction": "REFUTED", "neutral": "NEUTRAL"}
TOLERANCE = 1e-3


def pairs_in(data):
    """Evidence and claim: health claims, three other languages, and abstracts joined until they must be cut."""
    pick = random.Random(1).sample
    with (data / "healthver/healthver_test.csv").open(encoding="utf-8", newline="") as file:
        pairs = [(row["evidence"], row["claim"]) for row in pick(list(csv.DictReader(file)), 18)]
    for language in ("es", "fr", "zh"):
        lines = (data / f"xnli/dev-{language}.tsv").read_text(encoding="utf-8").splitlines()
        pairs += [tuple(line.split("\t")[:2]) for line in pick(lines, 4)]
    with (data / "scifact/corpus.jsonl").open(encoding="utf-8") as file:
        papers = pick([json.loads(line) for line in file], 8)
    abstracts = [" ".join(paper["abstract"]) for paper in papers]
    pairs += [(" ".join(abstracts[i : i + count]), papers[i]["title"]) for i, count in enumerate((1, 1, 2, 3, 4))]
    pairs.append((" ".join(abstracts[:3]), " ".join(abstracts[5:])))
    return [(evidence.strip(), claim.strip()) for evidence, claim in pairs]


def load(name, scratch):
    """Returns the model, its tokenizer, and what li4 calls it."""
    tokenizer = tf.AutoTokenizer.from_pretrained(name)
    if "entailment" in tf.AutoConfig.from_pretrained(name).id2label.values():
        return tf.AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32), tokenizer, name
    torch.manual_seed(1)
    # Wider than the usual start, under which every row would get a third for each label.
    model = tf.AutoModelForSequenceClassification.from_pretrained(
        name, dtype=torch.float32, id2label=dict(enumerate(LABELS)), initializer_range=0.1
    )
    model.save_pretrained(scratch / "model")
    tokenizer.save_pretrained(scratch / "model")
    return model, tokenizer, scratch / "model"


def predict(program, model, pairs, scratch):
    rows = scratch / "rows.jsonl"
    rows.write_text("".join(json.dumps({"evidence": evidence, "claim": claim}) + "\n" for evidence, claim in pairs))
    command = [program, "predict", rows, "--model", model, "--json", "--long", "truncate"]
    command += ["--device", "cpu", "--threads", "1", "--workspace", scratch / "workspace"]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [json.loads(line)["probabilities"] for line in lines]


@torch.no_grad()
def compare(program, name, pairs):
    """Prints a summary, and returns the largest difference."""
    with tempfile.TemporaryDirectory() as scratch:
        model, tokenizer, reference = load(name, Path(scratch))
        ours = predict(program, reference, pairs, Path(scratch))
        encoded = [tokenizer(*pair, truncation=True, max_length=512, return_tensors="pt") for pair in pairs]
        theirs = torch.cat([model.eval()(**inputs).logits.softmax(1) for inputs in encoded])
    order = [LABELS[model.config.id2label[index]] for index in range(3)]
    differences = (torch.tensor([[row[label] for label in order] for row in ours]) - theirs).abs()
    cut = sum(inputs["input_ids"].shape[1] == 512 for inputs in encoded)
    print(
        f"{name}: {len(pairs)} rows, {cut} cut; largest difference {differences.max():.1e}, "
        f"mean {differences.mean():.1e}; a probability varies by {theirs.std(0).mean():.3f} over the rows",
        flush=True,
    )
    return differences.max()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="*", default=MODELS)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    tf.logging.set_verbosity_error()
    tf.logging.disable_progress_bar()
    pairs = pairs_in(arguments.data)
    largest = [compare(arguments.program, name, pairs) for name in arguments.models]
    return int(not all(difference <= TOLERANCE for difference in largest))


if __name__ == "__main__":
    sys.exit(main())
