#pragma once

#include "spec/model_family.h"

/// Every family, by the function that gives it.
#define TRUESTEP_FAMILIES(FAMILY)                                                                                      \
    FAMILY(bert)                                                                                                       \
    FAMILY(distilBert)                                                                                                 \
    FAMILY(roberta)                                                                                                    \
    FAMILY(xlmRoberta)                                                                                                 \
    FAMILY(mpnet)                                                                                                      \
    FAMILY(debertaV2)                                                                                                  \
    FAMILY(modernBert)                                                                                                 \
    FAMILY(gpt2)                                                                                                       \
    FAMILY(llama)                                                                                                      \
    FAMILY(mistral)                                                                                                    \
    FAMILY(qwen2)                                                                                                      \
    FAMILY(qwen3)                                                                                                      \
    FAMILY(gemma2)                                                                                                     \
    FAMILY(gemma3Text)                                                                                                 \
    FAMILY(gemma3)                                                                                                     \
    FAMILY(phi3)                                                                                                       \
    FAMILY(smolLm3)

namespace truestep::families {

#define TRUESTEP_DECLARE_FAMILY(name) ModelFamily name();
TRUESTEP_FAMILIES(TRUESTEP_DECLARE_FAMILY)
#undef TRUESTEP_DECLARE_FAMILY

} // namespace truestep::families
