#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/einsum.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/ones.h>

#include <random>

#include "core/kernels/attention.h"
#include "tests/numeric/tensors.h"

namespace li4::test {
namespace {

using Function = std::function<at::Tensor(const std::vector<at::Tensor>&)>;

/// `actual` runs in fp32 on the device, and `reference` in double precision on the CPU.
void expectSameValuesAndGradients(const std::vector<at::Tensor>& arguments, const Function& actual,
                                  const Function& reference) {
    std::vector<at::Tensor> ours;
    std::vector<at::Tensor> theirs;
    for (const at::Tensor& argument : arguments) {
        ours.push_back(argument.to(testDevice(), at::kFloat, false, true).requires_grad_());
        theirs.push_back(argument.to(at::kDouble).requires_grad_());
    }
    const at::Tensor result = actual(ours);
    const at::Tensor expected = reference(theirs);
    ASSERT_TRUE(isClose(result, expected, 1e-4));
    const at::Tensor direction = randomTensor(result.sizes(), makeGenerator(at::kCPU, 0));
    result.backward(direction.to(testDevice()));
    expected.backward(direction.to(at::kDouble));
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        EXPECT_TRUE(isClose(ours[i].grad(), theirs[i].grad(), 1e-3)) << "argument " << i;
    }
}

TEST(Linear, MatchesTheProductOnOddSizes) {
    std::mt19937 sizes(1);
    const at::Generator random = makeGenerator(at::kCPU, 1);
    for (int trial = 0; trial < 20; ++trial) {
        const auto size = [&] { return std::uniform_int_distribution<std::int64_t>(1, trial < 8 ? 2 : 70)(sizes); };
        const std::int64_t inputs = size();
        const std::int64_t outputs = size();
        const std::vector arguments{randomTensor({size(), size(), inputs}, random),
                                    randomTensor({outputs, inputs}, random) / 8, randomTensor({outputs}, random)};
        const Function reference = [](const auto& a) { return at::gelu(at::linear(a[0], a[1], a[2])); };
        expectSameValuesAndGradients(
            arguments, [](const auto& a) { return Linear(a[1], a[2])(a[0], {}, Activation::Gelu); }, reference);
        EXPECT_TRUE(isClose(Linear(arguments[1], arguments[2])(arguments[0], {}, Activation::Gelu),
                            reference(arguments), 1e-4));
    }
}

/// Looks every pair's position terms up by its distance, as the DeBERTa paper writes them.
at::Tensor literalAttention(const std::vector<at::Tensor>& arguments, const std::vector<std::int64_t>& lengths,
                            std::int64_t heads) {
    std::vector<at::Tensor> results;
    std::int64_t start = 0;
    for (const std::int64_t n : lengths) {
        const auto part = [&](int index) { return arguments[index].narrow(0, start, n).unflatten(1, {heads, -1}); };
        at::Tensor scores = at::einsum("ihd,jhd->hij", {part(0), part(1)});
        double terms = 1;
        if (arguments.size() > 3) {
            const at::Tensor distance =
                at::arange(n).unsqueeze(0) - at::arange(n).unsqueeze(1) + arguments[3].size(0) / 2;
            const auto table = [&](int index) {
                return arguments[index].index_select(0, distance.flatten()).view({n, n, heads, -1});
            };
            scores = scores + at::einsum("ihd,ijhd->hij", {part(0), table(3)}) +
                     at::einsum("jhd,ijhd->hij", {part(1), table(4)});
            terms = 3;
        }
        const at::Tensor weights = (scores / std::sqrt(terms * static_cast<double>(part(0).size(2)))).softmax(2);
        results.push_back(at::einsum("hij,jhd->ihd", {weights, part(2)}).flatten(1));
        start += n;
    }
    return at::cat(results);
}

TEST(Attention, EveryFormMatchesTheLiteralOne) {
    std::mt19937 sizes(2);
    const at::Generator random = makeGenerator(at::kCPU, 2);
    for (int trial = 0; trial < 16; ++trial) {
        const auto size = [&](std::int64_t most) {
            return std::uniform_int_distribution<std::int64_t>(1, most)(sizes);
        };
        const std::vector<std::int64_t> lengths{size(70), 1, size(20), 2};
        const std::int64_t heads = size(3);
        const std::int64_t width = heads * (trial % 4 < 2 ? size(20) : 64);
        std::vector<at::Tensor> arguments;
        arguments.reserve(5);
        for (int i = 0; i < (trial % 2 == 0 ? 3 : 5); ++i) {
            arguments.push_back(
                randomTensor({i < 3 ? lengths[0] + lengths[2] + 3 : 2 * std::ranges::max(lengths) - 1, width}, random));
        }
        for (const auto form : {attend, attendPadded}) {
            expectSameValuesAndGradients(
                arguments,
                [&](std::vector<at::Tensor> a) {
                    a.resize(5);
                    return form({a[0], a[1], a[2], lengths, heads, 0, a[3], a[4]}, {});
                },
                [&](const auto& a) { return literalAttention(a, lengths, heads); });
        }
    }
}

// With dropout the result is linear in the values, so it equals its own gradient times them only if both passes drew
// the same mask. The other gradients are held against a finite difference.
TEST(Attention, BackwardDropsWhatForwardDropped) {
    const at::Generator random = makeGenerator(at::kCPU, 3);
    const std::vector<std::int64_t> lengths{31, 9};
    std::vector<at::Tensor> arguments;
    for (const std::int64_t rows : {40, 40, 40, 61, 61}) {
        arguments.push_back(randomTensor({rows, 16}, random).to(testDevice()).requires_grad_());
    }
    const at::Tensor direction = randomTensor({40, 16}, random).to(testDevice());
    const auto loss = [&](const std::vector<at::Tensor>& a, double rate = 0.4) {
        return (attend({a[0], a[1], a[2], lengths, 2, rate, a[3], a[4]}, {makeGenerator(testDevice(), 1)}) * direction)
            .sum();
    };
    loss(arguments).backward();
    EXPECT_FALSE(isClose(loss(arguments), loss(arguments, 0), 0.1));
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const at::Tensor step = 0.01 * arguments[i].grad() / arguments[i].grad().norm();
        std::vector<at::Tensor> above = arguments;
        std::vector<at::Tensor> below = arguments;
        above[i] = arguments[i] + step;
        below[i] = arguments[i] - step;
        EXPECT_TRUE(isClose((loss(above) - loss(below)) / 0.02, arguments[i].grad().norm(), 0.01)) << "argument " << i;
    }
}

TEST(Dropout, KeepsTheMeanAndFollowsItsSeed) {
    const at::Tensor ones = at::ones({100'000}, testDevice());
    const auto drop = [&](std::uint64_t seed) { return Pass{makeGenerator(testDevice(), seed)}.dropout(ones, 0.2); };
    EXPECT_NEAR(drop(1).mean().item<double>(), 1, 0.01);
    EXPECT_NEAR((drop(1) == 0).to(at::kFloat).mean().item<double>(), 0.2, 0.01);
    EXPECT_TRUE(drop(1).equal(drop(1)));
    EXPECT_FALSE(drop(1).equal(drop(2)));
    EXPECT_NEAR((drop(1) * drop(2)).mean().item<double>(), 1, 0.01) << "masks are independent";
    EXPECT_NEAR((drop(1) * drop(1).roll(1)).mean().item<double>(), 1, 0.01) << "and so are neighbours";
    const at::Tensor learning = ones.clone().requires_grad_();
    Pass{makeGenerator(testDevice(), 1)}.dropout(learning, 0.2).sum().backward();
    EXPECT_TRUE(learning.grad().equal(drop(1)));
    EXPECT_TRUE(Pass().dropout(ones, 0.2).equal(ones));
}

}  // namespace
}  // namespace li4::test
