#include "core/train/estimate.h"

#include <fmt/core.h>

#include <cmath>

#include "core/fit/recipe.h"
#include "core/kernels/speed.h"
#include "core/library/catalogue.h"
#include "core/model/encoder_config.h"

namespace li4 {

namespace {

constexpr double floatBytes = 4;

// Fitted to runs on a CPU; docs/training.md has the comparison.
constexpr double bytesPerToken = 4.6;
constexpr double promptTokens = 20;
constexpr double encoderOverhead = 1.2;
constexpr double tuningOverhead = 1.65;
constexpr double headOverhead = 1.8;
constexpr double activationsPerChannel = 18;
constexpr double programBytes = 350e6;

EncoderShape shapeOf(ModelLibrary& library, const std::string& encoder, Estimate& estimate, const Task& task) {
    if (const RecommendedModel* recommended = findRecommended(encoder);
        recommended != nullptr && !library.has(encoder) && !cachedSnapshot(recommended->hub)) {
        estimate.downloadBytes = recommended->bytes;
        return recommended->shape;
    }
    const EncoderConfig config = readEncoderConfig(library.locate(encoder, task).encoderFolder);
    return {config.width, config.layers, config.vocabulary};
}

double tokensOf(const LoadedData& data, int limit) {
    double tokens = 0;
    for (const Example& row : data.examples) {
        const auto bytes = static_cast<double>(row.claim.size() + row.evidence().size() + row.question.size());
        tokens += std::min<double>(promptTokens + bytes / bytesPerToken, limit);
    }
    return tokens;
}

std::string bytesText(std::int64_t bytes) {
    const double megabytes = static_cast<double>(bytes) / 1e6;
    return megabytes < 950 ? fmt::format("{:.0f} MB", std::ceil(megabytes / 10) * 10)
                           : fmt::format("{:.1f} GB", megabytes / 1e3);
}

std::string timeText(double seconds) {
    if (seconds < 90) {
        return fmt::format("{:.0f} s", std::ceil(seconds / 5) * 5);
    }
    return seconds < 5400 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

std::string Estimate::text() const {
    return fmt::format("About {}, {} of memory and {} of disk{}.", timeText(seconds), bytesText(memoryBytes),
                       bytesText(diskBytes),
                       downloadBytes > 0 ? ", after a download of " + bytesText(downloadBytes) : "");
}

Estimate estimate(ModelLibrary& library, const Plan& plan, const TrainingRows& rows, const Task& task) {
    Estimate result;
    const EncoderShape shape = shapeOf(library, plan.encoder, result, task);
    const Device& device = library.device();
    const auto width = static_cast<double>(shape.width);
    const auto layers = static_cast<double>(shape.layers);
    const double square = width * width;
    const double tunedLayers = plan.frozen ? 0 : std::max(0.0, layers - plan.frozenLayers);
    const double embeddings = static_cast<double>(shape.vocabulary) * width;
    const double layerWeights = 12 * square;
    const double headWeights = 15 * square;
    const double tunedWeights =
        headWeights + tunedLayers * layerWeights + (plan.tuneEmbeddings && !plan.frozen ? embeddings : 0);

    const double trainTokens = tokensOf(rows.train, plan.maxTokens);
    const double devTokens = tokensOf(rows.dev, plan.maxTokens);
    const double testTokens = tokensOf(rows.test, plan.maxTokens);
    const auto trainRows = static_cast<double>(rows.train.examples.size());
    const double allRows = trainRows + static_cast<double>(rows.dev.examples.size() + rows.test.examples.size());

    // Two operations for each weight and token going forward, and twice that again going back.
    const double speed = measureProductSpeed(device, false);
    const double readToken = 2 * layerWeights * encoderOverhead / speed;
    const double learnToken =
        6 * layerWeights * tuningOverhead / (device.fastBfloat16 ? measureProductSpeed(device, true) : speed);
    const double epochs = plan.recipe.epochs;
    for (const Variant& variant : variantsOf(plan)) {
        const int calls = variant.head.kind == HeadKind::Li4 && variant.head.k > 0 ? 2 * variant.head.k + 2 : 0;
        result.seconds += epochs * trainRows * 6 * (9 * calls + 10) * square * headOverhead / speed;
        if (!plan.frozen) {
            result.seconds += epochs * trainTokens * (tunedLayers * learnToken + (layers - tunedLayers) * readToken) +
                              (epochs * devTokens + testTokens) * layers * readToken;
        }
    }
    // A sweep's plain head reads another layout, and so needs an encoder pass of its own.
    const double frozenPasses = plan.sweep && plan.sweep->ablations ? 2 : 1;
    const double statistics = plan.frozen ? frozenPasses * allRows * 13 * width : 0;
    if (plan.frozen) {
        result.seconds += frozenPasses * (trainTokens + devTokens + testTokens) * layers * readToken;
    }

    const double stepTokens = std::min(static_cast<double>(plan.recipe.rowsPerStep()) * trainTokens / trainRows,
                                       static_cast<double>(microBatchTokens(shape.width, device.cuda)));
    const double activations = stepTokens * tunedLayers * width * activationsPerChannel;
    // A weight that learns has a gradient, two moments and its value at the best epoch beside it.
    result.memoryBytes = std::llround(
        programBytes + floatBytes * (2 * layers * layerWeights + 4 * tunedWeights + activations + statistics));
    // A checkpoint is written before the one that it replaces is removed.
    result.diskBytes = std::llround(
        floatBytes * (2 * 4 * tunedWeights + statistics + (plan.frozen ? 0 : embeddings + layers * layerWeights)));
    return result;
}

}  // namespace li4
