#pragma once

#include <memory>
#include <span>

#include "base/task.h"
#include "core/library/model_files.h"
#include "core/verify/prediction.h"

namespace li4 {

class Encoder;
class Head;

/// A model that is loaded and gives verdicts. Any thread may use it.
class Model {
public:
    /// Refuses a plain encoder, and a classifier whose labels are in doubt, unless `classes` gives them.
    Model(const ModelFiles& files, std::shared_ptr<const Encoder> encoder, std::shared_ptr<const Tokenizer> tokenizer,
          const std::vector<Label>& classes = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool asPublished() const { return asPublished_; }
    [[nodiscard]] const InputBuilder& inputs() const { return inputs_; }

    struct Reading {
        Probabilities probabilities;
        std::vector<GateValues> gates;
    };
    enum class Gates { Without, With };

    [[nodiscard]] std::vector<Reading> read(std::span<const ModelInput> inputs, Gates gates, const Task& task,
                                            const Progress& progress) const;

    [[nodiscard]] const Head& head() const { return *head_; }

private:
    std::string name_;
    bool asPublished_;
    std::shared_ptr<const Encoder> encoder_;
    std::shared_ptr<const Head> head_;
    InputBuilder inputs_;
};

}  // namespace li4
