#pragma once

#include "report/listing.h"
#include "study/improvement.h"
#include "study/suspects.h"
#include "study/verdict.h"

#include <QCoreApplication>

namespace truestep {

/// The words and tables of a run's result, which the window and the command line share.
class VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    /// `files` is empty for the run's own evaluation rows.
    static QString score(const Assessment& assessment, const std::string& files = {});
    /// Empty if it has none.
    static QString baselines(const Assessment& assessment);
    /// The scores of the sample answers. Empty if the run has none.
    static QString samples(const Verdict& verdict);
    static QString notEvaluated();

    static Listing classes(const Assessment& assessment);
    static Listing confusions(const Assessment& assessment);
    static Listing thresholds(const Assessment& assessment);
    /// `prompts` has a text for each.
    static Listing answers(const std::vector<SampleAnswer>& samples, const std::vector<std::string>& prompts);
    static Listing suspects(const Suspects& found);

    // Both block.
    static Listing trials(const Improvement& outcome, const RunLog& log);
    static QStringList winner(RunId start, const Improvement& outcome, const RunLog& log, const Progress& progress);
};

Json assessmentJson(const Assessment& assessment);
Json verdictJson(const Verdict& verdict);

} // namespace truestep
