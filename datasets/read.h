#pragma once

#include <filesystem>

#include "base/task.h"
#include "datasets/example.h"
#include "datasets/read_options.h"
#include "datasets/read_report.h"

namespace li4 {

/// The file could be read if the user said more about it, or chose to skip some rows.
class ReadError : public Error {
public:
    ReadError(const std::string& message, ReadReport found) : Error(message), report(std::move(found)) {}

    ReadReport report;
};

/// Streams the rows of a file, an archive or a folder that can be read, and reports on the rest. Throws only when
/// reading cannot go on. A row without an id gets its number.
ReadReport scanExamples(const std::filesystem::path& path, const ReadOptions& options, const ExampleSink& sink,
                        const Task& task);

/// As scanExamples(), but all or nothing: after a ReadError, discard what the sink was given.
ReadReport readExamples(const std::filesystem::path& path, const ReadOptions& options, const ExampleSink& sink,
                        const Task& task);

}  // namespace li4
