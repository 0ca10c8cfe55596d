#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <map>

namespace truestep {

/// How many examples have each length, with the limit marked and what passes it in the colour of a problem.
class LengthHistogram : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LengthHistogram)

public:
    LengthHistogram();

    void setLengths(const std::map<std::int64_t, std::int64_t>& lengths, std::int64_t limit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int64_t> m_bins;
    /// Bin n holds the lengths above n widths, up to one more.
    std::int64_t m_width = 1;
    /// The limit stands at the end of a bin.
    std::int64_t m_limitBins = 0;
    std::int64_t m_limit = 0;
    std::int64_t m_longest = 0;
};

} // namespace truestep
