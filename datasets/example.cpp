#include "datasets/example.h"

namespace li4 {

std::string Example::evidence() const {
    std::string joined;
    for (const Passage& passage : passages) {
        joined += (joined.empty() ? "" : "\n") + passage.text;
    }
    return joined;
}

}  // namespace li4
