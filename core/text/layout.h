#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/model/model_input.h"
#include "core/text/tokenizer.h"

namespace li4 {

/// How claim C, evidence E, question Q and LI4's prompt P make one sequence.
enum class Layout {
    Paper,          ///< P, C, E, Q: LI4 on a plain encoder.
    Premise,        ///< P, Q E, C: LI4 on an encoder that learnt to read a premise and then a hypothesis.
    EvidenceFirst,  ///< E, C: what such an encoder's own head learnt.
    ClaimFirst,     ///< C, E: a plain head on a plain encoder.
};

constexpr bool evidenceComesFirst(Layout layout) {
    return layout == Layout::Premise || layout == Layout::EvidenceFirst;
}

/// All that decides an example's token ids, but for the tokenizer.
struct InputFormat {
    Layout layout = Layout::Paper;
    int labels = 3;
    int maxTokens = 512;
};

struct BuiltInput {
    ModelInput input;
    int wholeLength = 0;  ///< In tokens, had nothing been cut.
    bool claimCut = false;

    [[nodiscard]] bool cut() const { return wholeLength > std::ssize(input.ids); }
};

/// Builds sequences from token ids, so nothing that a user types can be taken for a separator.
class InputBuilder {
public:
    InputBuilder(std::shared_ptr<const Tokenizer> tokenizer, const InputFormat& format);

    /// Past the limit, the longest parts lose their ends. The claim is cut only where it takes over half of the room.
    [[nodiscard]] BuiltInput build(std::string_view claim, std::string_view evidence, std::string_view question) const;

    /// The evidence in pieces that fit beside the claim and the question: whole sentences, overlapping by one.
    [[nodiscard]] std::vector<std::string_view> fittingPieces(std::string_view claim, std::string_view evidence,
                                                              std::string_view question) const;

    [[nodiscard]] const InputFormat& format() const { return format_; }

private:
    struct Parts {
        std::vector<Token> claim, evidence, question;
    };

    [[nodiscard]] Parts tokenize(std::string_view claim, std::string_view evidence, std::string_view question) const;
    [[nodiscard]] ModelInput assemble(const Parts& parts) const;

    std::shared_ptr<const Tokenizer> tokenizer_;
    InputFormat format_;
    ModelInput prompt_;
    int room_ = 0;  ///< For the claim, the evidence and the question together.
};

}  // namespace li4
