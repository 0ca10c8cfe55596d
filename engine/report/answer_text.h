#pragma once

#include "jobs/answer.h"

#include <QCoreApplication>

namespace truestep {

/// A model's answer as people read it.
class AnswerText {
    Q_DECLARE_TR_FUNCTIONS(AnswerText)

public:
    /// Tags stand beside the words of what was `asked`.
    static QString of(const Answer& answer, const QString& asked);

private:
    explicit AnswerText(const QString& asked) : m_words(asked.simplified().split(' ')) {}

    static QStringList linesOf(const Answer::Class& answer);
    static QStringList linesOf(const Answer::Classes& answer);
    static QStringList linesOf(std::monostate /*blank*/) { return {}; }
    static QStringList linesOf(double number);
    QStringList linesOf(const Answer::Tags& answer) const;
    static QStringList linesOf(const Answer::FilledMasks& answer);
    static QStringList linesOf(const Answer::Continuation& answer);

    QStringList m_words;
};

} // namespace truestep
