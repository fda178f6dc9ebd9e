#pragma once

#include "datasets/example.h"

class QSettings;

namespace li4::ui {

/// What was typed on the Check page, kept over a restart.
Example loadDraft(const QSettings& settings);
void saveDraft(QSettings& settings, const Example& draft);

}  // namespace li4::ui
