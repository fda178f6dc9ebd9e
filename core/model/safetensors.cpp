#include "core/model/safetensors.h"

#include <ATen/ops/from_blob.h>
#include <ATen/ops/from_file.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "base/files.h"

namespace li4 {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

constexpr std::uint64_t lengthBytes = sizeof(std::uint64_t);
constexpr std::uint64_t largestHeader = 16 << 20;

using NamedType = std::pair<std::string_view, at::ScalarType>;
constexpr std::array<NamedType, 8> types{{{"F32", at::kFloat},
                                          {"F16", at::kHalf},
                                          {"BF16", at::kBFloat16},
                                          {"F64", at::kDouble},
                                          {"I64", at::kLong},
                                          {"I32", at::kInt},
                                          {"U8", at::kByte},
                                          {"BOOL", at::kBool}}};

struct Entry {
    std::string name;
    at::ScalarType type;
    std::vector<std::int64_t> shape;
    std::array<std::uint64_t, 2> bytes;
};

Entry readEntry(const std::string& name, const json& description) {
    const auto typeName = description.at("dtype").get<std::string>();
    const auto* type = std::ranges::find(types, typeName, &NamedType::first);
    if (type == types.end()) {
        throw Error("tensor " + name + " has the unsupported type " + typeName);
    }
    Entry entry{name, type->second, description.at("shape"), description.at("data_offsets")};
    std::uint64_t size = c10::elementSize(entry.type);
    for (const std::int64_t extent : entry.shape) {
        if (extent < 0 || __builtin_mul_overflow(size, extent, &size)) {
            throw Error("tensor " + name + " has an impossible shape");
        }
    }
    if (entry.bytes[1] < entry.bytes[0] || entry.bytes[1] - entry.bytes[0] != size) {
        throw Error("the offsets of tensor " + name + " do not fit its shape");
    }
    return entry;
}

std::vector<Entry> readEntries(std::string_view header, std::uint64_t dataSize) {
    std::vector<Entry> entries;
    for (const json parsed = json::parse(header); const auto& [name, description] : parsed.items()) {
        if (name != "__metadata__") {
            entries.push_back(readEntry(name, description));
        }
    }
    std::ranges::sort(entries, {}, &Entry::bytes);
    std::uint64_t end = 0;
    for (const Entry& entry : entries) {
        if (entry.bytes[0] < end) {
            throw Error("tensor " + entry.name + " overlaps another");
        }
        end = entry.bytes[1];
    }
    if (end > dataSize) {
        throw Error("it is cut short");
    }
    return entries;
}

Tensors mapTensors(const fs::path& path, std::uint64_t size) {
    if (size < lengthBytes) {
        throw Error("it is cut short");
    }
    const at::Tensor file = at::from_file(path.string(), false, size, at::kByte);
    char* bytes = static_cast<char*>(file.data_ptr());
    std::uint64_t headerSize = 0;
    std::memcpy(&headerSize, bytes, lengthBytes);
    if (headerSize > largestHeader) {
        throw Error("its header is larger than the limit of 16 MiB");
    }
    if (headerSize > size - lengthBytes) {
        throw Error("it is cut short");
    }
    const std::uint64_t start = lengthBytes + headerSize;
    Tensors tensors;
    for (const Entry& entry : readEntries({bytes + lengthBytes, headerSize}, size - start)) {
        const auto offset = static_cast<std::int64_t>(start + entry.bytes[0]);
        at::Tensor data = file.narrow(0, offset, static_cast<std::int64_t>(entry.bytes[1] - entry.bytes[0]));
        // Early writers did not pad the header, which leaves numbers off their alignment.
        if (offset % c10::elementSize(entry.type) != 0) {
            data = data.clone();
        }
        tensors[entry.name] = at::from_blob(data.data_ptr(), entry.shape, [data](void*) {}, entry.type);
    }
    return tensors;
}

}  // namespace

Tensors readSafetensors(const fs::path& path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    if (error) {
        throw Error("Cannot read " + path.string() + ": " + error.message() + ".");
    }
    const auto refusal = [&](const std::string& reason) {
        return Error(path.string() + " is not a usable safetensors file: " + reason + ". Download or export it again.");
    };
    try {
        return mapTensors(path, size);
    } catch (const Error& fault) {
        throw refusal(fault.what());
    } catch (const json::exception&) {
        throw refusal("its header is damaged");
    } catch (const c10::Error& fault) {
        throw refusal(fault.what_without_backtrace());
    }
}

void writeSafetensors(const fs::path& path, const Tensors& tensors) {
    json header{{"__metadata__", {{"format", "pt"}}}};
    std::vector<std::pair<std::string, at::Tensor>> ordered(tensors.begin(), tensors.end());
    // The widest types go first, so that every tensor is aligned without gaps.
    std::ranges::stable_sort(ordered, std::greater(), [](const auto& named) { return named.second.element_size(); });
    std::vector<std::string_view> pieces(2);
    std::uint64_t offset = 0;
    for (auto& [name, tensor] : ordered) {
        tensor = tensor.detach().cpu().contiguous();
        header[name] = {{"dtype", std::ranges::find(types, tensor.scalar_type(), &NamedType::second)->first},
                        {"shape", tensor.sizes().vec()},
                        {"data_offsets", {offset, offset + tensor.nbytes()}}};
        offset += tensor.nbytes();
        pieces.emplace_back(static_cast<const char*>(tensor.const_data_ptr()), tensor.nbytes());
    }
    std::string text = header.dump();
    text.resize((text.size() + lengthBytes - 1) / lengthBytes * lengthBytes, ' ');
    const std::uint64_t headerSize = text.size();
    pieces[0] = {reinterpret_cast<const char*>(&headerSize), lengthBytes};
    pieces[1] = text;
    writeFile(path, pieces);
}

}  // namespace li4
