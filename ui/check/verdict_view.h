#pragma once

#include <QWidget>

#include "core/verify/prediction.h"

namespace li4::ui {

/// The verdict in words, its probabilities, the warnings, and the passages that it rests on.
QWidget* makeVerdictView(const CheckResult& result);

}  // namespace li4::ui
