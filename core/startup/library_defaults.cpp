// Settings that other libraries read as they are loaded, before main. So this is a shared library of its own, which is
// initialised first. The user's environment overrides each of them.

#include <cstdint>
#include <cstdlib>

// Weak, as some builds go without jemalloc.
extern "C" [[gnu::weak]] int mallctl(const char* name, void* old, std::size_t* oldSize, void* value, std::size_t size);

// Every training step has other tensor sizes, which fragments glibc's heap by gigabytes, so jemalloc is linked in. It
// keeps freed tensors for the next step, even large ones, and hands them back once the work has ended.
// NOLINTNEXTLINE(readability-identifier-naming): jemalloc's name.
const char* malloc_conf = "oversize_threshold:0,background_thread:true,max_background_threads:1";

namespace {

[[gnu::constructor]] void setDefaults() {
    // jemalloc 5.3 makes the main thread's arena before it applies oversize_threshold.
    if (std::size_t never = SIZE_MAX; mallctl != nullptr) {
        mallctl("arena.0.oversize_threshold", nullptr, nullptr, &never, sizeof never);
    }
    // A waiting OpenMP thread would spin for milliseconds. On a machine that is busy with anything else, it spins on
    // the core that its partner needs, and work takes several times as long.
    if (std::getenv("OMP_WAIT_POLICY") == nullptr) {
        setenv("GOMP_SPINCOUNT", "2000", 0);
    }
    // oneDNN and LibTorch each keep the code for 1,024 shapes of product, but a batch's shapes seldom come again.
    setenv("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128", 0);
    setenv("LRU_CACHE_CAPACITY", "128", 0);
}

}  // namespace
