#include "datasets/document.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/files.h"
#include "datasets/limits.h"
#include "datasets/tables/text_input.h"
#include "datasets/text.h"

namespace li4 {

Passage readDocument(const std::filesystem::path& path) {
    std::error_code absent;
    if (const std::uintmax_t size = std::filesystem::file_size(path, absent); !absent && size > limits::rowBytes) {
        throw Error(fmt::format("{} is larger than the limit of {} MB for one piece of evidence.", path.string(),
                                limits::rowBytes / limits::megabyte));
    }
    const std::string bytes = readFile(path);
    TextInput input(path.string(), [rest = std::string_view(bytes)]() mutable { return std::exchange(rest, {}); }, "");
    Passage passage{.source = path.filename()};
    while (!input.atEnd()) {
        input.beginRow();
        passage.text += input.line();
    }
    if (!isText(passage.text) || passage.text.starts_with("%PDF-")) {
        throw Error(path.string() + " is not plain text in UTF-8. Save it as such, or paste its text.");
    }
    return passage;
}

}  // namespace li4
