#pragma once

#include "runlog/curve.h"
#include "runlog/step_blocks.h"

namespace truestep {

/// The names of the curves that come from `steps`. They start with a colon, to stay apart from any metric's.
namespace step_curve {
inline constexpr const char* loss = ":loss";
inline constexpr const char* learningRate = ":learning_rate";
inline constexpr const char* gradNorm = ":grad_norm";
inline constexpr const char* speed = ":speed";
} // namespace step_curve

struct CurveOptions {
    XAxis axis = XAxis::Step;
    /// About how many points smoothing takes in. 1 for none.
    double window = 10;
};

/// All the curves of a run along one axis, and what is marked on them. One thread at a time.
class RunCurves {
public:
    /// It makes room for `expectedSteps`.
    explicit RunCurves(const CurveOptions& options = {}, std::int64_t expectedSteps = 0);

    void add(const StepBlock& block);
    /// All but its steps, which come first, as blocks.
    void add(const RunHistory& history);
    void setWindow(double window);

    XAxis axis() const { return m_options.axis; }
    const RunTally& tally() const { return m_tally; }
    const std::vector<RunEvent>& events() const { return m_events; }
    const std::vector<DeviceUse>& devices() const { return m_devices; }
    /// Those that have a point.
    std::vector<std::string> names() const;
    /// Null if it has no point.
    const Curve* find(const std::string& name) const;
    /// The steps of that curve's points.
    const Positions& stepsOf(const std::string& name) const { return *m_series.at(name).steps; }
    /// Where a step lies along the axis. NaN if the log does not tell.
    double positionOf(std::int64_t step) const;

    /// "load", "memory" or "speed" of a rank.
    static std::string deviceCurve(const char* figure, std::int64_t rank);
    /// Evaluations and the schedule hold no noise, so they are drawn as they are.
    static bool isSmoothed(const std::string& name);

private:
    struct Series {
        std::shared_ptr<Positions> steps;
        std::shared_ptr<Positions> positions;
        Curve curve;
    };

    void addPoint(const std::string& name, std::int64_t step, double value);
    double windowOf(const std::string& name) const { return isSmoothed(name) ? m_options.window : 1; }

    CurveOptions m_options;
    RunTally m_tally;
    std::shared_ptr<Positions> m_steps = std::make_shared<Positions>();
    std::shared_ptr<Positions> m_positions;
    std::map<std::string, Series> m_series;
    std::vector<RunEvent> m_events;
    std::vector<DeviceUse> m_devices;
};

} // namespace truestep
