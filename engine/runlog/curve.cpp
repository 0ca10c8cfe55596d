#include "runlog/curve.h"

#include <ranges>

namespace truestep {

void Positions::add(double position)
{
    if (m_size == 0)
        m_first = position;
    if (m_listed.empty() && position != (*this)[m_size] && m_size > 0) {
        for (size_t index = 0; index < m_size; ++index)
            m_listed.push_back(m_first + static_cast<double>(index));
    }
    if (!m_listed.empty())
        m_listed.push_back(position);
    ++m_size;
}

void Positions::addConsecutive(double first, size_t count)
{
    for (size_t index = 0; index < count; ++index) {
        add(first + static_cast<double>(index));
        if (m_listed.empty()) {
            m_size += count - index - 1;
            return;
        }
    }
}

size_t Positions::countBefore(double position) const
{
    if (m_listed.empty())
        return static_cast<size_t>(
            std::fmin(std::fmax(std::ceil(position - m_first), 0.0), static_cast<double>(m_size)));
    return std::ranges::lower_bound(m_listed, position) - m_listed.begin();
}

size_t Positions::nearest(double position) const
{
    const size_t after = std::min(countBefore(position), m_size - 1);
    return after > 0 && position - (*this)[after - 1] < (*this)[after] - position ? after - 1 : after;
}

void Curve::add(std::span<const float> values)
{
    const size_t known = size();
    m_values.insert(m_values.end(), values.begin(), values.end());
    summarize(known / leafSize);
}

void Curve::setWindow(double window)
{
    if (const auto kept = static_cast<float>(1 - 1 / window); kept != m_kept) {
        m_kept = kept;
        summarize(0);
    }
}

inline Curve::Extent Curve::next(Mean& mean, float value) const
{
    if (!std::isfinite(value))
        return {};
    mean = {mean.sum * m_kept + value, mean.weight * m_kept + 1};
    const float smooth = mean.sum / mean.weight;
    return {value, value, smooth, smooth};
}

void Curve::summarize(size_t firstLeaf)
{
    const size_t leaves = (size() + leafSize - 1) / leafSize;
    m_levels[0].resize(leaves);
    m_means.resize(leaves + 1);
    m_notFinite.erase(std::ranges::lower_bound(m_notFinite, firstLeaf * leafSize), m_notFinite.end());
    Mean mean = m_means[firstLeaf];
    for (size_t leaf = firstLeaf; leaf < leaves; ++leaf) {
        Extent extent;
        size_t others = 0;
        const auto values = std::span(m_values).subspan(leaf * leafSize, std::min(leafSize, size() - leaf * leafSize));
        for (const float value : values) {
            if (std::isfinite(value))
                extent.include(next(mean, value));
            else
                ++others;
        }
        for (size_t index = 0; others > 0 && index < values.size(); ++index) {
            if (std::isinf(values[index]))
                m_notFinite.push_back(leaf * leafSize + index);
        }
        // A mean that fades to nothing would go on in slow denormal numbers.
        mean.sum = std::abs(mean.sum) < 1e-30F ? 0 : mean.sum;
        m_hasValues = m_hasValues || others < values.size();
        m_levels[0][leaf] = extent;
        m_means[leaf + 1] = mean;
    }
    size_t first = firstLeaf;
    for (size_t level = 1; m_levels[level - 1].size() > 1; ++level) {
        first = level < m_levels.size() ? first / fanOut : 0;
        m_levels.resize(std::max(m_levels.size(), level + 1));
        const std::vector<Extent>& below = m_levels[level - 1];
        m_levels[level].resize(first);
        m_levels[level].resize((below.size() + fanOut - 1) / fanOut);
        for (size_t index = first * fanOut; index < below.size(); ++index)
            m_levels[level][index / fanOut].include(below[index]);
    }
}

template <class Visit>
void Curve::visitPoints(size_t begin, size_t end, const Visit& visit) const
{
    Mean mean = m_means[begin / leafSize];
    for (size_t index = begin / leafSize * leafSize; index < begin; ++index)
        next(mean, m_values[index]);
    for (size_t index = begin; index < end; ++index)
        visit(index, next(mean, m_values[index]));
}

std::vector<Curve::Knot> Curve::trace(double from, double to, int columns) const
{
    std::vector<Knot> knots;
    const Positions& x = *m_positions;
    if (size() == 0 || std::isnan(x[size() - 1]))
        return knots;
    knots.reserve(columns + 3);
    const double width = (to - from) / columns;
    const size_t end = std::min(x.countBefore(to) + 1, size());
    size_t index = std::min(std::max<size_t>(x.countBefore(from), 1) - 1, end);

    double columnEnd = -HUGE_VAL;
    const auto take = [&](size_t first, const Extent& extent) {
        if (extent.empty())
            return;
        if (const double at = x[first]; at >= columnEnd) {
            columnEnd = at < from ? from : from + (std::floor((at - from) / width) + 1) * width;
            knots.push_back({at, extent});
        } else {
            knots.back().extent.include(extent);
        }
    };
    // The largest group that starts here and is no wider than a column, or else single points up to the next leaf.
    while (index < end) {
        const auto fits = [&](size_t count) {
            return (index & (count - 1)) == 0 && index + count < end && x[index] >= from &&
                   x[index + count - 1] - x[index] <= width;
        };
        if (!fits(leafSize)) {
            const size_t stop = std::min(end, (index / leafSize + 1) * leafSize);
            visitPoints(index, stop, take);
            index = stop;
            continue;
        }
        size_t level = 0;
        size_t count = leafSize;
        size_t group = index / leafSize;
        for (; fits(count * fanOut); ++level, group /= fanOut)
            count *= fanOut;
        take(index, m_levels[level][group]);
        index += count;
    }
    return knots;
}

size_t Curve::peak(double from, double to) const
{
    size_t highest = std::min(m_positions->nearest((from + to) / 2), size() - 1);
    const size_t end = std::min(m_positions->countBefore(to), size());
    for (size_t index = m_positions->countBefore(from); index < end; ++index) {
        if (m_values[index] > m_values[highest] || std::isnan(m_values[highest]))
            highest = index;
    }
    return highest;
}

} // namespace truestep
