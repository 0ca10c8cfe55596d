#include "gui/setup/example_card.h"

#include "gui/style/theme.h"
#include "gui/style/widgets.h"
#include "report/preflight_text.h"

#include <QPlainTextEdit>
#include <QSpinBox>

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

} // namespace

ExampleCard::ExampleCard() : m_number(new QSpinBox), m_caption(makeParagraph({}, "muted")), m_tokens(new QPlainTextEdit)
{
    m_number->setObjectName("exampleNumber");
    m_number->setAccessibleName(tr("Example"));
    m_number->setPrefix(tr("Example "));
    m_caption->setObjectName("exampleCaption");
    m_tokens->setObjectName("exampleTokens");
    m_tokens->setAccessibleName(tr("What the model sees"));
    m_tokens->setProperty("role", "bare");
    m_tokens->setReadOnly(true);
    m_tokens->setTabChangesFocus(true);
    m_tokens->setMinimumHeight(3 * fontMetrics().height());
    m_tokens->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_tokens->setPlaceholderText(
        tr("With a model and a training file, the tokens show here and their targets are underlined."));
    setLayout(column({makeCard(column(
        {row({makeLabel(tr("What the model sees"), "heading"), Stretch(), m_number}), m_caption, {m_tokens, 1}}, 4))}));
    connect(m_number, &QSpinBox::valueChanged, this, &ExampleCard::load);
    load();
}

void ExampleCard::setExamples(std::shared_ptr<const Examples> examples)
{
    if (std::exchange(m_examples, std::move(examples)) == m_examples)
        return;
    if (m_examples)
        m_number->setRange(
            1, static_cast<int>(std::min<std::int64_t>(m_examples->size(), std::numeric_limits<int>::max())));
    load();
}

void ExampleCard::showExample(std::int64_t number)
{
    m_number->setValue(static_cast<int>(number + 1));
}

void ExampleCard::load()
{
    m_number->setVisible(m_examples != nullptr);
    if (!m_examples) {
        m_loading.cancel();
        m_caption->hide();
        return m_tokens->clear();
    }
    m_loading.start(
        [examples = m_examples, number = m_number->value() - 1](const Progress&) { return examples->view(number); },
        {[this](const ExampleView& view) { display(view); },
         [this](const Error& error) { setOptionalText(m_caption, error.what()); }});
}

void ExampleCard::display(const ExampleView& view)
{
    setOptionalText(m_caption, PreflightText::caption(view));
    QTextCharFormat labelFormat;
    labelFormat.setForeground(Theme::current().contrast);
    labelFormat.setFontWeight(QFont::DemiBold);

    m_tokens->clear();
    QTextCursor cursor(m_tokens->document());
    cursor.beginEditBlock();
    // Laying out more would hold the window up.
    constexpr size_t atEachEnd = 1024;
    for (size_t index = 0; index < view.tokens.size(); ++index) {
        if (index == atEachEnd && view.tokens.size() > 2 * atEachEnd) {
            index = view.tokens.size() - atEachEnd;
            cursor.insertText(tr("\n… %1 more tokens …\n").arg(index - atEachEnd), labelFormat);
        }
        const ExampleView::Token& token = view.tokens[index];
        cursor.insertText(QString::fromStdString(token.text).replace('\n', "↵\n"),
                          tokenFormat(token.target, index % 2 == 1));
        if (!token.label.empty())
            cursor.insertText("‹" + QString::fromStdString(token.label).trimmed() + "›", labelFormat);
    }
    cursor.endEditBlock();
    m_tokens->moveCursor(QTextCursor::Start);
}

void ExampleCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        load();
    QWidget::changeEvent(event);
}

} // namespace truestep
