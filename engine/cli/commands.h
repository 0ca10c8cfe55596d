#pragma once

#include "jobs/launcher.h"
#include "runlog/run_log.h"
#include "study/verdict.h"

#include "report/figure.h"
#include <QCommandLineParser>

namespace truestep {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadInput = 2, Interrupted = 130 };

/// A parsed command line.
struct Invocation {
    const QCommandLineParser& options;
    /// After the command's name.
    QStringList operands;
    Home home;
    bool json;
    const FigureDrawer& draw;

    /// The log, with runs whose owners have died marked as interrupted.
    RunLog openLog() const;
    /// The value of an option that takes a whole number.
    std::int64_t count(const char* option, std::int64_t least) const;
};

ExitStatus trainCommand(const Invocation& call);
ExitStatus checkCommand(const Invocation& call);
ExitStatus resumeCommand(const Invocation& call);
/// To `paused` or `stopped`.
ExitStatus endCommand(const Invocation& call, RunState state);
ExitStatus deleteCommand(const Invocation& call);
ExitStatus cleanCommand(const Invocation& call);
ExitStatus runsCommand(const Invocation& call);
ExitStatus showCommand(const Invocation& call);
ExitStatus exportCommand(const Invocation& call);
ExitStatus importCommand(const Invocation& call);
ExitStatus annotateCommand(const Invocation& call);
ExitStatus predictCommand(const Invocation& call);
ExitStatus evaluateCommand(const Invocation& call);
ExitStatus suspectsCommand(const Invocation& call);
ExitStatus improveCommand(const Invocation& call);
ExitStatus suggestCommand(const Invocation& call);
ExitStatus previewCommand(const Invocation& call);
ExitStatus settingsCommand(const Invocation& call);
ExitStatus devicesCommand(const Invocation& call);

/// The keys that are flags of `train` and `check`.
QStringList settingFlags();
/// Those of them that were given.
SettingTexts flagsOf(const Invocation& call);
/// A preset, then the parent's settings, then the example or the file, then the flags.
RunSettings settingsOf(const Invocation& call, const Launcher& launcher);
/// Checks all that can be before there is a run, so that a slip leaves nothing in the log, and tells what it found.
void announceRun(const Invocation& call, const RunSettings& settings, const Launcher& launcher);
void printRun(const Invocation& call, const RunLog& log, RunId id);
void printVerdict(const Verdict& verdict);
/// The newest first.
void printRuns(const Invocation& call, const std::function<bool(const RunRecord&)>& wanted);

} // namespace truestep
