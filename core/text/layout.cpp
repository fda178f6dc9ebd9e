#include "core/text/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "core/text/sentences.h"

namespace li4 {

namespace {

ModelInput tokenizePrompt(const Tokenizer& tokenizer, int labels) {
    const std::string prompt = fmt::format("Determine whether the claim is {} by the given evidence and question",
                                           labels == 2 ? "supported or refuted" : "supported, refuted or neutral");
    constexpr std::array<std::pair<std::string_view, Part>, 3> words{
        {{"supported", Part::SupportedWord}, {"refuted", Part::RefutedWord}, {"neutral", Part::NeutralWord}}};
    ModelInput input;
    for (const Token& token : tokenizer.encode(prompt)) {
        input.ids.push_back(token.id);
        input.parts.push_back(Part::Other);
        for (const auto& [word, part] : words) {
            const std::size_t start = prompt.find(word);
            if (start != std::string::npos && token.end > start && token.begin < start + word.size()) {
                input.parts.back() = part;
            }
        }
    }
    return input;
}

/// Transformers' "longest first": the lengths of two texts that must share `room` tokens.
std::pair<int, int> share(int first, int second, int room) {
    if (first > second) {
        const auto [shorter, longer] = share(second, first, room);
        return {longer, shorter};
    }
    const int shorter = std::min(first, room / 2);
    return {shorter, std::min(second, room - shorter)};
}

int count(const std::vector<Token>& tokens) {
    return static_cast<int>(tokens.size());
}

}  // namespace

InputBuilder::InputBuilder(std::shared_ptr<const Tokenizer> tokenizer, const InputFormat& format)
    : tokenizer_(std::move(tokenizer)), format_(format), prompt_(tokenizePrompt(*tokenizer_, format.labels)) {
    room_ = format_.maxTokens - static_cast<int>(assemble({}).ids.size());
    constexpr int leastRoom = 24;
    if (room_ < leastRoom) {
        throw Error(fmt::format("A limit of {} tokens leaves no room for a claim and its evidence: {} are needed.",
                                format_.maxTokens, format_.maxTokens - room_ + leastRoom));
    }
}

InputBuilder::Parts InputBuilder::tokenize(std::string_view claim, std::string_view evidence,
                                           std::string_view question) const {
    if (format_.layout == Layout::Paper) {
        // The name in front also keeps an empty part from having no tokens to pool.
        const auto named = [&](std::string_view name, std::string_view text) {
            return tokenizer_->encode(fmt::format("{}:{}{}", name, text.empty() ? "" : " ", text));
        };
        return {named("claim", claim), named("evidence", evidence), named("question", question)};
    }
    if (format_.layout != Layout::Premise || question.empty()) {
        return {tokenizer_->encode(claim), tokenizer_->encode(evidence), {}};
    }
    // Byte-level tokenizers keep the space between the question and the evidence in the next word's token.
    return {tokenizer_->encode(claim), tokenizer_->encode(evidence.empty() ? "" : fmt::format(" {}", evidence)),
            tokenizer_->encode(question)};
}

ModelInput InputBuilder::assemble(const Parts& parts) const {
    const PairTemplate& special = tokenizer_->pairTemplate();
    ModelInput input;
    const auto add = [&](std::int32_t id, Part part = Part::Other) {
        input.ids.push_back(id);
        input.parts.push_back(part);
    };
    const auto addText = [&](const std::vector<Token>& tokens, Part part) {
        std::ranges::for_each(tokens, [&](const Token& token) { add(token.id, part); });
    };
    const auto addPrompt = [&] {
        input.ids.insert(input.ids.end(), prompt_.ids.begin(), prompt_.ids.end());
        input.parts.insert(input.parts.end(), prompt_.parts.begin(), prompt_.parts.end());
    };
    const auto startSecondText = [&](Part separatorPart) {
        std::ranges::for_each(special.middle, [&](std::int32_t id) { add(id, separatorPart); });
        input.secondSegment = special.secondSegment * static_cast<std::int32_t>(input.ids.size());
    };

    add(special.start);
    switch (format_.layout) {
        case Layout::Paper:
            addPrompt();
            add(special.end);
            addText(parts.claim, Part::Claim);
            add(special.end);
            addText(parts.evidence, Part::Evidence);
            add(special.end);
            addText(parts.question, Part::Question);
            break;
        case Layout::Premise:
            // The evidence and the question each own a separator, so that neither is ever without tokens.
            addPrompt();
            add(special.end, Part::Evidence);
            addText(parts.question, Part::Question);
            addText(parts.evidence, Part::Evidence);
            startSecondText(Part::Question);
            addText(parts.claim, Part::Claim);
            break;
        case Layout::EvidenceFirst:
            addText(parts.evidence, Part::Evidence);
            startSecondText(Part::Other);
            addText(parts.claim, Part::Claim);
            break;
        case Layout::ClaimFirst:
            addText(parts.claim, Part::Claim);
            startSecondText(Part::Other);
            addText(parts.evidence, Part::Evidence);
            break;
    }
    add(special.end);
    return input;
}

BuiltInput InputBuilder::build(std::string_view claim, std::string_view evidence, std::string_view question) const {
    Parts parts = tokenize(claim, evidence, question);
    const int claimLength = count(parts.claim);
    const int contextLength = count(parts.evidence) + count(parts.question);
    const int claimKept = format_.layout == Layout::EvidenceFirst ? share(contextLength, claimLength, room_).second
                                                                  : share(claimLength, contextLength, room_).first;
    const auto [evidenceKept, questionKept] = share(count(parts.evidence), count(parts.question), room_ - claimKept);
    parts.claim.resize(claimKept);
    parts.evidence.resize(evidenceKept);
    parts.question.resize(questionKept);
    return {assemble(parts), format_.maxTokens - room_ + claimLength + contextLength, claimKept < claimLength};
}

std::vector<std::string_view> InputBuilder::fittingPieces(std::string_view claim, std::string_view evidence,
                                                          std::string_view question) const {
    const std::vector<Token> tokens = tokenizer_->encode(evidence);
    // A piece may take a few more tokens on its own than it did within the whole text.
    constexpr int margin = 4;
    const Parts rest = tokenize(claim, "", question);
    const int contextRoom = room_ - std::min(count(rest.claim), (room_ + 1) / 2);
    const int evidenceRoom = contextRoom - std::min(count(rest.question), (contextRoom + 1) / 2) - count(rest.evidence);
    if (count(tokens) + margin <= evidenceRoom || !build(claim, evidence, question).cut()) {
        return {evidence};
    }
    return sentenceWindows(evidence, tokens, std::max(1, evidenceRoom - margin));
}

}  // namespace li4
