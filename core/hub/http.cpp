#include "core/hub/http.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <memory>

namespace li4::http {

namespace {

constexpr int maxRedirects = 10;
constexpr int cancelCheckMilliseconds = 50;
constexpr long connectSeconds = 15;
constexpr long silenceSeconds = 120;

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

template <typename Handle, auto Release>
using Owned = std::unique_ptr<Handle, Releaser<Release>>;

struct Origin {
    std::string scheme;
    std::string host;
    std::string port;

    bool operator==(const Origin&) const = default;
};

Origin originOf(const std::string& url, const std::string& title) {
    const Owned<CURLU, curl_url_cleanup> parsed(curl_url());
    curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0);
    const auto part = [&](CURLUPart which) {
        char* text = nullptr;
        curl_url_get(parsed.get(), which, &text, CURLU_DEFAULT_PORT);
        const Owned<char, curl_free> owner(text);
        return std::string(text != nullptr ? text : "");
    };
    Origin origin{part(CURLUPART_SCHEME), part(CURLUPART_HOST), part(CURLUPART_PORT)};
    if (origin.scheme != "http" && origin.scheme != "https") {
        throw Error(fmt::format("Cannot download {}: {} is not an http or https address.", title, url));
    }
    return origin;
}

bool succeeded(const Response& response) {
    return response.status / 100 == 2;
}

/// One request to one address.
class Exchange {
public:
    Exchange(const Request& request, const std::string& url, bool withToken) : request_(request) {
        for (const std::string& header : request.headers) {
            headers_.reset(curl_slist_append(headers_.release(), header.c_str()));
        }
        if (withToken && !request.token.empty()) {
            set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
            set(CURLOPT_XOAUTH2_BEARER, request.token.c_str());
        }
        set(CURLOPT_URL, url.c_str());
        set(CURLOPT_HTTPHEADER, headers_.get());
        set(CURLOPT_USERAGENT, "li4");
        set(CURLOPT_NOBODY, request.onBody ? 0L : 1L);
        set(CURLOPT_WRITEFUNCTION, &Exchange::receive);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_BUFFERSIZE, 1L << 18U);
        set(CURLOPT_CONNECTTIMEOUT, connectSeconds);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, silenceSeconds);
        set(CURLOPT_NOSIGNAL, 1L);
        // Cancelling must not wait for a name server that does not answer.
        set(CURLOPT_QUICK_EXIT, 1L);
        curl_multi_add_handle(multi_.get(), easy_.get());
    }
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    ~Exchange() { curl_multi_remove_handle(multi_.get(), easy_.get()); }

    CURLcode run(const Task& task) {
        int count = 0;
        while (curl_multi_perform(multi_.get(), &count) == CURLM_OK && count > 0) {
            task.throwIfCancelled();
            curl_multi_poll(multi_.get(), nullptr, 0, cancelCheckMilliseconds, nullptr);
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        const CURLMsg* outcome = curl_multi_info_read(multi_.get(), &count);
        return outcome != nullptr ? outcome->data.result : CURLE_FAILED_INIT;
    }

    const Response& response() {
        if (response_.status == 0) {
            curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &response_.status);
            curl_header* header = nullptr;
            while ((header = curl_easy_nextheader(easy_.get(), CURLH_HEADER, -1, header)) != nullptr) {
                std::string name = header->name;
                std::ranges::transform(name, name.begin(), [](char letter) {
                    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
                });
                response_.headers[name] = header->value;
            }
        }
        return response_;
    }

    /// Empty unless the response is a redirect.
    [[nodiscard]] std::string redirect() const {
        char* url = nullptr;
        curl_easy_getinfo(easy_.get(), CURLINFO_REDIRECT_URL, &url);
        return url != nullptr ? url : "";
    }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(easy_.get(), option, value); }

    static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
        auto& exchange = *static_cast<Exchange*>(self);
        try {
            if (succeeded(exchange.response())) {
                exchange.request_.onBody(exchange.response(), {bytes, count});
            }
            return count;
        } catch (...) {
            exchange.failure_ = std::current_exception();
            return CURL_WRITEFUNC_ERROR;
        }
    }

    const Request& request_;
    Owned<curl_slist, curl_slist_free_all> headers_;
    Owned<CURL, curl_easy_cleanup> easy_{curl_easy_init()};
    Owned<CURLM, curl_multi_cleanup> multi_{curl_multi_init()};
    Response response_;
    std::exception_ptr failure_;
};

}  // namespace

std::string Response::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Response send(const Request& request, const Task& task) {
    const Origin first = originOf(request.url, request.title);
    std::string url = request.url;
    for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
        task.throwIfCancelled();
        const Origin origin = originOf(url, request.title);
        if (first.scheme == "https" && origin.scheme != "https") {
            throw Error(fmt::format("Cannot download {}: {} redirects to an address without encryption.", request.title,
                                    first.host));
        }
        Exchange exchange(request, url, origin == first);
        const CURLcode outcome = exchange.run(task);
        if (outcome != CURLE_OK) {
            const bool reached = exchange.response().status != 0;
            throw ConnectionError(fmt::format("Cannot download {}: {} {} ({}). Check the network, then try again.",
                                              request.title,
                                              reached ? "the connection broke to" : "there is no connection to",
                                              origin.host, curl_easy_strerror(outcome)));
        }
        url = exchange.redirect();
        if (url.empty() || exchange.response().headers.contains(request.finalHeader)) {
            return exchange.response();
        }
    }
    throw Error(fmt::format("Cannot download {}: {} redirects too many times.", request.title, first.host));
}

void requireSuccess(const Request& request, const Response& response) {
    if (!succeeded(response)) {
        const bool passing = response.status == 429 || response.status >= 500;
        throw Error(fmt::format("Cannot download {}: {} answers with HTTP status {}.{}", request.title,
                                originOf(request.url, request.title).host, response.status,
                                passing ? " Try again later." : ""));
    }
}

}  // namespace li4::http
