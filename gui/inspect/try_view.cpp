#include "gui/inspect/try_view.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/answer_text.h"
#include "report/run_text.h"
#include "study/trial.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <nlohmann/json.hpp>

namespace truestep {

TryView::TryView(Home home)
    : m_home(std::move(home)), m_input(new QLineEdit), m_second(new QLineEdit), m_penalty(new QDoubleSpinBox),
      m_send(makeButton(tr("Send"), "send", "primary")), m_stop(makeButton(tr("Stop"), "stopAnswer"))
{
    QBoxLayout* sides = row({}, 10);
    for (const bool trained : {false, true}) {
        const QString title = trained ? tr("After training") : tr("Before training");
        QPlainTextEdit* transcript = m_sides[trained ? 1 : 0].transcript =
            makeTextView(trained ? "trainedAnswer" : "untrainedAnswer", title);
        transcript->setPlaceholderText(tr("Type below, and the answer appears here."));
        sides->addLayout(column({makeLabel(title, "heading"), transcript}, 4));
    }
    m_input->setObjectName("trial");
    m_input->setAccessibleName(tr("Text to try"));
    m_second->setAccessibleName(tr("The second text"));
    m_second->setPlaceholderText(tr("The second text"));
    m_penalty->setAccessibleName(tr("Repetition penalty"));
    m_penalty->setPrefix(m_penalty->accessibleName() + " ");
    m_penalty->setRange(1, 2);
    m_penalty->setSingleStep(0.05);
    QPushButton* clearButton = makeButton(tr("Clear"), "clearAnswers");
    setLayout(column({{sides, 1}, row({{m_input, 1}, {m_second, 1}, m_penalty, m_send, m_stop, clearButton})}));
    setFocusProxy(m_input);

    for (const QLineEdit* line : {m_input, m_second})
        connect(line, &QLineEdit::returnPressed, m_send, &QPushButton::click);
    connect(m_input, &QLineEdit::textChanged, this, &TryView::enable);
    connect(m_send, &QPushButton::clicked, this, &TryView::send);
    connect(m_stop, &QPushButton::clicked, this, &TryView::stop);
    connect(clearButton, &QPushButton::clicked, this, &TryView::clear);
}

void TryView::setRun(const RunRecord& run)
{
    if (std::exchange(m_run, run).id != run.id)
        clear();
    m_second->setVisible(!run.settings.textPairColumn.empty());
    m_penalty->setVisible(objectiveOf(run.settings) == Objective::NextToken);
    m_input->setPlaceholderText(translated(infoOf(run.settings.task).input));
}

void TryView::send()
{
    std::vector<std::string> texts{m_input->text().toStdString()};
    if (!m_second->isHidden())
        texts.push_back(m_second->text().toStdString());
    for (Side& side : m_sides)
        ask(side, &side == m_sides.data(), texts);
    m_input->clear();
    m_second->clear();
    enable();
}

void TryView::ask(Side& side, bool untrained, const std::vector<std::string>& texts)
{
    const QString asked = QString::fromStdString(texts.size() > 1 ? texts[0] + "\n" + texts[1] : texts[0]);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    QTextCursor cursor(side.transcript->document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + asked + "\n", bold);
    side.answerStart = cursor.position();
    showAnswer(side, "…", Theme::current().muted);

    // A message that got no answer is dropped.
    side.turns.resize(infoOf(m_run.settings.task).chats ? side.turns.size() / 2 * 2 : 0);
    side.turns.insert(side.turns.end(), texts.begin(), texts.end());
    const auto work = [run = m_run,
                       trial =
                           Trial{.texts = side.turns, .untrained = untrained, .repetitionPenalty = m_penalty->value()},
                       home = m_home](const Progress& progress) { return tryModel(run, trial, home, progress); };
    const auto answered = [this, &side, asked](const Answer& answer) {
        const QString text = AnswerText::of(answer, asked);
        showAnswer(side, text, {});
        side.turns.push_back(text.toStdString());
        if (answer.loops()) {
            side.answerStart = side.transcript->textCursor().position();
            showAnswer(side, "\n" + tr("The answer repeats itself, and was cut off."), Theme::current().muted);
        }
        enable();
    };
    const auto failed = [this, &side](const Error& error) {
        showAnswer(side, error.what(), Theme::current().bad);
        enable();
    };
    side.answering.start(work, {answered, failed, [&side](const Activity& activity) {
                                    showAnswer(side, RunText::activity(activity), {});
                                }});
}

void TryView::showAnswer(const Side& side, const QString& text, const QColor& color)
{
    QTextCharFormat format;
    if (color.isValid())
        format.setForeground(color);
    QTextCursor cursor(side.transcript->document());
    cursor.setPosition(side.answerStart);
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.insertText(text, format);
    side.transcript->moveCursor(QTextCursor::End);
}

void TryView::stop()
{
    for (Side& side : m_sides)
        side.answering.cancel();
    enable();
}

void TryView::clear()
{
    stop();
    for (Side& side : m_sides) {
        side.turns.clear();
        side.transcript->clear();
    }
}

void TryView::enable()
{
    const bool busy = m_sides[0].answering.running() || m_sides[1].answering.running();
    m_send->setEnabled(!busy && !m_input->text().trimmed().isEmpty());
    m_send->setHidden(busy);
    m_stop->setVisible(busy);
}

} // namespace truestep
