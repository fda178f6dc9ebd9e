#include "core/train/run_store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "core/train/records.h"

namespace li4 {

using nlohmann::json;

namespace {

template <typename... Values>
SQLite::Statement prepare(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    SQLite::bind(statement, values...);
    return statement;
}

std::string text(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::vector<Run> runsOf(SQLite::Database& database, const Training& training) {
    std::vector<Run> runs;
    auto query = prepare(database, "SELECT id, state, record FROM run WHERE training = ? ORDER BY id", training.id);
    while (query.executeStep()) {
        Run& run = runs.emplace_back(json::parse(query.getColumn(2).getString()));
        run.id = query.getColumn(0).getInt64();
        run.state = static_cast<RunState>(std::ranges::find(runStateNames, query.getColumn(1).getString()) -
                                          runStateNames.begin());
    }
    return runs;
}

}  // namespace

RunStore::RunStore(Workspace workspace) : workspace_(std::move(workspace)), database_(workspace_.connect()) {}

std::vector<Training> RunStore::select(const std::optional<std::string>& name) const {
    std::vector<Training> trainings;
    // A training's own name goes before a run's.
    auto query = name ? prepare(*database_, R"(SELECT id, record FROM training
        WHERE name = ?1 OR id IN (SELECT training FROM run WHERE name = ?1) ORDER BY name != ?1 LIMIT 1)",
                                *name)
                      : SQLite::Statement(*database_, "SELECT id, record FROM training ORDER BY rowid");
    while (query.executeStep()) {
        trainings.emplace_back(json::parse(query.getColumn(1).getString())).id = query.getColumn(0).getString();
    }
    for (Training& training : trainings) {
        training.runs = runsOf(*database_, training);
        if (std::ranges::any_of(training.runs, &Run::active) && FileLock(lockOf(training)).tryLock()) {
            // Read again: the runs may have ended, and the lock been given up, since the first look.
            training.runs = runsOf(*database_, training);
            for (Run& run : training.runs) {
                run.state = run.active() ? RunState::Interrupted : run.state;
            }
        }
    }
    return trainings;
}

std::vector<Training> RunStore::trainings() const {
    return select(std::nullopt);
}

std::optional<Training> RunStore::find(const std::string& name) const {
    std::vector<Training> found = select(name);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Training RunStore::get(const std::string& name) const {
    if (std::optional<Training> found = find(name)) {
        return std::move(*found);
    }
    throw Error("The workspace has no run or sweep named \"" + name + "\".");
}

std::vector<CurvePoint> RunStore::curve(const Run& run) const {
    auto query = prepare(*database_, R"(SELECT step, epoch, loss, learning_rate, rows_per_second, memory_bytes,
        gate_saturation, gate_spread, dev_accuracy, dev_macro_f1 FROM curve_point WHERE run = ? ORDER BY step)",
                         run.id);
    const auto number = [&](int column) { return query.getColumn(column).getDouble(); };
    const auto maybe = [&](int column) {
        return query.isColumnNull(column) ? std::nullopt : std::optional(number(column));
    };
    std::vector<CurvePoint> points;
    while (query.executeStep()) {
        points.push_back({query.getColumn(0).getInt64(), number(1), number(2), number(3), number(4),
                          query.getColumn(5).getInt64(), maybe(6), maybe(7), maybe(8), maybe(9)});
    }
    return points;
}

std::vector<ClaimTally> RunStore::claims(const Run& run) const {
    auto query =
        prepare(*database_, "SELECT value ->> 0, value ->> 1 FROM run, json_each(claims) WHERE run.id = ?", run.id);
    std::vector<ClaimTally> claims;
    while (query.executeStep()) {
        claims.push_back({query.getColumn(0).getDouble(), query.getColumn(1).getDouble()});
    }
    return claims;
}

std::filesystem::path RunStore::folderOf(const Training& training) const {
    return workspace_.runsFolder() / training.id;
}

std::filesystem::path RunStore::lockOf(const Training& training) const {
    return workspace_.runsFolder() / (training.id + ".lock");
}

void RunStore::atomically(const std::function<void()>& change) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    change();
    transaction.commit();
}

void RunStore::add(Training& training) {
    prepare(*database_, "INSERT INTO training VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING", training.id,
            training.plan.name, text(training))
        .exec();
    for (Run& run : training.runs) {
        prepare(*database_, "INSERT INTO run (training, name, state, record) VALUES (?, ?, ?, ?)", training.id,
                run.variant.name, std::string(nameOf(run.state)), text(run))
            .exec();
        run.id = database_->getLastInsertRowid();
    }
}

void RunStore::update(const Run& run) {
    prepare(*database_, "UPDATE run SET state = ?, record = ? WHERE id = ?", std::string(nameOf(run.state)), text(run),
            run.id)
        .exec();
}

void RunStore::setClaims(const Run& run, const std::vector<ClaimTally>& claims) {
    json pairs = json::array();
    for (const ClaimTally& claim : claims) {
        pairs.push_back({claim.rows, claim.right});
    }
    prepare(*database_, "UPDATE run SET claims = ? WHERE id = ?", text(pairs), run.id).exec();
}

void RunStore::addPoints(const Run& run, const std::vector<CurvePoint>& points) {
    // SQLite stores NaN as NULL.
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    for (const CurvePoint& point : points) {
        prepare(*database_, "INSERT OR REPLACE INTO curve_point VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id,
                point.step, point.epoch, point.loss, point.learningRate, point.rowsPerSecond, point.memoryBytes,
                point.gateSaturation.value_or(none), point.gateSpread.value_or(none), point.devAccuracy.value_or(none),
                point.devMacroF1.value_or(none))
            .exec();
    }
}

void RunStore::dropPointsAfter(const Run& run, std::int64_t step) {
    prepare(*database_, "DELETE FROM curve_point WHERE run = ? AND step > ?", run.id, step).exec();
}

void RunStore::remove(const Training& training) {
    prepare(*database_, "DELETE FROM training WHERE id = ?", training.id).exec();
}

}  // namespace li4
