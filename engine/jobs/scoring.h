#pragma once

#include "jobs/placed_model.h"

namespace truestep {

/// How a run's model did on labelled files. It is kept in the run's folder.
struct FileScore {
    /// As they were named.
    std::string files;
    /// The same for files of the same content that were read in the same way.
    std::string identity;
    /// By their names in the log of an evaluation, such as "eval/accuracy".
    std::map<std::string, double, std::less<>> metrics;
    std::int64_t skippedRows = 0;
    /// Laid out as an evaluation's.
    fs::path predictions;
    std::vector<Message> notices;
};

/// Of the `given` settings it reads `devices`, and those that tell how the files are laid out. It blocks.
FileScore scoreFiles(const WeightsInUse& model, const std::string& files, const RunSettings& given, const RunLog& log,
                     const Progress& progress);
/// Those of the weights that are the run's model now, the newest first. It blocks.
std::vector<FileScore> scoresOf(const RunRecord& run, const Home& home);

} // namespace truestep
