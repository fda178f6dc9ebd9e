#include "core/library/head_json.h"

#include "base/error.h"

namespace li4 {

void to_json(nlohmann::json& json, const HeadConfig& head) {
    json = {{"kind", head.kind == HeadKind::Li4 ? "li4" : "plain"},
            {"labels", head.labels},
            {"k", head.k},
            {"flem", head.flem},
            {"as_published", head.asPublished},
            {"dropout", head.dropout}};
}

void from_json(const nlohmann::json& json, HeadConfig& head) {
    for (const nlohmann::json known = head; const auto& [key, value] : json.items()) {
        if (!known.contains(key)) {
            throw Error("A head has no setting \"" + key + "\".");
        }
    }
    if (const std::string kind = json.value("kind", ""); kind == "li4" || kind == "plain") {
        head.kind = kind == "li4" ? HeadKind::Li4 : HeadKind::Plain;
    } else if (!kind.empty()) {
        throw Error("The kind of a head is \"li4\" or \"plain\", not \"" + kind + "\".");
    }
    head.labels = json.value("labels", head.labels);
    head.k = json.value("k", head.k);
    head.flem = json.value("flem", head.flem);
    head.asPublished = json.value("as_published", head.asPublished);
    head.dropout = json.value("dropout", head.dropout);
}

}  // namespace li4
