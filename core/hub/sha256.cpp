#include "core/hub/sha256.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <fstream>

#include "base/files.h"

namespace li4 {

namespace {

void check(int status) {
    if (status != 1) {
        throw Error("OpenSSL cannot compute a checksum.");
    }
}

}  // namespace

Hasher::Hasher(Algorithm algorithm) : state_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    check(EVP_DigestInit(state_.get(), algorithm == Algorithm::Sha256 ? EVP_sha256() : EVP_sha1()));
}

Hasher& Hasher::add(std::string_view bytes) {
    check(EVP_DigestUpdate(state_.get(), bytes.data(), bytes.size()));
    return *this;
}

Hasher& Hasher::addFile(const std::filesystem::path& file, const Task& task) {
    std::ifstream stream(file, std::ios::binary);
    std::string block(std::size_t{1} << 18U, '\0');
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        task.throwIfCancelled();
        add({block.data(), static_cast<std::size_t>(stream.gcount())});
    }
    if (!stream.eof() || stream.bad()) {
        throwFileError("read", file);
    }
    return *this;
}

std::string Hasher::hex() const {
    const Hasher last;
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned size = 0;
    check(EVP_MD_CTX_copy_ex(last.state_.get(), state_.get()));
    check(EVP_DigestFinal_ex(last.state_.get(), digest.data(), &size));
    return fmt::format("{:02x}", fmt::join(digest.begin(), digest.begin() + size, ""));
}

std::string sha256(std::string_view bytes) {
    return Hasher().add(bytes).hex();
}

std::string sha256OfFile(const std::filesystem::path& file, const Task& task) {
    return Hasher().addFile(file, task).hex();
}

std::string gitBlobId(const std::filesystem::path& file, const Task& task) {
    const std::string header = "blob " + std::to_string(std::filesystem::file_size(file)) + '\0';
    return Hasher(Hasher::Algorithm::Sha1).add(header).addFile(file, task).hex();
}

}  // namespace li4
