#include "runlog/run_curves.h"

namespace truestep {
namespace {

constexpr std::array stepCurveNames{step_curve::loss, step_curve::learningRate, step_curve::gradNorm,
                                    step_curve::speed};

} // namespace

RunCurves::RunCurves(const CurveOptions& options, std::int64_t expectedSteps)
    : m_options(options), m_positions(options.axis == XAxis::Step ? m_steps : std::make_shared<Positions>())
{
    for (const char* name : stepCurveNames) {
        Curve& curve =
            m_series.emplace(name, Series{m_steps, m_positions, {m_positions, windowOf(name)}}).first->second.curve;
        curve.reserve(std::clamp<std::int64_t>(expectedSteps, 0, 1 << 24));
    }
}

void RunCurves::add(const StepBlock& block)
{
    m_tally = block.reached;
    const size_t count = block.values[0].size();
    if (block.positions[0].empty())
        m_steps->addConsecutive(static_cast<double>(m_tally.lastStep + 1) - static_cast<double>(count), count);
    for (const double step : block.positions[0])
        m_steps->add(step);
    for (size_t index = 0; m_positions != m_steps && index < count; ++index)
        m_positions->add(block.positions.at(static_cast<size_t>(m_options.axis))[index]);
    for (size_t value = 0; value < stepCurveNames.size(); ++value)
        m_series.at(stepCurveNames[value]).curve.add(block.values[value]);
}

void RunCurves::add(const RunHistory& history)
{
    for (const MetricRecord& metric : history.metrics)
        addPoint(metric.name, metric.step, metric.value);
    for (const DeviceUse& use : history.devices) {
        for (const auto& [figure, value] :
             {std::pair{"load", 100 * use.load}, {"memory", use.memoryBytes / 1e6}, {"speed", use.tokensPerSecond}}) {
            if (std::isfinite(value))
                addPoint(deviceCurve(figure, use.rank), use.step, value);
        }
    }
    m_events.insert(m_events.end(), history.events.begin(), history.events.end());
    m_devices.insert(m_devices.end(), history.devices.begin(), history.devices.end());
}

void RunCurves::addPoint(const std::string& name, std::int64_t step, double value)
{
    auto found = m_series.find(name);
    if (found == m_series.end()) {
        const auto positions = std::make_shared<Positions>();
        found =
            m_series.emplace(name, Series{std::make_shared<Positions>(), positions, {positions, windowOf(name)}}).first;
    }
    Series& series = found->second;
    if (series.steps == m_steps) // Another tool's metric may have any name.
        return;
    series.steps->add(static_cast<double>(step));
    series.positions->add(positionOf(step));
    series.curve.add(std::array{plottedValue(value)});
}

void RunCurves::setWindow(double window)
{
    m_options.window = window;
    for (auto& [name, series] : m_series)
        series.curve.setWindow(windowOf(name));
}

std::vector<std::string> RunCurves::names() const
{
    std::vector<std::string> names;
    for (const auto& [name, series] : m_series) {
        if (series.curve.hasValues())
            names.push_back(name);
    }
    return names;
}

const Curve* RunCurves::find(const std::string& name) const
{
    const auto found = m_series.find(name);
    return found != m_series.end() && found->second.curve.hasValues() ? &found->second.curve : nullptr;
}

double RunCurves::positionOf(std::int64_t step) const
{
    if (m_options.axis == XAxis::Step || step == 0)
        return static_cast<double>(step);
    return m_steps->size() == 0 ? std::nan("") : (*m_positions)[m_steps->nearest(static_cast<double>(step))];
}

std::string RunCurves::deviceCurve(const char* figure, std::int64_t rank)
{
    return std::string(":device/") + figure + "/" + std::to_string(rank);
}

bool RunCurves::isSmoothed(const std::string& name)
{
    return name != step_curve::learningRate && !name.starts_with("eval/") && !name.starts_with("best/") &&
           !name.starts_with(":device/");
}

} // namespace truestep
