#include "app/cli/context.h"

#include "app/cli/console.h"
#include "app/options/interrupt.h"
#include "core/library/model_library.h"

namespace li4 {

Context::Context(Command& program) : options_(program), task_(stopOnInterrupt(), showProgress) {
    program.option("--json", &json_, "Print results as JSON");
}

const Workspace& Context::workspace() {
    if (!workspace_) {
        workspace_ = options_.openWorkspace();
    }
    return *workspace_;
}

ModelLibrary& Context::models() {
    if (!models_) {
        models_ = std::make_shared<ModelLibrary>(workspace(), options_.selectDevice());
        if (models_->device().fellBack) {
            printNote("Using the CPU. " + models_->device().reason);
        }
    }
    return *models_;
}

}  // namespace li4
