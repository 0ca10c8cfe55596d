#include "readers/xlsx/number_format.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace truestep {

NumberFormat::NumberFormat(const QString& code)
{
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?!(h+|m+|s+)\])[^\]]*\]|general)");
    static const QRegularExpression day("[yd]|mmm|\\A[^hs]*m[^hs]*\\z");
    static const QRegularExpression clock("[hs]");
    // Fractions, exponents and numbers in thousands do not match, and are given in full.
    static const QRegularExpression plain(R"(\A[^#0?.]*([#0?]+(?:[-, ][#0?]+)*)?(?:\.(0*)[#?]*)?[^#0?.,/]*\z)");
    constexpr qsizetype longestCode = 255;
    const QString bare = code.left(longestCode).toLower().remove(decoration).section(';', 0, 0);
    if (bare.contains('[')) {
        m_kind = Kind::Duration;
    } else if (bare.contains(day)) {
        m_kind = bare.contains(clock) ? Kind::DateAndTime : Kind::Date;
    } else if (bare.contains(clock)) {
        m_kind = Kind::Time;
    } else if (const auto match = plain.match(bare); match.hasMatch() && (bare.contains('0') || bare.contains('#'))) {
        m_kind = Kind::Digits;
        m_leastDigits = static_cast<int>(match.captured(1).count('0'));
        m_leastDecimals = static_cast<int>(match.capturedLength(2));
        m_percent = bare.contains('%');
    }
}

NumberFormat NumberFormat::builtIn(int id)
{
    // Each code holds up to the next id. Those from 27 to 36 and from 50 are East Asian dates and times.
    static const std::map<int, const char*> codes{
        {0, ""},   {1, "0"},      {2, "0.00"}, {3, "0"},  {4, "0.00"},  {5, "0"},    {7, "0.00"},
        {9, "0%"}, {10, "0.00%"}, {11, ""},    {14, "d"}, {18, "h"},    {22, "d h"}, {23, ""},
        {27, "d"}, {32, "h"},     {34, "d"},   {37, "0"}, {39, "0.00"}, {41, "0"},   {43, "0.00"},
        {45, "h"}, {46, "[h]"},   {47, "h"},   {48, ""},  {50, "d"},    {59, ""}};
    return NumberFormat(std::prev(codes.upper_bound(std::max(id, 0)))->second);
}

QString NumberFormat::text(double value, bool from1904) const
{
    constexpr double daysToYear10000 = 2'958'466;
    if (m_kind == Kind::Digits && std::abs(value) < 1e15)
        return digits(value);
    if (m_kind != Kind::General && m_kind != Kind::Digits && value >= 0 && value < daysToYear10000)
        return moment(value, from1904);
    // A spreadsheet shows 15 digits, which hides the noise in 0.1 + 0.2. A long id keeps all that it has.
    const bool whole = value == std::floor(value) && std::abs(value) < 1e21;
    return whole ? QString::number(value + 0.0, 'f', 0) : QString::number(value, 'g', 15);
}

QString NumberFormat::digits(double value) const
{
    const double size = QString::number(std::abs(value) * (m_percent ? 100 : 1), 'g', 15).toDouble();
    const QString fixed = QString::number(size, 'f', QLocale::FloatingPointShortest);
    const QString decimals = fixed.section('.', 1).leftJustified(m_leastDecimals, '0');
    return (value < 0 ? "-" : "") + fixed.section('.', 0, 0).rightJustified(m_leastDigits, '0') +
           (decimals.isEmpty() ? "" : ".") + decimals + (m_percent ? "%" : "");
}

QString NumberFormat::moment(double days, bool from1904) const
{
    constexpr std::int64_t secondsInDay = 86'400;
    const std::int64_t seconds = std::llround(days * secondsInDay);
    const std::int64_t day = seconds / secondsInDay;
    const std::int64_t hours = (m_kind == Kind::Duration ? seconds : seconds % secondsInDay) / 3600;
    const QChar zero = '0';
    const QString time =
        QString("%1:%2:%3").arg(hours, 2, 10, zero).arg(seconds / 60 % 60, 2, 10, zero).arg(seconds % 60, 2, 10, zero);
    // Excel counts a 29 February 1900, which never was, as day 60.
    const QDate start = from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, day < 60 ? 31 : 30);
    const QString date = start.addDays(day).toString(Qt::ISODate);
    if (m_kind == Kind::DateAndTime)
        return date + ' ' + time;
    return m_kind == Kind::Date ? date : time;
}

} // namespace truestep
