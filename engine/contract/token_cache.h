#pragma once

#include "base/files.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace truestep {

using TokenIds = std::vector<std::int32_t>;

/// The label of a token that is no target.
inline constexpr std::int32_t noTarget = -100;

/// A view into a token cache. `Sampler` turns it into targets.
struct Example {
    std::span<const std::int32_t> tokens;
    /// The classes of a text, or a label a token, before any causal shift. A causal model's tokens may leave them
    /// out, and are then their own labels.
    std::span<const std::int32_t> labels;
    /// For regression.
    double value = 0;
    /// The first token of type 1, which starts a pair's second text. 0 if there is none.
    std::int32_t secondStart = 0;
    /// Where it starts in its file.
    std::int64_t line = 0;
    /// The tokens that `max_length` cut off.
    std::int32_t lost = 0;
    /// The row that a spreadsheet shows it in, or 0 if the file is no table.
    std::int32_t sheetRow = 0;
    /// From 0, among the examples that one row gave. Those are neighbours.
    std::int32_t part = 0;

    /// Of a chat, all before its last answer.
    std::span<const std::int32_t> prompt() const;
};

struct SkippedRow {
    std::int64_t file = 0;
    std::int64_t line = 0;
    std::string reason;
    std::int64_t sheetRow = 0;
};

/// A row to predict on that has no text.
struct BlankRow {
    SkippedRow place;
    /// The number of examples before it.
    std::int64_t after = 0;
};

/// Something in the data that its owner should know before the run. It becomes a finding.
struct DataNote {
    /// For programs, such as "unused_column".
    std::string kind;
    /// If it concerns rows, their number becomes its last argument.
    Message message;
    /// A setting that would change it, with its value, or both empty.
    std::string fixKey;
    std::string fixValue;
    std::int64_t count = 0;
    /// The first few.
    std::vector<SkippedRow> rows;
    /// The file and the line last counted, so that no row counts twice. Not stored.
    std::pair<std::int64_t, std::int64_t> lastRow;

    void add(const SkippedRow& row, const std::string& detail)
    {
        if (constexpr std::int64_t mostKept = 100; ++count <= mostKept)
            rows.emplace_back(row).reason = detail;
    }
};

/// What preparing some files found.
struct DataFacts {
    std::vector<std::string> labelNames;
    /// Classes are stored as they came, since their order is only known at the end. Empty if the two agree.
    std::vector<std::int32_t> classIds;
    /// Settings such as "text_column", with the column that each came to name.
    std::map<std::string, std::string> columns;
    /// The keys of the columns that were guessed from what they hold.
    std::vector<std::string> guessedByContent;
    /// The first example of each file but the first.
    std::vector<std::int64_t> fileStarts;
    std::int64_t skippedRows = 0;
    /// The first few of them.
    std::vector<SkippedRow> skipped;
    std::int64_t truncatedRows = 0;
    /// The examples that are not the first of their row.
    std::int64_t laterParts = 0;
    /// Set when masks are still to be drawn. Labels then only say which tokens may get one.
    std::int32_t maskToken = -1;
    /// The tokens that end an answer.
    TokenIds endTokens;
    /// The template that gives the prompts that were trained on, where the model's own does not. It is saved with the
    /// model.
    std::string chatTemplate;
    std::vector<DataNote> notes;
    std::vector<BlankRow> blankRows;

    std::int32_t classId(std::int32_t stored) const { return classIds.empty() ? stored : classIds[stored]; }
    std::int64_t fileOf(std::int64_t row) const
    {
        return std::ranges::upper_bound(fileStarts, row) - fileStarts.begin();
    }
};

/// Prepared data: each example's tokens and labels, an index of `Entry`, the facts as JSON, and a footer.
class TokenCache {
public:
    static constexpr std::int64_t formatVersion = 3;

    struct Entry {
        /// In ids from the start of the file.
        std::int64_t offset;
        std::int64_t line;
        double value;
        std::int32_t tokens;
        std::int32_t labels;
        std::int32_t secondStart;
        std::int32_t lost;
        std::int32_t sheetRow;
        std::int32_t part;
    };

    explicit TokenCache(const fs::path& path);

    std::int64_t size() const { return std::ssize(m_entries); }
    Example operator[](std::int64_t index) const;
    const DataFacts& facts() const { return m_facts; }
    void releasePages() const { m_file.releasePages(); }

private:
    MappedFile m_file;
    std::span<const Entry> m_entries;
    std::vector<Entry> m_widenedEntries;
    DataFacts m_facts;
};

class TokenCacheWriter {
public:
    explicit TokenCacheWriter(const fs::path& path) : m_file(path), m_index(path.string() + ".index") {}

    void add(const Example& example);
    std::int64_t size() const { return m_index.size() / static_cast<std::int64_t>(sizeof(TokenCache::Entry)); }
    void commit(const DataFacts& facts);

private:
    StagedFile m_file;
    /// Never committed: it waits on disk to be appended.
    StagedFile m_index;
};

} // namespace truestep
