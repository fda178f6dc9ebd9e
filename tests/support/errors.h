#pragma once

#include <gmock/gmock.h>

#include <string>

#include "base/error.h"

namespace li4::test {

/// EXPECT_THAT([&] { ... }, failsWith("part of the message"))
inline auto failsWith(const std::string& part) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(part));
}

}  // namespace li4::test
