#pragma once

#include <QWidget>

#include <functional>

#include "datasets/example.h"

namespace li4::ui {

/// A few examples to click, for a page with no verdict yet.
QWidget* makeExamplePicker(const std::function<void(const Example&)>& picked);

}  // namespace li4::ui
