#pragma once

#include "report/figure.h"

#include <QStringList>

namespace truestep {

/// A summary, before it has a format. All its text is plain.
struct Document {
    struct Heading {
        QString text;
    };
    struct Paragraph {
        QString text;
    };
    struct Table {
        QList<QStringList> rows;
        /// Else the first column names the rows.
        bool hasHeader = true;
    };
    struct Code {
        QString text;
    };
    struct Figures {
        std::vector<Figure> figures;
    };
    using Block = std::variant<Heading, Paragraph, Table, Code, Figures>;

    QString title;
    std::vector<Block> blocks;
};

/// Its curves are lines of bars, which need no other file.
QByteArray markdownOf(const Document& document);
/// One file, with no script and no link.
QByteArray htmlOf(const Document& document, const FigureDrawer& draw, const Progress& progress);
QByteArray pdfOf(const Document& document, const FigureDrawer& draw, const Progress& progress);
/// One figure as ".svg", ".png" or ".pdf".
QByteArray pictureOf(const Figure& figure, const QString& extension, const FigureDrawer& draw,
                     const Progress& progress);

} // namespace truestep
