#include "datasets/read_report.h"

#include <fmt/core.h>

namespace li4 {

std::string BadRows::text(std::size_t mostRanges) const {
    std::string list;
    std::size_t next = 0;
    for (std::size_t ranges = 0; next < lines.size() && ranges < mostRanges; ++ranges) {
        const std::int64_t first = lines[next++];
        while (next < lines.size() && lines[next] <= lines[next - 1] + 1) {
            ++next;
        }
        list += fmt::format("{}{}", ranges == 0 ? "" : ", ", first);
        list += lines[next - 1] == first ? "" : fmt::format("-{}", lines[next - 1]);
    }
    list += next == lines.size() ? "" : fmt::format(" and {} more", lines.size() - next);
    return fmt::format("{}, line{} {}: {}.", table, lines.front() == lines.back() ? "" : "s", list, reason);
}

std::int64_t ReadReport::badRowCount() const {
    std::int64_t count = 0;
    for (const BadRows& bad : badRows) {
        count += std::ssize(bad.lines);
    }
    return count;
}

std::vector<std::string> ReadReport::warnings() const {
    std::vector<std::string> all = notes;
    for (const BadRows& bad : badRows) {
        all.push_back("Skipped " + bad.text(bad.lines.size()));
    }
    return all;
}

}  // namespace li4
