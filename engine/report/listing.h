#pragma once

#include "base/json.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace truestep {

/// A table for people, which the window, the terminal and a spreadsheet can all show.
struct Listing {
    struct Column {
        enum class Kind : std::uint8_t { Text, Plain, Figure, Share };

        QString title;
        /// How a number is shown. `Plain` has no separators, as for a row's number.
        Kind kind = Kind::Text;
    };

    std::vector<Column> columns;
    std::vector<std::vector<Json>> rows;

    QStringList titles() const;
    /// A text stays whole.
    QString text(size_t row, size_t column) const;
    /// For the terminal: the titles and the first rows, with each text in one short line.
    QList<QStringList> lines(size_t mostRows) const;

    /// Those of the `chosen` rows that hold all the words, sorted by a column unless that is negative.
    std::vector<int> arrange(std::vector<int> chosen, const QString& words, int column, Qt::SortOrder order) const;
};

} // namespace truestep
