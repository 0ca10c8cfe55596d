// The formats with pictures. PDF is laid out by Qt from the same HTML.
#include "exports/document.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextDocument>

namespace truestep {
namespace {

constexpr const char* sharedStyle =
    "h1 { font-size: 20pt; } h2 { font-size: 13pt; color: #0b6bcb; margin-top: 20px; }"
    "table { border-collapse: collapse; margin-bottom: 10px; }"
    "td, th { padding: 4px 18px 4px 0; border-bottom: 1px solid #d9dde3; vertical-align: top; }"
    "th { color: #626b77; font-weight: normal; } pre { background: #f4f5f7; white-space: pre-wrap; }";
constexpr const char* browserStyle =
    "body { font: 14px/1.5 system-ui, sans-serif; color: #1c2128; background: white; max-width: 980px; margin: 2em "
    "auto; "
    "padding: 0 1em; } td, pre, h1 { overflow-wrap: anywhere; } pre { padding: 10px; border-radius: 6px; }"
    "td { min-width: 4em; } td:first-child { overflow-wrap: normal; } img { max-width: 100%; height: auto; }";

struct HtmlWriter {
    /// Gives an image's address.
    std::function<QString(const Figure&, QSize)> place;
    int width;

    QString operator()(const Document::Heading& heading) const
    {
        return "<h2>" + heading.text.toHtmlEscaped() + "</h2>\n";
    }
    QString operator()(const Document::Paragraph& paragraph) const
    {
        return "<p>" + paragraph.text.toHtmlEscaped() + "</p>\n";
    }
    QString operator()(const Document::Code& code) const { return "<pre>" + code.text.toHtmlEscaped() + "</pre>\n"; }

    QString operator()(const Document::Table& table) const
    {
        QString html = "<table>\n";
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            html += "<tr>";
            for (qsizetype column = 0; column < table.rows[row].size(); ++column)
                html += QString((table.hasHeader ? row : column) == 0 ? "<th align=\"left\">%1</th>" : "<td>%1</td>")
                            .arg(table.rows[row][column].toHtmlEscaped());
            html += "</tr>\n";
        }
        return html + "</table>\n";
    }

    /// The first has a row to itself, and the others share theirs.
    QString operator()(const Document::Figures& all) const
    {
        QString html;
        for (size_t index = 0; index < all.figures.size(); ++index) {
            Figure figure = all.figures[index];
            // The first one's legend serves them all.
            for (Trace& trace : figure.traces)
                trace.label = index == 0 ? trace.label : QString();
            const QSize size = index == 0 ? QSize(width, width * 2 / 5) : QSize(width / 2 - 4, width * 2 / 7);
            html += QString(R"(%1<img src="%2" alt="%3" width="%4" height="%5">)")
                        .arg(index == 0       ? "<p>"
                             : index % 2 == 1 ? "</p><p>"
                                              : "",
                             place(figure, size), figure.title.toHtmlEscaped(), QString::number(size.width()),
                             QString::number(size.height()));
        }
        return html + "</p>\n";
    }

    QString body(const Document& document) const
    {
        QString html = "<h1>" + document.title.toHtmlEscaped() + "</h1>\n";
        for (const Document::Block& block : document.blocks)
            html += std::visit(*this, block);
        return withoutControlCharacters(html);
    }
};

QByteArray pdfBytes(const QString& title, const QPageLayout& layout,
                    const std::function<void(QPdfWriter&, QPainter&)>& paint)
{
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator("Truestep");
    pdf.setPageLayout(layout);
    pdf.setResolution(96);
    QPainter painter(&pdf);
    paint(pdf, painter);
    painter.end();
    return buffer.data();
}

/// Qt has no way to keep a heading with what follows it.
void moveHeadingsOffPageEnds(QTextDocument& text)
{
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const double height = text.pageSize().height();
        if (block.blockFormat().headingLevel() == 2 &&
            std::fmod(text.documentLayout()->blockBoundingRect(block).top(), height) > 0.86 * height) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
        }
    }
}

/// Where each image lies, by its address.
std::map<QString, QRectF> imagePlaces(const QTextDocument& text)
{
    std::map<QString, QRectF> places;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextImageFormat image = part.fragment().charFormat().toImageFormat();
            if (!image.isValid())
                continue;
            const int offset = part.fragment().position() - block.position();
            const QTextLine line = block.layout()->lineForTextPosition(offset);
            places[image.name()] = {block.layout()->position() + QPointF(line.cursorToX(offset), line.y()),
                                    QSizeF(image.width(), image.height())};
        }
    }
    return places;
}

} // namespace

QByteArray htmlOf(const Document& document, const FigureDrawer& draw, const Progress& progress)
{
    const auto embed = [&](const Figure& figure, QSize size) {
        return "data:image/svg+xml;base64," + QString(draw(figure, size, progress).toBase64());
    };
    return QString("<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">"
                   "<meta name=\"viewport\" content=\"width=device-width\"><title>%2</title>\n"
                   "<style>%3%4</style></head>\n<body>\n%5</body></html>\n")
        .arg(QLocale().bcp47Name(), withoutControlCharacters(document.title).toHtmlEscaped(), sharedStyle, browserStyle,
             HtmlWriter{embed, 960}.body(document))
        .toUtf8();
}

QByteArray pdfOf(const Document& document, const FigureDrawer& draw, const Progress& progress)
{
    const QPageLayout a4(QPageSize(QPageSize::A4), QPageLayout::Portrait, {16, 16, 16, 16}, QPageLayout::Millimeter);
    return pdfBytes(document.title, a4, [&](QPdfWriter& pdf, QPainter& painter) {
        // Qt would turn a drawing into pixels, so the text only leaves room for it.
        QTextDocument text;
        std::map<QString, QByteArray> drawings;
        const auto reserve = [&](const Figure& figure, QSize size) {
            QString address = QString("figure:%1").arg(drawings.size());
            drawings[address] = draw(figure, size * 1.3, progress);
            return address;
        };
        QImage blank(1, 1, QImage::Format_RGB32);
        blank.fill(Qt::white);
        text.setResourceProvider([blank](const QUrl&) { return blank; });
        QFont font;
        font.setPointSizeF(8.5);
        text.setDefaultFont(font);
        text.setDefaultStyleSheet(sharedStyle);
        text.setDocumentMargin(0);
        text.documentLayout()->setPaintDevice(&pdf);
        text.setHtml(HtmlWriter{reserve, pdf.width() - 2}.body(document));
        text.setPageSize(QSizeF(pdf.width(), pdf.height()));
        moveHeadingsOffPageEnds(text);
        for (int page = 0; page < text.pageCount(); ++page) {
            if (page > 0)
                pdf.newPage();
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRectF(0, page * pdf.height(), pdf.width(), pdf.height());
            context.palette.setColor(QPalette::Text, Qt::black);
            painter.resetTransform();
            painter.translate(0, -context.clip.top());
            text.documentLayout()->draw(&painter, context);
            for (const auto& [address, place] : imagePlaces(text)) {
                if (context.clip.contains(place.center()))
                    QSvgRenderer(drawings.at(address)).render(&painter, place);
            }
        }
    });
}

QByteArray pictureOf(const Figure& figure, const QString& extension, const FigureDrawer& draw, const Progress& progress)
{
    constexpr QSize size(800, 450);
    QByteArray svg = draw(figure, size, progress);
    if (extension == ".pdf") {
        const QPageLayout page(QPageSize(size * 0.75, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {});
        return pdfBytes(figure.title, page,
                        [&](QPdfWriter&, QPainter& painter) { QSvgRenderer(svg).render(&painter); });
    }
    if (extension != ".png")
        return svg;
    QImage image(size * 2, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace truestep
