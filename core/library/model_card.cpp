#include "core/library/model_card.h"

#include <fmt/core.h>

#include "datasets/text.h"

namespace li4 {

namespace {

/// On one line, with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) {
            result += '\\';
        }
        result += static_cast<unsigned char>(c) < ' ' || c == '\x7f' ? ' ' : c;
    }
    return result;
}

std::string inYaml(std::string_view text) {
    return '"' + escaped(text, R"(\")") + '"';
}

std::string inMarkdown(std::string_view text) {
    return escaped(text, R"(\`*_[]<>|#&~!$@)");
}

std::string frontMatter(const ModelDetails& model) {
    std::string yaml = "---\ntags:\n- fact-checking\n- li4-workbench\n";
    // The hub would run a trained model with the classifier that its encoder came with.
    if (model.kind == ModelKind::Checkpoint) {
        yaml += "pipeline_tag: text-classification\n";
    }
    if (!model.card.languages.empty()) {
        yaml += fmt::format("language: {}\n", model.card.languages == "English" ? "en" : "multilingual");
    }
    if (!model.origin.empty()) {
        yaml += fmt::format("base_model: {}\n", inYaml(model.origin));
    }
    // The licence of a trained model is for its owner to choose, and depends on its data too.
    if (!model.manifest && !model.card.licence.empty()) {
        yaml += fmt::format("license: {}\n", folded(model.card.licence));
    }
    if (model.manifest && !model.manifest->scores.empty()) {
        yaml += fmt::format("model-index:\n- name: {}\n  results:\n", inYaml(model.name));
        for (const Score& score : model.manifest->scores) {
            yaml += fmt::format(
                "  - task: {{type: text-classification}}\n"
                "    dataset: {{name: {0}, type: {0}}}\n"
                "    metrics:\n"
                "    - {{type: accuracy, value: {1:.4f}}}\n"
                "    - {{type: f1, name: Macro F1, value: {2:.4f}}}\n",
                inYaml(score.split), score.accuracy, score.macroF1);
        }
    }
    return yaml + "---\n";
}

std::string usage(const ModelDetails& model) {
    std::string text =
        "\n## Use\n\nIn LI4 Workbench, import this folder on the Models page, or:\n\n"
        "    li4 models import FOLDER --name NAME\n\n";
    if (model.manifest) {
        return text +
               "Transformers opens the encoder with `AutoModel.from_pretrained(FOLDER)`. The trained head is in "
               "`head.safetensors` and is described by `li4.json`; Transformers does not read it, so it cannot give "
               "this model's verdicts: a pipeline would use the encoder's old classifier, or a random one.\n";
    }
    return text + "It is also an ordinary Transformers checkpoint.\n";
}

}  // namespace

std::string modelCard(const ModelDetails& model) {
    std::string card = fmt::format("{}\n# {}\n\n", frontMatter(model), inMarkdown(model.name));
    card += model.givesVerdicts() ? "Says whether evidence supports or refutes a claim. It judges only the evidence "
                                    "that it is given, not whether the claim is true, and it can be wrong.\n\n"
                                  : "A text encoder to train a fact-checking model on.\n\n";
    for (const auto& [caption, text] : model.facts()) {
        card += fmt::format("- **{}:** {}\n", caption, inMarkdown(text));
    }
    if (!model.card.scores.empty()) {
        card += "\n## Scores\n\n| Data | Accuracy | Source |\n|---|---|---|\n";
        for (const ReportedScore& score : model.card.scores) {
            card += fmt::format("| {} | {:.1f}% | {} |\n", inMarkdown(score.test), 100 * score.accuracy, score.source);
        }
    }
    return card + usage(model);
}

}  // namespace li4
