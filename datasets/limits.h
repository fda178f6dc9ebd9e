#pragma once

#include <cstddef>
#include <cstdint>

/// What a data file may hold. docs/data-formats.md lists these for users.
namespace li4::limits {

inline constexpr std::int64_t megabyte = 1'000'000;

inline constexpr std::int64_t fileBytes = 8'000 * megabyte;  ///< Also of all that an archive unpacks to.
inline constexpr std::size_t rowBytes = 16 * megabyte;
inline constexpr std::int64_t rows = 10'000'000;
inline constexpr std::size_t columns = 2'000;
inline constexpr std::size_t nesting = 64;

/// An archive may unpack to `expansion` times its size, or to `expansionFloor` if that is more.
inline constexpr std::int64_t expansion = 500;
inline constexpr std::int64_t expansionFloor = 64 * megabyte;
inline constexpr std::size_t archiveMembers = 10'000;
inline constexpr int archiveDepth = 2;
/// Of an archive inside an archive, and of a workbook's shared text, which are both held in memory.
inline constexpr std::size_t heldBytes = 600 * megabyte;

}  // namespace li4::limits
