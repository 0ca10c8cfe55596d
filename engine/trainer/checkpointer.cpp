#include "trainer/checkpointer.h"

#include "contract/users_files.h"
#include "trainer/weights/model_folder.h"

namespace truestep {

Checkpointer::Checkpointer(const Job& job, const TaskModel& model, const Optimizer& optimizer,
                           const ModelWriter& writer, const Group& group, const WorkerHooks& hooks)
    : m_job(job), m_model(model), m_optimizer(optimizer), m_writer(writer), m_group(group), m_hooks(hooks)
{
}

std::array<std::pair<std::string, Plane>, 2> Checkpointer::moments() const
{
    return {{{"exp_avg.", m_optimizer.means()}, {"exp_avg_sq.", m_optimizer.variances()}}};
}

void Checkpointer::restore(TrainerState& state)
{
    // Other machines have no copy of it.
    const fs::path folder = m_group.leads() ? m_job.checkpoint : fs::path();
    m_savedState = m_group.fromLeader(folder.empty() ? "" : Checkpoint{folder}.state().value().text());
    if (m_savedState.empty())
        return;
    state = TrainerState::fromText(m_savedState);
    m_savedFolder = folder;

    StoredWeights weights(folder, m_model.spec(), m_model.lora().rank > 0);
    const auto copy = [&](const std::string& name, const Tensor& stored, const Tensor& target) {
        m_hooks.report(Busy{Message::tr("Loading the checkpoint")});
        if (!stored.defined())
            throw weights.mismatch(Message::tr("%1 is missing").arg(name));
        weights.copy(name, stored, target);
    };
    const Parameters& parameters = m_model.parameters();
    spreadPlane(parameters, m_group, mastersOf(parameters),
                [&](const std::string& name, const Tensor& target) { copy(name, weights.take(name), target); });
    NamedTensors stored = folder.empty() ? NamedTensors() : readTensors(folder / Checkpoint::optimizerName);
    for (const auto& moment : moments())
        spreadPlane(parameters, m_group, moment.second, [&](const std::string& name, const Tensor& target) {
            copy(name, stored[moment.first + name], target);
        });
}

void Checkpointer::save(const TrainerState& state)
{
    // A run that has taken no step starts again as quickly.
    if (state.step == 0 || state.text() == m_savedState)
        return;
    const Checkpoint checkpoint = Checkpoint::of(m_job.outputFolder, state.step);
    vacate(checkpoint.weights());
    std::optional<StagedFolder> staged;
    if (m_group.leads())
        staged.emplace(checkpoint.folder);
    const fs::path folder = staged ? staged->path() : fs::path();
    if (!m_best || m_best->step != state.step)
        m_writer.write(folder, false);
    else if (staged)
        m_best->linkInto(folder);
    writeMoments(folder);
    if (staged) {
        Checkpoint::seal(folder, state, m_writer.heartbeat());
        m_hooks.secureReports();
        staged->commit();
    }
    m_hooks.report(RunEvent::now(state.step, event_kind::checkpoint, Message::tr("Saved a checkpoint.")));
    m_savedState = state.text();
    m_savedAt = Clock::now();
    m_savedFolder = checkpoint.folder;
}

WeightSet Checkpointer::bestAt(std::int64_t step) const
{
    return WeightSet::in(WeightSet::bestFolderOf(m_job.outputFolder), step);
}

void Checkpointer::saveAsBest(std::int64_t step)
{
    m_best.reset();
    vacate(bestAt(step));
    m_writer.save(bestAt(step), false);
    m_best = bestAt(step);
}

void Checkpointer::finish(const TrainerState& state, bool complete)
{
    const fs::path model = m_job.outputFolder / Job::modelFolderName;
    vacate({model, state.step});
    if (state.step == 0)
        return m_writer.save({model, 0}, m_job.settings.mergeLora);
    save(state);
    if (!m_group.leads())
        return;
    const WeightSet last{m_savedFolder, state.step};
    const WeightSet best = bestAt(state.bestStep);
    const bool hasBest = fs::exists(best.folder) && !best.damage(m_writer.heartbeat());
    if (hasBest && m_job.settings.loadBestModelAtEnd) {
        m_writer.publish(best, model);
        const fs::path lastModel = m_job.outputFolder / Job::lastModelFolderName;
        vacate({lastModel, state.step});
        return m_writer.publish(last, lastModel);
    }
    m_writer.publish(last, model);
    // A finished run that merges needs its base no more.
    if (hasBest && complete && best.step != last.step && m_writer.merges() &&
        !fs::exists(best.folder / model_file::weights)) {
        vacate(best);
        m_writer.publish(best, best.folder);
    }
}

void Checkpointer::vacate(const WeightSet& weights) const
{
    if (!m_group.leads())
        return;
    if (const auto event = rescueUsersFiles(weights, m_job.outputFolder))
        m_hooks.report(*event);
}

void Checkpointer::writeMoments(const fs::path& folder) const
{
    NamedList layout;
    for (const auto& [prefix, plane] : moments()) {
        for (const auto& [name, shape] :
             layoutOf(m_model.parameters(), [](const Parameter& each) { return !each.frozen; }))
            layout.emplace_back(prefix + name, shape);
    }
    std::optional<SafetensorsWriter> file;
    if (m_group.leads())
        file.emplace(folder / Checkpoint::optimizerName, layout);
    for (const auto& [prefix, plane] : moments()) {
        collectPlane(m_model.parameters(), m_group, plane, [&](const std::string&, const Tensor& values) {
            m_hooks.report(ModelWriter::saving());
            file->append(values);
        });
    }
    if (file)
        file->commit();
}

bool Checkpointer::overdue() const
{
    return Clock::now() - m_savedAt >= std::chrono::duration<double, std::ratio<60>>(m_job.settings.saveMinutes);
}

} // namespace truestep
