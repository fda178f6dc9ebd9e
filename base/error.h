#pragma once

#include <stdexcept>

namespace li4 {

/// A failure whose message is meant for the user: it names the cause and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request itself is wrong, whatever the files hold. The command line exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The user stopped the work. An outcome of its own, so not an Error.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "Cancelled."; }
};

}  // namespace li4
