#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace li4::test {

/// An HTTP server on a free loopback port. Paths that it was not given answer 404. Link li4_test_server.
class LocalServer {
public:
    struct Reply {
        std::string body;
        int status = 200;
        std::map<std::string, std::string> headers;
        bool honoursRanges = true;
        std::optional<std::size_t> breakAfter;  ///< Drops the connection after this many bytes.
        std::optional<std::size_t> stallAfter;  ///< Falls silent after this many bytes.
    };

    struct Request {
        std::string method;
        std::string path;
        std::string range;
        std::string authorization;
    };

    LocalServer();
    LocalServer(const LocalServer&) = delete;
    LocalServer& operator=(const LocalServer&) = delete;
    ~LocalServer();

    /// Replaces what `path`, such as "/a.csv", answered before. Returns its address.
    std::string serve(const std::string& path, Reply reply);
    [[nodiscard]] std::string url(const std::string& path = "") const;
    [[nodiscard]] std::vector<Request> requests() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace li4::test
