#pragma once

#include "base/files.h"

#include <vector>

namespace truestep {

/// The loss of each example in each step, in a file of the run. Every step has a place of its own there, so a resumed
/// run writes over the steps that it takes again.
class ExampleLosses {
public:
    struct Entry {
        /// The index among the training examples, plus 1. 0 fills up a short step.
        std::uint32_t number = 0;
        /// The mean over its targets.
        float loss = 0;
    };

    /// `fullStep` is the number of examples in a step that is not short.
    ExampleLosses(const fs::path& runFolder, std::int64_t fullStep) : m_path(pathIn(runFolder)), m_width(fullStep) {}

    static fs::path pathIn(const fs::path& runFolder) { return runFolder / "example_losses.bin"; }

    /// It never fails: no run should end for the sake of this file.
    void write(std::int64_t step, std::vector<Entry> entries);
    /// The highest loss first, and before it those that are not finite. None if the step was not recorded.
    std::vector<Entry> read(std::int64_t step) const;

private:
    std::streamsize stepBytes() const { return m_width * static_cast<std::streamsize>(sizeof(Entry)); }

    fs::path m_path;
    std::int64_t m_width;
    std::fstream m_file;
};

} // namespace truestep
