#pragma once

#include "contract/job.h"
#include "report/listing.h"
#include "runlog/run_log.h"

// Tables that hold users' own rows. All of these block, and none touches the file that it reads.
namespace truestep {

struct LabellingRequest {
    RunId run = 0;
    std::string files;
    fs::path output;
    /// As for `PlacedModel`.
    RunSettings given = defaultSettings();
    Prediction options{.maxNewTokens = 512};
    /// As for `requireSafeTarget`.
    bool force = false;
};

struct Labelled {
    std::int64_t rows = 0;
    std::int64_t blankRows = 0;
    std::vector<Message> notices;

    Message summary(const fs::path& output) const;
};

/// Writes the files' rows and columns, in order, with the model's answer beside each.
Labelled labelFiles(const LabellingRequest& request, const RunLog& log, const Progress& progress);

/// By `Suspect::cacheRow`: the new label, or null to leave the row out.
using Corrections = std::map<std::int64_t, Json>;

struct CorrectedCopy {
    /// They train on the copy as the run did, with the same rows held out.
    RunSettings settings;
    Message summary;
};

/// Writes the run's training file with those changes.
CorrectedCopy writeCorrectedCopy(RunId id, const Corrections& corrections, const fs::path& output, bool force,
                                 const RunLog& log, const Progress& progress);

void exportListing(const Listing& listing, std::span<const int> rows, const fs::path& output, bool force,
                   const RunLog& log);

} // namespace truestep
