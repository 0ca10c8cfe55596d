#pragma once

#include "preflight/examples.h"
#include "readers/rows.h"

// From a run's examples back to the rows of the user's files. All of these block.
namespace truestep {

/// The files that one side of the run's examples came from. Throws if they have changed or gone.
std::vector<fs::path> unchangedFiles(const RunRecord& run, const Examples& examples, const Dataset& side,
                                     const Home& home, const Progress& progress);

/// Gets each row, and the place in the cache of the first example that it gave, or -1.
using SourceVisitor = std::function<void(const Row& row, std::int64_t example)>;
/// Throws where rows share a line and only some of them gave examples.
void visitSourceRows(const std::vector<fs::path>& files, const RunSettings& settings, const TokenCache& cache,
                     const SourceVisitor& visit, const Progress& progress);

/// The text of each of these examples as the user wrote it, or else as its tokens spell it. A long one is cut short.
std::vector<std::string> ownTexts(const RunRecord& run, const Examples& examples, std::span<const std::int64_t> numbers,
                                  const Home& home, const Progress& progress);

} // namespace truestep
