"""Writes tests/real/expected.*: Transformers' fp32 hidden states and probabilities on real checkpoints."""

import json
from pathlib import Path

import torch
import transformers as tf
from safetensors.torch import save_file

REAL = Path(__file__).resolve().parent.parent / "real"
MODELS = {
    "cross-encoder/nli-deberta-v3-xsmall": "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "cross-encoder/nli-MiniLM2-L6-H768": "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
}
LONG = " ".join(f"In {1900 + year} the river rose by {year % 7} metres." for year in range(60))
PAIRS = [("Masks cut infection by 53% in Plzeň.", "Masks do nothing."), (LONG, "The river rose in 1903.")]


def main():
    tensors, cases = {}, []
    for name, revision in MODELS.items():
        tokenizer = tf.AutoTokenizer.from_pretrained(name, revision=revision)
        model = tf.AutoModelForSequenceClassification.from_pretrained(name, revision=revision, dtype=torch.float32)
        for evidence, claim in PAIRS:
            encoded = tokenizer(evidence, claim, truncation=True, max_length=512, return_tensors="pt")
            with torch.no_grad():
                output = model.eval()(**encoded, output_hidden_states=True)
            kept = torch.linspace(0, encoded.input_ids.size(1) - 1, 8).long()
            tensors |= {f"{len(cases)}/kept": kept, f"{len(cases)}/hidden": output.hidden_states[-1][0, kept]}
            by_class = dict(zip(model.config.id2label.values(), output.logits.softmax(1)[0].tolist(), strict=True))
            probabilities = [by_class[label] for label in ("entailment", "contradiction", "neutral")]
            cases.append({"model": name, "evidence": evidence, "claim": claim, "probabilities": probabilities})
    save_file(tensors, REAL / "expected.safetensors")
    (REAL / "expected.json").write_text(json.dumps(cases, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
