#pragma once

#include "base/progress.h"
#include "text/text_file.h"
#include "tokenizer/tokenizer.h"

namespace truestep {

/// Tokenizes a file as one text, and cuts that into examples of `room` tokens. Before those comes the tokenizer's
/// start token, if it has one.
void addRunningText(TextFile file, const Tokenizer& tokenizer, size_t room, TokenCacheWriter& writer,
                    const Progress& progress);

} // namespace truestep
