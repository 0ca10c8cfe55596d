#pragma once

#include "base/json.h"
#include "base/progress.h"

#include <QElapsedTimer>
#include <QStringList>

// Results go to standard output, and progress and errors to standard error. Control characters in users' text
// never reach the terminal. A result that cannot be written throws.
namespace truestep {

void printLine(const QString& text);
/// A negative `indent` gives one line.
void printJson(const Json& value, int indent = 2);
void printTable(const QList<QStringList>& rows);
void printError(const QString& text);

/// From now on SIGINT and SIGTERM do not end the program, but count as `interruptions`.
void countInterruptions();
int interruptions();

/// One line that redraws in a terminal. In a file it is a new line every few seconds.
class StatusLine {
public:
    StatusLine();
    ~StatusLine() { clear(); }
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;

    /// A negative `share` leaves the bar out.
    void show(const QString& text, double share = -1);
    /// Shows a long job here, and cancels it on an interruption.
    Progress progress();
    /// A line that stays, above the status.
    void note(const QString& text);
    /// A note for each, marked as a finding is.
    void warn(const std::vector<Message>& messages);
    void clear() const;

private:
    bool m_terminal;
    QElapsedTimer m_sinceShown;
};

} // namespace truestep
