#include "base/task.h"

namespace li4 {

std::string Progress::text() const {
    if (done == 0 && total == 0) {
        return stage;
    }
    const bool bytes = unit == Unit::Bytes;
    const auto amount = [&](std::int64_t count) {
        return std::to_string(bytes ? (count + 999'999) / 1'000'000 : count);
    };
    return stage + ": " + amount(done) + (total > 0 ? " of " + amount(total) : "") + (bytes ? " MB" : "");
}

}  // namespace li4
