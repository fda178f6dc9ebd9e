#include "core/train/runner.h"

#include <fmt/core.h>

#include <unordered_map>

#include "core/kernels/memory.h"
#include "core/train/best_model.h"
#include "core/train/curve_recorder.h"
#include "core/train/setup.h"
#include "core/train/training_rows.h"

namespace li4 {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

namespace {

constexpr auto longestUnsaved = 3min;
/// An epoch of a small frozen run takes less time than saving it would.
constexpr auto shortestUnsaved = 10s;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// A training's rows, as one kind of head reads them. The runs of a sweep share it.
struct Prepared {
    FitRows train, dev, test;
};

struct Scored {
    Metrics metrics;
    std::vector<ClaimTally> claims;
};

/// One run, from its last checkpoint to its end.
class Runner {
public:
    Runner(ModelLibrary& library, RunStore& store, const Training& training, Run& run, const Setup& setup,
           const TrainingRows& rows, const Prepared& prepared, const Task& task)
        : library_(library),
          store_(store),
          training_(training),
          run_(run),
          setup_(setup),
          rows_(rows),
          prepared_(prepared),
          task_(task),
          checkpoint_(store.folderOf(training) / fmt::format("run-{}.safetensors", run.id)),
          fitting_(recipe(), setup.newNetwork(run.variant.seed), prepared.train),
          curve_(store, run, training.plan.frozen ? recipe().headRate : recipe().encoderRate, library.device()) {}

    void run() {
        if (fs::exists(checkpoint_)) {
            fitting_.restore(readSafetensors(checkpoint_));
        }
        store_.dropPointsAfter(run_, fitting_.step());
        try {
            fit();
            run_.state = RunState::Finished;
        } catch (const Diverged& divergence) {
            run_.state = RunState::Failed;
            run_.message = fmt::format("{} Lower the learning rate. {}", divergence.what(),
                                       fitting_.bestEpoch() > 0
                                           ? fmt::format("The weights of epoch {} are kept.", fitting_.bestEpoch())
                                           : "No epoch had ended, so there are no weights to keep.");
        }
        curve_.flush();
        const std::vector<ClaimTally> claims = fitting_.bestEpoch() > 0 ? keepBest() : std::vector<ClaimTally>();
        run_.seconds += secondsSince(lastSave_);
        store_.atomically([&] {
            store_.setClaims(run_, claims);
            store_.update(run_);
        });
        fs::remove(checkpoint_);
    }

private:
    [[nodiscard]] Recipe recipe() const {
        Recipe recipe = training_.plan.recipe;
        recipe.seed = run_.variant.seed;
        return recipe;
    }

    void fit() {
        try {
            while (!fitting_.done()) {
                advance();
            }
        } catch (const Cancelled&) {
            save();
            throw;
        }
    }

    void advance() {
        if (fitting_.awaitsScore()) {
            const Scored dev = score(rows_.dev, prepared_.dev, training_.dev);
            if (fitting_.endEpoch(dev.metrics.accuracy)) {
                bestDev_ = dev;
            }
            curve_.addScore(dev.metrics);
            saveAfter(shortestUnsaved);
            return;
        }
        const auto before = &run_ - training_.runs.data();
        task_.report({"Training " + training_.plan.name, before * run_.steps + fitting_.step(),
                      std::ssize(training_.runs) * run_.steps});
        const Clock::time_point start = Clock::now();
        const StepReport report = fitting_.advance();
        curve_.addStep(fitting_, report, secondsSince(start));
        saveAfter(longestUnsaved);
    }

    void saveAfter(Clock::duration unsaved) {
        if (Clock::now() - lastSave_ > unsaved) {
            save();
        }
    }

    void save() {
        curve_.flush();
        writeSafetensors(checkpoint_, fitting_.snapshot());
        run_.seconds += secondsSince(std::exchange(lastSave_, Clock::now()));
        store_.update(run_);
    }

    [[nodiscard]] Scored score(const LoadedData& data, const FitRows& rows, const DataRecord& record) const {
        const std::vector<Prediction> predictions =
            toPredictions(fitting_.probabilities(rows, task_, {"Scoring " + record.name, 0, record.rows}));
        Scored scored;
        std::vector<Label> labels;
        std::unordered_map<std::string_view, std::size_t> claimNumbers;
        for (const Example& example : data.examples) {
            const std::size_t claim = claimNumbers.try_emplace(example.claim, claimNumbers.size()).first->second;
            scored.claims.resize(claimNumbers.size());
            scored.claims[claim].rows += 1;
            scored.claims[claim].right += predictions[labels.size()].verdict == verdictOf(*example.label) ? 1 : 0;
            labels.push_back(*example.label);
        }
        scored.metrics = measure(labels, predictions);
        return scored;
    }

    /// Scores the best epoch, and offers it as the training's model.
    std::vector<ClaimTally> keepBest() {
        fitting_.restoreBest();
        run_.bestEpoch = fitting_.bestEpoch();
        Scored scored = bestDev_ ? *bestDev_ : score(rows_.dev, prepared_.dev, training_.dev);
        run_.dev = scored.metrics;
        Manifest history{.training = training_.id, .trainedOn = training_.train.name};
        history.scores.push_back({training_.dev.name, run_.dev->rows, run_.dev->accuracy, run_.dev->macroF1});
        if (training_.test.rows > 0) {
            scored = score(rows_.test, prepared_.test, training_.test);
            run_.test = scored.metrics;
            history.scores.push_back({training_.test.name, run_.test->rows, run_.test->accuracy, run_.test->macroF1});
        }
        if (run_.dev->predictsOneClass()) {
            run_.message += fmt::format("{}The model gives every row of {} the same verdict, so it has learnt nothing.",
                                        run_.message.empty() ? "" : " ", training_.dev.name);
        }
        offerModel(library_, training_, run_.dev->accuracy,
                   [&](const fs::path& folder) { setup_.writeModel(folder, fitting_.network(), history); });
        return scored.claims;
    }

    ModelLibrary& library_;
    RunStore& store_;
    const Training& training_;
    Run& run_;
    const Setup& setup_;
    const TrainingRows& rows_;
    const Prepared& prepared_;
    const Task& task_;
    fs::path checkpoint_;
    Fitting fitting_;
    CurveRecorder curve_;
    std::optional<Scored> bestDev_;  ///< Unknown if the best epoch came before an interruption.
    Clock::time_point lastSave_ = Clock::now();
};

/// What the runs of a training have in common, read when the first of them needs it.
class Shared {
public:
    Shared(ModelLibrary& library, RunStore& store, const Training& training, const Task& task)
        : library_(library),
          store_(store),
          training_(training),
          task_(task),
          rows_(readRowsCopy(store.folderOf(training))),
          base_(library.locate(training.plan.encoder, task)),
          tokenizer_(library.tokenizer(base_)) {
        if (base_.encoderHash() != training.encoderHash) {
            throw Error(fmt::format("The weights of {} have changed since \"{}\" was started.", base_.name,
                                    training.plan.name));
        }
    }

    void train(Run& run) {
        const Setup setup(library_, base_, training_.encoderHash, training_.plan, run.variant.head);
        const HeadKind kind = run.variant.head.kind;
        if (!prepared_.contains(kind)) {
            const auto prepare = [&](const LoadedData& data, const DataRecord& record) {
                return setup.rowsOf(data.examples, task_, "Encoding " + record.name);
            };
            prepared_[kind] = {prepare(rows_.train, training_.train), prepare(rows_.dev, training_.dev),
                               training_.test.rows > 0 ? prepare(rows_.test, training_.test) : FitRows()};
        }
        Runner(library_, store_, training_, run, setup, rows_, prepared_[kind], task_).run();
    }

private:
    ModelLibrary& library_;
    RunStore& store_;
    const Training& training_;
    const Task& task_;
    TrainingRows rows_;
    ModelFiles base_;
    std::shared_ptr<const Tokenizer> tokenizer_;  ///< Held so that the library does not load it for each run.
    std::map<HeadKind, Prepared> prepared_;
};

/// A full disk takes no message either. The run then reads as interrupted once its lock is given up.
bool tryToUpdate(RunStore& store, const Run& run) {
    try {
        store.update(run);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

}  // namespace

void trainRuns(ModelLibrary& library, Training& training, const Task& task) {
    RunStore store(library.workspace());
    std::optional<Shared> shared;
    for (Run& run : training.runs) {
        if (run.ended()) {
            continue;
        }
        try {
            run.state = RunState::Running;
            store.update(run);
            if (!shared) {
                shared.emplace(library, store, training, task);
            }
            shared->train(run);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            run.state = RunState::Interrupted;
            run.message = isOutOfMemory(error) ? "There is not enough memory, even for one row at a time. Choose a "
                                                 "smaller encoder, freeze more layers, or lower the token limit."
                                               : error.what();
            tryToUpdate(store, run);
            throw Error(fmt::format("\"{}\" was interrupted, and can be resumed. {}", run.variant.name, run.message));
        }
    }
}

}  // namespace li4
