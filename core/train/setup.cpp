#include "core/train/setup.h"

#include <ATen/ops/one_hot.h>
#include <ATen/ops/tensor.h>

#include "base/files.h"
#include "core/model/checkpoint.h"
#include "core/model/weight_files.h"
#include "core/train/input_format.h"
#include "core/train/statistics_cache.h"

namespace li4 {

namespace {

void writeTunedEncoder(const std::filesystem::path& from, const std::filesystem::path& to, const Tensors& tuned) {
    Tensors weights = tuned;
    for (const auto& [name, weight] : readCheckpoint(from)) {
        // The checkpoint's own heads are left out, as they no longer fit the encoder.
        if (weight.is_floating_point() && (name.starts_with("embeddings.") || name.starts_with("encoder."))) {
            weights.try_emplace(name, weight);
        }
    }
    writeSafetensors(to / wholeWeightsName, weights);
    writeFile(to / "config.json", bareEncoderConfig(from));
    copyTokenizer(from, to, Linking::Never);
}

}  // namespace

Setup::Setup(ModelLibrary& library, const ModelFiles& base, std::string encoderHash, Plan plan, const HeadConfig& head)
    : library_(library),
      base_(base),
      encoderHash_(std::move(encoderHash)),
      plan_(std::move(plan)),
      head_(head),
      config_(readEncoderConfig(base.encoderFolder)),
      inputs_(library.tokenizer(base), formatFor(base, head, plan_.maxTokens)) {}

Network Setup::newNetwork(int seed) const {
    const at::Device device = torchDevice(library_.device());
    Network network = Network::withNewHead(head_, config_.width, seed, device);
    if (!plan_.frozen) {
        Weights weights(readCheckpoint(base_.encoderFolder), base_.encoderFolder, device);
        network.encoder = std::make_shared<Encoder>(config_, weights, Tuning{plan_.frozenLayers, plan_.tuneEmbeddings});
        network.encoderWeights = weights.learning();
        network.bfloat16 = library_.device().fastBfloat16;
    }
    return network;
}

FitRows Setup::rowsOf(std::span<const Example> examples, const Task& task, const std::string& stage) const {
    FitRows rows;
    std::vector<std::int64_t> labels;
    for (const Example& example : examples) {
        task.throwIfCancelled();
        rows.inputs.push_back(inputs_.build(example.claim, example.evidence(), example.question).input);
        labels.push_back(static_cast<std::int64_t>(indexOf(*example.label)));
    }
    rows.targets = at::one_hot(at::tensor(labels), allLabels.size()).narrow(1, 0, head_.labels).to(at::kFloat);
    if (plan_.frozen) {
        rows.statistics = cachedStatistics(library_, base_, encoderHash_, rows.inputs, task, stage).values();
    }
    return rows;
}

void Setup::writeModel(const std::filesystem::path& folder, const Network& network, Manifest manifest) const {
    manifest.head = head_;
    manifest.layout = inputs_.format().layout;
    manifest.maxTokens = inputs_.format().maxTokens;
    manifest.base = base_.name;
    manifest.frozen = plan_.frozen;
    std::filesystem::create_directory(folder);
    if (!plan_.frozen) {
        writeTunedEncoder(base_.encoderFolder, folder, network.encoderWeights);
    } else if (base_.hub) {
        manifest.sharedEncoder = base_.hub;
        manifest.sharedEncoderHash = encoderHash_;
    } else {
        // A folder of the user's may be changed or deleted, and nothing could fetch it again.
        const bool ours = base_.encoderFolder.parent_path() == library_.workspace().modelsFolder();
        copyEncoder(base_.encoderFolder, folder, ours ? Linking::Allowed : Linking::Never);
    }
    writeSafetensors(folder / headWeightsName, network.headWeights);
    writeManifest(folder, manifest);
}

std::vector<Prediction> toPredictions(const at::Tensor& probabilities) {
    if (!probabilities.isfinite().all().item<bool>()) {
        throw Diverged("The model's probabilities became NaN.");
    }
    std::vector<Prediction> predictions;
    for (const at::Tensor& row : probabilities.unbind()) {
        Probabilities values = toVector(row);
        predictions.push_back({verdictOf(likeliest(values)), std::move(values)});
    }
    return predictions;
}

}  // namespace li4
