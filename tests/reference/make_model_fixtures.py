"""Writes tests/fixtures/models: a tiny random checkpoint of each family, and what Transformers and PyTorch make of it.

Each family is stored in another way (type, weight names, shards), so that loading is tested along with the arithmetic.
"""

import json
import math
import shutil
from pathlib import Path

import torch
import transformers as tf
from safetensors.torch import load_file, save_file

TESTS = Path(__file__).resolve().parent.parent
MODELS = TESTS / "fixtures/models"
SIZES = dict(hidden_size=32, num_hidden_layers=2, num_attention_heads=2, intermediate_size=48, initializer_range=0.25)
NLI = {0: "contradiction", 1: "entailment", 2: "neutral"}
LENGTHS = [1, 2, 7, 33, 150, 512]
PAIRS = [
    ("The river freezes every winter.", "The river never freezes."),
    ("", "Prices rose by 3% in 1998."),
    ("Sales fell. " * 200, "Sales rose."),
    ("Sales fell. " * 200, "Sales rose again. " * 150),
]


def configs(vocabulary):
    roberta = dict(max_position_embeddings=514, type_vocab_size=1, layer_norm_eps=1e-5, **SIZES)
    return {
        "deberta": tf.DebertaV2Config(
            vocab_size=vocabulary("deberta"),
            id2label=NLI,
            relative_attention=True,
            share_att_key=True,
            position_buckets=64,
            pos_att_type=["p2c", "c2p"],
            norm_rel_ebd="layer_norm",
            position_biased_input=False,
            pooler_hidden_size=32,
            **SIZES,
        ),
        "roberta": tf.RobertaConfig(vocab_size=vocabulary("roberta"), id2label=NLI, hidden_act="gelu_new", **roberta),
        "bert": tf.BertConfig(
            vocab_size=vocabulary("bert"), id2label={0: "REFUTES", 1: "SUPPORTS"}, hidden_act="relu", **SIZES
        ),
        "xlm-roberta": tf.XLMRobertaConfig(vocab_size=vocabulary("xlm-roberta"), **roberta),
    }


def tokenizer_file(name):
    return TESTS / "text/tokenizers" / {"bert": "bert-cased"}.get(name, name) / "tokenizer.json"


def tokenizer(name):
    return tf.PreTrainedTokenizerFast(tokenizer_file=str(tokenizer_file(name)))


def save(name, config):
    """Returns the model as it was stored, in fp32."""
    plain = name == "xlm-roberta"
    model = (tf.AutoModelForMaskedLM if plain else tf.AutoModelForSequenceClassification).from_config(config)
    for parameter in model.parameters():
        if parameter.dim() == 1:
            parameter.data += 0.1 * torch.randn_like(parameter)
    folder = MODELS / name
    shutil.rmtree(folder, ignore_errors=True)
    model.to({"roberta": torch.float16, "bert": torch.bfloat16}.get(name, torch.float32))
    model.save_pretrained(folder, max_shard_size="100KB" if plain else "1GB")
    shutil.copy(tokenizer_file(name), folder)
    (folder / "tokenizer_config.json").write_text(json.dumps({"model_max_length": 512}) + "\n")
    if name == "bert":
        weights = load_file(folder / "model.safetensors")
        old = {k.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): v for k, v in weights.items()}
        save_file({k: v.clone() for k, v in old.items()}, folder / "model.safetensors")
    return model.float().eval()


def hidden_states(name, model):
    """Every token of a short sequence is kept, and 16 spread over a long one."""
    tensors = {}
    for length in LENGTHS:
        ids = torch.randint(5, model.config.vocab_size, (1, length))
        segments = (torch.arange(length) >= max(1, length // 2)).long()[None] * (name == "bert")
        kept = torch.linspace(0, length - 1, min(length, 16)).long()
        hidden = model.base_model(input_ids=ids, token_type_ids=segments).last_hidden_state[0]
        tensors |= {f"{name}/{length}/ids": ids[0].int(), f"{name}/{length}/kept": kept}
        tensors[f"{name}/{length}/hidden"] = hidden[kept]
    return tensors


def pair_answers(name, model):
    for evidence, claim in PAIRS:
        encoded = tokenizer(name)(
            [evidence], [claim], truncation=True, max_length=512, return_token_type_ids=name == "bert"
        ).convert_to_tensors("pt")
        probabilities = model(**encoded).logits.softmax(1)[0].tolist()
        by_class = {model.config.id2label[i]: p for i, p in enumerate(probabilities)}
        yield {"model": name, "evidence": evidence, "claim": claim, "probabilities": by_class}


def optimiser_steps(model):
    """Five steps of the recipe on one batch, without dropout, with XFEVER's plain head."""
    encoder = model.base_model
    head = torch.nn.ModuleDict({"hidden": torch.nn.Linear(32, 32), "output": torch.nn.Linear(32, 3)})
    rows = [torch.randint(5, model.config.vocab_size, (length,)) for length in (9, 14, 40, 5)]
    labels = torch.tensor([0, 1, 2, 1])
    tensors = {f"steps/start/{k}": v.clone() for k, v in head.state_dict().items()}
    tensors |= {f"steps/ids/{i}": ids.int() for i, ids in enumerate(rows)} | {"steps/labels": labels}
    groups = [
        {"params": [p for p in part.parameters() if (p.dim() > 1) == decays], "lr": rate, "weight_decay": 0.5 * decays}
        for part, rate in ((encoder, 1e-3), (head, 3e-3))
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: (step + 1) / 2 if step < 2 else (1 + math.cos(math.pi * (step - 2) / 3)) / 2
    )
    losses = []
    for _ in range(5):
        first = torch.stack([encoder(input_ids=ids[None]).last_hidden_state[0, 0] for ids in rows])
        loss = torch.nn.functional.cross_entropy(head.output(head.hidden(first).relu()), labels)
        optimiser.zero_grad()
        loss.backward()
        assert torch.nn.utils.clip_grad_norm_([*encoder.parameters(), *head.parameters()], 0.3) > 0.3
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
    # A key's bias shifts every score of a query alike, so its gradient is rounding noise, which Adam magnifies.
    ends = {k: v for k, v in encoder.state_dict().items() if "layer.1" not in k and "key_proj.bias" not in k}
    tensors |= {f"steps/encoder/{k}": v for k, v in ends.items()}
    tensors |= {f"steps/head/{k}": v for k, v in head.state_dict().items()}
    return tensors | {"steps/losses": torch.tensor(losses)}


def main():
    torch.manual_seed(1)
    tensors, answers, models = {}, [], {}
    for name, config in configs(lambda name: len(tokenizer(name))).items():
        models[name] = model = save(name, config)
        with torch.no_grad():
            tensors |= hidden_states(name, model)
            answers += pair_answers(name, model) if name != "xlm-roberta" else []
    tensors |= optimiser_steps(models["deberta"])
    save_file({k: v.contiguous() for k, v in tensors.items()}, MODELS / "expected.safetensors")
    (MODELS / "expected.jsonl").write_text("".join(json.dumps(answer) + "\n" for answer in answers))


if __name__ == "__main__":
    main()
