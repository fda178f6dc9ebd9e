#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <map>
#include <string>

namespace li4 {

using Tensors = std::map<std::string, at::Tensor>;

/// Maps the file, so that only the pages in use are read. Refuses a damaged file by name.
Tensors readSafetensors(const std::filesystem::path& path);

void writeSafetensors(const std::filesystem::path& path, const Tensors& tensors);

}  // namespace li4
