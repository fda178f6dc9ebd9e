#pragma once

#include <stop_token>

namespace li4 {

/// The first Ctrl-C or SIGTERM requests the stop, so that work can be saved; a second one ends the process.
/// Call it before any other thread is started.
std::stop_token stopOnInterrupt();

}  // namespace li4
