#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"

namespace li4 {

/// Returns interpret(the file's JSON). Bad syntax, a missing key or a value of the wrong type names the file.
template <typename Interpret>
auto readJsonFile(const std::filesystem::path& path, Interpret interpret) {
    try {
        return interpret(nlohmann::json::parse(readFile(path)));
    } catch (const nlohmann::json::exception& error) {
        const std::string message = error.what();
        throw Error("Cannot use " + path.string() + ": " + message.substr(message.find("] ") + 2) + ".");
    }
}

}  // namespace li4
