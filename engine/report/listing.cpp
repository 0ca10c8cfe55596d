#include "report/listing.h"

#include "report/run_text.h"

namespace truestep {

QStringList Listing::titles() const
{
    QStringList all;
    std::ranges::transform(columns, std::back_inserter(all), &Column::title);
    return all;
}

QString Listing::text(size_t row, size_t column) const
{
    const Json& cell = rows[row][column];
    if (cell.is_null())
        return {};
    if (!cell.is_number())
        return QString::fromStdString(cell.is_string() ? cell.get<std::string>() : jsonText(cell));
    switch (columns[column].kind) {
    case Column::Kind::Share: return RunText::percent(cell);
    case Column::Kind::Plain: return QString::fromStdString(numberText(cell));
    case Column::Kind::Text:
    case Column::Kind::Figure: break;
    }
    return figureText(cell);
}

QList<QStringList> Listing::lines(size_t mostRows) const
{
    QList<QStringList> all{titles()};
    for (size_t row = 0; row < std::min(rows.size(), mostRows); ++row) {
        QStringList& cells = all.emplace_back();
        for (size_t column = 0; column < columns.size(); ++column) {
            const QString line = text(row, column).simplified();
            cells << (line.size() > 80 ? line.left(79) + "…" : line);
        }
    }
    return all;
}

std::vector<int> Listing::arrange(std::vector<int> chosen, const QString& words, int column, Qt::SortOrder order) const
{
    const QStringList wanted = words.simplified().split(' ', Qt::SkipEmptyParts);
    const auto lacksAny = [&](int row) {
        QString all;
        for (size_t each = 0; each < columns.size(); ++each)
            all += text(row, each) + '\n';
        return !std::ranges::all_of(wanted,
                                    [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
    };
    if (!wanted.isEmpty())
        std::erase_if(chosen, lacksAny);
    if (column < 0 || std::cmp_greater_equal(column, columns.size()))
        return chosen;

    std::vector<std::pair<double, QString>> keys(rows.size());
    for (const int row : chosen) {
        const Json& cell = rows[row][column];
        const bool number = cell.is_number() && !std::isnan(cell.get<double>());
        keys[row] = {number ? cell.get<double>() : HUGE_VAL, number ? QString() : text(row, column).toCaseFolded()};
    }
    std::ranges::sort(chosen, [&](int a, int b) {
        return order == Qt::AscendingOrder ? std::tie(keys[a], a) < std::tie(keys[b], b)
                                           : std::tie(keys[b], a) < std::tie(keys[a], b);
    });
    return chosen;
}

} // namespace truestep
