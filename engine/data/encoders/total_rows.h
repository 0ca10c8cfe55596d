#pragma once

#include "data/encoders/row_encoder.h"

namespace truestep {

/// Finds the rows of one file of regression data that sum up the others: by their name, or as the last row by its
/// value.
class TotalRows {
public:
    explicit TotalRows(Encoding& encoding) : m_encoding(encoding) {}

    /// The row is that at `Encoding::place`.
    void add(const Json& row, double value);
    void finish();

private:
    void note(double value);

    Encoding& m_encoding;
    /// Of the rows before the latest: their sum, and how many are not 0.
    double m_sum = 0;
    std::int64_t m_terms = 0;
    double m_latest = 0;
    SkippedRow m_latestPlace;
};

} // namespace truestep
