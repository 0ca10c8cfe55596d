#pragma once

#include "spec/model_family.h"

/// Every family, by the function that gives it.
#define TRUESTEP_FAMILIES(FAMILY)                                                                                      \
    FAMILY(bert)                                                                                                       \
    FAMILY(distilBert)                                                                                                 \
    FAMILY(roberta)                                                                                                    \
    FAMILY(xlmRoberta)                                                                                                 \
    FAMILY(gpt2)                                                                                                       \
    FAMILY(llama)                                                                                                      \
    FAMILY(mistral)                                                                                                    \
    FAMILY(qwen2)                                                                                                      \
    FAMILY(qwen3)

namespace truestep::families {

#define TRUESTEP_DECLARE_FAMILY(name) ModelFamily name();
TRUESTEP_FAMILIES(TRUESTEP_DECLARE_FAMILY)
#undef TRUESTEP_DECLARE_FAMILY

} // namespace truestep::families
