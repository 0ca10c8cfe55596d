#include "study/source_rows.h"

#include "base/content_hash.h"
#include "runlog/origin.h"

namespace truestep {
namespace {

/// Of a text, a list of words, or a chat. Empty for anything else.
std::string writtenText(const Json& value)
{
    if (value.is_object())
        return writtenText(value.value("content", value.value("value", value.value("text", Json()))));
    if (!value.is_array())
        return value.is_string() ? value.get<std::string>() : "";
    std::string text;
    for (const Json& item : value)
        text += (text.empty() ? "" : item.is_object() ? "\n" : " ") + writtenText(item);
    return text;
}

std::string textOfRow(const Row& row, const DataFacts& facts, Objective objective)
{
    std::string text;
    for (const char* key :
         {"text_column", "text_pair_column", "messages_column", "prompt_column", "completion_column"}) {
        const auto column = facts.columns.find(key);
        if (column == facts.columns.end())
            continue;
        for (const std::string& name :
             row.fields.contains(column->second) ? std::vector{column->second} : commaSeparated(column->second)) {
            if (const std::string part = writtenText(row.fields.value(name, Json())); !part.empty())
                text += (text.empty() ? "" : "\n") + part;
        }
    }
    // It may be the first word of a file that has a word a row.
    if (objective == Objective::Tag && text.find(' ') == std::string::npos)
        return {};
    constexpr qsizetype mostCharacters = 4000;
    return QString::fromStdString(text).left(mostCharacters).toStdString();
}

} // namespace

std::vector<fs::path> unchangedFiles(const RunRecord& run, const Examples& examples, const Dataset& side,
                                     const Home& home, const Progress& progress)
{
    const bool ownFile = &side == &examples.data().eval && !examples.settings().evalFile.empty();
    std::vector<fs::path> files = filesNamedBy(examples.settings(), ownFile ? "eval_file" : "train_file");
    if (hashOfFiles(files, progress) != Origin(run, home).fact(ownFile ? "eval_hash" : "train_hash"))
        throw badInput(
            Message::tr("%1 has changed since the run trained. Restore it, or train again.").arg(files.at(0).string()));
    return files;
}

void visitSourceRows(const std::vector<fs::path>& files, const RunSettings& settings, const TokenCache& cache,
                     const SourceVisitor& visit, const Progress& progress)
{
    std::int64_t next = 0;
    const auto placeOfNext = [&] { return FileAndLine(cache.facts().fileOf(next), cache[next].line); };
    FileAndLine lastMatched;
    for (std::int64_t file = 0; file < std::ssize(files); ++file) {
        const auto match = [&](const Row& row) {
            const FileAndLine place(file, row.line);
            while (next < cache.size() && (cache[next].part > 0 || placeOfNext() < place))
                ++next;
            const bool matches = next < cache.size() && placeOfNext() == place;
            if (!matches && lastMatched == place)
                throw badInput(Message::tr("%1 has several rows on one line, and not all were used, so they cannot be "
                                           "told apart. Save it as JSON Lines, and train again.")
                                   .arg(files[file].filename().string()));
            lastMatched = matches ? place : lastMatched;
            visit(row, matches ? next++ : -1);
        };
        readRows(files[file], settings, match, progress);
    }
}

std::vector<std::string> ownTexts(const RunRecord& run, const Examples& examples, std::span<const std::int64_t> numbers,
                                  const Home& home, const Progress& progress)
{
    std::map<const TokenCache*, std::pair<const Dataset*, std::map<std::int64_t, size_t>>> wanted;
    for (size_t i = 0; i < numbers.size(); ++i) {
        const auto [side, index] = examples.locate(numbers[i]);
        wanted[side.cache.get()].first = &side;
        wanted[side.cache.get()].second[side.rows[index]] = i;
    }
    std::vector<std::string> texts(numbers.size());
    for (const auto& [cache, ofCache] : wanted) {
        const auto& places = ofCache.second;
        const auto keep = [&, &facts = cache->facts()](const Row& row, std::int64_t example) {
            if (const auto place = places.find(example); place != places.end())
                texts[place->second] = textOfRow(row, facts, objectiveOf(run.settings));
        };
        try {
            visitSourceRows(unchangedFiles(run, examples, *ofCache.first, home, progress), examples.settings(), *cache,
                            keep, progress);
        } catch (const Error&) {
            for (const auto& [example, place] : places)
                texts[place].clear();
        }
    }
    for (size_t i = 0; i < texts.size(); ++i) {
        if (texts[i].empty())
            texts[i] = examples.tokensText(numbers[i]);
    }
    return texts;
}

} // namespace truestep
