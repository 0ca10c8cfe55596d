#include "contract/token_cache.h"

#include "base/message_json.h"

#include <cstring>

namespace truestep {
namespace {

struct CacheFooter {
    static constexpr std::int64_t expectedMagic = 0x534e454b4f545354; // "TSTOKENS"

    std::int64_t indexStart = 0;
    std::int64_t factsStart = 0;
    std::int64_t version = TokenCache::formatVersion;
    std::int64_t magic = expectedMagic;
};

} // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SkippedRow, file, line, reason, sheetRow)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BlankRow, place, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DataNote, kind, message, fixKey, fixValue, count, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DataFacts, labelNames, classIds, columns, guessedByContent, fileStarts,
                                                skippedRows, skipped, truncatedRows, laterParts, maskToken, endTokens,
                                                chatTemplate, notes, blankRows)

std::span<const std::int32_t> Example::prompt() const
{
    const auto lastTarget =
        std::find_if(labels.rbegin(), labels.rend(), [](std::int32_t label) { return label != noTarget; });
    const auto length = static_cast<size_t>(labels.rend() - std::find(lastTarget, labels.rend(), noTarget));
    return length > 0 ? tokens.first(length) : tokens;
}

TokenCache::TokenCache(const fs::path& path) : m_file(path)
{
    const std::string_view bytes = m_file.bytes();
    const std::int64_t footerStart = std::ssize(bytes) - static_cast<std::int64_t>(sizeof(CacheFooter));
    CacheFooter footer{.magic = 0};
    if (footerStart >= 0)
        std::memcpy(&footer, bytes.data() + footerStart, sizeof footer);
    if (footer.magic != CacheFooter::expectedMagic || footer.version < 2 || footer.version > formatVersion ||
        footer.indexStart < 0 || footer.indexStart > footer.factsStart || footer.factsStart > footerStart)
        throw failure(Message::tr("The token cache %1 is damaged. Delete it and start again.").arg(path.string()));
    m_entries = {reinterpret_cast<const Entry*>(bytes.data() + footer.indexStart),
                 (footer.factsStart - footer.indexStart) / sizeof(Entry)};
    // Runs of 0.3.0 still show their examples from caches whose entries end before `sheetRow`.
    if (constexpr std::int64_t oldSize = offsetof(Entry, sheetRow); footer.version == 2) {
        for (std::int64_t at = footer.indexStart; at + oldSize <= footer.factsStart; at += oldSize)
            std::memcpy(&m_widenedEntries.emplace_back(), bytes.data() + at, oldSize);
        m_entries = m_widenedEntries;
    }
    nlohmann::json::parse(bytes.substr(footer.factsStart, footerStart - footer.factsStart)).get_to(m_facts);
}

Example TokenCache::operator[](std::int64_t index) const
{
    const Entry& entry = m_entries[index];
    if (entry.offset < 0 || entry.tokens < 0 || entry.labels < 0 ||
        entry.offset > std::ssize(m_file.bytes()) / std::int64_t{sizeof(std::int32_t)} - entry.tokens - entry.labels)
        throw failure(Message::tr("A token cache is damaged. Empty the folder cache in TRUESTEP_HOME."));
    const auto* ids = reinterpret_cast<const std::int32_t*>(m_file.bytes().data()) + entry.offset;
    return {{ids, ids + entry.tokens},
            {ids + entry.tokens, ids + entry.tokens + entry.labels},
            entry.value,
            entry.secondStart,
            entry.line,
            entry.lost,
            entry.sheetRow,
            entry.part};
}

void TokenCacheWriter::add(const Example& example)
{
    const TokenCache::Entry entry{m_file.size() / static_cast<std::int64_t>(sizeof(std::int32_t)),
                                  example.line,
                                  example.value,
                                  static_cast<std::int32_t>(example.tokens.size()),
                                  static_cast<std::int32_t>(example.labels.size()),
                                  example.secondStart,
                                  example.lost,
                                  example.sheetRow,
                                  example.part};
    m_index.write(&entry, sizeof entry);
    m_file.write(example.tokens.data(), example.tokens.size_bytes());
    m_file.write(example.labels.data(), example.labels.size_bytes());
}

void TokenCacheWriter::commit(const DataFacts& facts)
{
    m_file.write(std::string(m_file.size() % alignof(TokenCache::Entry), '\0'));
    CacheFooter footer{.indexStart = m_file.size()};
    m_file.write(m_index);
    footer.factsStart = m_file.size();
    m_file.write(nlohmann::json(facts).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    m_file.write(&footer, sizeof footer);
    m_file.commit();
}

} // namespace truestep
