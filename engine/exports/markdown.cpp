#include "exports/document.h"

#include "report/run_text.h"
#include <QRegularExpression>

namespace truestep {
namespace {

struct MarkdownWriter {
    static QString escaped(const QString& text)
    {
        static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~!$@]|:(?=//)|(?<=www)\.|^[-+=]))");
        return text.simplified().replace(markup, R"(\\1)");
    }

    QString operator()(const Document::Heading& heading) const { return "## " + escaped(heading.text) + "\n\n"; }
    QString operator()(const Document::Paragraph& paragraph) const { return escaped(paragraph.text) + "\n\n"; }

    QString operator()(const Document::Figures& all) const
    {
        Document::Table table{.hasHeader = false};
        for (const Figure& figure : all.figures) {
            for (const Trace& trace : figure.traces) {
                if (const Curve* curve = trace.curves->find(figure.curve))
                    table.rows << QStringList{figure.title +
                                              (figure.traces.size() > 1 ? ", " + trace.label : QString())} +
                                      sparkline(figure.curve, *curve);
            }
        }
        return (*this)(table);
    }

    /// A bar for the highest value of each stretch, and the range that the bars span.
    static QStringList sparkline(const std::string& name, const Curve& curve)
    {
        const auto knots = curve.trace(curve.positions()[0], curve.positions()[curve.size() - 1] + 1, 32);
        Curve::Extent all;
        for (const Curve::Knot& knot : knots)
            all.include(knot.extent);
        QString bars;
        for (const Curve::Knot& knot : knots)
            bars += QChar(u'▁' +
                          (all.high > all.low ? qRound(7 * (knot.extent.high - all.low) / (all.high - all.low)) : 0));
        return {bars, RunText::metric(name, all.low) + " … " + RunText::metric(name, all.high)};
    }

    QString operator()(const Document::Code& code) const
    {
        // Longer than any run of backticks within, so that no text of the user's can close it.
        QString fence = "```";
        while (code.text.contains(fence))
            fence += '`';
        return fence + "\n" + code.text + "\n" + fence + "\n\n";
    }

    QString operator()(const Document::Table& table) const
    {
        QStringList lines;
        for (QStringList row : table.rows) {
            std::ranges::transform(row, row.begin(), escaped);
            lines << "| " + row.join(" | ") + " |";
        }
        if (!table.hasHeader)
            lines.prepend("|" + QString(" |").repeated(table.rows[0].size()));
        lines.insert(1, "|" + QString("---|").repeated(table.rows[0].size()));
        return lines.join('\n') + "\n\n";
    }
};

} // namespace

QByteArray markdownOf(const Document& document)
{
    QString text = "# " + MarkdownWriter::escaped(document.title) + "\n\n";
    for (const Document::Block& block : document.blocks)
        text += std::visit(MarkdownWriter(), block);
    return withoutControlCharacters(text.trimmed()).toUtf8() + "\n";
}

} // namespace truestep
