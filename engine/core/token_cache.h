#pragma once

#include "core/files.h"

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
};

/// What preparing a file found.
struct DataFacts {
    std::vector<std::string> labelNames;
    /// Classes are stored as they came, since their order is only known at the end. Empty if the two agree.
    std::vector<std::int32_t> classIds;
    /// Settings such as "text_column", with the column that each came to name.
    std::map<std::string, std::string> columns;
    std::int64_t skippedRows = 0;
    std::int64_t truncatedRows = 0;
    /// Set when masks are still to be drawn. Labels then only say which tokens may get one.
    std::int32_t maskToken = -1;
    /// The tokens that end an answer.
    TokenIds endTokens;

    std::int32_t classId(std::int32_t stored) const { return classIds.empty() ? stored : classIds[stored]; }
};

/// A prepared data file: each example's tokens and labels, an index of `Entry`, the facts as JSON, and a footer.
class TokenCache {
public:
    static constexpr std::int64_t formatVersion = 2;

    struct Entry {
        /// In ids from the start of the file.
        std::int64_t offset;
        std::int64_t line;
        double value;
        std::int32_t tokens;
        std::int32_t labels;
        std::int64_t secondStart;
    };

    explicit TokenCache(const fs::path& path);

    std::int64_t size() const { return std::ssize(m_entries); }
    Example operator[](std::int64_t index) const;
    const DataFacts& facts() const { return m_facts; }

private:
    MappedFile m_file;
    std::span<const Entry> m_entries;
    DataFacts m_facts;
};

class TokenCacheWriter {
public:
    explicit TokenCacheWriter(const fs::path& path) : m_file(path) {}

    void add(const Example& example);
    std::int64_t size() const { return std::ssize(m_entries); }
    void commit(const DataFacts& facts);

private:
    StagedFile m_file;
    std::vector<TokenCache::Entry> m_entries;
};

/// Some examples of a cache, in file order.
struct Dataset {
    std::shared_ptr<const TokenCache> cache;
    std::vector<std::int64_t> rows;

    std::int64_t size() const { return std::ssize(rows); }
    Example operator[](std::int64_t index) const { return (*cache)[rows[index]]; }
};

struct DataSplit {
    Dataset train;
    Dataset eval;
};

Dataset openWhole(const fs::path& cache);
/// With no `evalCache`, holds out `evalFraction` of the training examples. The choice leaves the seed out, so
/// that runs on one file are measured on the same rows.
DataSplit openData(const fs::path& trainCache, const fs::path& evalCache, double evalFraction);

} // namespace truestep
