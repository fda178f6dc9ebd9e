#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "datasets/tables/record.h"

namespace li4 {

/// Streams rows to a file, which appears only once finish() has succeeded.
class TableWriter {
public:
    /// The format follows the name: .csv, .tsv, .jsonl, .json or .xlsx. Any other is a UsageError.
    static std::unique_ptr<TableWriter> open(const std::filesystem::path& path);

    virtual ~TableWriter() = default;

    /// Call first.
    virtual void header(std::span<const Cell> cells) = 0;
    virtual void row(std::span<const Cell> cells) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<TableWriter> xlsxWriter(const std::filesystem::path& path);

}  // namespace li4
