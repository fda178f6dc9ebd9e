"""Trains small tokenizers on the starter examples, and records what Transformers makes of awkward texts with them.

Writes tests/text/tokenizers/: a folder of files for each family, and expected.jsonl with a line for each case.
"""

import contextlib
import io
import json
import shutil
import tempfile
import unicodedata
from pathlib import Path

import sentencepiece
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer
from transformers import AutoTokenizer, DebertaV2Tokenizer

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "tests/text/tokenizers"
NAMES = "Plzeň, Ærøskøbing, ΟΔΟΣ"
TEXTS = [
    NAMES,
    unicodedata.normalize("NFD", NAMES),
    "Berlin berlin",
    "Really！…",
    "😀 ﬁne 日本",
    "",
    "  It's  the\tend,\r\nisn't it? ",
    "İ 2000 a\u00a0b\u200bc\x01d ЖЖ",
    "no" * 51,
    "covid19 xCOVID19 GeneX.",
]
FAMILIES = {
    "deberta": ("DebertaV2Tokenizer", ["spm.model"], [{"do_lower_case": True, "split_by_punct": True}]),
    "xlm-roberta": ("XLMRobertaTokenizer", ["sentencepiece.bpe.model"], [{"add_prefix_space": False}]),
    "roberta": (
        "RobertaTokenizer",
        ["vocab.json", "merges.txt"],
        [{"add_prefix_space": True}, {"trim_offsets": False}],
    ),
    "bert-cased": ("BertTokenizer", ["vocab.txt"], [{"strip_accents": True, "tokenize_chinese_chars": False}]),
    "bert-uncased": ("BertTokenizer", ["vocab.txt"], [{"strip_accents": False}]),
}


def train_sentencepiece(corpus, file, **options):
    """With a few rules in place of all of NFKC, whose table is 230 kB."""
    rules = {unicodedata.normalize("NFD", "ň"): "ň", "！": "!", "…": "...", "ﬁ": "fi", "\x01": ""}
    rules |= dict.fromkeys("\t\r\n\u00a0\u200b", " ")
    rows = ["\t".join(" ".join(f"{ord(letter):X}" for letter in side) for side in rule) for rule in rules.items()]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("rules.tsv").write_text("\n".join(rows) + "\n")
        model = io.BytesIO()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(corpus),
            model_writer=model,
            vocab_size=200,
            normalization_rule_tsv="rules.tsv",
            num_threads=1,
            minloglevel=2,
            **options,
        )
    file.write_bytes(model.getvalue())


def train(family, corpus, folder):
    if family == "deberta":
        pieces = {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
        train_sentencepiece(corpus, folder / "spm.model", pad_id=0, bos_id=1, eos_id=2, unk_id=3, **pieces)
    elif family == "xlm-roberta":
        train_sentencepiece(corpus, folder / "sentencepiece.bpe.model")
    elif family == "roberta":
        tokenizer = ByteLevelBPETokenizer()
        specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        tokenizer.train_from_iterator(corpus, 380, special_tokens=specials, show_progress=False)
        tokenizer.save_model(str(folder))
    else:
        tokenizer = BertWordPieceTokenizer(lowercase=family == "bert-uncased")
        tokenizer.train_from_iterator(corpus, 280, show_progress=False)
        tokenizer.save_model(str(folder))


def load(family, files, options):
    with tempfile.TemporaryDirectory() as folder:
        for name in files:
            shutil.copy(OUT / family / name, folder)
        Path(folder, "tokenizer_config.json").write_text(json.dumps(options))
        return AutoTokenizer.from_pretrained(folder)


def record(family, files, options):
    tokenizer = load(family, files, options)
    encoded = tokenizer(TEXTS, add_special_tokens=False, return_offsets_mapping=True)
    pair = tokenizer.backend_tokenizer.encode("a", "b")
    return {
        "family": family,
        "files": files,
        "options": options,
        "texts": list(zip(TEXTS, encoded["input_ids"], encoded["offset_mapping"], strict=True)),
        "pair": pair.ids,
        "last_segment": pair.type_ids[-1],
    }


def main():
    rows = (ROOT / "resources/starter/dev.jsonl").read_text().splitlines()
    corpus = [json.loads(row)["claim"] for row in rows] + TEXTS[:5] * 20
    shutil.rmtree(OUT, ignore_errors=True)
    cases = []
    for family, (name, files, variants) in FAMILIES.items():
        (OUT / family).mkdir(parents=True)
        train(family, corpus, OUT / family)
        options = {"tokenizer_class": name} | ({"do_lower_case": False} if family == "bert-cased" else {})
        load(family, files, options).backend_tokenizer.save(str(OUT / family / "tokenizer.json"), pretty=False)
        first_free = len(load(family, files, options))
        added = {
            str(first_free): {"content": "covid19", "normalized": True, "special": False},
            str(first_free + 1): {"content": "GeneX", "normalized": False, "special": False},
        }
        cases += [record(family, files, options), record(family, ["tokenizer.json"], options)]
        cases += [record(family, ["tokenizer.json"], options | variant) for variant in variants]
        cases += [record(family, ["tokenizer.json"], {"tokenizer_class": "PreTrainedTokenizerFast"})]
        if family.startswith("bert") or family == "roberta":
            cases += [record(family, files, options | {"added_tokens_decoder": added})]
    # Early releases of Transformers 5 saved DeBERTa's tokenizer with NFC in place of the character map.
    (OUT / "deberta-nfc").mkdir()
    vocabulary = json.loads((OUT / "deberta/tokenizer.json").read_text())["model"]["vocab"]
    unmapped = DebertaV2Tokenizer(vocab=[tuple(piece) for piece in vocabulary])
    unmapped.backend_tokenizer.save(str(OUT / "deberta-nfc/tokenizer.json"), pretty=False)
    cases += [record("deberta-nfc", ["tokenizer.json"], {"tokenizer_class": "DebertaV2Tokenizer"})]
    (OUT / "expected.jsonl").write_text("".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases))


if __name__ == "__main__":
    main()
