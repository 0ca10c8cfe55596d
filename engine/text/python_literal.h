#pragma once

#include "base/json.h"

#include <QString>

#include <optional>

namespace truestep {

/// As texts, 007 and numbers of any length stay what they are.
enum class WholeNumbers : std::uint8_t { AsTexts, AsNumbers };

/// A list, tuple, set, array or dict as Python, NumPy, PyTorch or JSON prints it. Nothing if the text is none.
/// Sequences become arrays, in which the "..." that stands for items left out is a discarded value.
std::optional<Json> parsePythonLiteral(const QString& text, WholeNumbers wholeNumbers = WholeNumbers::AsTexts);

} // namespace truestep
