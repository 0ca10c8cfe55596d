#include "contract/held_out.h"

#include "base/random.h"
#include "contract/class_balance.h"
#include "contract/listed_rows.h"

#include <cmath>

namespace truestep {
namespace {

std::int64_t rowsIn(const Dataset& whole)
{
    return whole.size() - whole.cache->facts().laterParts;
}

/// Calls `visit` with each example and the number of its row.
template <class Visit>
void forEachWithRow(const Dataset& whole, const Visit& visit)
{
    const bool oneEach = rowsIn(whole) == whole.size();
    for (std::int64_t index = 0, row = -1; index < whole.size(); ++index) {
        row += oneEach || whole[index].part == 0 ? 1 : 0;
        visit(index, row);
    }
}

/// For each row its rarest class, or one past the last class if it has none.
std::vector<std::int32_t> strataOf(const Dataset& whole, const Progress& progress)
{
    std::vector<std::int64_t> counts = countClasses(whole, progress);
    const auto none = static_cast<std::int32_t>(counts.size());
    counts.push_back(std::numeric_limits<std::int64_t>::max());
    std::vector<std::int32_t> strata(rowsIn(whole), none);
    forEachWithRow(whole, [&](std::int64_t index, std::int64_t row) {
        for (const std::int32_t label : whole[index].labels) {
            const std::int32_t id = label == noTarget ? none : whole.cache->facts().classId(label);
            if (std::pair(counts[id], id) < std::pair(counts[strata[row]], strata[row]))
                strata[row] = id;
        }
    });
    return strata;
}

/// Of each stratum its share, but at least one row and never all.
std::vector<bool> drawRows(const std::vector<std::int32_t>& strata, double fraction)
{
    std::vector<std::int64_t> sizes(std::ranges::max(strata) + 1);
    for (const std::int32_t stratum : strata)
        ++sizes[stratum];
    // Rounding the running total keeps the sum right.
    std::vector<std::int64_t> wanted;
    const auto shareOf = [&](std::int64_t rows) { return std::llround(fraction * static_cast<double>(rows)); };
    for (std::int64_t before = 0; const std::int64_t size : sizes) {
        wanted.push_back(std::min<std::int64_t>(std::max(shareOf(before + size) - shareOf(before), 1LL), size - 1));
        before += size;
    }

    const auto places = permutation<std::uint32_t>(std::ssize(strata), RandomKey(0).with("held out"));
    std::vector<std::uint32_t> order(places.size());
    for (std::uint32_t row = 0; row < places.size(); ++row)
        order[places[row]] = row;
    std::vector<bool> drawn(strata.size());
    for (const std::uint32_t row : order)
        drawn[row] = wanted[strata[row]]-- > 0;
    return drawn;
}

std::vector<bool> listedExamples(const Dataset& whole, const RunSettings& settings, const Progress& progress)
{
    const ListedRows listed(settings, "eval_rows");
    listed.requireIn(whole, progress);
    std::vector<bool> flags(whole.size());
    for (std::int64_t index = 0; index < whole.size(); ++index)
        flags[index] = listed.contains(whole, index);
    if (std::ranges::count(flags, false) == 0)
        throw badInput(Message::tr("eval_rows lists every row, which leaves none to train on."), "eval_rows");
    return flags;
}

} // namespace

std::vector<bool> heldOutExamples(const Dataset& whole, const RunSettings& settings, const Progress& progress)
{
    if (!settings.evalRows.empty())
        return listedExamples(whole, settings, progress);
    std::vector<bool> flags(whole.size());
    if (settings.evalFraction == 0 || whole.size() == 0)
        return flags;
    std::vector<bool> rows;
    if (settings.evalSplit == "stratified" && !whole.cache->facts().labelNames.empty())
        rows = drawRows(strataOf(whole, progress), settings.evalFraction);
    // Also where no class has two rows.
    if (std::ranges::count(rows, true) == 0)
        rows = drawRows(std::vector<std::int32_t>(rowsIn(whole)), settings.evalFraction);
    forEachWithRow(whole, [&](std::int64_t index, std::int64_t row) { flags[index] = rows[row]; });
    return flags;
}

} // namespace truestep
