#include <cstdio>
#include <exception>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "base/files.h"

int main(int argc, char** argv) {
    using namespace li4;
    try {
        Command program("li4", "Checks claims against evidence, and trains the models that do it.");
        Context context(program);
        addCheckCommand(program, context);
        addPredictCommands(program, context);
        addTrainCommands(program, context);
        addRunsCommands(program, context);
        addModelsCommands(program, context);
        addTokenizeCommand(program, context);
        addDataCommands(program, context);
        const int status = program.run(argc, argv).value_or(0);
        if (std::fflush(stdout) != 0) {
            throwFileError("write", "the output");
        }
        return status;
    } catch (const std::exception& error) {
        printNote(std::string("li4: ") + error.what());
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
