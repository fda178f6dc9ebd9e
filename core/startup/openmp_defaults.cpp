#include <cstdlib>

namespace {

// By default a waiting OpenMP thread spins for milliseconds. On a machine that is busy with anything else, it spins on
// the core that its partner needs, and work takes several times as long. OpenMP reads the setting as it is loaded,
// before main, which is why this is a library of its own that is initialised first.
[[gnu::constructor]] void shortenSpinning() {
    if (std::getenv("OMP_WAIT_POLICY") == nullptr) {
        setenv("GOMP_SPINCOUNT", "2000", 0);
    }
}

}  // namespace
