#include "core/train/input_format.h"

#include "core/library/checkpoint_labels.h"
#include "core/model/encoder_config.h"

namespace li4 {

InputFormat formatFor(const ModelFiles& base, const HeadConfig& head, int maxTokens) {
    const EncoderConfig config = readEncoderConfig(base.encoderFolder);
    const bool readsPremises = base.manifest
                                   ? evidenceComesFirst(base.manifest->layout)
                                   : config.classNames.size() == allLabels.size() || labelsOfClasses(config.classNames);
    const bool li4 = head.kind == HeadKind::Li4;
    const Layout forPremises = li4 ? Layout::Premise : Layout::EvidenceFirst;
    const Layout otherwise = li4 ? Layout::Paper : Layout::ClaimFirst;
    return {readsPremises ? forPremises : otherwise, head.labels, std::min(maxTokens, config.maxTokens)};
}

}  // namespace li4
