#pragma once

namespace li4 {

enum class Activation { None, Gelu, GeluTanh, Relu, Tanh, Sigmoid, Silu };

}  // namespace li4
