"""Trains a frozen and a fine-tuned model on each tiny encoder, exports them, and opens the exports in Transformers.

    check_exports.py build/bin/li4

Every encoder weight must load. A frozen export must give its base's hidden states, a fine-tuned one must not, and the
model card must parse as the hub parses it.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import torch
import transformers as tf
from huggingface_hub import ModelCard

MODELS = Path(__file__).resolve().parent.parent / "fixtures/models"
LABELS = ["SUPPORTED", "REFUTED", "NEUTRAL"]


@torch.no_grad()
def hidden_states(folder):
    model, report = tf.AutoModel.from_pretrained(folder, dtype=torch.float32, output_loading_info=True)
    # The pooler belongs to a classifier, and does not change the hidden states.
    missing = [key for key in report["missing_keys"] if not key.startswith("pooler.")]
    assert not missing and not report["mismatched_keys"], (folder, report)
    tokenizer = tf.PreTrainedTokenizerFast.from_pretrained(folder)
    ids = tokenizer("The river froze.", "It never freezes.", return_tensors="pt")["input_ids"]
    return model.eval()(input_ids=ids).last_hidden_state


def check(program, scratch, family, frozen):
    def li4(*arguments):
        command = [program, "--workspace", scratch / "workspace", "--threads", "1", *arguments]
        subprocess.run(command, capture_output=True, check=True)

    kind = "frozen" if frozen else "fine-tuned"
    name = f'{family}: "{kind}" \\ <b>😀</b> #'
    rows, export = scratch / "rows.csv", scratch / f"{family}-{kind}"
    rows.write_text("claim,evidence,label\n" + "".join(f"Claim {i},Evidence {i},{LABELS[i % 3]}\n" for i in range(60)))
    li4("train", "--train", rows, "--encoder", MODELS / family, "--name", name, "--epochs", "2", *["--frozen"] * frozen)
    li4("models", "export", name, export)
    change = (hidden_states(export) - hidden_states(MODELS / family)).abs().max()
    assert change == 0 if frozen else 0 < change < 1, (name, change)
    card = ModelCard.load(export / "README.md").data
    assert card.model_name == name and card.eval_results[0].metric_type == "accuracy", card
    print(f"{family}, {kind}: opens; hidden states differ from its base's by {change:.1e}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    program = parser.parse_args().program
    torch.set_num_threads(1)
    tf.logging.set_verbosity_error()
    tf.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as scratch:
        for family in ("deberta", "roberta", "bert", "xlm-roberta"):
            for frozen in (True, False):
                check(program, Path(scratch), family, frozen)


if __name__ == "__main__":
    main()
