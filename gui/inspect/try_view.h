#pragma once

#include "jobs/answer.h"
#include "jobs/background_job.h"
#include "runlog/records.h"

#include <QCoreApplication>
#include <QWidget>

class QDoubleSpinBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace truestep {

/// Puts a text or a chat to a run's model, and to the one that it started from.
class TryView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TryView)

public:
    explicit TryView(Home home);

    void setRun(const RunRecord& run);

private:
    struct Side {
        QPlainTextEdit* transcript = nullptr;
        /// Each model goes on with its own answers.
        std::vector<std::string> turns;
        /// Where the answer that is growing starts.
        int answerStart = 0;
        BackgroundJob<Answer> answering;
    };

    void send();
    void ask(Side& side, bool untrained, const std::vector<std::string>& texts);
    static void showAnswer(const Side& side, const QString& text, const QColor& color);
    void stop();
    void clear();
    void enable();

    Home m_home;
    RunRecord m_run;
    /// The untrained model, then the trained one.
    std::array<Side, 2> m_sides;
    QLineEdit* m_input;
    QLineEdit* m_second;
    QDoubleSpinBox* m_penalty;
    QPushButton* m_send;
    QPushButton* m_stop;
};

} // namespace truestep
