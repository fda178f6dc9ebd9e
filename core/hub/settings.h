#pragma once

#include <filesystem>
#include <string>

/// What the environment says about the hub, read as the huggingface_hub package reads it.
namespace li4::hub {

std::filesystem::path cacheFolder();
/// Without a slash at the end.
std::string endpoint();
/// Empty if the user has none.
std::string token();
bool offline();

}  // namespace li4::hub
