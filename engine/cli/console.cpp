#include "cli/console.h"

#include "base/files.h"
#include "report/run_text.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace truestep {
namespace {

std::atomic<int> signalCount = 0;

std::stop_source& firstInterruption()
{
    static std::stop_source source;
    return source;
}

void writeBytes(std::FILE* stream, const std::string& bytes)
{
    if ((std::fputs(bytes.c_str(), stream) >= 0 && std::fflush(stream) == 0) || stream != stdout)
        return;
    // The reader has had enough, as `head` has.
    if (errno == EPIPE) {
        std::signal(SIGPIPE, SIG_DFL);
        std::raise(SIGPIPE);
    }
    const std::string reason = systemErrorText();
    throw failure(Message::tr("Cannot write the output: %1. What was written is incomplete.").arg(reason));
}

void writeText(std::FILE* stream, const QString& text, const char* end = "\n")
{
    writeBytes(stream, withoutControlCharacters(text).replace('\t', ' ').toStdString() + end);
}

} // namespace

void printLine(const QString& text)
{
    writeText(stdout, text);
}

void printJson(const Json& value, int indent)
{
    writeBytes(stdout, jsonText(value, indent) + "\n");
}

void countInterruptions()
{
    firstInterruption(); // A handler must not be the one to construct it.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) {
            if (++signalCount == 1)
                firstInterruption().request_stop();
        });
}

int interruptions()
{
    return signalCount;
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (QStringList row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            row[column] = row[column].leftJustified(widths[column]);
        printLine(row.join("  ").replace('\n', ' '));
    }
}

void printError(const QString& text)
{
    writeText(stderr, "truestep: " + text);
}

StatusLine::StatusLine() : m_terminal(::isatty(STDERR_FILENO) != 0)
{
    m_sinceShown.start();
}

void StatusLine::show(const QString& text, double share)
{
    if (!m_sinceShown.hasExpired(m_terminal ? 50 : 10'000))
        return;
    m_sinceShown.start();
    constexpr int barWidth = 12;
    const QString line =
        share < 0 ? text : "[" + QString(qRound(share * barWidth), '#').leftJustified(barWidth, '.') + "] " + text;
    if (!m_terminal)
        return note(line);
    winsize size{};
    ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    clear();
    writeText(stderr, line.left(size.ws_col - 1), "");
}

Progress StatusLine::progress()
{
    return {firstInterruption().get_token(), [this](const Activity& activity) { show(RunText::activity(activity)); }};
}

void StatusLine::note(const QString& text)
{
    clear();
    writeText(stderr, text);
}

void StatusLine::warn(const std::vector<Message>& messages)
{
    for (const Message& message : messages)
        note("! " + translated(message));
}

void StatusLine::clear() const
{
    if (m_terminal)
        std::fputs("\r\033[K", stderr);
}

} // namespace truestep
