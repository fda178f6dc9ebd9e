#include "core/model/head_config.h"

namespace li4 {

std::string HeadConfig::description() const {
    if (kind == HeadKind::Plain) {
        return "Plain head";
    }
    if (k == 0) {
        return flem ? "LI4 without IIRF" : "LI4 without IIRF or FLEM";
    }
    return std::string(flem ? "LI4" : "LI4 without FLEM") + ", k = " + std::to_string(k);
}

}  // namespace li4
