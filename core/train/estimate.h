#pragma once

#include "core/library/model_library.h"
#include "core/train/training_rows.h"

namespace li4 {

struct Estimate {
    double seconds = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t diskBytes = 0;  ///< At the peak, with the checkpoint.
    std::int64_t downloadBytes = 0;

    /// Such as "About 12 min, 2.1 GB of memory and 600 MB of disk."
    [[nodiscard]] std::string text() const;
};

/// From a count of the arithmetic, and a short timing of products on this machine. Downloads nothing if the encoder is
/// a recommended one.
Estimate estimate(ModelLibrary& library, const Plan& plan, const TrainingRows& rows, const Task& task);

}  // namespace li4
