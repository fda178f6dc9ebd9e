#include "app/options/interrupt.h"

#include <csignal>
#include <cstdlib>
#include <thread>

namespace li4 {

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

}  // namespace li4
