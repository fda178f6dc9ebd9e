#pragma once

#include <string>

#include "base/task.h"

namespace li4 {

class ModelLibrary;

/// Makes an LI4 model of an NLI checkpoint: fits a head on its frozen encoder, to the starter examples' labels mixed
/// with the checkpoint's own answers. The caller has made sure that the name is free.
void fitStarterHead(ModelLibrary& library, const std::string& checkpoint, const std::string& name, const Task& task);

}  // namespace li4
