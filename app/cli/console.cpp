#include "app/cli/console.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "base/files.h"

namespace li4 {

namespace {

using namespace std::chrono_literals;

bool progressOnScreen = false;

void clearProgress() {
    if (std::exchange(progressOnScreen, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

}  // namespace

void printLine(std::string_view line) {
    clearProgress();
    if (std::fwrite(line.data(), 1, line.size(), stdout) != line.size() || std::fputc('\n', stdout) == EOF) {
        throwFileError("write", "the output");
    }
}

void printJson(const Json& value) {
    printLine(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void printNote(std::string_view line) {
    clearProgress();
    fmt::print(stderr, "{}\n", line);
}

void showProgress(const Progress& progress) {
    static const bool terminal = isatty(STDERR_FILENO) != 0;
    static auto lastShown = std::chrono::steady_clock::now();
    const auto now = std::chrono::steady_clock::now();
    if (now - lastShown < (terminal ? 200ms : 3000ms)) {
        return;
    }
    lastShown = now;
    clearProgress();
    fmt::print(stderr, "{}{}", oneLine(progress.text()), terminal ? "" : "\n");
    progressOnScreen = terminal;
}

std::string oneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return line;
}

}  // namespace li4
