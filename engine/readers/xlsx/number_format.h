#pragma once

#include <QString>

namespace truestep {

/// How a worksheet shows a number. Whatever depends on the reader's country is left out: dates are in ISO 8601, and
/// numbers have no currency and no marks between thousands. Decimals that the format hides are kept.
class NumberFormat {
public:
    /// `code` is such as "0.00%" or "d-mmm-yy". Empty for General.
    explicit NumberFormat(const QString& code = {});
    /// One that a workbook may use without stating its code.
    static NumberFormat builtIn(int id);

    /// Older Macs count days from 1904.
    QString text(double value, bool from1904) const;

private:
    enum class Kind : std::uint8_t { General, Digits, Date, Time, DateAndTime, Duration };

    QString digits(double value) const;
    QString moment(double days, bool from1904) const;

    Kind m_kind = Kind::General;
    int m_leastDigits = 0;
    int m_leastDecimals = 0;
    bool m_percent = false;
};

} // namespace truestep
