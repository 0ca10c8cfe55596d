// Steps are also stored in blocks of columns, since reading ten million rows takes seconds.
#include "runlog/step_blocks.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace truestep {
namespace {

constexpr std::int64_t stepsInBlock = 8192;

/// A block's parts are its positions, then its values, then its tally.
constexpr std::int64_t firstValuePart = 5;
constexpr std::int64_t tallyPart = firstValuePart + StepBlock::ValueCount;

template <class Element>
Blob blobOf(const std::vector<Element>& elements)
{
    return std::as_bytes(std::span(elements));
}

template <class Element>
void fillFrom(std::vector<Element>& elements, Blob blob)
{
    elements.resize(blob.size() / sizeof(Element));
    std::ranges::copy(blob.first(elements.size() * sizeof(Element)), reinterpret_cast<std::byte*>(elements.data()));
}

RunTally tallyFrom(Blob blob)
{
    std::vector<RunTally> one;
    fillFrom(one, blob);
    return one.at(0);
}

double countOrNan(std::int64_t count)
{
    return count == StepRecord::unknown ? std::nan("") : static_cast<double>(count);
}

void addStep(StepBlock& block, const StepRecord& step, const std::set<double>& resumeTimes)
{
    RunTally& tally = block.reached;
    const auto resume = resumeTimes.upper_bound(tally.lastTime);
    const bool follows = tally.steps++ > 0 && (resume == resumeTimes.end() || *resume > step.wallTime);
    const double own = std::isnan(step.seconds) && !std::isnan(step.wallTime) ? 0 : step.seconds;
    tally.elapsedSeconds += follows ? std::max(step.wallTime - tally.lastTime, 0.0) : own;
    tally.lastStep = step.step;
    tally.epoch = std::max(tally.epoch, step.epoch); // Positions never fall, whatever another tool has logged.
    tally.examples += countOrNan(step.examples);
    tally.tokens += countOrNan(step.tokens);
    tally.trainingSeconds += step.seconds;
    tally.lastTime = step.wallTime;

    const std::array positions{static_cast<double>(step.step), tally.epoch, tally.examples, tally.tokens,
                               tally.elapsedSeconds};
    for (size_t axis = 0; axis < positions.size(); ++axis)
        block.positions[axis].push_back(positions[axis]);
    const std::array values{step.status == step_status::nonFinite && !std::isfinite(step.loss) ? HUGE_VAL : step.loss,
                            step.learningRate,
                            step.status == step_status::nonFinite && step.targets > 0 ? HUGE_VAL : step.gradNorm,
                            step.targets > 0 ? static_cast<double>(step.tokens) / step.seconds : std::nan("")};
    for (size_t value = 0; value < values.size(); ++value)
        block.values[value].push_back(std::isnan(values[value]) ? NAN : plottedValue(values[value]));
}

} // namespace

float plottedValue(double value)
{
    return std::isfinite(value) ? static_cast<float>(std::clamp(value, -1e30, 1e30)) : HUGE_VALF;
}

void StepBlocks::readRows(RunId run, const RunTally& after, const std::function<void(const StepBlock&)>& visit) const
{
    std::set<double> resumeTimes;
    auto resumes = m_database.prepare("SELECT wall_time FROM event_rows WHERE run_id = ? AND kind IN (?, ?)")
                       .with(run, event_kind::resumed, event_kind::branched);
    for (double time = 0; resumes.read(time);)
        resumeTimes.insert(time);

    StepBlock block{.reached = after};
    const auto flush = [&] {
        std::vector<double>& steps = block.positions[0];
        if (steps.empty())
            return;
        if (steps.back() - steps.front() + 1 == static_cast<double>(steps.size()))
            steps.clear();
        visit(block);
        block = {.reached = block.reached};
    };
    HistoryLog(m_database).visitSteps(run, after.lastStep, [&](const StepRecord& step) {
        addStep(block, step, resumeTimes);
        if (std::ssize(block.values[0]) == stepsInBlock)
            flush();
    });
    flush();
}

void StepBlocks::read(RunId run, const RunTally& after, XAxis axis,
                      const std::function<void(const StepBlock&)>& visit) const
{
    StepBlock block{.reached = after};
    if (after.steps == 0) {
        auto parts =
            m_database
                .prepare("SELECT part, bytes FROM block_rows WHERE run_id = ? AND (part IN (0, ?) OR part >= ?) "
                         "ORDER BY last_step, part")
                .with(run, static_cast<std::int64_t>(axis), firstValuePart);
        std::int64_t part = 0;
        for (Blob bytes; parts.read(part, bytes);) {
            if (part < firstValuePart) {
                fillFrom(block.positions.at(part), bytes);
            } else if (part < tallyPart) {
                fillFrom(block.values.at(part - firstValuePart), bytes);
            } else {
                block.reached = tallyFrom(bytes);
                visit(block);
            }
        }
    }
    readRows(run, block.reached, visit);
}

RunTally StepBlocks::packedTally(RunId run) const
{
    auto last = m_database.prepare("SELECT bytes FROM block_rows WHERE run_id = ? ORDER BY last_step DESC, part DESC");
    Blob bytes;
    return last.with(run).read(bytes) ? tallyFrom(bytes) : RunTally();
}

RunTally StepBlocks::tally(RunId run) const
{
    RunTally tally = packedTally(run);
    readRows(run, tally, [&](const StepBlock& block) { tally = block.reached; });
    return tally;
}

void StepBlocks::pack(RunId run, bool all) const
{
    const auto wanted = [&](std::int64_t steps) { return steps >= (all ? 256 : stepsInBlock); };
    if (!wanted(m_database.number("SELECT max(step) FROM step_rows WHERE run_id = ?", run) - packedTally(run).lastStep))
        return;
    m_database.write([&] {
        auto insert = m_database.prepare("INSERT INTO block_rows VALUES (?, ?, ?, ?)");
        readRows(run, packedTally(run), [&](const StepBlock& block) {
            if (!wanted(std::ssize(block.values[0])))
                return;
            std::int64_t part = 0;
            const auto store = [&](const auto& column) {
                insert.with(run, block.reached.lastStep, part++, blobOf(column)).next();
            };
            std::ranges::for_each(block.positions, store);
            std::ranges::for_each(block.values, store);
            store(std::vector{block.reached});
        });
    });
}

} // namespace truestep
