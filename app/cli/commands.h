#pragma once

#include "app/cli/context.h"
#include "app/options/command.h"

namespace li4 {

// Each adds its commands to the program, from the file of the same name.

}  // namespace li4
