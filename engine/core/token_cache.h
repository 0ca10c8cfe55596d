#pragma once

#include "core/files.h"

#include <span>
#include <string>
#include <vector>

namespace truestep {

using TokenIds = std::vector<std::int32_t>;

/// The label of a token that is no target.
inline constexpr std::int32_t noTarget = -100;

/// A view into a token cache.
struct Example {
    std::span<const std::int32_t> tokens;
    /// For language models, a label a token, before the causal shift.
    std::span<const std::int32_t> tokenLabels;
    /// For classification.
    std::int32_t label = 0;
    std::int32_t targets = 0;
    /// Where it starts in its file.
    std::int64_t line = 0;
};

/// What preparing a file found.
struct DataFacts {
    std::vector<std::string> labelNames;
    std::string textColumn;
    std::string labelColumn;
    std::int64_t skippedRows = 0;
    std::int64_t truncatedRows = 0;
};

/// A prepared data file: the examples' ids, an index of `Entry`, the facts as JSON, and a footer.
class TokenCache {
public:
    static constexpr std::int64_t formatVersion = 1;

    struct Entry {
        /// In ids from the start of the file.
        std::int64_t offset;
        std::int64_t line;
        std::int32_t tokens;
        /// 0 when the tokens are their own labels.
        std::int32_t labelsOffset;
        std::int32_t label;
        std::int32_t targets;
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

    void addClassified(std::span<const std::int32_t> tokens, std::int32_t label, std::int64_t line);
    /// With no `labels`, every token but the first is a target.
    void addSequence(std::span<const std::int32_t> tokens, std::span<const std::int32_t> labels, std::int64_t line);
    /// Class ids can only be put in order once every row has been seen.
    void renumberClasses(const std::vector<std::int32_t>& newIds);
    std::int64_t size() const { return std::ssize(m_entries); }
    void commit(const DataFacts& facts);

private:
    TokenCache::Entry& add(std::span<const std::int32_t> tokens, std::int64_t line);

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

/// With no `evalCache`, holds out `evalFraction` of the training examples. The choice leaves the seed out, so
/// that runs on one file are measured on the same rows.
DataSplit openData(const fs::path& trainCache, const fs::path& evalCache, double evalFraction);

} // namespace truestep
