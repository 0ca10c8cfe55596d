#include "gui/inspect/example_text.h"

#include "gui/common/theme.h"

namespace truestep {
namespace {

/// Neighbours differ a little in shade, so that tokens can be told apart.
QTextCharFormat tokenFormat(bool target, bool odd)
{
    QColor shade = target ? Theme::current().accent : Theme::current().muted;
    shade.setAlphaF((target ? 0.28F : 0.04F) + (odd ? 0.16F : 0));
    QTextCharFormat format;
    format.setBackground(shade);
    format.setFontUnderline(target);
    return format;
}

QTextCharFormat remarkFormat(const QColor& color)
{
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontWeight(QFont::DemiBold);
    return format;
}

/// "B-person" -> "person". Empty outside any entity.
std::string entityType(const std::string& tag)
{
    return tag == "O" ? "" : tag.substr(tag.size() > 2 && tag[1] == '-' ? 2 : 0);
}

} // namespace

ExampleText::ExampleText(const char* objectName, const QString& accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTabChangesFocus(true);
    setMinimumHeight(3 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void ExampleText::showTokens(const ExampleView& view, const std::string& written)
{
    const QTextCharFormat labelFormat = remarkFormat(Theme::current().contrast);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (!written.empty())
        cursor.insertText(QString::fromStdString(written) + "\n", {});
    // Laying out more would hold the window up.
    constexpr size_t atEachEnd = 1024;
    for (size_t index = 0; index < view.tokens.size(); ++index) {
        if (index == atEachEnd && view.tokens.size() > 2 * atEachEnd) {
            index = view.tokens.size() - atEachEnd;
            cursor.insertText("\n" + tr("… %1 more tokens …").arg(index - atEachEnd) + "\n", labelFormat);
        }
        const ExampleView::Token& token = view.tokens[index];
        cursor.insertText(QString::fromStdString(token.text).replace('\n', "↵\n"),
                          tokenFormat(token.target, index % 2 == 1));
        if (!token.label.empty())
            cursor.insertText("‹" + QString::fromStdString(token.label).trimmed() + "›", labelFormat);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ExampleText::showEntities(const ExampleView& view, const std::vector<std::string>& predicted)
{
    std::vector<std::string> expected;
    for (const ExampleView::Token& token : view.tokens) {
        if (token.target)
            expected.push_back(token.label);
    }
    clear();
    QTextCursor cursor(document());
    cursor.insertText(tr("Label") + "\n", remarkFormat(Theme::current().muted));
    insertEntities(cursor, view, expected);
    cursor.insertText("\n" + tr("Prediction") + "\n", remarkFormat(Theme::current().muted));
    insertEntities(cursor, view, predicted);
    moveCursor(QTextCursor::Start);
}

void ExampleText::insertEntities(QTextCursor& cursor, const ExampleView& view,
                                 const std::vector<std::string>& tags) const
{
    const Theme& theme = Theme::current();
    std::string open;
    QTextCharFormat format;
    const auto close = [&] {
        QTextCharFormat name = remarkFormat(theme.text);
        name.setBackground(format.background());
        name.setFontPointSize(font().pointSizeF() * 0.8);
        if (!open.empty())
            cursor.insertText(" " + QString::fromStdString(open) + " ", name);
    };
    auto tag = tags.begin();
    for (const ExampleView::Token& token : view.tokens) {
        // The later tokens of a word go with its first.
        if (token.target && tag != tags.end()) {
            if (const std::string type = entityType(*tag);
                type != open || !(tag->starts_with("I-") || tag->starts_with("E-"))) {
                close();
                open = type;
                format = {};
                if (!type.empty())
                    format.setBackground(theme.faded(theme.runColor(qChecksum(type)), 0.35F));
            }
            ++tag;
        }
        cursor.insertText(QString::fromStdString(token.text), format);
    }
    close();
}

} // namespace truestep
