#pragma once

#include <QString>

#include "datasets/text.h"

namespace li4::ui {

/// 0.634 as "63.4%".
inline QString percentText(double share) {
    return QString::number(100 * share, 'f', 1) + '%';
}

/// "1 row", "12,000 rows"
inline QString rowsText(std::int64_t rows) {
    return QString::fromStdString(counted(rows, "row"));
}

}  // namespace li4::ui
