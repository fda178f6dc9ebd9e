#include "core/library/model.h"

#include <fmt/format.h>

#include "core/library/checkpoint_labels.h"
#include "core/model/checkpoint.h"
#include "core/model/head.h"

namespace li4 {

namespace {

std::shared_ptr<const Head> loadHead(const ModelFiles& files, const Encoder& encoder, std::vector<Label> classes) {
    if (files.manifest) {
        const std::filesystem::path path = files.folder / headWeightsName;
        Weights weights(readSafetensors(path), path, encoder.device());
        return makeHead(files.manifest->head, encoder.config().width, weights, Learns::No);
    }
    if (classes.empty()) {
        classes = requireLabels(files.name, encoder.config().classNames);
    }
    Weights weights(readCheckpoint(files.folder), files.folder, encoder.device());
    return checkpointHead(encoder.config(), classes, weights);
}

InputFormat formatOf(const ModelFiles& files, const EncoderConfig& config) {
    InputFormat format =
        files.manifest ? files.manifest->format() : InputFormat{Layout::EvidenceFirst, 3, config.maxTokens};
    format.maxTokens = std::min(format.maxTokens, config.maxTokens);
    return format;
}

}  // namespace

Model::Model(const ModelFiles& files, std::shared_ptr<const Encoder> encoder,
             std::shared_ptr<const Tokenizer> tokenizer, const std::vector<Label>& classes)
    : name_(files.name),
      asPublished_(files.manifest && files.manifest->head.asPublished),
      encoder_(std::move(encoder)),
      head_(loadHead(files, *encoder_, classes)),
      inputs_(std::move(tokenizer), formatOf(files, encoder_->config())) {}

std::vector<Model::Reading> Model::read(std::span<const ModelInput> inputs, Gates gates, const Task& task,
                                        const Progress& progress) const {
    const Statistics statistics = encodeAll(*encoder_, inputs, task, progress);
    const HeadOutput output = (*head_)(Statistics(statistics.values().to(encoder_->device())), {});
    const at::Tensor probabilities = output.logits.softmax(1).cpu();
    if (!probabilities.isfinite().all().item<bool>()) {
        throw Error(fmt::format("{} gives no numbers for this text: its weights are damaged.", name_));
    }
    std::vector<Reading> readings(inputs.size());
    for (std::int64_t row = 0; row < std::ssize(inputs); ++row) {
        readings[row].probabilities = toVector(probabilities[row]);
        for (std::size_t call = 0; gates == Gates::With && call < output.calls.size(); ++call) {
            for (std::size_t gate = 0; gate < gateNames.size(); ++gate) {
                readings[row].gates.push_back({output.calls[call].name, std::string(gateNames[gate]),
                                               toVector(output.calls[call].gates[gate][row])});
            }
        }
    }
    return readings;
}

}  // namespace li4
