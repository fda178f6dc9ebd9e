#include "datasets/example.h"

namespace li4 {

std::string Example::evidence() const {
    std::string joined;
    for (const Passage& passage : passages) {
        joined += (joined.empty() ? "" : "\n") + passage.text;
    }
    return joined;
}

void forEachBatch(const ExampleSource& rows, const std::function<void(const std::vector<Example>&)>& visit) {
    constexpr std::size_t batchRows = 512;
    std::vector<Example> batch;
    rows([&](Example example) {
        batch.push_back(std::move(example));
        if (batch.size() == batchRows) {
            visit(batch);
            batch.clear();
        }
    });
    if (!batch.empty()) {
        visit(batch);
    }
}

}  // namespace li4
