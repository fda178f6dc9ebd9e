#pragma once

#include <cstdint>
#include <vector>

namespace li4 {

/// What a token belongs to. The prompt's label words follow Question, in the order of Label.
enum class Part : std::uint8_t { Other, Claim, Evidence, Question, SupportedWord, RefutedWord, NeutralWord };

/// One example as the encoder reads it.
struct ModelInput {
    std::vector<std::int32_t> ids;
    std::vector<Part> parts;  ///< One per id.
    /// Where the second segment starts, for encoders that learnt segment ids. 0 when there is only one.
    std::int32_t secondSegment = 0;
};

}  // namespace li4
