#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/files.h"

namespace li4::test {

struct Outcome {
    int status = 0;  ///< As a shell gives it: 128 and the signal's number if the process was killed.
    std::string output;
    std::string errors;
};

/// A running li4, on one CPU thread.
class Process {
public:
    /// With `largestFile`, a write past that many bytes fails, as on a full disk.
    explicit Process(std::vector<std::string> arguments, long largestFile = 0);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    Outcome wait();

private:
    TempFolder streams_;
    pid_t id_;
};

}  // namespace li4::test
