#include "tests/support/server/local_server.h"

#include <httplib.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

#include "base/error.h"

namespace li4::test {

struct LocalServer::State {
    httplib::Server server;
    int port = 0;
    std::thread thread;
    std::atomic<bool> stopping = false;
    std::mutex mutex;
    std::map<std::string, Reply> replies;
    std::vector<Request> requests;

    Reply record(const httplib::Request& request) {
        const std::scoped_lock lock(mutex);
        requests.push_back({request.method, request.path, request.get_header_value("Range"),
                            request.get_header_value("Authorization")});
        return replies.contains(request.path) ? replies[request.path] : Reply{.status = 404};
    }

    void answer(const httplib::Request& request, httplib::Response& response) {
        Reply reply = record(request);
        response.status = reply.status;
        response.headers.insert(reply.headers.begin(), reply.headers.end());
        // This version of httplib neither checks a range nor knows If-Range, so ranges are taken out of its hands.
        const auto ranges = std::exchange(const_cast<httplib::Request&>(request).ranges, {});
        const bool same =
            !request.has_header("If-Range") || request.get_header_value("If-Range") == reply.headers["ETag"];
        if (reply.status == 200 && reply.honoursRanges && same && !ranges.empty()) {
            const auto first = static_cast<std::size_t>(ranges[0].first);
            const std::size_t size = reply.body.size();
            response.status = first < size ? 206 : 416;
            response.set_header("Content-Range", "bytes " + std::to_string(first) + "-" + std::to_string(size - 1) +
                                                     "/" + std::to_string(size));
            reply.body.erase(0, first);
        }
        if (reply.body.empty()) {
            return;
        }
        response.set_content_provider(reply.body.size(), "application/octet-stream",
                                      [this, reply](std::size_t, std::size_t, httplib::DataSink& sink) {
                                          const std::size_t limit =
                                              reply.breakAfter.value_or(reply.stallAfter.value_or(reply.body.size()));
                                          sink.write(reply.body.data(), std::min(limit, reply.body.size()));
                                          if (reply.stallAfter) {
                                              stopping.wait(false);
                                          }
                                          return limit >= reply.body.size();
                                      });
    }
};

LocalServer::LocalServer() : state_(std::make_unique<State>()) {
    state_->server.Get(".*", [this](const auto& request, auto& response) { state_->answer(request, response); });
    state_->port = state_->server.bind_to_any_port("127.0.0.1");
    if (state_->port < 0) {
        throw Error("Cannot listen on the loopback interface.");
    }
    state_->thread = std::thread([this] { state_->server.listen_after_bind(); });
    while (!state_->server.is_running()) {
        std::this_thread::yield();
    }
}

LocalServer::~LocalServer() {
    state_->stopping = true;
    state_->stopping.notify_all();
    state_->server.stop();
    state_->thread.join();
}

std::string LocalServer::serve(const std::string& path, Reply reply) {
    const std::scoped_lock lock(state_->mutex);
    state_->replies[path] = std::move(reply);
    return url(path);
}

std::string LocalServer::url(const std::string& path) const {
    return "http://127.0.0.1:" + std::to_string(state_->port) + path;
}

std::vector<LocalServer::Request> LocalServer::requests() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->requests;
}

}  // namespace li4::test
