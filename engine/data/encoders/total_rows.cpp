#include "data/encoders/total_rows.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {

void TotalRows::add(const Json& row, double value)
{
    static const QRegularExpression names(
        R"(\A\s*((grand |sub ?|overall )?totals?|total general|totale|sum|summe|suma|gesamt\w*|average|avg|mean|)"
        R"(mittelwert|promedio|合计|总计|小计|合計)\s*:?\s*\z)",
        QRegularExpression::CaseInsensitiveOption);
    const auto namesTotal = [](const Json& cell) {
        const auto* text = cell.get_ptr<const std::string*>();
        return text != nullptr && text->size() < 30 && names.match(QString::fromStdString(*text)).hasMatch();
    };
    // Elsewhere "average" may well be a grade.
    if (namesTotal(row.front()) || namesTotal(row.value(m_encoding.facts.columns["text_column"], Json())))
        note(value);
    m_sum += m_latest;
    m_terms += m_latest != 0 ? 1 : 0;
    m_latest = value;
    m_latestPlace = m_encoding.place;
}

void TotalRows::finish()
{
    // A sheet may have rounded it.
    if (m_terms >= 3 && m_latest != 0 && std::abs(m_latest - m_sum) <= 1e-3 * std::abs(m_sum)) {
        m_encoding.place = m_latestPlace;
        note(m_latest);
    }
}

void TotalRows::note(double value)
{
    m_encoding.noteRow("total_row",
                       Message::tr("Rows that look like a total of the others, and should then be removed: %1."),
                       numberText(value));
}

} // namespace truestep
