#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace truestep {

/// Where points lie along x. They never fall. While each is one more than the last, they take no memory.
class Positions {
public:
    void add(double position);
    void addConsecutive(double first, size_t count);

    size_t size() const { return m_size; }
    double operator[](size_t index) const
    {
        return m_listed.empty() ? m_first + static_cast<double>(index) : m_listed[index];
    }
    /// How many lie before this position.
    size_t countBefore(double position) const;
    /// Not if there are none.
    size_t nearest(double position) const;

private:
    double m_first = 0;
    size_t m_size = 0;
    std::vector<double> m_listed;
};

/// One series and its smoothed form. It keeps every point, and the extremes of ever larger groups of them, so that a
/// view of any part costs about as much as it has pixels.
class Curve {
public:
    /// The extremes of some points. With no finite one, `low` is above `high`.
    struct Extent {
        float low = HUGE_VALF;
        float high = -HUGE_VALF;
        float smoothLow = HUGE_VALF;
        float smoothHigh = -HUGE_VALF;

        bool empty() const { return low > high; }
        void include(const Extent& other)
        {
            *this = {std::min(low, other.low), std::max(high, other.high), std::min(smoothLow, other.smoothLow),
                     std::max(smoothHigh, other.smoothHigh)};
        }
    };
    struct Knot {
        double x;
        Extent extent;
    };

    /// Smoothing is over about `window` points.
    Curve(std::shared_ptr<const Positions> positions, double window) : m_positions(std::move(positions))
    {
        setWindow(window);
    }

    void reserve(size_t points) { m_values.reserve(points); }
    /// Their positions are there already. NaN is missing, and infinity is a number that was not finite.
    void add(std::span<const float> values);
    void setWindow(double window);

    const Positions& positions() const { return *m_positions; }
    size_t size() const { return m_values.size(); }
    float value(size_t index) const { return m_values[index]; }
    bool hasValues() const { return m_hasValues || !m_notFinite.empty(); }
    const std::vector<size_t>& notFinite() const { return m_notFinite; }

    /// At most a knot for each of the `columns`, and one beyond each end. Every point between is in one of them.
    std::vector<Knot> trace(double from, double to, int columns) const;
    /// The point there that is highest or not finite, or else the nearest one. Not if there are none.
    size_t peak(double from, double to) const;

private:
    /// An exponential mean, divided by its weights so that it does not start from zero.
    struct Mean {
        float sum = 0;
        float weight = 0;
    };

    static constexpr size_t leafSize = 16;
    static constexpr size_t fanOut = 4;

    void summarize(size_t firstLeaf);
    Extent next(Mean& mean, float value) const;
    template <class Visit>
    void visitPoints(size_t begin, size_t end, const Visit& visit) const;

    std::shared_ptr<const Positions> m_positions;
    float m_kept = 0;
    std::vector<float> m_values;
    /// Before each leaf.
    std::vector<Mean> m_means{{}};
    /// The leaves, then groups of `fanOut` of the level before.
    std::vector<std::vector<Extent>> m_levels{{}};
    std::vector<size_t> m_notFinite;
    bool m_hasValues = false;
};

} // namespace truestep
