#pragma once

#include "base/files.h"
#include "base/progress.h"

#include <optional>

namespace truestep {

/// A folder with a run's weights after one step, as a model or an adapter: a checkpoint, the best evaluation's, or the
/// run's model. Sets of the same step share their weight files, through hard links.
struct WeightSet {
    static constexpr const char* manifestName = "weights.json";

    fs::path folder;
    std::int64_t step = 0;

    /// Those in folders named step-N. The newest first.
    static std::vector<WeightSet> allIn(const fs::path& parent);
    static WeightSet in(const fs::path& parent, std::int64_t step);
    /// Where a run keeps the weights of its best evaluations.
    static fs::path bestFolderOf(const fs::path& runFolder) { return runFolder / "best"; }
    /// Nothing unless it has been sealed.
    static std::optional<WeightSet> at(const fs::path& folder);
    /// Adds the manifest to a folder that has all its other files.
    static void seal(const fs::path& folder, std::int64_t step, const Progress& progress);

    /// Its own, or a checkpoint's.
    fs::path manifest() const;
    /// The name of a model's file that is not as it was written, or nothing. It reads those whose size or time has
    /// changed, and all of a checkpoint's.
    std::optional<std::string> damage(const Progress& progress) const;
    /// Fills a folder with the model's files. The small ones are copied, so that an edit spoils only one set.
    void linkInto(const fs::path& target) const;
    /// The same, sealed, whole or not at all.
    void duplicateAs(const fs::path& target, const Progress& progress) const;
};

} // namespace truestep
