#include "core/verify/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/library/model.h"
#include "datasets/text.h"

namespace li4 {

namespace {

/// Rows that are encoded together. It bounds memory, and leaves enough to group by length.
constexpr std::size_t blockSize = 1024;

/// A stretch of evidence that the model reads in one pass.
struct Piece {
    std::string_view text;
    const Passage* passage = nullptr;  ///< Null where the piece is a whole row's evidence.
    Model::Reading reading;

    [[nodiscard]] Label verdict() const { return likeliest(reading.probabilities); }

    /// A two-way model has to call an unrelated passage one thing or the other, so it must be sure to be heard.
    [[nodiscard]] bool opposes(Label other) const {
        constexpr float sure = 0.9F;
        const Probabilities& p = reading.probabilities;
        return verdict() != Label::Neutral && verdict() != other && (p.size() > 2 || p[indexOf(verdict())] >= sure);
    }

    /// A piece that takes a side comes before one that does not, and then the surer one.
    [[nodiscard]] std::pair<bool, float> weight() const {
        const Probabilities& p = reading.probabilities;
        return {verdict() != Label::Neutral, std::max(p[indexOf(Label::Supported)], p[indexOf(Label::Refuted)])};
    }
};

/// One example on its way through the model.
struct Case {
    std::vector<Piece> pieces;
    std::vector<std::string> warnings;
};

/// Gathers the pieces of several examples, and has the model read them together.
class Reader {
public:
    explicit Reader(const Model& model) : model_(model) {}

    void addWhole(BuiltInput built) {
        cases_.emplace_back();
        add({}, std::move(built));
    }

    void addByPassage(const Example& example) {
        cases_.emplace_back();
        const InputBuilder& builder = model_.inputs();
        for (const Passage& passage : example.passages) {
            if (isBlank(passage.text)) {
                continue;
            }
            for (const std::string_view text : builder.fittingPieces(example.claim, passage.text, example.question)) {
                add({text, &passage}, builder.build(example.claim, text, example.question));
            }
        }
        if (cases_.back().pieces.empty()) {
            add({}, builder.build(example.claim, "", example.question));
        }
    }

    [[nodiscard]] std::size_t waiting() const { return inputs_.size(); }

    /// The cases that were added, each with its deciding piece first.
    std::vector<Case> read(Model::Gates gates, const Task& task, Progress progress) {
        std::vector<Model::Reading> readings;
        for (std::span<const ModelInput> rest = inputs_; !rest.empty();) {
            const auto block = rest.first(std::min(rest.size(), blockSize));
            std::ranges::move(model_.read(block, gates, task, progress), std::back_inserter(readings));
            rest = rest.subspan(block.size());
            progress.done += std::ssize(block);
        }
        auto next = readings.begin();
        for (Case& one : cases_) {
            for (Piece& piece : one.pieces) {
                piece.reading = std::move(*next++);
            }
            std::ranges::stable_sort(one.pieces, std::greater(), &Piece::weight);
        }
        inputs_.clear();
        return std::exchange(cases_, {});
    }

private:
    void add(Piece piece, BuiltInput built) {
        Case& current = cases_.back();
        if (built.cut() && current.warnings.empty()) {
            const char* part = built.claimCut ? "claim" : piece.passage == nullptr ? "text" : "question";
            current.warnings.push_back(fmt::format(
                "The end of the {} was not read: {} takes {} tokens at a time, with the claim and the evidence.", part,
                model_.name(), model_.inputs().format().maxTokens));
        }
        current.pieces.push_back(std::move(piece));
        inputs_.push_back(std::move(built.input));
    }

    const Model& model_;
    std::vector<Case> cases_;
    std::vector<ModelInput> inputs_;
};

/// A passage says what its strongest piece says. Passages that take opposite sides conflict.
Prediction conclude(Case& one) {
    const Piece& deciding = one.pieces.front();
    Prediction prediction{verdictOf(deciding.verdict()), deciding.reading.probabilities, std::move(one.warnings)};
    std::set<const Passage*> heard;
    for (const Piece& piece : one.pieces) {
        if (heard.insert(piece.passage).second && piece.opposes(deciding.verdict())) {
            prediction.verdict = Verdict::Conflicting;
        }
    }
    return prediction;
}

}  // namespace

void requireClaim(const Example& example) {
    if (isBlank(example.claim)) {
        throw UsageError("The claim is empty. Type the statement that you want to check.");
    }
}

CheckResult check(const Model& model, const Example& example, const Task& task) {
    requireClaim(example);
    Reader reader(model);
    reader.addByPassage(example);
    const Progress progress{"Reading the evidence", 0, static_cast<std::int64_t>(reader.waiting())};
    Case one = std::move(reader.read(Model::Gates::With, task, progress).front());

    CheckResult result{conclude(one)};
    result.gates = std::move(one.pieces.front().reading.gates);
    for (const Piece& piece : one.pieces) {
        if (piece.passage != nullptr) {
            result.passages.push_back(
                {std::string(piece.text), piece.passage->source, piece.verdict(), piece.reading.probabilities});
        }
    }
    if (result.passages.empty()) {
        result.warnings.emplace_back("There is no evidence, so the model has judged the claim's wording alone.");
    }
    return result;
}

std::vector<Prediction> predict(const Model& model, std::span<const Example> examples, LongRows longRows,
                                const Task& task) {
    const bool truncate = longRows == LongRows::Truncate || (longRows == LongRows::Usual && model.asPublished());
    std::vector<Prediction> predictions;
    Reader reader(model);
    for (const Example& example : examples) {
        if (isBlank(example.claim)) {
            throw Error(fmt::format("The claim of row {} is empty.", example.id));
        }
        BuiltInput whole = model.inputs().build(example.claim, example.evidence(), example.question);
        if (whole.cut() && !truncate) {
            reader.addByPassage(example);
        } else {
            reader.addWhole(std::move(whole));
        }
        if (reader.waiting() >= blockSize || &example == &examples.back()) {
            // A long row is several pieces, so the count of what is left is known only block by block.
            const std::int64_t done = std::ssize(predictions);
            const auto total = done + static_cast<std::int64_t>(reader.waiting()) + (&examples.back() - &example);
            for (Case& one : reader.read(Model::Gates::Without, task, {"Judging claims", done, total})) {
                predictions.push_back(conclude(one));
            }
        }
    }
    return predictions;
}

std::vector<int> tokenCounts(const Model& model, std::span<const Example> examples, const Task& task) {
    std::vector<int> counts;
    counts.reserve(examples.size());
    for (const Example& example : examples) {
        if (counts.size() % blockSize == 0) {
            task.report({"Counting tokens", std::ssize(counts), std::ssize(examples)});
        }
        counts.push_back(model.inputs().build(example.claim, example.evidence(), example.question).wholeLength);
    }
    return counts;
}

int tokenLimit(const Model& model) {
    return model.inputs().format().maxTokens;
}

}  // namespace li4
