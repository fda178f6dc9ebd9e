#include "datasets/passages.h"

#include <nlohmann/json.hpp>

#include "datasets/limits.h"
#include "datasets/text.h"

namespace li4 {

namespace {

using Json = nlohmann::ordered_json;

/// For the character after a backslash.
std::string jsonEscape(char escaped) {
    if (escaped == 'x') {
        return "\\u00";
    }
    return escaped == '\'' ? "'" : std::string{'\\', escaped};
}

/// Rewrites Python's strings as JSON's, which is what pandas needs of a list that it saved in a CSV file.
/// JSON passes unchanged. Text that is nested too deeply to be passages gives nothing.
std::string asJson(std::string_view text) {
    std::string json;
    char quote = 0;
    std::size_t depth = 0;
    for (std::size_t i = 0; i < text.size() && depth <= limits::nesting; ++i) {
        const char c = text[i];
        if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
            quote = quote == 0 ? c : '\0';
            json += '"';
        } else if (quote == 0) {
            depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
            json += c;
        } else if (c == '\\' && i + 1 < text.size()) {
            json += jsonEscape(text[++i]);
        } else {
            json.append(c == '"' ? "\\" : "").push_back(c);
        }
    }
    return depth == 0 ? json : "";
}

const Json* firstText(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const auto found = object.find(key); found != object.end() && found->is_string()) {
            return &*found;
        }
    }
    return nullptr;
}

}  // namespace

std::optional<std::vector<Passage>> parsePassages(std::string_view text) {
    text = trimmed(text);
    if (!(text.starts_with('[') && text.ends_with(']')) && !(text.starts_with('{') && text.ends_with('}'))) {
        return std::nullopt;
    }
    const Json value = Json::parse(asJson(text), nullptr, false);
    if (value.is_discarded()) {
        return std::nullopt;
    }
    std::vector<Passage> passages;
    for (const Json& item : value.is_array() ? value : Json::array({value})) {
        const Json* body = item.is_string() ? &item : firstText(item, {"text", "evidence", "passage"});
        if (body == nullptr) {
            return std::nullopt;
        }
        const Json* source = firstText(item, {"source", "title", "article", "page"});
        passages.push_back({*body, source != nullptr ? source->get<std::string>() : ""});
    }
    return passages;
}

void tidyPassages(std::vector<Passage>& passages) {
    for (Passage& passage : passages) {
        trim(passage.text);
        trim(passage.source);
    }
    std::erase_if(passages, [](const Passage& passage) { return passage.text.empty(); });
}

std::string formatPassages(const std::vector<Passage>& passages) {
    Json list = Json::array();
    for (const auto& [text, source] : passages) {
        list.push_back(source.empty() ? Json(text) : Json{{"text", text}, {"source", source}});
    }
    return list.dump();
}

}  // namespace li4
