#include "core/library/model_name.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "datasets/text.h"

namespace li4 {

void requireUsableName(const std::string& name) {
    constexpr std::size_t longest = 80;
    if (isBlank(name)) {
        throw UsageError("The name is empty.");
    }
    if (name.size() > longest) {
        throw UsageError(fmt::format("The name is too long: it may have {} bytes, and has {}.", longest, name.size()));
    }
    if (!isText(name) || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
        throw UsageError("A name must be one line of UTF-8 text.");
    }
}

std::string folderNameOf(const std::string& name) {
    std::string escaped;
    for (const char c : name) {
        const bool special = c == '/' || c == '%' || (c == '.' && escaped.empty());
        escaped += special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string nameOfFolder(const std::string& folderName) {
    std::string name;
    for (std::size_t i = 0; i < folderName.size(); ++i) {
        name += folderName[i];
        if (folderName[i] == '%' && i + 2 < folderName.size()) {
            std::from_chars(&folderName[i + 1], &folderName[i + 3], name.back(), 16);
            i += 2;
        }
    }
    return name;
}

}  // namespace li4
