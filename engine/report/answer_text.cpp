#include "report/answer_text.h"

#include "report/run_text.h"

#include <nlohmann/json.hpp>

namespace truestep {

QString AnswerText::of(const Answer& answer, const QString& asked)
{
    const AnswerText text(asked);
    const QStringList lines = std::visit([&](const auto& each) { return text.linesOf(each); }, answer.prediction);
    return lines.isEmpty() ? tr("Nothing") : lines.join('\n');
}

QStringList AnswerText::linesOf(const Answer::Class& answer)
{
    return {QString::fromStdString(answer.name) + "   " + RunText::percent(answer.probability)};
}

QStringList AnswerText::linesOf(const Answer::Classes& answer)
{
    QStringList lines;
    for (const Answer::Class& each : answer.chosen)
        lines << linesOf(each);
    return lines;
}

QStringList AnswerText::linesOf(double number)
{
    return {figureText(number)};
}

QStringList AnswerText::linesOf(const Answer::Tags& answer) const
{
    QStringList lines = linesOf(Answer::Classes{.chosen = answer.tags});
    if (lines.size() == m_words.size() && m_words.size() > 1) {
        for (qsizetype index = 0; index < lines.size(); ++index)
            lines[index].prepend(m_words[index] + " → ");
    }
    return lines;
}

QStringList AnswerText::linesOf(const Answer::FilledMasks& answer)
{
    QStringList lines;
    for (size_t index = 0; index < answer.tokens.size(); ++index)
        lines << linesOf(Answer::Class{answer.texts ? answer.texts->at(index) : std::to_string(answer.tokens[index]),
                                       answer.probabilities[index]});
    return lines;
}

QStringList AnswerText::linesOf(const Answer::Continuation& answer)
{
    return {QString::fromStdString(answer.text ? *answer.text : jsonText(answer.tokens))};
}

} // namespace truestep
