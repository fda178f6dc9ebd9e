#pragma once

#include "core/train/plan.h"
#include "ui/shell/app_context.h"
#include "ui/widgets/panels.h"

namespace li4::ui {

/// Asks for a file, saves the plan there with its data, and says in `message` how to run it.
/// `trainedVersion` is that of the training rows, if the plan has been run.
void saveAsConfig(AppContext& context, InlineMessage* message, const Plan& plan,
                  const std::string& trainedVersion = {});

}  // namespace li4::ui
