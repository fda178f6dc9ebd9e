#include "app/cli/context.h"

#include <csignal>
#include <thread>

#include "app/cli/console.h"
#include "core/library/model_library.h"

namespace li4 {

namespace {

/// The first Ctrl-C lets the work stop cleanly; a second one ends the process.
std::stop_token stopOnInterrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::stop_source stop;
    std::thread([signals, stop] {
        int received = 0;
        sigwait(&signals, &received);
        stop.request_stop();
        sigwait(&signals, &received);
        std::_Exit(1);
    }).detach();
    return stop.get_token();
}

}  // namespace

Context::Context(Command& program) : options_(program), task_(stopOnInterrupt(), showProgress) {
    program.option("--json", &json_, "Print results as JSON");
}

const Workspace& Context::workspace() {
    if (!workspace_) {
        workspace_ = options_.openWorkspace();
    }
    return *workspace_;
}

ModelLibrary& Context::models() {
    if (!models_) {
        models_ = std::make_shared<ModelLibrary>(workspace(), options_.selectDevice());
    }
    return *models_;
}

}  // namespace li4
