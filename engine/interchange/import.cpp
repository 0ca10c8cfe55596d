#include "interchange/import.h"

#include "interchange/foreign_log.h"
#include "text/data_files.h"

#include <QDateTime>
#include <QFileInfo>

#include <bit>

namespace truestep {
namespace {

constexpr const char* lightningName = "metrics.csv";

bool isCheckpointFolder(const fs::path& folder)
{
    return folder.filename().string().starts_with("checkpoint-");
}

/// A checkpoint's state is that of the run in the folder above.
fs::path runFolderOf(const fs::path& file)
{
    const fs::path folder = file.parent_path();
    return file.filename() == trainerStateName && isCheckpointFolder(folder) ? folder.parent_path() : folder;
}

bool isForeignLog(const fs::path& file)
{
    return isEventFile(file) || file.filename() == trainerStateName || file.filename() == lightningName;
}

/// Of the logs of one folder, those that tell most. Of several states, the fullest and the newest.
std::vector<fs::path> chooseFiles(std::vector<fs::path> files)
{
    std::ranges::sort(files); // The names of event files start with their times.
    if (const auto csv = std::ranges::find(files, lightningName, &fs::path::filename); csv != files.end())
        return {*csv};
    if (std::ranges::none_of(files, isEventFile)) {
        const fs::path fullest =
            std::ranges::max(files, {}, [](const fs::path& file) { return QFileInfo(file).size(); });
        const fs::path newest =
            std::ranges::max(files, {}, [](const fs::path& file) { return QFileInfo(file).lastModified(); });
        return newest == fullest ? std::vector{fullest} : std::vector{fullest, newest};
    }
    std::erase_if(files, std::not_fn(isEventFile));
    return files;
}

ForeignLog readFiles(const std::vector<fs::path>& files)
{
    ForeignLog foreign;
    for (const fs::path& file : files) {
        if (isEventFile(file))
            readEventFile(file, foreign);
        else if (extensionOf(file) == ".json")
            readTrainerState(file, foreign);
        else if (extensionOf(file) == ".csv")
            readLightningMetrics(file, foreign);
        else
            throw badInput(Message::tr("%1 is no trainer_state.json, TensorBoard event file or Lightning metrics.csv.")
                               .arg(file.string()));
    }
    return foreign;
}

bool sameNumber(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

/// A name that is taken gets a number after it.
bool isNumberedFrom(const std::string& name, const std::string& stem)
{
    return name == stem ||
           (name.starts_with(stem + "-") && name.find_first_not_of("0123456789", stem.size() + 1) == std::string::npos);
}

/// Whether `whole` has every value of `part`.
bool holdsAll(const RunHistory& whole, const RunHistory& part)
{
    const auto hasStep = [&](const StepRecord& step) {
        const auto found = std::ranges::lower_bound(whole.steps, step.step, {}, &StepRecord::step);
        return found != whole.steps.end() && found->step == step.step &&
               std::ranges::all_of(
                   std::array{&StepRecord::loss, &StepRecord::learningRate, &StepRecord::gradNorm},
                   [&](auto column) { return std::isnan(step.*column) || step.*column == (*found).*column; });
    };
    const auto hasMetric = [&](const MetricRecord& metric) {
        const auto place = [](const MetricRecord& each) { return std::tie(each.step, each.name); };
        const auto found = std::ranges::lower_bound(whole.metrics, place(metric), {}, place);
        return found != whole.metrics.end() && place(*found) == place(metric) && sameNumber(found->value, metric.value);
    };
    return std::ranges::all_of(part.steps, hasStep) && std::ranges::all_of(part.metrics, hasMetric);
}

ForeignLog readSource(const ForeignSource& source)
{
    if (source.files.size() != 2 || isEventFile(source.files[0]))
        return readFiles(source.files);
    // In a folder that is used again, the fullest state may be an earlier job's.
    ForeignLog fullest = readFiles({source.files[0]});
    ForeignLog newest = readFiles({source.files[1]});
    return holdsAll(fullest.history(), newest.history()) ? std::move(fullest) : std::move(newest);
}

/// Without its id.
RunRecord recordOf(const ForeignSource& source, const ForeignLog& foreign, const RunHistory& history, bool growing)
{
    RunRecord run{.settings = formerSettings(), .totalSteps = foreign.totalSteps, .source = source.place};
    for (const auto& [key, text] : foreign.settings) {
        findSetting(key).assign(run.settings, text);
        run.importedKeys.insert(key);
    }
    const double started = history.steps.empty() ? std::nan("") : history.steps[0].wallTime;
    run.createdAt = (started > 0 && started < 1e11 ? QDateTime::fromSecsSinceEpoch(std::llround(started))
                                                   : QFileInfo(source.files[0]).lastModified())
                        .toUTC()
                        .toString(Qt::ISODate)
                        .toStdString();
    const bool unfinished = !foreign.ended && (history.steps.empty() ? 0 : history.steps.back().step) < run.totalSteps;
    run.state = growing && !foreign.ended ? RunState::Running : unfinished ? RunState::Stopped : RunState::Finished;
    return run;
}

/// Writes only what is new, after removing what has changed.
void updateHistory(const HistoryLog& log, RunId id, const RunHistory& there, RunHistory wanted)
{
    auto [step, wantedStep] =
        std::ranges::mismatch(there.steps, wanted.steps, [](const StepRecord& a, const StepRecord& b) {
            return a.step == b.step && sameNumber(a.loss, b.loss) && sameNumber(a.learningRate, b.learningRate) &&
                   sameNumber(a.gradNorm, b.gradNorm) && sameNumber(a.epoch, b.epoch);
        });
    auto [metric, wantedMetric] =
        std::ranges::mismatch(there.metrics, wanted.metrics, [](const MetricRecord& a, const MetricRecord& b) {
            return a.step == b.step && a.name == b.name && sameNumber(a.value, b.value);
        });
    constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
    const auto stepAt = [&](auto position, const auto& all) { return position == all.end() ? never : position->step; };
    const std::int64_t firstNew = std::min({stepAt(step, there.steps), stepAt(metric, there.metrics),
                                            stepAt(wantedStep, wanted.steps), stepAt(wantedMetric, wanted.metrics)});
    if (step != there.steps.end() || metric != there.metrics.end())
        log.rewind(id, firstNew - 1, true);
    std::erase_if(wanted.steps, [&](const StepRecord& each) { return each.step < firstNew; });
    std::erase_if(wanted.metrics, [&](const MetricRecord& each) { return each.step < firstNew; });
    log.append(id, wanted);
}

} // namespace

std::vector<ForeignSource> findForeignRuns(const fs::path& given, const Progress& progress)
{
    if (!fs::exists(given))
        return {};
    if (!fs::is_directory(given)) {
        const fs::path file = fs::canonical(fs::absolute(given).parent_path()) / given.filename();
        const bool usual = isForeignLog(file);
        return {{usual && !isEventFile(file) ? runFolderOf(file) : file,
                 usual ? runFolderOf(file).filename() : file.stem(),
                 {file}}};
    }
    const fs::path top = fs::canonical(given);
    std::map<fs::path, std::vector<fs::path>> byFolder;
    std::error_code gone; // A job may be removing its old checkpoints.
    for (fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, gone);
         !gone && entry != end(entry); entry.increment(gone)) {
        progress.throwIfCancelled();
        if (std::error_code ignored; isForeignLog(*entry) && entry->is_regular_file(ignored))
            byFolder[runFolderOf(*entry)].push_back(*entry);
    }
    std::vector<ForeignSource> sources;
    for (const auto& [folder, files] : byFolder) {
        // Trainer's event files in runs/ have all that its states have, and the times too.
        const auto below = byFolder.lower_bound(folder / "runs");
        if (std::ranges::none_of(files, isEventFile) && below != byFolder.end() &&
            below->first.parent_path() == folder / "runs")
            continue;
        sources.push_back({folder, folder.lexically_relative(std::min(top, folder).parent_path()), chooseFiles(files)});
    }
    return sources;
}

bool holdsForeignRuns(const fs::path& path, const Progress& progress)
{
    return fs::is_directory(path) ? !fs::exists(path / "config.json") && !findForeignRuns(path, progress).empty()
                                  : isForeignLog(path);
}

Importer::Importer(fs::path path, std::string name, bool follows)
    : m_path(std::move(path)), m_name(std::move(name)), m_follows(follows)
{
    if (!m_name.empty())
        requireUsableName(m_name);
}

std::vector<Importer::Imported> Importer::update(const RunLog& log, const Progress& progress)
{
    std::vector<Imported> changed;
    std::optional<Error> problem;
    std::vector<ForeignSource> sources = findForeignRuns(m_path, progress);
    for (ForeignSource& source : sources) {
        std::string stamp;
        QDateTime written = QDateTime::fromSecsSinceEpoch(0);
        for (const fs::path& file : source.files) {
            written = std::max(written, QFileInfo(file).lastModified());
            stamp += std::to_string(QFileInfo(file).size()) + " " + std::to_string(written.toMSecsSinceEpoch()) + " ";
        }
        // No log says that its job was killed.
        const bool growing = m_follows && written.secsTo(QDateTime::currentDateTimeUtc()) < 900;
        Seen& seen = m_seen[source.place];
        if (stamp += growing ? "+" : ""; std::exchange(seen.stamp, stamp) == stamp)
            continue;
        progress.report({Message::tr("Importing %1").arg(source.name)});
        if (const size_t slash = source.name.find('/'); !m_name.empty())
            source.name = m_name + (sources.size() > 1 && slash != std::string::npos ? source.name.substr(slash) : "");
        try {
            if (const Imported imported = import(log, source, growing, seen); imported.run > 0)
                changed.push_back(imported);
        } catch (const Error& error) {
            // One bad log must not keep the others out. One that is being written may be whole the next time.
            if (!growing || error.kind() != Error::Kind::BadInput)
                problem = problem.value_or(error);
        }
    }
    if (problem)
        throw Error(*problem);
    if (changed.empty() && !m_follows)
        throw badInput(Message::tr("There is no trainer_state.json, TensorBoard event file or Lightning metrics.csv "
                                   "with any numbers at %1.")
                           .arg(m_path.string()));
    return changed;
}

std::optional<Importer::Earlier> Importer::findEarlier(const RunLog& log, const ForeignSource& source,
                                                       const RunHistory& history, const Seen& seen) const
{
    std::optional<Earlier> found;
    for (const RunId id : log.importedFrom(source.place)) {
        const std::string name = log.run(id).settings.name;
        if (!m_name.empty() && id != seen.run && !isNumberedFrom(name, source.name))
            continue;
        Earlier earlier{id, log.history().all(id)};
        // A job that is being followed may go back to a checkpoint.
        const bool restarted =
            id == seen.run && !history.steps.empty() && holdsAll(earlier.history, {.steps = {history.steps[0]}});
        const bool grown = holdsAll(history, earlier.history);
        earlier.fuller = !grown && holdsAll(earlier.history, history);
        if ((grown || restarted || earlier.fuller) &&
            (!found || earlier.history.steps.size() > found->history.steps.size()))
            found = std::move(earlier);
    }
    return found;
}

Importer::Imported Importer::import(const RunLog& log, const ForeignSource& source, bool growing, Seen& seen) const
{
    const ForeignLog foreign = readSource(source);
    if (foreign.empty())
        return {};
    RunHistory history = foreign.history();
    RunRecord run = recordOf(source, foreign, history, growing);
    const RunHistory none;
    bool hasNews = false;
    log.atOnce([&] {
        const std::optional<Earlier> earlier = findEarlier(log, source, history, seen);
        const bool digits = source.name.find_first_not_of("0123456789") == std::string::npos;
        run.id = earlier ? earlier->id : log.create(run.settings, (digits ? "run-" : "") + source.name).id;
        if (std::exchange(seen.run, run.id) != run.id)
            seen.lock.reset();
        hasNews = !earlier || !holdsAll(earlier->history, history);
        if (earlier && earlier->fuller)
            return;
        if (run.state != RunState::Running)
            seen.lock.reset();
        else if (!seen.lock || !seen.lock->held())
            seen.lock = log.home().lockRun(run.id);
        log.setImported(run);
        updateHistory(log.history(), run.id, earlier ? earlier->history : none, std::move(history));
    });
    if (!growing)
        log.backUp(run.id);
    return {run.id, hasNews};
}

} // namespace truestep
