#pragma once

// Each opens a dialog about the open set, which deletes itself.

#include "ui/data/open_set.h"

namespace li4::ui {

void askToSplit(OpenSet& openSet, QWidget* parent);
void askToRename(OpenSet& openSet, QWidget* parent);
void askToDelete(OpenSet& openSet, QWidget* parent);

}  // namespace li4::ui
