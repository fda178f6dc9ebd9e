#pragma once

#include "core/fit/fitting.h"
#include "core/library/model_library.h"
#include "core/train/plan.h"
#include "core/verify/prediction.h"
#include "datasets/example.h"

namespace li4 {

/// A plan's encoder with one head: turns examples into what a Fitting takes, and a fitted network into a model folder.
class Setup {
public:
    Setup(ModelLibrary& library, const ModelFiles& base, std::string encoderHash, Plan plan, const HeadConfig& head);

    [[nodiscard]] Network newNetwork(int seed) const;
    /// Long rows are cut, as in the paper. With a frozen encoder, this is where it runs.
    [[nodiscard]] FitRows rowsOf(std::span<const Example> examples, const Task& task, const std::string& stage) const;

    /// Fills an empty folder. `manifest` brings the model's history; the rest of it is filled in here.
    void writeModel(const std::filesystem::path& folder, const Network& network, Manifest manifest) const;

private:
    ModelLibrary& library_;
    ModelFiles base_;
    std::string encoderHash_;
    Plan plan_;
    HeadConfig head_;
    EncoderConfig config_;
    InputBuilder inputs_;
};

/// Throws Diverged if they are not numbers.
std::vector<Prediction> toPredictions(const at::Tensor& probabilities);

}  // namespace li4
