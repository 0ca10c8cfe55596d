#include "gui/setup/example_card.h"

#include "gui/common/widgets.h"
#include "gui/inspect/example_text.h"
#include "report/preflight_text.h"

#include <QSpinBox>

namespace truestep {
ExampleCard::ExampleCard()
    : m_number(new QSpinBox), m_caption(makeParagraph({}, "muted")),
      m_tokens(new ExampleText("exampleTokens", tr("What the model sees")))
{
    m_number->setObjectName("exampleNumber");
    m_number->setAccessibleName(tr("Example"));
    m_number->setPrefix(tr("Example "));
    m_caption->setObjectName("exampleCaption");
    m_tokens->setProperty("role", "bare");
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
    m_tokens->showTokens(view);
}

void ExampleCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        load();
    QWidget::changeEvent(event);
}

} // namespace truestep
