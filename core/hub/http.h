#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/task.h"

namespace li4::http {

/// The server cannot be reached, or the connection to it broke.
class ConnectionError : public Error {
public:
    using Error::Error;
};

struct Response {
    long status = 0;
    std::map<std::string, std::string> headers;  ///< By lower-case name.

    /// Empty if absent.
    [[nodiscard]] std::string header(const std::string& name) const;
};

struct Request {
    std::string url;
    std::string title;  ///< What is being fetched, for errors.
    /// Sent to the scheme, host and port of `url` only, wherever redirects lead.
    std::string token;
    std::vector<std::string> headers;
    /// Receives the body of a successful response in pieces. Without it, only the headers are asked for.
    std::function<void(const Response&, std::string_view)> onBody;
    /// A redirect that has this header is the answer, and is not followed.
    std::string finalHeader;
};

/// Follows redirects. Notices a cancelled task within a moment, even while the server is silent.
Response send(const Request& request, const Task& task);

/// Throws unless the status is one of success.
void requireSuccess(const Request& request, const Response& response);

}  // namespace li4::http
