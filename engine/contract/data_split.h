#pragma once

#include "base/progress.h"
#include "contract/token_cache.h"
#include "settings/settings.h"

namespace truestep {

/// Some examples of a cache, in file order.
struct Dataset {
    std::shared_ptr<const TokenCache> cache;
    std::vector<std::uint32_t> rows;

    std::int64_t size() const { return std::ssize(rows); }
    Example operator[](std::int64_t index) const { return (*cache)[rows[index]]; }
    /// Whether it is the last example that its row of the file gave.
    bool endsRow(std::int64_t index) const { return index + 1 == size() || (*this)[index + 1].part == 0; }
    /// Calls `visit` with each index, and holds only a little of the cache in memory meanwhile.
    void scan(const std::function<void(std::int64_t index)>& visit, const Progress& progress) const;
};

struct DataSplit {
    Dataset train;
    Dataset eval;
    /// The training examples that `drop_duplicates` left out.
    std::int64_t dropped = 0;
};

/// A flag for each example.
struct Repeats {
    /// Training examples that equal an earlier one, labels and all.
    std::vector<bool> duplicates;
    /// Those of each side whose input the other side has too.
    std::vector<bool> sharedInTrain;
    std::vector<bool> sharedInEval;
};

Repeats findRepeats(const DataSplit& data, const RunSettings& settings, const Progress& progress);

Dataset openWhole(const fs::path& cache);
/// With no `evalCache`, holds out some of the training examples.
DataSplit openData(const fs::path& trainCache, const fs::path& evalCache, const RunSettings& settings,
                   const Progress& progress = {});

} // namespace truestep
