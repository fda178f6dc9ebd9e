#include "core/hub/settings.h"

#include <strings.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/files.h"

namespace li4::hub {

namespace {

namespace fs = std::filesystem;

std::string variable(const char* name, const std::string& otherwise = "") {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

fs::path pathVariable(const char* name, const fs::path& otherwise) {
    const std::string value = variable(name, otherwise);
    return value == "~" || value.starts_with("~/") ? variable("HOME", ".") + value.substr(1) : value;
}

fs::path homeFolder() {
    return pathVariable("HF_HOME", pathVariable("XDG_CACHE_HOME", "~/.cache") / "huggingface");
}

}  // namespace

fs::path cacheFolder() {
    return fs::absolute(pathVariable("HF_HUB_CACHE", pathVariable("HUGGINGFACE_HUB_CACHE", homeFolder() / "hub")));
}

std::string endpoint() {
    std::string url = variable("HF_ENDPOINT", "https://huggingface.co");
    return url.erase(url.find_last_not_of('/') + 1);
}

std::string token() {
    std::string value = variable("HF_TOKEN");
    const fs::path login = pathVariable("HF_TOKEN_PATH", homeFolder() / "token");
    if (value.empty() && fs::exists(login)) {
        value = readFile(login);
    }
    std::erase_if(value, [](unsigned char byte) { return byte <= ' '; });
    return value;
}

bool offline() {
    const std::string value = variable("HF_HUB_OFFLINE");
    return std::ranges::any_of(std::array{"1", "on", "yes", "true"},
                               [&](const char* yes) { return strcasecmp(value.c_str(), yes) == 0; });
}

}  // namespace li4::hub
