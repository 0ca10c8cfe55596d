#include "contract/data_split.h"

#include "base/random.h"
#include "contract/held_out.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace truestep {
namespace {

std::int64_t hashOf(std::span<const std::int32_t> ids)
{
    return static_cast<std::int64_t>(
        std::hash<std::string_view>()({reinterpret_cast<const char*>(ids.data()), ids.size_bytes()}));
}

/// Looks at the examples whose input falls into one of several `parts`, so that the tables stay small.
void findRepeatsInPart(const DataSplit& data, bool instructions, std::uint64_t part, std::uint64_t parts,
                       Repeats& repeats, const Progress& progress)
{
    const auto scan = [&](const Dataset& side, const auto& visit) {
        side.scan(
            [&](std::int64_t index) {
                const std::int64_t input = hashOf(instructions ? side[index].prompt() : side[index].tokens);
                if (static_cast<std::uint64_t>(input) % parts == part)
                    visit(index, input);
            },
            progress);
    };
    std::unordered_map<std::int64_t, bool> trainedOn;
    scan(data.eval, [&](std::int64_t, std::int64_t input) { trainedOn[input] = false; });

    std::unordered_set<std::uint64_t> seen;
    scan(data.train, [&](std::int64_t index, std::int64_t input) {
        const Example example = data.train[index];
        const RandomKey whole = RandomKey(instructions ? hashOf(example.tokens) : input)
                                    .with(hashOf(example.labels))
                                    .with(std::bit_cast<std::int64_t>(example.value));
        repeats.duplicates[index] = !seen.insert(whole.bits()).second;
        if (const auto found = trainedOn.find(input); found != trainedOn.end())
            repeats.sharedInTrain[index] = found->second = true;
    });
    scan(data.eval, [&](std::int64_t index, std::int64_t input) { repeats.sharedInEval[index] = trainedOn[input]; });
}

DataSplit holdOut(const fs::path& path, const RunSettings& settings, const Progress& progress)
{
    DataSplit split{openWhole(path)};
    const std::vector<bool> heldOut = heldOutExamples(split.train, settings, progress);
    split.eval.cache = split.train.cache;
    std::ranges::copy_if(split.train.rows, std::back_inserter(split.eval.rows),
                         [&](std::uint32_t row) { return heldOut[row]; });
    std::erase_if(split.train.rows, [&](std::uint32_t row) { return heldOut[row]; });
    return split;
}

} // namespace

void Dataset::scan(const std::function<void(std::int64_t)>& visit, const Progress& progress) const
{
    const std::int32_t* released = nullptr;
    for (std::int64_t index = 0; index < size(); ++index) {
        const std::int32_t* reached = (*this)[index].tokens.data();
        if (constexpr std::ptrdiff_t mostIds = 1 << 21; !released || reached - released > mostIds) {
            released = reached;
            cache->releasePages();
            progress.throwIfCancelled();
        }
        visit(index);
    }
}

Repeats findRepeats(const DataSplit& data, const RunSettings& settings, const Progress& progress)
{
    const auto flags = [](const Dataset& side) { return std::vector<bool>(side.rows.size()); };
    Repeats repeats{flags(data.train), flags(data.train), flags(data.eval)};
    constexpr std::int64_t mostInPart = 4'000'000;
    const std::int64_t parts = (data.train.size() + data.eval.size()) / mostInPart + 1;
    for (std::int64_t part = 0; part < parts; ++part) {
        progress.report({Message::tr("Looking for repeated examples")});
        findRepeatsInPart(data, infoOf(settings.task).chats, part, parts, repeats, progress);
    }
    return repeats;
}

Dataset openWhole(const fs::path& cache)
{
    const auto opened = std::make_shared<const TokenCache>(cache);
    return {opened, countUpTo<std::uint32_t>(opened->size())};
}

DataSplit openData(const fs::path& trainCache, const fs::path& evalCache, const RunSettings& settings,
                   const Progress& progress)
{
    DataSplit split = evalCache.empty() ? holdOut(trainCache, settings, progress)
                                        : DataSplit{openWhole(trainCache), openWhole(evalCache)};
    if (!settings.dropDuplicates)
        return split;
    const Repeats repeats = findRepeats(split, settings, progress);
    size_t kept = 0;
    for (size_t index = 0; index < split.train.rows.size(); ++index) {
        if (!repeats.duplicates[index] && !repeats.sharedInTrain[index])
            split.train.rows[kept++] = split.train.rows[index];
    }
    if (kept == 0)
        throw badInput(Message::tr("Every training example is also evaluated on, so drop_duplicates leaves none. "
                                   "Evaluate on other rows."),
                       "drop_duplicates");
    split.dropped = split.train.size() - static_cast<std::int64_t>(kept);
    split.train.rows.resize(kept);
    return split;
}

} // namespace truestep
