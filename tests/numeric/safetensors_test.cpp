#include "tests/numeric/tensors.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace li4::test {
namespace {

class Safetensors : public testing::Test {
public:
    static std::string file(const std::string& header, const std::string& data, std::uint64_t claimedSize = 0) {
        const std::uint64_t size = claimedSize > 0 ? claimedSize : header.size();
        return std::string(reinterpret_cast<const char*>(&size), sizeof size) + header + data;
    }

    static std::string entry(const std::string& name, const std::string& shape, const std::string& offsets) {
        return '"' + name + R"(":{"dtype":"F32","shape":)" + shape + R"(,"data_offsets":)" + offsets + "}";
    }

    void expectRefusal(const std::string& bytes, const std::string& reason) const {
        const auto path = folder.write("model.safetensors", bytes);
        EXPECT_THAT([&] { readSafetensors(path); }, testing::AllOf(failsWith(reason), failsWith(path)));
    }

    TempFolder folder;
};

TEST_F(Safetensors, ReadsBackEveryTypeAndShape) {
    const at::Generator random = makeGenerator(at::kCPU, 1);
    const Tensors written{{"odd half", randomTensor({3}, random).to(at::kHalf)},
                          {"bf16", randomTensor({2, 5}, random).to(at::kBFloat16)},
                          {"transposed", randomTensor({3, 4}, random).t()},
                          {"scalar", randomTensor({}, random).to(at::kDouble)},
                          {"empty", at::empty({0, 4})}};
    writeSafetensors(folder.path() / "file", written);
    const Tensors read = readSafetensors(folder.path() / "file");
    ASSERT_EQ(read.size(), written.size());
    for (const auto& [name, tensor] : written) {
        EXPECT_EQ(read.at(name).scalar_type(), tensor.scalar_type());
        EXPECT_TRUE(read.at(name).equal(tensor)) << name;
    }
}

TEST_F(Safetensors, ReadsNumbersThatAreNotAligned) {
    const std::string header = "{" + entry("a", "[1]", "[0,4]") + "}";
    ASSERT_NE(header.size() % 4, 0);
    const auto path = folder.write("file", file(header, std::string("\0\0\xc0\x3f", 4)));
    EXPECT_EQ(readSafetensors(path).at("a").item<float>(), 1.5);
}

TEST_F(Safetensors, RefusesAFileThatIsCutShortAnywhere) {
    const std::string whole = file("{" + entry("a", "[2]", "[0,8]") + "}", "12345678");
    for (std::size_t size = 0; size < whole.size(); ++size) {
        expectRefusal(whole.substr(0, size), "cut short");
    }
}

TEST_F(Safetensors, RefusesADamagedHeader) {
    const std::string data(16, 'x');
    expectRefusal(file("{" + entry("a", "[2]", "[0,8]") + "," + entry("b", "[2]", "[4,12]") + "}", data), "b overlaps");
    expectRefusal(file("{}", data, std::uint64_t{1} << 62), "larger than the limit");
    expectRefusal(file("{" + entry("a", "[3]", "[0,8]") + "}", data), "do not fit its shape");
    expectRefusal(file("{" + entry("a", "[2]", "[8,0]") + "}", data), "do not fit its shape");
    expectRefusal(file("{" + entry("a", "[2]", "[-8,0]") + "}", data), "do not fit its shape");
    expectRefusal(file("{" + entry("a", "[4611686018427387904,4]", "[0,0]") + "}", data), "impossible shape");
    expectRefusal(file("{" + entry("a", "[-1]", "[0,8]") + "}", data), "impossible shape");
    expectRefusal(file(R"({"a":{"dtype":"F8_E4M3"}})", data), "unsupported type F8_E4M3");
    expectRefusal(file("{\"a\":" + std::string(100'000, '['), data), "header is damaged");
}

}  // namespace
}  // namespace li4::test
