#pragma once

#include "app/cli/context.h"
#include "app/options/command.h"

namespace li4 {

// Each adds its commands to the program, from the file of the same name.
void addDataCommands(Command& program, Context& context);

void addCheckCommand(Command& program, Context& context);
void addModelsCommands(Command& program, Context& context);
void addPredictCommands(Command& program, Context& context);
void addRunsCommands(Command& program, Context& context);
void addTokenizeCommand(Command& program, Context& context);
void addTrainCommands(Command& program, Context& context);

inline const std::string modelHelp = "A model of the workspace, a folder or a hub name; if left out, the default model";

}  // namespace li4
