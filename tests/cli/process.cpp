#include "tests/cli/process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/files.h"

namespace li4::test {

Process::Process(std::vector<std::string> arguments, long largestFile) {
    arguments.insert(arguments.begin(), {LI4_PROGRAM, "--threads", "1"});
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
    const std::string output = streams_.path() / "output";
    const std::string errors = streams_.path() / "errors";
    id_ = fork();
    if (id_ == 0) {
        dup2(creat(output.c_str(), 0600), STDOUT_FILENO);
        dup2(creat(errors.c_str(), 0600), STDERR_FILENO);
        if (largestFile > 0) {
            const rlimit limit{static_cast<rlim_t>(largestFile), static_cast<rlim_t>(largestFile)};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        }
        execv(argv[0], argv.data());
        _exit(127);
    }
}

Process::~Process() {
    if (id_ > 0) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    kill(id_, number);
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(streams_.path() / "output"),
            readFile(streams_.path() / "errors")};
}

}  // namespace li4::test
